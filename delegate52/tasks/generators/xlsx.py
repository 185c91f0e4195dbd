"""A workbook with a register, a rate card that its formulas look up, and a summary."""

from collections.abc import Iterator, Sequence

from delegate52.domains.views import from_view
from delegate52.domains.xlsx.grid import column_letters
from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.labelled_rows import LabelledRow, labelled_rows

_SUMMARY_FROM = 12
"""Rows. A shorter register has no summary sheet."""


def generate(brief: Brief) -> Draft:
    words, rates = brief["words"], brief["rates"]
    header_row = 3 if brief.get("banner") else 1
    rows = list(labelled_rows(brief, header_row + 1))
    letters = {title: column_letters(at) for at, title in enumerate(brief["columns"], 1)}
    lines = [
        f"@name {words['name']} = {words['rate_sheet']}!$D$2",
        *_register(brief, rows, letters, header_row),
        *_rate_card(brief),
        *(_summary(brief, letters) if len(rows) >= _SUMMARY_FROM else ()),
    ]
    answers = {"split": [row.case for row in rows], "classify": [row.remark for row in rows]}
    columns = {f"{role}_letter": letters[words[role]] for role in ("names", "quantity", "amount")}
    titles = list(letters)
    more = {"key": titles[0], "rate_letter": letters[rates["column"]], **columns}
    return Draft({brief["file"]: from_view(brief["file"], "\n".join(lines))}, answers, more)


def _register(
    brief: Brief, rows: Sequence[LabelledRow], letters: dict[str, str], header_row: int
) -> Iterator[str]:
    words, first, last = brief["words"], header_row + 1, header_row + len(rows)
    yield f"## sheet: {words['sheet']}"
    yield from (f"@format {letters[title]}: {code}" for title, code in brief["formats"].items())
    yield from (f"@hide {letters[title]}" for title in brief.get("hidden_columns", ()))
    chosen, choices = letters[brief["rates"]["by"]], ",".join(brief["rates"]["values"])
    # The rule reaches past the data, as it does where people go on adding rows.
    span = f"{chosen}{first}:{chosen}{(last // 500 + 1) * 500}"
    yield f'@validation {span} {{type: list}} {{formula1: "{choices}"}}'
    if banner := brief.get("banner"):
        yield f"1 | {banner} {{merge: 1x{len(letters)}}}"
    yield _line(header_row, *letters)
    commented = brief.rng.sample(range(first, last + 1), max(3, len(rows) // 6))
    comments = brief.deal(brief["comments"])
    for number, row in enumerate(rows, first):
        if number in commented:
            row.cells[words["quantity"]] += f" {{comment: {brief.fill(next(comments))}}}"
        hidden = " hidden" if brief.chance(brief.get("hidden_rows", 0)) else ""
        yield _line(f"{number}{hidden}", *row.cells.values())
    if totals := brief.get("totals"):
        sums = [f"=SUM({c}{first}:{c}{last})" if t in totals else "" for t, c in letters.items()]
        yield _line(last + 1, "Total", *sums[1:])


def _rate_card(brief: Brief) -> Iterator[str]:
    rates, words = brief["rates"], brief["words"]
    yield f"## sheet: {words['rate_sheet']}" + (" [hidden]" if rates.get("hidden") else "")
    yield "@format B: 0.00"
    yield _line(1, rates["by"], rates["column"], "", rates["setting"])
    for number, (name, rate) in enumerate(rates["values"].items(), 2):
        setting = ["", f"{brief.fill(rates['share'])} {{format: 0.0%}}"] if number == 2 else []
        yield _line(number, name, brief.fill(rate), *setting)


def _summary(brief: Brief, letters: dict[str, str]) -> Iterator[str]:
    rates, words = brief["rates"], brief["words"]
    keys, amounts = (
        f"{words['sheet']}!${letters[title]}:${letters[title]}"
        for title in (rates["by"], words["amount"])
    )
    yield "## sheet: Summary"
    yield f"@format C: {brief['formats'][words['amount']]}"
    yield _line(1, rates["by"], "Count", words["amount"])
    for at, name in enumerate(rates["values"], 2):
        yield _line(at, name, f"=COUNTIF({keys},A{at})", f"=SUMIF({keys},A{at},{amounts})")


def _line(number: int | str, *cells: str) -> str:
    return " | ".join((str(number), *cells))
