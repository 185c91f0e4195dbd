import io
import zipfile
from datetime import date, datetime, time
from random import Random

import openpyxl
import pytest
from openpyxl.chart import BarChart, LineChart, Reference
from openpyxl.comments import Comment
from openpyxl.formatting.rule import CellIsRule
from openpyxl.utils.datetime import CALENDAR_MAC_1904
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.datavalidation import DataValidation

import delegate52
from delegate52.documents.surgery import rewrite
from delegate52.domains.views import from_view, to_view
from delegate52.domains.xlsx import DOMAIN
from tests.support.office import with_part_changed
from tests.support.scoring import damages

NAME = "stock.xlsx"


def stock(items=range(10)):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "Stock"
    sheet.append(["Seed stock"])
    sheet.merge_cells("A1:E1")
    sheet.append(["Code", "Bought", "Packets", "Price", "Value"])
    for row, n in enumerate(items, 3):
        sheet.append([f"00{n}", date(2024, 3, n + 1), 7 * n + 3, n + 0.25, f"=C{row}*D{row}"])
        sheet[f"D{row}"].number_format = "0.00"
    sheet.append(["Total", None, None, None, f"=SUM(E3:E{sheet.max_row})"])
    sheet["A3"].comment = Comment("Old stock", "Ada")
    sheet["A4"].hyperlink = "https://seeds.example/1"
    sheet.row_dimensions[5].hidden = True
    sheet.add_data_validation(DataValidation("whole", "0", "99", sqref="C3:C40"))
    book.defined_names["First"] = DefinedName("First", attr_text="Stock!$C$3")
    return book


def saved(book):
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def opened(content):
    return openpyxl.load_workbook(io.BytesIO(content))


def score(candidate, original=None):
    return delegate52.score({NAME: original or saved(stock())}, {NAME: candidate})


def setting(address, name, value):
    return lambda book: setattr(book.active[address], name, value)


@pytest.mark.parametrize(
    ("change", "where", "before", "after"),
    [
        (setting("C4", "value", 11), "row 4, C", "10", "11"),
        (setting("C4", "value", "10"), "row 4, C", "10", "'10"),
        (setting("A5", "value", 2), "row 5, A", "002", "2"),
        (setting("B4", "value", date(2024, 2, 3)), "row 4, B", "2024-03-02", "2024-02-03"),
        (setting("E4", "value", 12.5), "row 4, E", "=C4*D4", "12.5"),
        (setting("E4", "value", "=C5*D4"), "row 4, E", "=C4*D4", "=C5*D4"),
        (setting("E13", "value", "=SUM(E4:E12)"), "row 13", None, None),
        (setting("D4", "number_format", "0%"), "row 4, format of D", "0.00", "0%"),
        (setting("B2", "value", None), "row 2, B", "Bought", None),
        (setting("A3", "comment", None), "row 3, comment on A", "Old stock", None),
        (setting("A4", "hyperlink", None), "row 4, link in A", "https://seeds.example/1", None),
        (lambda book: book.active.unmerge_cells("A1:E1"), "row 1, merge A", "1x5", None),
        (lambda book: book.active.row_dimensions.pop(5), "row 5, hidden", "yes", None),
        (lambda book: setattr(book.active, "title", "Seeds"), "name", "Stock", "Seeds"),
        (lambda book: book.active.data_validations.dataValidation.pop(), "C3:C40", None, None),
        (lambda book: book.defined_names.pop("First"), "name First", None, None),
    ],
)
def test_damage_is_found_and_named(change, where, before, after):
    book = stock()
    change(book)
    [(_, place, *values)] = damages(score(saved(book)))
    assert where in place
    assert before is None or values == [before, after]


@pytest.mark.parametrize(
    "change",
    [
        setting("E4", "value", "= c4 * d4"),
        setting("C4", "value", 10.0),
        setting("A2", "font", openpyxl.styles.Font(bold=True)),
        setting("H20", "number_format", "0%"),
        lambda book: setattr(book, "epoch", CALENDAR_MAC_1904),
        lambda book: setattr(book, "iso_dates", True),
    ],
)
def test_presentation_is_not_damage(change):
    book = stock()
    change(book)
    assert damages(score(saved(book))) == []


