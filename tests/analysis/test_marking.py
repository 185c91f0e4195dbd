import io

import pytest
from openpyxl import Workbook

from delegate52.analysis.damage import new_damage
from delegate52.analysis.html.marking import Text, locate
from delegate52.metrics.scorer import Scorer

TABLE = "id,low,high\na,5,5\nb,15,5\nc,5,7\nd,8,9\n"


def damage_in(name, original, candidate):
    return Scorer({name: original}).score({name: candidate}).damage


def marked(name, original, candidate):
    """On each side, the line of the one damage, with brackets around what is marked."""
    (damage,) = damage_in(name, original, candidate)
    texts = Text({name: original}), Text({name: candidate})
    lines = []
    for text, spot in zip(texts, locate(damage, *texts, same_shape=True), strict=True):
        line = text.files[name][spot.line]
        for _, start, end in reversed(spot.spans):
            line = f"{line[:start]}[{line[start:end]}]{line[end:]}"
        lines.append(line)
    return lines


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("a,5,5", "a,5,6", ["a,5,[5]", "a,5,[6]"]),
        ("b,15,5", "b,15,15", ["b,15,[5]", "b,15,[15]"]),
        ("c,5,7\n", "", ["[c],[5],[7]", "d,8,9"]),
    ],
)
def test_the_very_value_is_marked(old, new, expected, encoding):
    candidate = TABLE.replace(old, new).replace("\n", "\r\n").encode(encoding)
    assert marked("t.csv", TABLE.encode(), candidate) == expected


def test_a_cell_is_marked_in_its_own_sheet():
    def workbook(amount):
        book, stream = Workbook(), io.BytesIO()
        for name, value in (("Costs 2", amount), ("Costs", 40)):
            sheet = book.create_sheet(name)
            for row in (["item", "amount"], [f"rent of {name}", value], ["heat", 7]):
                sheet.append(row)
        book.save(stream)
        return stream.getvalue()

    expected = ["2 | rent of Costs 2 | [40]", "2 | rent of Costs 2 | [41]"]
    assert marked("b.xlsx", workbook(40), workbook(41)) == expected


def test_a_value_that_stands_twice_in_another_shape_is_not_guessed():
    (damage,) = damage_in("t.csv", TABLE.encode(), TABLE.replace("d,8,9", "d,8,7").encode())
    texts = Text({"t.csv": TABLE.encode()}), Text({"t.yaml": b"c:\n high: 7\nd:\n high: 7\n"})
    ours, theirs = locate(damage, *texts, same_shape=False)
    assert (ours.line, theirs) == (4, None)


def test_old_damage_is_not_new_when_its_line_shifts():
    once = TABLE.replace("d,8,9", "d,8,1") + "x,31,32\n"
    twice = once.replace("a,5,5\n", "")
    earlier, now = (damage_in("t.csv", TABLE.encode(), text.encode()) for text in (once, twice))
    assert len(now) == 3
    assert [damage.kind for damage in new_damage(earlier, now)] == ["deleted"]
