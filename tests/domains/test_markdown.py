from random import Random

import pytest

import delegate52
from delegate52.documents.model import comment
from delegate52.documents.surgery import rewrite
from delegate52.domains.markdown import DOMAIN
from delegate52.errors import UnreadableError
from tests.support.scoring import Example, damages, score_texts

KILN = Example("markdown", "kiln.md")


def compare(original, candidate):
    return score_texts("markdown", "a.md", original, candidate)


def rendered(text):
    return DOMAIN.render(DOMAIN.parse({"a.md": text.encode()}))["a.md"].decode()


@pytest.mark.parametrize(
    ("old", "new", "where"),
    [
        ("| 1080 |", "| 1008 |", "table 1, row 2, column 2"),
        ("open the vent[^2] |", "open the vent[^2] | surplus |", "row 4, column 5"),
        ("## Unloading", "### Unloading", 'heading "Unloading", level'),
        ("**1,260 °C**", "1,260 °C", 'paragraph "The kiln'),
        ("example/book", "example/look", 'paragraph "The kiln'),
        ("example/handbook", "example/manual", 'list item "Redraw'),
        ("firing.[^1]", "firing.[^2]", 'paragraph "The kiln'),
        ("first Tuesday", "last Tuesday", "footnote 1, text"),
        ("   - Runny", "- Runny", "within"),
        ("> A cracked", "A cracked", "within"),
        ("- [x]", "- [ ]", "done"),
        ("ramp = 150", "ramp = 15", "code block 1"),
        ("## Unloading\n", "", 'heading "Unloading"'),
    ],
)
def test_damage_is_found_and_named(old, new, where):
    found = damages(KILN.replacing(old, new))
    assert where in found[0][1]
    assert len(found) == 1 or old == "   - Runny"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Title\n=====\n\n* a\n\n* b", "# Title #\n+ a\n+ b"),
        ("*a* __b__ ***c***", "_a_ <strong>b</strong> **_c_**"),
        ("one\ntwo &amp; 3\\*", "one two & 3*"),
        ("a  \nb", "a<br/>b"),
        ("* a\n- > b", "- a\n- > b"),
        ("1. a\n1. b", "1) a\n2) b"),
        ('[a][x]\n\n[X]: /u "t"', "[a](</u> 't')"),
        ("    code", "~~~\ncode\n~~~"),
        ("a[^1] b[^2]\n\n[^1]: One\n[^2]: Two", "[^y]: Two\n[^x]: One\n\na[^x] b[^y]"),
    ],
)
def test_spellings_of_the_same_thing_are_equal(one, other):
    assert damages(compare(one, other)) == []


@pytest.mark.parametrize(
    ("one", "other"),
    [("*a*", "\\*a\\*"), ("3. a", "1. a"), ("a\n\nb", "a\nb"), ("a\n\n[x]: /u", "a"), ("`a`", "a")],
)
def test_look_alikes_are_not_equal(one, other):
    assert not compare(one, other).intact


def test_comments_put_before_every_block_disturb_none():
    files = {"kiln.md": KILN.text.encode()}

    def annotated(record):
        return [record] if record.kind == "front matter" else [comment("checked"), record]

    result = delegate52.score(files, DOMAIN.render(rewrite(DOMAIN.parse(files), annotated)))
    assert {(found.kind, found.after) for found in result.damage} == {("added", "checked")}


def test_deep_nesting_is_refused_rather_than_cut_off():
    with pytest.raises(UnreadableError, match="nested deeper"):
        compare(">" * 200 + " text", "text")


def test_any_mix_of_markup_is_written_so_that_it_reads_the_same():
    rng = Random(1)
    bits = [
        *"*_`~\\<>[]()!#&|-.  ",
        "**",
        "~~",
        "word",
        "a",
        " b ",
        "<u>",
        "[x](y)",
        "<br>",
        "[^n]",
    ]
    bits += ["\n", "\n\n", "\n- ", "\n  - ", "\n3. ", "\n> ", "\n# ", "\n\n[^n]: "]
    for _ in range(300):
        text = "Start\n\n" + "".join(rng.choices(bits, k=10))
        assert damages(compare(text, rendered(text))) == [], text


@pytest.mark.parametrize(
    ("before", "after", "same"),
    [
        ("<https://kiln.example>", "[https://kiln.example](https://kiln.example/)", True),
        ("[log](<firing log%2f.md>)", "[log](firing%20log%2F.md)", True),
        ("[log](https://kiln.example/a)", "[log](https://kiln.example/a/)", False),
    ],
)
def test_an_address_is_compared_in_one_spelling(before, after, same):
    assert compare(before, after).intact == same