def test_a_deleted_row_costs_that_row_though_all_below_it_moved_up():
    [(kind, where, *_)] = damages(score(saved(stock([0, 1, 2, 3, 5, 6, 7, 8, 9]))))
    assert (kind, where) == ("deleted", 'sheet "Stock", row 7')


def test_formulas_follow_their_rows_when_records_are_dropped():
    def without_first(record):
        return [] if record.fields.get("A") == "000" else [record]

    document = rewrite(DOMAIN.parse({NAME: saved(stock())}), without_first)
    sheet = opened(DOMAIN.render(document)[NAME]).active
    assert [sheet[at].value for at in ("A3", "E3", "E12")] == ["001", "=C3*D3", "=SUM(E3:E11)"]


def test_a_shared_formula_reads_as_its_copies():
    def share(xml):
        xml = xml.replace("<f>C3*D3</f>", '<f t="shared" ref="E3:E4" si="0">C3*D3</f>')
        return xml.replace("<f>C4*D4</f>", '<f t="shared" si="0"/>')

    assert score(with_part_changed(saved(stock()), "xl/worksheets/sheet1.xml", share)).intact


def test_a_lost_chart_is_reported_beside_the_score():
    book = stock()
    chart = BarChart()
    chart.add_data(Reference(book.active, 3, 3, 3, 12))
    book.active.add_chart(chart)
    result = score(saved(stock()), original=saved(book))
    assert result.intact
    assert result.notes == (f"{NAME}: charts: 1 before, 0 after (not scored)",)


def test_what_went_through_the_view_opens_in_openpyxl_with_nothing_lost():
    content = from_view(NAME, to_view(NAME, saved(stock())))
    assert score(content).intact
    assert score(saved(opened(content))).intact


def test_any_value_comes_through_the_view_as_it_was():
    rng = Random(1)
    bits = [*" |\\{}'\n\t#@n-.7é", "{link: x}", "TRUE", "2024-01-02", "\\u0041", "row", "1e5"]
    values = ["".join(rng.choices(bits, k=rng.randint(1, 4))) for _ in range(400)]
    values += [True, -1.5e-120, 1e200, 10**15 + 1, datetime(2024, 2, 29, 23, 59, 1), time(0, 5)]
    book = openpyxl.Workbook()
    for row, value in enumerate(values, 1):
        book.active.cell(row, 1, value).comment = Comment(f"a{value}z", "Ada")
    sheet = opened(from_view(NAME, to_view(NAME, saved(book)))).active
    assert [cell.value for cell in sheet["A"]] == values
    assert [cell.comment.text for cell in sheet["A"]] == [f"a{value}z" for value in values]


@pytest.mark.parametrize(
    "text",
    [
        "## sheet: S\nrow | A | B\n1 | x | 2\n2 | y | =$B$1+A2",
        "## S\r\n| row | A | B |\r\n|---|---|---|\r\n| 1 | x | 2 |\r\n| 2 | y | =$B$1+A2 |\r\n",
        "# Sheet: S\n\nx | 2\ny | =$B$1+A2",
        "## sheet: S\n2 | x | 2\n1 | y | =$B$1+A1",
    ],
)
def test_the_view_is_read_liberally(text):
    [first, second] = opened(from_view(NAME, text))["S"].values
    assert first == ("x", 2)
    assert second == ("y", "=$B$1+A2")


def test_a_view_that_breaks_excels_rules_still_gives_a_workbook():
    text = (
        "## sheet: a/b\n@validation A1 {type: odd}\n@validation ?\n5 | \x01 | 2024-13-45\n"
        "6 | x {merge: 9999999x0} | 1e999\n## sheet: a/b\n## sheet:\n"
    )
    book = opened(from_view(NAME, text))
    assert book.sheetnames == ["a_b", "a_b (2)", "Sheet"]
    assert book.active["A1"].value == "@validation ?"


def charted(sort=BarChart, column=3, title="Packets", top=None):
    book, chart = stock(), sort()
    chart.add_data(Reference(book.active, column, 3, column, 12))
    chart.title, chart.y_axis.scaling.max = title, top
    book.active.add_chart(chart)
    return saved(book)


@pytest.mark.parametrize(
    "change", [{"sort": LineChart}, {"column": 4}, {"title": "Kg"}, {"top": 9}]
)
def test_an_altered_chart_is_reported_beside_the_score(change):
    result = score(charted(**change), original=charted())
    assert result.intact
    assert result.notes == (f"{NAME}: charts: 1 of 1 altered (not scored)",)


