import pytest

from tests.support.scoring import Example, damages, score_texts

WORKS = Example("graphviz", "waterworks.dot")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("mixer -> floc -> settle;", "mixer; floc -> settle; mixer -> floc"),
        ("sand -> tower:in;", "sand -> tower [headport=in]"),
        ('"Sand filter"', '"Sand " + "filter", shape=box'),
        ("rankdir=LR;", 'graph [rankdir="LR"]'),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert WORKS.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("shape=box", "shape=oval"),
        ("color=navy", "color=red"),
        ("river -> screen", "screen -> river"),
        ("sand -> mixer", "Sand -> mixer"),
        ("sand; carbon; }", "sand; }"),
        ("<Carbon <b>filter</b>>", '"Carbon <b>filter</b>"'),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert not WORKS.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(WORKS.replacing("penwidth=2.5", "penwidth=3.5")) == [
        ("corrupted", 'graph waterworks, edge "tower" -> "town", penwidth', "2.5", "3.5")
    ]


def test_broken_syntax_costs_little_beyond_its_record():
    assert 0.85 < WORKS.replacing("river -> screen", "river -> -> screen").score < 1


@pytest.mark.parametrize(
    ("kind", "arrow", "intact"), [("graph", "--", True), ("digraph", "->", False)]
)
def test_only_a_directed_edge_has_a_direction(kind, arrow, intact):
    texts = (f"{kind} {{ {a} {arrow} {b} }}" for a, b in ("ab", "ba"))
    assert score_texts("graphviz", "g.dot", *texts).intact == intact
