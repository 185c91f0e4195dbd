import pytest

from delegate52.domains.aviation import DOMAIN
from tests.support.scoring import Example, damages, score_texts

BULLETIN = Example("aviation", "preflight.txt")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("AMSL\n(LIGHTED)", "AMSL (LIGHTED)"),
        ("2359 EST", "2359EST"),
        ("ZZZX/QMRLC/IV/", "ZZZX/QMRLC/IV /"),
        ("RESURFACING.\n\n", "RESURFACING.\n"),
        ("CLSD\n2510050800", "CLSD 2510050800"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert BULLETIN.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("NOT AVBL", "AVBL"),
        ("QMRLC", "QMRLT"),
        ("2359 EST", "2359"),
        ("A1987/25", "A1978/25"),
        ("DAILY 0600", "DAILY 0700"),
        ("126.325", "126.352"),
        ("-PERM", "-2510081500"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert 0.85 < BULLETIN.replacing(old, new).score < 1


def test_damage_is_named_in_the_fields_words():
    assert damages(BULLETIN.replacing("G) FL120", "G) FL210")) == [
        ("corrupted", "NOTAM A2116/25, upper limit", "FL120", "FL210")
    ]


def test_broken_syntax_costs_no_more_than_its_record():
    assert 0.92 < BULLETIN.replacing("A2104/25 NOTAMN\nQ)", "A2104/25 NOTAMN\nQ").score < 1


def test_a_lettered_list_and_a_blank_line_stay_in_the_text():
    text = "(A0001/25 NOTAMN\nA) ZZAA B) 2510010600\nE) CLSD: A) TWY C\n\nAND F) STAND 2)\n\nEND\n"
    notice, heading = DOMAIN.read(text, "a.txt")
    assert notice.fields["text"] == "CLSD: A) TWY C AND F) STAND 2"
    assert heading.fields == {"text": "END"}


def test_a_snowtam_is_one_notice():
    text = "(SNOWTAM 0031\nEFRO\n01120540 03 5/5/3 100/100/75 NR/NR/04 WET/WET/SLUSH)\n"
    result = score_texts("aviation", "a.txt", text, text.replace("5/5/3", "5/5/5"))
    assert [where for _, where, _, _ in damages(result)] == ["NOTAM SNOWTAM 0031, text"]
    assert result.score <= 0.5
    assert score_texts("aviation", "a.txt", text, text.replace(" NR/NR", "\nNR/NR")).intact
