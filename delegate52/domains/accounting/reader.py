"""A Ledger journal as records: transactions with postings, directives and comments."""

import re
from collections import defaultdict
from collections.abc import Iterator
from decimal import Context, Decimal, localcontext

from delegate52.documents.model import Record, Spelled, comment, opaque
from delegate52.documents.numbers import canonical_number
from delegate52.domains.accounting.amounts import HasComma, declared_commas, read_amount

IMPLIED = {"amount": "implied"}
"""The style of a posting whose amount the journal leaves to be worked out."""

_DATE = r"(?:[0-9]{4}[-/.])?[0-9]{1,2}[-/.][0-9]{1,2}"
_HEADER = re.compile(
    rf"(?P<date>{_DATE})(?:=(?P<effective>{_DATE}))?(?:\s+|$)"
    r"(?:(?P<state>[*!])\s*)?(?:\((?P<code>[^)]*)\)\s*)?(?P<payee>.*)"
)
_TRAILING_NOTE = re.compile(r"(?:\t| [ \t]);")
_POSTING_NOTE = re.compile(";")
_GAP = re.compile(r"\t| [ \t]")
_ANNOTATION = re.compile(
    r"(\(@@?\)|@@|@|==?\*?|\{\{.*?\}\}|\{.*?\}|\[[^\]]*\]|(?<=[^\s@=(] )\([^()]*+\))"
)
_LOT_PRICE = re.compile(r"(\{++=?)([^{}]*+)(\}++)")
_LOT_DATE = re.compile(rf"\[({_DATE})\]")
_BESIDE_OPERATOR = re.compile(r" ?([-+*/()]) ?")
_ANNOTATION_FIELDS = {"@": "price", "@@": "total price", "=": "balance"}
_PRICE = re.compile(rf"P\s+({_DATE})(?:\s+([0-9:]{{5,8}}))?\s+(\"[^\"]+\"|\S+)\s+(\S.*)")
_DIRECTIVE = re.compile(
    r"[!@]?(account|alias|apply|assert|bucket|capture|check|commodity|decimal-mark|def|define"
    r"|end|eval|expr|import|include|payee|pop|python|tag|value|year|[ACDNYbhIiOo]|--[\w-]+)(?:\s|$)"
    r"|Y(?=[0-9])"
)
_COMMENT_MARKS = ";#%|*"

Line = tuple[int, str]


def read_journal(text: str) -> list[Record]:
    comma = declared_commas(text)
    return [record for entry in _entries(text) for record in _read_entry(entry, comma)]


def _entries(text: str) -> Iterator[list[Line]]:
    """Each line at the margin, with the indented lines that follow it."""
    entry: list[Line] = []
    in_block_comment = False
    for number, line in enumerate(text.split("\n"), 1):
        line = line.rstrip()
        if line in (("end comment", "end test") if in_block_comment else ("comment", "test")):
            in_block_comment = not in_block_comment
            continue
        if in_block_comment and line:
            line = ";" + line
        if entry and (not line[:1].isspace() or entry[0][1].lstrip()[0] in _COMMENT_MARKS):
            yield entry
            entry = []
        if line:
            entry.append((number, line))
    if entry:
        yield entry


def _read_entry(entry: list[Line], comma: HasComma) -> list[Record]:
    (number, first), *rest = entry
    if first[0] in _COMMENT_MARKS or first.lstrip()[0] == ";":
        return [comment(first.lstrip()[1:].strip(), number)]
    head, notes = _split_note(first, number, _TRAILING_NOTE)
    if header := _HEADER.fullmatch(head):
        fields = {name: value for name, value in header.groupdict().items() if value is not None}
        fields |= {name: _date(fields[name]) for name in ("date", "effective") if name in fields}
        return [Record("transaction", fields, _balanced(notes + _read_body(rest, comma)), number)]
    if first[0] in "=~":
        fields = {"type": first[0], "when": head[1:].strip()}
        return [Record("rule", fields, _balanced(notes + _read_body(rest, comma)), number)]
    if (price := _PRICE.fullmatch(head)) and not rest:
        commodity = Spelled(price[3].strip('"'), price[3])
        fields = {"date": _date(price[1]), "of": commodity, "price": _priced(price[4], comma)}
        return [Record("price", fields | ({"time": price[2]} if price[2] else {}), notes, number)]
    if _DIRECTIVE.match(head):
        details = [_read_detail(*line) for line in rest]
        return [Record("directive", {"text": " ".join(head.split())}, notes + details, number)]
    return [opaque("\n".join(line for _, line in entry), number)]


