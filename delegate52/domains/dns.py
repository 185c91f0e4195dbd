"""DNS zone files (RFC 1035). `$INCLUDE` is never followed.

| kind      | fields                                                                        |
|-----------|-------------------------------------------------------------------------------|
| record    | owner, type, ttl, class, data                                                 |
| soa       | owner, ttl, class, primary, contact, serial, refresh, retry, expire, minimum  |
| directive | name (`$INCLUDE`, `$GENERATE`), arguments, origin, ttl                        |

`$ORIGIN` and `$TTL` are applied, so names are absolute and each record has its own TTL. In a
file that states no origin, relative names stay relative. The comments on a record's own lines
are its children.
"""

import re
import struct
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest

import dns.exception
import dns.name
import dns.rdata
import dns.rdatatype
import dns.ttl
from msgspec import Struct

from delegate52.documents.model import COMMENT, OPAQUE, Record, Spelled, comment, opaque, written
from delegate52.domains.base import TextDomain
from delegate52.domains.shapes.lexer import present
from delegate52.domains.shapes.sourcecode import (
    as_text,
    comment_lines,
    joined,
    style_of,
    written_fields,
)

_TOKEN = re.compile(r'(?:"(?:[^"\\]++|\\.?)*+"?|\\.?|[^\s;()"\\]++)++|;.*|[()]')
_TTL = re.compile(r"[0-9]{1,10}|(?:[0-9]{1,10}[smhdw])+", re.IGNORECASE)
_CLASSES = {"IN": "IN", "CLASS1": "IN", "CH": "CH", "CHAOS": "CH", "HS": "HS", "HESIOD": "HS"}
_UNREAD_TYPES = ("KEY", "SIG", "NXT", "A6", "MB", "MG", "MR", "MINFO", "TALINK", "URL", "LUA")
"""Obsolete types and providers' own, whose data is compared word for word."""
_NEW_ENTRY = re.compile(r"\$|(?:\S+)?[ \t]++(?:\w+[ \t]++)?(?:IN|NS|MX|A|AAAA|CNAME|TXT)[ \t]")
_SOA_FIELDS = ("primary", "contact", "serial", "refresh", "retry", "expire", "minimum")
_UNSTATED_ORIGIN = dns.name.from_text("unstated-origin.invalid.")
_MAX_NAME_LENGTH = 1_000
_MAX_DATA_LENGTH = 70_000


class _Entry(Struct):
    line: int
    inherits_owner: bool
    source: list[str] = []
    tokens: list[str] = []
    comments: list[Record] = []
    depth: int = 0


class Dns(TextDomain):
    name = "dns"

    def read(self, text: str, name: str) -> Sequence[Record]:
        zone, records = _Zone(), []
        for entry in _entries(text):
            try:
                read = [record.with_children(entry.comments) for record in zone.read(entry)]
                records += read or entry.comments
            except (dns.exception.DNSException, ValueError, IndexError):
                records.append(opaque("\n".join(entry.source), entry.line))
        return records

    def write(self, records: Sequence[Record], name: str) -> str:
        lines: list[str] = []
        comments: list[str] = []
        in_force = {"$ORIGIN": "", "$TTL": ""}
        for record in records:
            if record.kind == COMMENT:
                comments += comment_lines(record, ";")
                continue
            for directive, value in in_force.items():
                if (wanted := style_of(record, directive)) and wanted != value:
                    in_force[directive] = wanted
                    lines.append(f"{directive} {wanted}")
            lines += [*comments, _line(record, in_force["$ORIGIN"], in_force["$TTL"])]
            comments = []
        return as_text(lines + comments)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        rewrites = {
            "no class": re.sub(r'(?m)^([^;"\n]*?[ \t])IN[ \t]', r"\1", text),
            "owners in capitals": re.sub(r"(?m)^[a-z]+(?=[ \t])", lambda at: at[0].upper(), text),
            "a TTL with its unit": re.sub(r"(?m)^\$TTL[ \t]+\d+\b", r"\g<0>s", text),
        }
        origins = re.findall(r"(?m)^\$ORIGIN[ \t]+(\S+\.)", text)
        if len(origins) == 1 == text.count("$ORIGIN"):
            rewrites["absolute owners"] = re.sub(
                r"(?m)^[\w-]+(?=[ \t])", lambda at: f"{at[0]}.{origins[0]}", text
            )
        return rewrites


def _entries(text: str) -> Iterator[_Entry]:
    entry: _Entry | None = None
    for number, line in enumerate(text.split("\n"), 1):
        if entry and _NEW_ENTRY.match(line):  # its parenthesis never closed
            yield entry
            entry = None
        entry = entry or _Entry(number, line[:1].isspace())
        entry.source.append(line)
        for token in _TOKEN.findall(line):
            if token[0] == ";":
                entry.comments.append(comment(token[1:].strip(), number))
            elif token in ("(", ")"):
                entry.depth += 1 if token == "(" else -1
            else:
                entry.tokens.append(token)
        if entry.depth <= 0:
            yield entry
            entry = None
    if entry:
        yield entry


