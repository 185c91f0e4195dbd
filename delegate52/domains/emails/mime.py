"""A message or MIME part as a record: headers as fields in lower case, its body as children.

The transfer encoding and the boundary only carry the content, so they are kept as style.
"""

import base64
import quopri
import re
from collections.abc import Mapping

from delegate52.documents.model import OPAQUE, Record, opaque, written
from delegate52.documents.text import encode
from delegate52.domains.emails.body import read_body, write_body
from delegate52.domains.emails.headers import (
    boundary_of,
    read_header,
    split_parameters,
    write_header,
)
from delegate52.errors import UnreadableError

_MAX_NESTING = 30
_ENCODING = "content-transfer-encoding"
_UNCLOSED = "closing boundary"
_FILE = "attached text"
_RUNNING_TEXT = ("text/plain", "text/html", "text/enriched", "text/rfc822-headers")
_BLANK_LINE = re.compile(r"^[ \t]*(?:\n|\Z)", re.MULTILINE)
_FOLDED_LINE = re.compile(r".+(?:\n[ \t].*)*")
_HEADER = re.compile(r"([!-9;-~]++)[ \t]*+:(.*)", re.DOTALL)
_BOUNDARY = re.compile(r';\s*+boundary[*0-9]*+\s*+=\s*+(?:"[^"]*"|[^;\s]*)', re.IGNORECASE)


def read_entity(kind: str, text: str, line: int, depth: int = 0) -> Record:
    if depth > _MAX_NESTING:
        raise UnreadableError(f"MIME parts nested deeper than the limit of {_MAX_NESTING} levels")
    head, body = (*_BLANK_LINE.split(text, maxsplit=1), "")[:2]
    fields, children = _read_headers(head, line)
    style: dict[str, str] = {}
    body_line = line + head.count("\n") + 1
    content_type = written(fields.get("content-type", ""))
    media, parameters = split_parameters(content_type)
    encoding = fields.get(_ENCODING, "").lower()
    decoded = _decoded(body, encoding, dict(parameters).get("charset"), media)
    if decoded is not None and encoding:
        style[_ENCODING] = fields.pop(_ENCODING)
        body = decoded
    boundary = boundary_of(content_type)
    if boundary and len(pieces := _split_parts(body, boundary)) > 1:
        style["boundary"] = boundary
        fields["content-type"] = read_header("content-type", _BOUNDARY.sub("", content_type))
        if not pieces[-2]:
            fields[_UNCLOSED] = "missing"
        children += _read_parts(pieces, body_line, depth)
    elif decoded is None and encoding == "base64":
        children.append(Record("attachment", {"data": "".join(body.split())}, line=body_line))
    elif media == "message/rfc822":
        children.append(read_entity("enclosed message", body, body_line, depth + 1))
    elif body.strip() and _is_file(media, fields):
        children.append(Record(_FILE, {"text": body.rstrip()}, line=body_line))
    else:
        children += read_body(body, body_line)
    return Record(kind, fields, children, line, style=style)


def _is_file(media: str, fields: Mapping[str, str]) -> bool:
    """A table or a program is no running text: its lines and their indentation count."""
    is_attached = fields.get("content-disposition", "").startswith("attachment")
    return is_attached or (media.startswith("text/") and media not in _RUNNING_TEXT)


def _read_headers(head: str, line: int) -> tuple[dict[str, str], list[Record]]:
    """Trace headers, and any that occur again, become children."""
    fields: dict[str, str] = {}
    further: list[Record] = []
    for text in _FOLDED_LINE.findall(head):
        if header := _HEADER.fullmatch(text):
            name = header[1].lower()
            value = read_header(name, header[2])
            if name in fields or name == "received":
                further.append(Record("header", {"name": name, "value": value}, line=line))
            else:
                fields[name] = value
        else:
            further.append(opaque(text, line))
        line += text.count("\n") + 1
    return fields, sorted(further, key=lambda record: record.fields.get("name", "~"))


