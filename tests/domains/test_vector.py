import pytest

from delegate52.domains.vector import DOMAIN
from tests.support.scoring import Example, damages, score_texts

DRAWING = Example("vector", "water_cycle.svg")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("M10 270 h240 v50 H10 z", "M10,270 250,270 250,320 10,320Z"),
        ("a36 14 0 0 1 -70 4", "A36 14 0 01192 304"),
        ('stop-color="white"', 'stop-color="#FFF"'),
        ('style="fill:#ffcc33;', 'fill="rgb(255, 204, 51)" style="'),
        ("translate(290, 48)", "translate(290.0 48)"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert DRAWING.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("h240", "H240"),
        ("0 0 1 -70", "0 0 0 -70"),
        ('refX="7"', 'refX="7.1"'),
        ("Rain: <", "Rain:<"),
        ('r="28"', 'r="28%"'),
        ('id="tip"', 'id="top"'),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert not DRAWING.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(DRAWING.replacing("fill:#ffcc33", "fill:#ff3333")) == [
        ("corrupted", "drawing, circle sun, fill", "#ffcc33", "#ff3333")
    ]


def test_a_broken_record_costs_itself_alone():
    assert 0.93 < DRAWING.replacing('opacity="0.85"/>', 'opacity="0.85">').score < 1


def test_the_stacking_order_counts():
    back, front = '<rect width="4"/>', '<circle r="2"/>'
    result = score_texts(
        "vector", "a.svg", f"<svg>{back}{front}</svg>", f"<svg>{front}{back}</svg>"
    )
    assert [found.kind for found in result.damage] == ["moved"]


@pytest.mark.parametrize("element", ["use", "image", "textPath", "linearGradient", "mpath"])
@pytest.mark.parametrize(
    ("link", "same"),
    [('href="#a"', True), ('href="#b"', False), ('href="#a" xlink:href="#b"', False)],
)
def test_a_link_needs_no_prefix(element, link, same):
    drawing = '<svg xmlns:xlink="http://www.w3.org/1999/xlink"><{} {}/></svg>'
    texts = (drawing.format(element, each) for each in ('xlink:href="#a"', link))
    assert score_texts("vector", "a.svg", *texts).intact is same


def test_a_link_is_written_with_the_prefix_that_it_had():
    assert '<use xlink:href="#drop"' in DOMAIN.write(DOMAIN.read(DRAWING.text, "a.svg"), "a.svg")
