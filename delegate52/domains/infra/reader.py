"""HCL's blocks and attributes."""

import re

from delegate52.documents.model import OPAQUE, Record, opaque
from delegate52.domains.infra.expressions import COMMENT, TOP_LEVEL, Expression, comments_of
from delegate52.domains.shapes.braces import mendings
from delegate52.domains.shapes.sourcecode import FAULT, LineNumbers, check_depth, fault

_STRAY_BRACE = OPAQUE, {"text": "}"}
_NAME = r"[^\W\d][\w-]*+"
_LABEL = rf'"(?:[^"\\\n]|\\.)*+"|{_NAME}'
_ITEM = re.compile(
    rf"\s*+(?:(?P<comment>{COMMENT})|(?P<close>\}})|(?P<attribute>{_NAME})[ \t]*+=(?!=)"
    rf"|(?P<block>{_NAME})(?P<labels>(?:[ \t]*+(?:{_LABEL}))*+)[ \t]*+\{{|(?P<other>.+))"
)


def read_body(text: str) -> list[Record]:
    records = _read_items(text)
    if text.count("{") != text.count("}") and _is_broken(records):
        for guess, mended_fault in mendings(text):
            if not _is_broken(mended := _read_items(guess)):
                return [*mended, mended_fault]
    return records


def _is_broken(records: list[Record]) -> bool:
    parts = (part for record in records for part in record.walk())
    return any(part.kind == FAULT or (part.kind, part.fields) == _STRAY_BRACE for part in parts)


def _read_items(text: str) -> list[Record]:
    lines = LineNumbers(text)
    bodies: list[list[Record]] = [[]]
    at = 0
    while item := _ITEM.match(text, at):
        start = item.end() - len(item[0].lstrip())
        line, at = lines.at(start), item.end()
        if item["comment"]:
            bodies[-1] += comments_of(item["comment"], line)
        elif item["attribute"]:
            expression = Expression(text, at, line)
            bodies[-1] += [*expression.comments, _attribute(item["attribute"], expression, line)]
            at = expression.end
        elif item["block"]:
            if TOP_LEVEL.match(text, start - 1):
                _close_all(bodies, line)
            check_depth(len(bodies) + 1)
            bodies.append([])
            bodies[-2].append(_block(item, bodies[-1], line))
        elif item["close"] and len(bodies) > 1:
            bodies.pop()
        else:
            bodies[-1].append(opaque(item[0].strip(), line))
    _close_all(bodies, lines.at(at))
    return bodies[0]


def _close_all(bodies: list[list[Record]], line: int) -> None:
    while len(bodies) > 1:
        bodies.pop().append(fault("block never closed", line))


def _block(item: re.Match[str], body: list[Record], line: int) -> Record:
    kind = item["block"]
    labels = " ".join(x if x[0] == '"' else f'"{x}"' for x in re.findall(_LABEL, item["labels"]))
    if kind == "provisioner":  # they run in turn whatever their labels, so these are no key
        return Record("block", {"type": kind, "runner": labels}, body, line, f"{kind} {labels}")
    return Record("block", {"type": kind} | ({"labels": labels} if labels else {}), body, line)


def _attribute(name: str, expression: Expression, line: int) -> Record:
    if not expression.value:
        return opaque(f"{name} =", line)
    return Record("attribute", {"name": name, "value": expression.value}, expression.behind, line)