class _Zone:
    """What an entry inherits from those above it."""

    def __init__(self) -> None:
        self.origin = self.default_ttl = self.last_ttl = ""
        self.owner = "@"

    def read(self, entry: _Entry) -> list[Record]:
        tokens = entry.tokens
        if tokens and not entry.inherits_owner and tokens[0][0] != "$":
            self.owner, tokens = _absolute(tokens[0], self.origin), tokens[1:]
        if entry.depth:
            raise ValueError("unpaired parenthesis")
        if not entry.tokens:
            return []
        records = self._directive(tokens) if tokens[0][0] == "$" else [self._record(tokens)]
        for record in records:
            record.line = entry.line
            record.style = {"$ORIGIN": self.origin, "$TTL": self.default_ttl}
        return records

    def _directive(self, tokens: list[str]) -> list[Record]:
        name, *arguments = tokens[0].upper(), *tokens[1:]
        if name == "$ORIGIN" and len(arguments) == 1:
            self.origin = written(_absolute(arguments[0], self.origin))
        elif name == "$TTL" and len(arguments) == 1:
            self.default_ttl = written(_seconds(arguments[0]))
        elif name in ("$INCLUDE", "$GENERATE"):
            plain = " ".join(argument for argument in arguments if argument != "IN")
            fields = {"name": name, "arguments": Spelled(plain, " ".join(arguments))}
            # The records that it stands for take both from above.
            ttl = self.default_ttl and _seconds(self.default_ttl)
            return [Record("directive", fields | present(origin=self.origin.lower(), ttl=ttl))]
        else:
            raise ValueError("unknown directive")
        return []

    def _record(self, tokens: list[str]) -> Record:
        fields, at = {"owner": self.owner}, 0
        for token in tokens[:2]:
            if "ttl" not in fields and _TTL.fullmatch(token):
                self.last_ttl = fields["ttl"] = _seconds(token)
            elif token.upper() in _CLASSES:
                fields["class"] = _CLASSES[token.upper()]
            else:
                break
            at += 1
        if fields.get("class") == "IN":
            del fields["class"]
        kind, data = tokens[at].upper(), tokens[at + 1 :]
        if kind.startswith("TYPE"):
            kind = dns.rdatatype.to_text(dns.rdatatype.from_text(kind))
        if kind == "SOA" and not self.origin and self.owner.endswith("."):
            self.origin = written(self.owner)
        canonical = _data(kind, " ".join(data), self.origin)
        if kind == "SOA":
            values = map(Spelled, canonical.split(), data)
            fields |= dict(zip(_SOA_FIELDS, values, strict=True))
            self.last_ttl = self.last_ttl or fields["minimum"]
        else:
            fields |= {"type": kind, "data": Spelled(canonical, " ".join(data))}
        if ttl := _seconds(self.default_ttl) if self.default_ttl else self.last_ttl:
            fields.setdefault("ttl", ttl)
        return Record("soa" if kind == "SOA" else "record", fields)


@lru_cache(maxsize=256)
def _seconds(ttl: str) -> Spelled:
    return Spelled(str(dns.ttl.from_text(ttl)), ttl)


def _absolute(name: str, origin: str) -> Spelled:
    if origin and not name.endswith("."):
        name = origin if name == "@" else f"{name}.{origin.lstrip('.')}"
    if len(name) > _MAX_NAME_LENGTH:
        raise ValueError("name too long")
    return Spelled(name.lower(), name)


@lru_cache(maxsize=8192)  # most of a candidate's records are its original's
def _data(kind: str, text: str, origin: str) -> str:
    """Through the wire format, which has one spelling for each name, number and address."""
    if len(text) > _MAX_DATA_LENGTH:
        raise ValueError("data too long")
    if kind in _UNREAD_TYPES:
        return text
    if kind in ("ALIAS", "ANAME"):  # providers' own types, which hold one name
        kind = "CNAME"
    base = dns.name.from_text(origin, _UNSTATED_ORIGIN) if origin else _UNSTATED_ORIGIN
    data = dns.rdata.from_text("IN", kind, text, base, relativize=False)
    try:
        wire = data.to_digestable()
    except struct.error as error:
        raise ValueError("a number out of range") from error
    lowered = dns.rdata.from_wire("IN", kind, wire, 0, len(wire))
    return lowered.to_text(_UNSTATED_ORIGIN, relativize=True)


def _line(record: Record, origin: str, default_ttl: str) -> str:
    fields = written_fields(record)
    if record.kind == OPAQUE:
        return fields["text"]
    if record.kind == "directive":
        return joined(fields["name"], _commented(fields.get("arguments", ""), record))
    owner, ttl = fields.get("owner", "@"), fields.get("ttl", "")
    if origin:
        owner = "@" if owner == origin else owner.removesuffix(f".{origin}")
    if record.kind == "soa":
        kind, data = "SOA", joined(*map(fields.get, _SOA_FIELDS))
    else:
        kind, data = fields.get("type", ""), fields.get("data", "")
    shown_ttl = "" if ttl == default_ttl else ttl
    head = f"{owner:<23} {shown_ttl:<6} {fields.get('class', 'IN')} {kind:<6}"
    return f"{head} {_commented(data, record)}"


def _commented(data: str, record: Record) -> str:
    """Several comments need several lines, and so parentheses. They go to the last values."""
    notes = [line for note in record.children for line in comment_lines(note, ";")]
    if len(notes) < 2:
        return joined(data, *notes)
    values = _TOKEN.findall(data)
    first, last = values[: -len(notes)], values[-len(notes) :]
    rows = (joined(value, note) for value, note in zip_longest(last, notes))
    return f"\n{' ' * 24}".join([joined(*first, "("), *rows, ")"])


DOMAIN = Dns()
