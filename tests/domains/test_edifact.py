import pytest

from delegate52.documents.surgery import rewrite
from delegate52.domains.edifact import DOMAIN
from tests.support.scoring import Example, damages, score_texts

ORDER = Example("edifact", "chandlery_order.edi")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("AAA:2.40", "AAA:2,4"),
        ("CUX+2:GBP:9'", "CUX+2:GBP:9:++'"),
        ("UNA:+.? '\n", ""),
        ("Mina", "Mi\nna"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert ORDER.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("PO-40718", "PO-40719"),
        ("PRI+AAA", "PRI+AAB"),
        ("gate?:", "gate:"),
        ("UNT+49", "UNT+48"),
        ("UNZ+1", "UNZ+2"),
        ("+250312:0915", "+250312:0916"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert 0.85 < ORDER.replacing(old, new).score < 1


def test_damage_is_named_in_the_fields_words():
    assert damages(ORDER.replacing("QTY+21:35", "QTY+21:53")) == [
        ("corrupted", "message 771, line item 2, QTY 21, quantity", "35", "53")
    ]


def test_broken_syntax_costs_no_more_than_its_record():
    assert 0.92 < ORDER.replacing("21:35:PCE'", "21:35:PCE").score < 1


def test_the_renderer_counts_the_segments_that_are_left():
    document = DOMAIN.parse({ORDER.name: ORDER.text.encode()})
    shorter = rewrite(document, lambda record: [record] * (record.fields["tag"] != "TAX"))
    assert b"UNT+42+771'" in DOMAIN.render(shorter)[ORDER.name]


def test_a_repetition_differs_from_a_released_star():
    text = "UNB+UNOC:4+A+B'COM+1:TE*2:FX'FTX+AAI+++2?*3'"
    assert DOMAIN.write(DOMAIN.read(text, "a"), "a").replace("\n", "") == "UNA:+.?*'" + text
    assert not score_texts("edifact", "a.edi", text, text.replace("?*", "*")).intact