def test_a_chart_that_is_only_saved_again_is_not_reported():
    assert score(saved(opened(charted())) + b" ", original=charted()).notes == ()


def test_a_replaced_image_is_reported_beside_the_score():
    def with_image(pixels):
        output = io.BytesIO(saved(stock()))
        with zipfile.ZipFile(output, "a") as archive:
            archive.writestr("xl/media/image1.png", pixels)
        return output.getvalue()

    result = score(with_image(b"beans"), original=with_image(b"leeks"))
    assert result.notes == (f"{NAME}: images: 1 of 1 altered (not scored)",)


def test_an_altered_conditional_format_and_lost_protection_are_reported():
    def flagged(limit, protected):
        book = stock()
        book.active.conditional_formatting.add("C3:C12", CellIsRule("lessThan", [limit]))
        book.active.protection.sheet = protected
        return saved(book)

    assert score(flagged("50", False), original=flagged("5", True)).notes == (
        f"{NAME}: conditional formats: 1 of 1 altered (not scored)",
        f"{NAME}: protected sheets: 1 before, 0 after (not scored)",
    )


@pytest.mark.parametrize(
    ("before", "after", "same"),
    [
        ("1 | =VLOOKUP(B1,C:D,2,FALSE)", "1 | =VLOOKUP(B1,C:D,2,FALSE())", True),
        ("1 | =VLOOKUP(B1,C:D,2,FALSE)", "1 | =VLOOKUP(B1,C:D,2,TRUE())", False),
        ("1 | TRUE", "1 | =TRUE()", True),
        ("1 | =B1*0.20+100.0", "1 | =B1*0.2+100", True),
        ("1 | =B1*100", "1 | =B1*1", False),
        ('1 | =B1&"0.20"', '1 | =B1&"0.2"', False),
        ('1 | 4 {format: 0 "kg"}', '1 | 4 {format: 0" kg"}', True),
        ('1 | 4 {format: 0 "kg"}', '1 | 4 {format: 0 "KG"}', False),
        ('1 | 4 {format: 0"%"}', "1 | 4 {format: 0%}", False),
        ("1 | 4 {format: 0;[Red]-0}", "1 | 4 {format: 0;[RED]-0}", True),
        ("1 | 2024-03-02 {format: mm-dd-yy}", "1 | 2024-03-02 {format: m/d/yyyy}", True),
        ("1 | 2024-03-02 {format: d/m/yyyy}", "1 | 2024-03-02 {format: m/d/yyyy}", False),
        ("1 | 2024-03-02 {format: dd.mm.yyyy}", r"1 | 2024-03-02 {format: DD\\.MM\\.YYYY}", True),
        ("1 | a {link: https://a.example}", "1 | a {link: https://a.example/}", True),
        ("1 | a {link: https://a.example/b}", "1 | a {link: https://a.example/b/}", False),
        ("@validation A1 {type: list}", "@validation A1 {type: list} {formula2: 0}", True),
        ("@validation A1 {type: whole}", "@validation A1 {type: whole} {formula2: 0}", False),
    ],
)
def test_what_another_program_spells_differently_is_not_damage(before, after, same):
    original, candidate = (from_view(NAME, f"{line}\n2 | end\n") for line in (before, after))
    assert score(candidate, original).intact == same


def test_an_error_saved_as_a_formula_is_that_error():
    original = from_view(NAME, "1 | #N/A | 2\n")
    candidate = with_part_changed(
        original, "xl/worksheets/sheet1.xml", lambda xml: xml.replace('"e">', '"e"><f>#N/A</f>')
    )
    assert score(candidate, original).intact


def with_formula(formula):
    book = stock()
    book.active["E3"] = formula
    return saved(book)


def test_letter_case_counts_in_a_formula_only_within_a_string():
    original = with_formula('=First&Stock!C4&"kg"')
    assert score(with_formula('=FIRST&stock!C4&"kg"'), original).intact
    assert not score(with_formula('=First&Stock!C4&"KG"'), original).intact


def test_a_date_in_a_format_of_japanese_excel_is_a_date():
    def regional(styles):
        return styles.replace('<xf numFmtId="164"', '<xf numFmtId="31"')

    content = with_part_changed(saved(stock()), "xl/styles.xml", regional)
    assert "2024-03-02" in to_view(NAME, content)
