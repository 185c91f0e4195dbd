import pytest

from tests.support.scoring import Example, damages, score_texts

EXAMPLE = Example("dns", "orchard.example.zone")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("10 mail", "10 MAIL.orchard.example."),
        ("2h 15m", "7200 900"),
        ("2001:db8::25", "2001:0DB8:0:0:0:0:0:25"),
        ("shop  120 IN", "shop IN 2m"),
        ("ns1       IN", "ns1.orchard.example. 1h"),
        ("          IN AAAA", "mail AAAA"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert EXAMPLE.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("ns2.backup.example.", "ns2.backup.example"),
        ("120 IN A     198.51.100.15", "121 IN A     198.51.100.15"),
        ("v=spf1", "V=SPF1"),
        ("$TTL 3600", "$TTL 360"),
        ("$ORIGIN press.orchard.example.\n", ""),
        ("2024031802", "2024031803"),
    ],
)
def test_another_meaning_is_damage(old, new):
    assert not EXAMPLE.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(EXAMPLE.replacing("192.0.2.25", "192.0.2.26")) == [
        ("corrupted", "A record of mail.orchard.example., data", "192.0.2.25", "192.0.2.26")
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("2w 300 )", "2w 300"),
        ("192.0.2.53", "192.0.2.530"),
        ('-all"', "-all"),
    ],
)
def test_broken_syntax_costs_only_its_neighbourhood(old, new):
    assert 0.8 < EXAMPLE.replacing(old, new).score < 1


def test_a_zone_without_an_origin_keeps_its_names_relative():
    zone = "www 60 CNAME shop\n"
    assert score_texts("dns", "a.zone", zone, zone.upper()).intact
    assert not score_texts("dns", "a.zone", zone, "www 60 CNAME shop.\n").intact


def test_a_comment_belongs_to_its_line():
    text = "a 1 A 192.0.2.1 ; {}\nb 1 A 192.0.2.2 ; {}\n"
    assert not score_texts(
        "dns", "a.zone", text.format("old", "new"), text.format("new", "old")
    ).intact


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        ("a A 192.0.2.1", "a CLASS1 TYPE1 \\# 4 C0000201", True),
        ('v CH TXT "9"', "V CHAOS TXT 9", True),
        ('v CH TXT "9"', 'v TXT "9"', False),
        ("go URL https://a.example/x", "GO 60 IN URL https://a.example/x", True),
        ("$GENERATE 1-9 h$ IN A 192.0.2.$", "$GENERATE 1-9 h$ A 192.0.2.$", True),
        ("$ORIGIN lab\n$GENERATE 1-9 h$ A 192.0.2.$", "$GENERATE 1-9 h$ A 192.0.2.$", False),
        ("$TTL 5\n$INCLUDE hosts", "$INCLUDE hosts", False),
    ],
)
def test_the_wider_syntax_of_zone_files(original, candidate, same):
    texts = (f"$ORIGIN example.\n$TTL 60\n{part}\n" for part in (original, candidate))
    assert score_texts("dns", "a.zone", *texts).intact is same


def test_two_hosts_that_trade_addresses_are_damaged():
    texts = (f"$TTL 60\na A 192.0.2.{a}\nb A 192.0.2.{b}\n" for a, b in ("12", "21"))
    assert score_texts("dns", "a.zone", *texts).score <= 0.5
