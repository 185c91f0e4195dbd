import pytest

from tests.support.scoring import Example, score_texts

DECK = Example("slides", "cycle_hire.md")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"Cycle hire: the first year"', "'Cycle hire: the first year'"),
        ("  - No more", "    + No more"),
        ("|:--|--:|", "| :------ | -----: |"),
        ("them\nback", "them back"),
        ("car and", "car\n> and"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert DECK.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new", "where"),
    [
        ("paginate: true", "paginate: false", "front matter, paginate, value"),
        ("  - No more", "- No more", 'slide 2 "What we promised", bullet 3, level'),
        ("depot crew", "depot", 'slide 2 "What we promised", comment 1, text'),
        ("41,250", "41,520", 'slide 3 "Trips by quarter", table row 4, cell 2'),
        ("@(7,2)", "@(2,7)", 'slide 5 "Who rides", image riders.jpg, position'),
        (">= 2", "> 2", 'slide 7 "How we count a trip", code 1, code'),
    ],
)
def test_damage_is_named(old, new, where):
    assert [found.where for found in DECK.replacing(old, new).damage] == [where]


def test_titles_part_slides_as_separators_do():
    slides = ["## One\n\n- a\n", "## Two\n\n```\n---\n## code\n```\n", "## Three\n\nb\n"]
    assert score_texts("slides", "a.md", "\n".join(slides), "\n---\n\n".join(slides)).intact


def test_two_slides_run_together_are_damage():
    assert not DECK.replacing("---\n\n## Safety", "## Safety").intact


@pytest.mark.parametrize(
    ("candidate", "same"),
    [
        ("\tif wet:\n\t    stop()\n\n\t# go on\n\tride()", True),
        ("```\nif wet:\n    stop()\n\n# go on\nride()\n```", True),
        ("    if wet:\n    stop()\n\n    # go on\n    ride()", False),
        ("    if wet: stop()\n\n    # go on\n    ride()", False),
        ("    if wet:\n        stop()\n\n    # go on\n        ride()", False),
    ],
)
def test_indented_code_keeps_its_lines_and_their_depth(candidate, same):
    original = "    if wet:\n        stop()\n\n    # go on\n    ride()"
    texts = (f"## Rule\n\n{code}\n\nThat is all.\n" for code in (original, candidate))
    assert score_texts("slides", "a.md", *texts).intact is same


@pytest.mark.parametrize(("indent", "is_code"), [(4, False), (6, True)])
def test_code_under_a_bullet_is_indented_further_than_its_text(indent, is_code):
    margin = " " * indent
    texts = (f"## Rule\n\n- Run\n\n{margin}a{gap}b\n" for gap in (" ", f"\n{margin}"))
    assert score_texts("slides", "a.md", *texts).intact is not is_code
