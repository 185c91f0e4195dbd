import pytest

from tests.support.scoring import Example, damages, score_texts

PAPER = Example("latex", "pendulum.tex")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("measured\ntwice", "measured twice"),
        ("2 \\pi \\sqrt", "2\\pi\\sqrt"),
        ("$L$", "\\( L \\)"),
        ("4.00 & 4.01", "4.00&4.01"),
        ("stairwell", "stair%\n  well"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert PAPER.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("We hung", "we hung"),
        ("did not", "did"),
        ("\\emph{less}", "less"),
        ("marlow2019", "marlow2018"),
        ("{L}{g}", "{g}{L}"),
        ("per run", "per day"),
        ("\\section{Results}", "\\subsection{Results}"),
        ("stairwell. ", "stairwell.\n\n"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert not PAPER.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(PAPER.replacing("9.80", "9.08")) == [
        (
            "corrupted",
            "document environment, formula 2, math",
            "g = 9.80 \\pm 0.02",
            "g = 9.08 \\pm 0.02",
        )
    ]


def test_broken_syntax_costs_little_beyond_its_record():
    assert 0.85 < PAPER.replacing("\\emph{less}", "\\emph{less").score < 1


ENTRY = """@article{marlow2019,
  title = {Long {P}endulums},
  year = {2019}, month = mar,
}
"""


@pytest.mark.parametrize(
    ("candidate", "intact"),
    [
        ('@ARTICLE(marlow2019, Month=MAR, year=2019, title="Long\n {P}endulums")', True),
        (ENTRY.replace("{P}", "P"), False),
        (ENTRY.replace("mar,", "{mar},"), False),
        (ENTRY.replace("article", "book"), False),
    ],
)
def test_a_reference_is_its_type_key_and_fields(candidate, intact):
    assert score_texts("latex", "sources.bib", ENTRY, candidate).intact == intact


def test_a_listing_left_open_does_not_count_the_last_line_break():
    source = "Run this.\n\\begin{verbatim}\nmake all"
    assert score_texts("latex", "a.tex", source + "\n", source).intact


@pytest.mark.parametrize(
    "entry", ["@misc{{a, note = {{{}}}}}", '@misc{{a, note = "{}"}}', "@misc(a, note = {{{}}})"]
)
def test_an_at_sign_in_a_value_opens_no_entry(entry):
    notes = (f"Ask{gap}@desk (upstairs) or{gap}@lab{{3}}" for gap in (" ", "\n  "))
    texts = (entry.format(note) + "\n@misc{b, year = 1999}\n" for note in notes)
    assert score_texts("latex", "a.bib", *texts).intact


def test_a_lost_and_a_spare_brace_do_not_make_one_entry_of_many():
    original = "".join(f"@misc{{k{n},\n  title = {{Part {n}}}\n}}\n" for n in range(20))
    candidate = original.replace("Part 1}", "Part 1").replace("Part 18}", "Part 18}}")
    assert score_texts("latex", "a.bib", original, candidate).score > 0.85
