"""An SD file to molecules, each with its atoms, bonds, properties and data items."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from delegate52.documents.model import Record, opaque
from delegate52.domains.molecule import v2000, v3000

Lines = Sequence[tuple[int, str]]

HEADER = ("name", "program", "remark")
END = "M  END"
TERMINATOR = "$$$$"
_DIRECTED = frozenset({"stereo", "CFG", "ENDPTS"})
_DIRECTED_ORDERS = ("9", "10")
_COUNTS = re.compile(r"(?:[ \d-]{6}.{20,30}|.{6,7}[ \d]{20,30})V[23]000")
_OLD_COUNTS = re.compile(r"(?:[ \d]{2}\d){2}[ \d]*")
_DATA_HEADER = re.compile(r">([^<]*+)<(.*)>(.*)")


def read_molecules(text: str) -> list[Record]:
    lines = list(enumerate(map(str.rstrip, text.split("\n")), 1))
    ends = [at for at, (_, line) in enumerate(lines) if line == TERMINATOR]
    records: list[Record] = []
    for before, end in pairwise([-1, *ends, len(lines)]):
        entry = lines[before + 1 : end]
        if any(line for _, line in entry):
            records += _entries(entry)
        elif end < len(lines):
            records.append(opaque("", end + 1))
    return records


def _entries(lines: Lines) -> Iterator[Record]:
    """One molecule, unless a terminator was lost or a counts line is beyond reading."""
    counts = [at for at, (_, line) in enumerate(lines) if _COUNTS.fullmatch(line)]
    if not counts and len(lines) > len(HEADER) and _OLD_COUNTS.fullmatch(lines[len(HEADER)][1]):
        counts = [len(HEADER)]
    if not counts:
        yield opaque("\n".join(line for _, line in lines).rstrip(), lines[0][0])
        return
    starts = [0, *(max(at - len(HEADER), last + 1) for last, at in pairwise(counts)), len(lines)]
    for at, (start, end) in zip(counts, pairwise(starts), strict=True):
        molecule = _molecule(lines[start:at], lines[at], lines[at + 1 : end])
        yield molecule if end == len(lines) else molecule.with_fields({"terminator": "missing"})


def _molecule(header: Lines, counts_line: tuple[int, str], body: Lines) -> Record:
    above = [line for _, line in header]
    fields = {name: line for name, line in zip(HEADER, above[-3:], strict=False) if line}
    if len(above) < len(HEADER):
        fields["header lines"] = str(len(above))
    if title := "\n".join(above[:-3]).strip():
        fields["text above"] = title
    end = next(
        (at for at, (_, line) in enumerate(body) if line == END or line[:1] == ">"), len(body)
    )
    has_end = end < len(body) and body[end][1] == END
    if not has_end:
        fields["end"] = "missing"
    counts = v2000.COUNTS.read(counts_line[1])
    is_extended = counts.get("version") == "V3000"
    parts = (v3000 if is_extended else v2000).read_table(body[:end])
    parts = [_undirected(part) for part in parts]
    fields |= _unusual_counts(counts, [] if is_extended else parts)
    line = header[0][0] if header else counts_line[0]
    return Record("molecule", fields, [*parts, *_data(body[end + has_end :])], line)


def _undirected(part: Record) -> Record:
    """Only a wedge or a dative bond points from one atom to the other."""
    if part.kind != "bond" or not _DIRECTED.isdisjoint(part.fields):
        return part
    if part.fields.get("order") in _DIRECTED_ORDERS:
        return part
    ends = sorted((part.fields.get(end, "0") for end in ("from", "to")), key=lambda n: n.zfill(9))
    return part.with_fields({"from": ends[0], "to": ends[1]})


def _unusual_counts(counts: dict[str, str], parts: list[Record]) -> dict[str, str]:
    usual = usual_counts(parts)
    found = {name: counts.get(name, usual[name]) for name in v2000.COUNTS.columns}
    return {name: value for name, value in found.items() if value != usual[name]}


def usual_counts(parts: Sequence[Record]) -> dict[str, str]:
    counted = {f"{kind}s": str(sum(p.kind == kind for p in parts)) for kind in ("atom", "bond")}
    fixed = {"properties": "999", "version": "V2000"}
    return dict.fromkeys(v2000.COUNTS.columns, "0") | counted | fixed


def _data(lines: Lines) -> Iterator[Record]:
    """An item runs to the next blank line."""
    at = 0
    while at < len(lines):
        number, line = lines[at]
        at += 1
        if header := _DATA_HEADER.fullmatch(line):
            start = at
            while at < len(lines) and lines[at][1]:
                at += 1
            fields = {"name": header[2], "value": "\n".join(text for _, text in lines[start:at])}
            if tag := " ".join(f"{header[1]} {header[3]}".split()):
                fields["tag"] = tag
            yield Record("data", fields, line=number)
        elif line:
            yield Record("stray line", {"text": line}, line=number)
