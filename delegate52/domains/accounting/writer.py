"""Records as a Ledger journal."""

from collections.abc import Iterator, Sequence

from delegate52.documents.model import COMMENT, Record, written
from delegate52.domains.accounting.amounts import write_amount
from delegate52.domains.accounting.reader import IMPLIED

_INDENT = "    "
_AMOUNT_COLUMN = 58
_ANNOTATIONS = {"lot": "", "price": "@ ", "total price": "@@ ", "balance": "= "}


def write_journal(records: Sequence[Record]) -> str:
    lines: list[str] = []
    for previous, record in zip([None, *records], records, strict=False):
        if previous and {previous.kind, record.kind} & {"transaction", "rule", "opaque"}:
            lines.append("")
        lines += _entry(record)
    return "".join(line.rstrip() + "\n" for line in lines)


def _entry(record: Record) -> Iterator[str]:
    fields = {name: written(value) for name, value in record.fields.items()}
    head, body = _head(record.kind, fields), list(record.children)
    if record.kind in ("price", "directive") and body and body[0].kind == "note":
        head += f"  ; {body.pop(0).fields['text']}"
    yield head
    # A note below a posting would become that posting's.
    for child in sorted(body, key=lambda child: child.kind == "posting"):
        yield from _indented(child)


def _head(kind: str, fields: dict[str, str]) -> str:
    if kind == "transaction":
        dates = "=".join(filter(None, (fields["date"], fields.get("effective"))))
        code = f"({fields['code']})" if "code" in fields else ""
        return " ".join(filter(None, (dates, fields.get("state"), code, fields.get("payee"))))
    if kind == "rule":
        return f"{fields['type']} {fields['when']}"
    if kind == "price":
        parts = (fields.get(name) for name in ("date", "time", "of", "price"))
        return " ".join(["P", *filter(None, parts)])
    return f"; {fields['text']}" if kind == COMMENT else fields["text"]


def _indented(record: Record) -> Iterator[str]:
    if record.kind != "posting":
        yield _INDENT + ("" if record.kind == "detail" else "; ") + record.fields["text"]
        return
    fields = {name: written(value) for name, value in record.fields.items()}
    account = _INDENT + " ".join(filter(None, (fields.get("state"), fields["account"])))
    amount = fields.get("expression", "")
    if "amount" in fields and record.style != IMPLIED:
        amount = write_amount(fields["amount"], fields.get("commodity", ""))
    marks = [mark + fields[name] for name, mark in _ANNOTATIONS.items() if name in fields]
    line = " ".join([f"{account}  {amount:>{max(0, _AMOUNT_COLUMN - len(account))}}", *marks])
    notes = [note.fields["text"] for note in record.children]
    yield f"{line.rstrip()}  ; {notes[0]}" if notes else line
    yield from (f"{_INDENT}; {note}" for note in notes[1:])
