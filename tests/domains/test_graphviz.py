import pytest

from delegate52.domains.graphviz import DOMAIN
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


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        ("label=T; subgraph cluster_a {x}", "subgraph cluster_a {x} label=T", False),
        ("subgraph cluster_a {x} label=T", 'label=T; subgraph cluster_a {label=""; x}', True),
        (
            "color=red; {subgraph cluster_a {x}} color=blue",
            "color=blue; subgraph cluster_a {color=red; x}",
            True,
        ),
        ("rankdir=LR; subgraph cluster_a {x}", "subgraph cluster_a {x} rankdir=LR", True),
        ("{rank=same; a b} label=T", 'label=T; {label=""; rank=same; a b}', True),
        ("subgraph s {a} node [color=red] subgraph s {b}", "subgraph s {a; b [color=red]}", True),
        ("a -> b", 'node [label="\\N"]; a -> b', True),
        ("a -> b", 'node [label=""]; a -> b', False),
        ("a -> b; c -> d [style=bold]", 'edge [style=bold]; a -> b [style=""]; c -> d', True),
    ],
)
def test_attributes_are_inherited_as_graphviz_does(original, candidate, same):
    texts = (f"digraph {{ {part} }}" for part in (original, candidate))
    assert score_texts("graphviz", "g.dot", *texts).intact is same


def test_a_title_set_below_a_cluster_is_written_so_that_it_stays_off_the_cluster():
    text = "digraph { subgraph cluster_a { subgraph cluster_b { x } color=red } label=T }"
    again = DOMAIN.render(DOMAIN.parse({"g.dot": text.encode()}))["g.dot"].decode()
    assert score_texts("graphviz", "g.dot", text, again).intact


def test_two_edges_that_trade_heads_are_damaged():
    texts = (f"digraph {{ a -> {x}; b -> {y} }}" for x, y in ("xy", "yx"))
    assert score_texts("graphviz", "g.dot", *texts).score < 0.6


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        ('a [color="#FF0000"]', 'a [color="#ff0000"]', True),
        ('a [style="filled, bold"]', 'a [style="filled,bold"]', True),
        ('label="1.10"', 'label="1.1"', False),
        ("a [label=<<b>x</b> <i>y</i>>]", "a [label=<<b>x</b><i>y</i>>]", False),
        (
            "a [label=<<TR> <TD> <b>x</b> </TD>\n</TR>>]",
            "a [label=<<TR><TD><b>x</b></TD></TR>>]",
            True,
        ),
    ],
)
def test_values_are_compared_as_they_are_drawn(original, candidate, same):
    texts = (f"digraph {{ {part} }}" for part in (original, candidate))
    assert score_texts("graphviz", "g.dot", *texts).intact is same
