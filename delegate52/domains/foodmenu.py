"""A restaurant's menu in plain text: sections of dishes, with prices, marks and descriptions."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Record, Spelled, written
from delegate52.documents.numbers import canonical_number
from delegate52.domains.base import TextDomain
from delegate52.domains.shapes import outline
from delegate52.domains.shapes.outline import BULLET, PARAGRAPH, TITLE, shown
from delegate52.domains.shapes.prose import indent_of, numbered, passage, unwrap

DISH = "dish"
_SIGN = r"[$€£¥₹¢]|USD|EUR|GBP|CHF"
_FIGURE = r"-?(?:[0-9]{1,9}(?:[.,][0-9]{1,3}){0,3}|\.[0-9]{2})"
_PRICE = rf"(?:({_SIGN}) ?)?({_FIGURE})(?: ?({_SIGN}))?"
_ONE_PRICE = re.compile(_PRICE)
_PRICES = re.compile(rf"(?:(?<=\s)|(?<=\.\.)(?!\.)){_PRICE}(?: ?/ ?{_PRICE}){{0,4}}$")
_MARKET_PRICE = re.compile(r"(?<=\s)(?:MP|[Mm]arket [Pp]rice)$")
_MARK = r"[A-Z]{1,3}|(?i:vegan|vegetarian|spicy|halal|kosher|(?:gluten|dairy|nut)[- ]free)"
_MARKS = re.compile(rf"\((?:{_MARK})(?:[,/] ?(?:{_MARK}))*\)|\[[^\[\]]{{1,60}}\]")
_TAIL = 80
_NAME_WIDTH = 46


class FoodMenu(TextDomain):
    name = "foodmenu"

    def read(self, text: str, name: str) -> Sequence[Record]:
        records: list[Record] = []
        further: dict[Record, list[str]] = {}
        margin, above = 0, ""
        for at, raw in numbered(text):
            line = "" if outline.is_rule(raw) else raw.strip()
            if line:
                last, indent = records[-1] if records else None, indent_of(raw)
                record = _record(line, at, indent, first=not records, apart=not above)
                if last and above and _continues(last, record, line, indent - margin):
                    further.setdefault(last, []).append(line)
                else:
                    records.append(record)
                    margin = indent
            above = line
        return outline.under_sections(_completed(r, further.get(r, ())) for r in records)

    def write(self, records: Sequence[Record], name: str) -> str:
        return outline.spaced(map(_piece, outline.in_reading_order(records)))

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "dots before prices": re.sub(r"(?<=\w) {3,}+(?=[$€£]\d)", " ..... ", text),
            "prices without a last zero": re.sub(r"(  [$€£]\d+\.\d)0\b", r"\1", text),
            "Markdown headings": re.sub(r"(?m)^--- (.{1,80}) ---$", r"## \1", text),
            "no rules": re.sub(r"(?m)^[-=]{4,}$", "", text),
        }


def _record(line: str, at: int, indent: int, first: bool, apart: bool) -> Record:
    if heading := outline.marked_heading(line):
        if first and heading[0] == 1:
            return outline.text_record(TITLE, heading[1], at)
        return outline.section(heading[1], at, heading[0])
    bullet = BULLET.match(line)
    fields = _dish(line[bullet.end() :] if bullet else line)
    pair = outline.labelled(line)
    if "price" not in fields and not bullet:
        if pair and pair[1] and not indent:
            return outline.detail(*pair, at)
        if first:
            return outline.text_record(TITLE, line, at)
        if not indent and "marks" not in fields:
            if apart and len(line) < 50 and (pair or (line.isupper() and line[0].isalpha())):
                return outline.section(line, at)
            return outline.text_record(PARAGRAPH, line, at)
    return Record(DISH, fields, line=at)


def _continues(last: Record, record: Record, line: str, deeper: int) -> bool:
    if last.kind == DISH and deeper > 0:
        in_price_column = "price" in record.fields and ("  " in line or ".." in line)
        return record.kind != outline.SECTION and not (in_price_column or BULLET.match(line))
    return record.kind == PARAGRAPH and last.kind in (DISH, PARAGRAPH) and deeper == 0


def _completed(record: Record, further: Sequence[str]) -> Record:
    if not further:
        return record
    name = "description" if record.kind == DISH else "text"
    return record.with_fields({name: passage(unwrap([shown(record, name), *further]))})


def _dish(line: str) -> dict[str, str]:
    """Read from the right: marks, prices, marks again, and what is left is the name."""
    line, late = _take_marks(line)
    line, prices = _take_prices(line)
    name, dash, description = line.partition(" — " if " — " in line else " - ")
    name, early = _take_marks(name.rstrip())
    fields = {"name": passage(unwrap([name])), **prices}
    if marks := early + late:
        each = (m[0] + word.strip() + m[-1] for m in marks for word in re.split("[,/]", m[1:-1]))
        fields["marks"] = Spelled(" ".join(sorted(each)), " ".join(marks))
    return fields | ({"description": passage(description.strip())} if dash else {})


def _take_marks(line: str) -> tuple[str, list[str]]:
    marks: list[str] = []
    while line.endswith((")", "]")) and len(marks) < 20:
        start = line.rfind("(" if line[-1] == ")" else "[")
        if start <= 0 or not _MARKS.fullmatch(line, start):
            break
        marks.insert(0, line[start:])
        line = line[:start].rstrip()
    return line, marks


def _take_prices(line: str) -> tuple[str, dict[str, str]]:
    tail = max(0, len(line) - _TAIL)
    found = _PRICES.search(line, tail) or _MARKET_PRICE.search(line, tail)
    if not found:
        return line, {}
    before = line[: found.start()]
    if found[0].isdecimal() and not before.endswith(("  ", "\t", "..", ".. ")):
        return line, {}  # `Chicken 65`
    name = before.rstrip()
    name = name.rstrip(". ") if name.endswith(("..", ". .")) else name
    name = name.removesuffix(" -").removesuffix(" —").removesuffix(" –").rstrip()
    if not name:
        return line, {}
    prices = _ONE_PRICE.findall(found[0])
    if not prices:
        return name, {"price": Spelled("market price", found[0])}
    figures = [figure for _, figure, _ in prices]
    signs = dict.fromkeys(front or back for front, _, back in prices if front or back)
    if len(signs) > 1:
        return line, {}
    price = Spelled(" / ".join(map(_amount, figures)), " / ".join(figures))
    return name, {"price": price} | ({"currency": "".join(signs)} if signs else {})


def _amount(figure: str) -> str:
    if re.search(r",[0-9]{1,2}$", figure):
        return canonical_number(figure.replace(".", "").replace(",", "."))
    return canonical_number(figure.replace(",", ""))


def _piece(record: Record) -> tuple[str, str]:
    if record.kind != DISH:
        return "details" if record.kind == outline.DETAIL else "", outline.furniture(record)
    sign = record.fields.get("currency", "")
    figures = written(record.fields.get("price", "")).split(" / ")
    price = " / ".join(f + sign if sign == "¢" else sign + f for f in figures if f)
    line = f"  {shown(record, 'name'):{_NAME_WIDTH}}  {price}  {shown(record, 'marks')}".rstrip()
    description = shown(record, "description")
    return "dishes", f"{line}\n      {description}" if description else line


DOMAIN = FoodMenu()
