"""SPICE netlists, as ngspice's manual describes them, with the common ground of other dialects."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import COMMENT, Record
from delegate52.domains.base import TextDomain
from delegate52.domains.circuit.reader import CLOSERS, PARAMETER, UNREAD, read_netlist
from delegate52.domains.shapes.brackets import END, write_outline
from delegate52.domains.shapes.lexer import write_comment
from delegate52.domains.shapes.sourcecode import joined, written_fields

_KEYWORDS = {"subcircuit": ".subckt", "model": ".model"}
_WORDS = ("keyword", "name", "type", "ports", "nodes", "model", "value", "arguments", "text")


def _opening(record: Record) -> str:
    fields = written_fields(record)
    if record.kind == COMMENT:
        return write_comment(fields["text"], "*")
    if record.kind == "parameter":
        return f".param {fields['name']}={fields['value']}"
    parameters = " ".join(
        f"{name.removeprefix(PARAMETER)}={value}"
        for name, value in fields.items()
        if name.startswith(PARAMETER)
    )
    if parameters and record.kind == "model" and "value" not in fields:
        parameters = f"({parameters})"
    return joined(_KEYWORDS.get(record.kind), *map(fields.get, _WORDS), parameters)


def _closing(record: Record) -> str | None:
    if record.kind == "subcircuit":
        return joined(".ends", record.fields.get(END) or written_fields(record)["name"])
    if record.kind == "section":
        return joined(CLOSERS.get(record.fields["keyword"].lower()), record.fields.get(END))
    return None


def _end_last(records: Sequence[Record]) -> list[Record]:
    """No card of the circuit may stand below `.end`. Comments may."""
    deck = [record for record in records if record.kind != UNREAD]
    unread = [card for record in records if record.kind == UNREAD for card in record.children]
    ends = [at for at, card in enumerate(deck) if card.fields.get("keyword", "").lower() == ".end"]
    if ends and any(card.kind != COMMENT for card in deck[ends[0] + 1 :]):
        deck.append(deck.pop(ends[0]))
    return deck + unread


class Circuit(TextDomain):
    name = "circuit"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_netlist(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        # SPICE takes the first line for the title, whatever it holds.
        ordered = _end_last(sorted(records, key=lambda record: record.kind != "title"))
        blank = "\n" if ordered and ordered[0].kind == "element" else ""
        return blank + write_outline(ordered, _opening, _closing, indent="")

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "keywords in capitals": re.sub(r"(?m)^\.[a-z]+", lambda m: m[0].upper(), text),
            "continuations joined": re.sub(r"(?m)^([^*;$\n]+)\n\+", r"\1 ", text),
            "no scale factor": re.sub(r"(?m)^(R\w+ \w+ \w+ \d+)k$", r"\g<1>000", text),
        }


DOMAIN = Circuit()
