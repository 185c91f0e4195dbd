import pytest

import delegate52
from delegate52.domains.emails import DOMAIN
from tests.support.scoring import Example, damages, score_texts

THREAD = Example("emails", "weir_gauge.eml")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("The post\nhas", "The\npost has"),
        (">> Since", "> > Since"),
        ('"Zoë"', "=?iso-8859-1?q?Zo=EB?="),
        ("5 May 2025", "Mon, 05 May 2025"),
        ("quoted-printable\n\nWater was 11 =C2=B0C.", "8bit\n\nWater was 11 °C."),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert THREAD.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Patch applied", "patch applied"),
        (">> Since", "> Since"),
        ("+    return raw", "+  return raw"),
        ("In-Reply-To: <w2", "In-Reply-To: <w1"),
        ("5 May 2025", "Tue, 5 May 2025"),
        ("AmQC", "AmQD"),
        ("--cut--\n", ""),
        ("--cut--\n", "--cut--\n--cut--\n"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert 0.85 < THREAD.replacing(old, new).score < 1


def test_damage_is_named_in_the_fields_words():
    assert damages(THREAD.replacing("612 mm", "621 mm")) == [
        (
            "corrupted",
            'message 7 "Re: Weir gauge", paragraph 1, text',
            "Now it reads 612 mm.",
            "Now it reads 621 mm.",
        )
    ]


def test_broken_syntax_costs_no_more_than_its_record():
    assert 0.92 < THREAD.replacing("Date: 7 May", "Date 7 May").score < 1


def test_the_name_of_a_boundary_is_not_damage():
    assert THREAD.replacing("cut", "fence", count=-1).intact


def test_an_mbox_escapes_from_lines_and_keeps_a_forwarded_copy_in_its_message():
    message = (
        "From ola@example.org Mon May  5 09:00:00 2025\nFrom: ola@example.org\n\n"
        ">From the weir:\n\nFrom: ren@example.net\nDate: today\nSubject: level\n"
    )
    records = DOMAIN.read(f"{message}\n{message}", "list.mbox")
    assert [record.children[0].fields["text"] for record in records] == ["From the weir:"] * 2
    assert DOMAIN.write(records, "list.mbox") == f"{message}\n{message}"


def test_a_saved_message_needs_no_sender():
    draft = "MIME-Version: 1.0\nContent-Type: text/plain\n\nThe gauge read 4 feet.\n"
    result = score_texts("emails", "draft.eml", draft, draft.replace("4", "5"))
    assert [found.after for found in result.damage] == ["The gauge read 5 feet."]


@pytest.mark.parametrize(
    ("before", "after", "same"),
    [
        ("Date: 2 Mar 2024 10:00 -0500 (EST)", "Date: Sat, 02 Mar 2024 10:00:00 -0500", True),
        ("Date: 2 Mar 2024 10:00 -0500 (EST)", "Date: 2 Mar 2024 10:00 -0400 (EST)", False),
        ("Subject: =?utf-8?B?V2Vpcg==?=", "Subject: Weir", True),
        ("Subject: =?utf-8?B?V2Vpcg==?=", "Subject: =?utf-8?B?-V2Vpcg==?=", False),
    ],
)
def test_the_name_of_an_offset_is_idle_and_a_broken_encoded_word_is_not(before, after, same):
    message = "From: a@weir.example\n{}\n\nRising.\n"
    result = score_texts("emails", "a.eml", message.format(before), message.format(after))
    assert result.intact == same


def test_a_file_of_a_maildir_is_known_without_an_extension():
    mail = {"1709373600.M1": b"Return-Path: <a@weir.example>\nSubject: Weir\n\nRising.\n"}
    assert delegate52.score(mail, mail).domain == "emails"


@pytest.mark.parametrize(
    ("parameters", "same"),
    [
        ("filename*=UTF-8''Zo%C3%AB%20map.txt", True),
        ("filename*=iso-8859-1''Zo%EB%20map.txt", True),
        ('filename*1=" map.txt"; filename*0="Zoë"', True),
        ("filename*0*=utf-8''Zo%C3;\n filename*1*=%AB; filename*2=\" map.txt\"", True),
        ("filename=\"Zoë map.txt\"; filename*=utf-8''Zo%C3%AB%20map.txt", True),
        ("filename*=utf-8''Zo%C3%A9%20map.txt", False),
        ("filename*=utf-9''Zo%C3%AB%20map.txt", False),
        ("filename*=Zo%C3%AB%20map.txt", False),
        ('filename*0="Zoë"; filename*2=" map.txt"', False),
    ],
)
def test_a_file_name_may_be_encoded_and_come_in_sections(parameters, same):
    message = "From: a@weir.example\nContent-Disposition: attachment; {}\n\nRising.\n"
    texts = (message.format(each) for each in ('filename="Zoë map.txt"', parameters))
    assert score_texts("emails", "a.eml", *texts).intact is same