def _split_parts(body: str, boundary: str) -> list[str]:
    """All that follows the first closing delimiter is plain text."""
    delimiter = rf"(?m)^--{re.escape(boundary)}"
    inside, *after = re.split(delimiter + r"(--)[ \t]*$\n?", body, maxsplit=1)
    return re.split(delimiter + r"()[ \t]*$\n?", inside) + after


def _read_parts(pieces: list[str], line: int, depth: int) -> list[Record]:
    """`pieces` alternate between text and, for each delimiter, its closing dashes if any."""
    records: list[Record] = []
    for outside, text in zip(["--", *pieces[1::2]], pieces[::2], strict=True):
        records += (
            read_body(text, line) if outside else [read_entity("part", text, line, depth + 1)]
        )
        line += text.count("\n") + 1
    return records


def _decoded(body: str, encoding: str, charset: str | None, media: str) -> str | None:
    """None where the body is not text, or does not decode."""
    if encoding in ("", "7bit", "8bit", "binary"):
        return body
    try:
        if encoding == "quoted-printable":
            content = quopri.decodestring(body.encode(charset or "utf-8"))
        elif encoding == "base64" and (not media or media.startswith("text/")):
            content = base64.b64decode("".join(body.split()), validate=True)
        else:
            return None
        return content.decode(charset or "utf-8").replace("\r\n", "\n").replace("\r", "\n")
    except (LookupError, ValueError):
        return None


def write_entity(entity: Record, depth: int = 0) -> str:
    fields = {name: written(value) for name, value in entity.fields.items()}
    style = entity.style or {}
    if any(child.kind == "part" for child in entity.children) or "boundary" in style:
        boundary = style.get("boundary", f"part-boundary-{depth}")
        media = fields.get("content-type", "multipart/mixed").rstrip("; ")
        fields["content-type"] = f'{media}; boundary="{boundary}"'
        body = _write_parts(entity, boundary, depth)
    else:
        body = "".join(_write_content(child, depth) for child in entity.children)
        body += write_body(entity.children)
    if _ENCODING in style:
        fields[_ENCODING], body = _encoded(body, style[_ENCODING].lower(), fields)
    # Fields with a space in their name are not headers.
    headers = [write_header(name, value) for name, value in fields.items() if " " not in name]
    for child in entity.children:
        if child.kind == "header":
            headers.append(write_header(child.fields["name"], child.fields["value"]))
        elif child.kind == OPAQUE:
            headers.append(child.fields["text"])
    return "".join(header + "\n" for header in headers) + "\n" + body


def _write_content(record: Record, depth: int) -> str:
    if record.kind == _FILE:
        return record.fields["text"] + "\n"
    if record.kind == "attachment":
        return re.sub(r".{1,76}", "\\g<0>\n", record.fields["data"])
    return write_entity(record, depth + 1) if record.kind == "enclosed message" else ""


def _write_parts(entity: Record, boundary: str, depth: int) -> str:
    children = entity.children
    places = [at for at, child in enumerate(children) if child.kind == "part"]
    first = places[0] if places else len(children)
    parts = (f"--{boundary}\n{write_entity(children[at], depth + 1)}\n" for at in places)
    closing = "" if _UNCLOSED in entity.fields else f"--{boundary}--\n"
    return write_body(children[:first]) + "".join(parts) + closing + write_body(children[first:])


def _encoded(body: str, encoding: str, fields: Mapping[str, str]) -> tuple[str, str]:
    """The encoding to declare, and the body in it."""
    if encoding not in ("quoted-printable", "base64"):
        return encoding, body
    charset = dict(split_parameters(fields.get("content-type", ""))[1]).get("charset")
    try:
        content = body.encode(charset) if charset else encode(body)
    except (LookupError, ValueError):
        return "8bit", body
    encoder = base64.encodebytes if encoding == "base64" else quopri.encodestring
    return encoding, encoder(content).decode("ascii")