def _read_detail(number: int, line: str) -> Record:
    if line.lstrip().startswith(";"):
        return comment(line.lstrip()[1:].strip(), number)
    return Record("detail", {"text": line.strip()}, line=number)


def _split_note(line: str, number: int, mark: re.Pattern[str]) -> tuple[str, list[Record]]:
    head, *note = mark.split(line, maxsplit=1)
    return head.strip(), [Record("note", {"text": text.strip()}, line=number) for text in note]


def _read_body(lines: list[Line], comma: HasComma) -> list[Record]:
    """A note belongs to the posting above it, or before any posting to the transaction."""
    body: list[Record] = []
    for number, line in lines:
        head, notes = _split_note(line, number, _POSTING_NOTE)
        if head:
            body.append(Record("posting", _posting_fields(head, comma), notes, number))
        elif body and body[-1].kind == "posting":
            body[-1].children = [*body[-1].children, *notes]
        else:
            body += notes
    return body


def _posting_fields(text: str, comma: HasComma) -> dict[str, str]:
    fields: dict[str, str] = {}
    if text[0] in "*!" and text[1:].strip():
        fields["state"], text = text[0], text[1:].lstrip()
    fields["account"], *rest = (part.strip() for part in _GAP.split(text, maxsplit=1))
    if not rest:
        return fields
    value, *annotations = _ANNOTATION.split(rest[0])
    if amount := read_amount(value.strip(), comma):
        fields |= {"amount": amount.quantity, "commodity": amount.commodity}
    elif value.strip():
        return fields | {"expression": Spelled(_BESIDE_OPERATOR.sub(r"\1", rest[0]), rest[0])}
    lot = []
    for mark, operand in zip(annotations[::2], annotations[1::2], strict=True):
        name = _ANNOTATION_FIELDS.get(mark)
        if name and name not in fields:
            fields[name] = _priced(operand.strip(), comma)
        else:
            lot.append((mark + operand).strip())
    if lot:
        fields["lot"] = Spelled(" ".join(_lot_part(part, comma) for part in lot), " ".join(lot))
    return fields


def _lot_part(text: str, comma: HasComma) -> str:
    if price := _LOT_PRICE.fullmatch(text):
        return price[1] + _priced(price[2].strip(), comma) + price[3]
    date = _LOT_DATE.fullmatch(text)
    return f"[{_date(date[1])}]" if date else " ".join(text.split())


def _balanced(body: list[Record]) -> list[Record]:
    """Fill in the one elided amount, so that writing it out or leaving it out mean the same."""
    postings = [p for p in body if p.kind == "posting" and not p.fields["account"].startswith("(")]
    elided = [p for p in postings if p.fields.keys() <= {"account", "state"}]
    costs = [_cost(posting.fields) for posting in postings if posting not in elided]
    if len(elided) != 1 or None in costs:
        return body
    totals: defaultdict[str, Decimal] = defaultdict(Decimal)
    with localcontext(Context(prec=300)):
        for commodity, quantity in filter(None, costs):
            totals[commodity] -= quantity
    if len(totals) == 1:
        [(commodity, quantity)] = totals.items()
        amount = Spelled(canonical_number(f"{quantity:f}"), f"{quantity:f}")
        elided[0].fields |= {"amount": amount, "commodity": commodity}
        elided[0].style = IMPLIED
    return body


def _cost(fields: dict[str, str]) -> tuple[str, Decimal] | None:
    if "amount" not in fields or "lot" in fields:
        return None
    quantity = Decimal(fields["amount"])
    if "price" not in fields and "total price" not in fields:
        return fields["commodity"], quantity
    price = read_amount(fields.get("price") or fields.get("total price", ""))
    if not price:
        return None
    total = price.decimal * quantity if "price" in fields else price.decimal.copy_sign(quantity)
    return price.commodity, total


def _priced(text: str, comma: HasComma) -> str:
    amount = read_amount(text, comma)
    return Spelled(str(amount), text) if amount else text


def _date(text: str) -> Spelled:
    return Spelled("-".join(part.zfill(2) for part in re.split("[-/.]", text)), text)
