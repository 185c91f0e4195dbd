import csv
import io
from random import Random

import pytest

from delegate52 import score
from delegate52.domains.registry import get_domain
from delegate52.domains.spreadsheet import DOMAIN
from delegate52.errors import UnreadableError
from tests.support.scoring import Example, damages, score_texts

ORDERS = Example("spreadsheet", "orders.csv")
PLAIN = "Item,Qty,Price\nHinge,24,1.5\nGlue,4,6.4\nLatch,7,1250.75\n"


def rows(text):
    return [record.fields for record in DOMAIN.read(text, "a.csv") if record.kind == "row"]


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.replace(",", "\t"),
        PLAIN.replace(",", "|"),
        PLAIN.replace(",", ";").replace(".", ","),
        PLAIN.replace(",", ";").replace(".", ",").replace("1250", "1.250"),
        PLAIN.replace("1250.75", '"1,250.75"'),
        "sep=;\n" + PLAIN.replace(",", ";"),
        PLAIN.replace("\n", ",,\n,,,,\n"),
        PLAIN.replace("1.5", ' "1.50"').replace("6.4", "6.400"),
    ],
)
def test_another_way_of_saving_is_not_damage(saved):
    assert score_texts("spreadsheet", "a.csv", PLAIN, saved).intact


@pytest.mark.parametrize("above", ["Stock\n\n", "Stock,,\nMarch 2024,,\n", "# export\n", ",,Net\n"])
def test_lines_above_the_header_are_not_taken_for_it(above):
    assert rows(above + PLAIN) == rows(PLAIN)


def test_a_table_without_a_header_keeps_its_first_row():
    assert rows("a,1\nb,2\nc,3\n")[0] == {"column 1": "a", "column 2": "1"}


@pytest.mark.parametrize(
    ("old", "new", "where"),
    [
        ("02134", "2134", "row 1, Postcode"),
        ("1.50,,", "1.50,0,", "row 1, Discount"),
        ("Padlock,-1", "Padlock,1", "row 8, Qty"),
    ],
)
def test_a_wrong_cell_is_named_and_costs_half_its_row(old, new, where):
    result = ORDERS.replacing(old, new)
    assert [found.where for found in result.damage] == [where]
    assert 1 / 37 < 1 - result.score < 1 / 18


@pytest.mark.parametrize(
    ("old", "new"),
    [("Unit price", "Price"), ("Order,Date,Customer", "ORDER,DATE,CUSTOMER")],
)
def test_a_changed_title_damages_the_header_alone(old, new):
    result = ORDERS.replacing(old, new)
    assert {found.where.split(",")[0] for found in result.damage} == {"header"}
    assert result.score > 0.94


def test_a_lost_header_costs_one_line():
    result = score_texts("spreadsheet", "a.csv", PLAIN, PLAIN.partition("\n")[2])
    assert [found[:2] for found in damages(result)] == [("deleted", "header")]


def test_swapped_titles_make_every_row_wrong():
    assert ORDERS.replacing("Qty,Unit price", "Unit price,Qty").score < 0.5


def test_an_unclosed_quote_costs_its_row_alone():
    result = ORDERS.replacing(",Deck screws", ',"Deck screws')
    assert {found.where.split(",")[0] for found in result.damage} == {"row 5"}


def test_too_many_columns_are_refused():
    with pytest.raises(UnreadableError, match="16,384 columns"):
        DOMAIN.read(",".join(["a"] * 20_000), "a.csv")


@pytest.mark.parametrize("separator", ",;\t")
def test_whatever_the_csv_module_writes_is_read_back(separator):
    rng = Random(separator)
    for _ in range(30):
        cells = ["x" + "".join(rng.choices('ab ,;"\né', k=3)) + "y" for _ in range(18)]
        table = [dict(zip("ABC", cells[at : at + 3], strict=True)) for at in range(0, 18, 3)]
        text = io.StringIO()
        writer = csv.DictWriter(text, "ABC", delimiter=separator, lineterminator="\n")
        writer.writeheader()
        writer.writerows(table)
        assert rows(text.getvalue()) == table


@pytest.mark.parametrize("text", ["Stock\nMarch\nitem,shelf,count\n", "Stock\nitem;shelf;count\n"])
def test_a_header_without_rows_is_found_below_its_titles(text):
    *titles, header = get_domain("spreadsheet").parse({"t.csv": text.encode()}).files["t.csv"]
    assert {title.kind for title in titles} == {"title"}
    assert (header.kind, list(header.fields.values())) == ("header", ["item", "shelf", "count"])


def test_group_titles_above_a_header_whose_last_column_is_mostly_empty():
    table = b"Order,Item,Qty,Price,Note\n1,Seed,35,39.88,\n2,Fuse,2,3.01,late\n3,Rope,4,7.85,\n"
    result = score({"t.csv": table}, {"t.csv": b"Details,,Values,,\n" + table})
    assert [damage.kind for damage in result.damage] == ["added"]


def test_accents_stored_apart_from_their_letters_are_no_damage():
    table = "Customer,Town\nCaf{0} du Parc,Orl{0}ans\n"
    composed, apart = ({"t.csv": table.format(e).encode()} for e in ("\u00e9", "e\u0301"))
    assert score(composed, apart).intact
