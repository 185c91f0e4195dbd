"""Where one message of a file ends and the next begins."""

import re
from collections.abc import Iterator, Sequence

from delegate52.documents.model import COMMENT, OPAQUE, Record, opaque
from delegate52.domains.emails.headers import boundary_of
from delegate52.domains.emails.mime import read_entity, write_entity

_HEADER = r"[A-Za-z][\w.-]*+:.*+(?:\n[ \t]++\S.*+)*+(?:\n|\Z)"
# One broken line between headers does not end them.
_HEADERS = re.compile(
    rf"^(?P<envelope>From \S++ (?=.*\d).*+\n)?{_HEADER}(?:{_HEADER}|(?!From )\w.*+\n{_HEADER})*+",
    re.MULTILINE,
)
_NAME = re.compile(r"^([\w.-]+):", re.MULTILINE)
_MAIL_HEADERS = {"from", "to", "subject", "date", "message-id", "received", "return-path"}
_CONTENT_TYPE = re.compile(r"^content-type:(.*(?:\n[ \t].*)*)", re.MULTILINE | re.IGNORECASE)
_CLOSING_BOUNDARY = re.compile(r"^--(\S.*)--[ \t]*$", re.MULTILINE)
_FORWARDED = re.compile(r"forwarded|original message", re.IGNORECASE)
_SEPARATOR = re.compile(r"\s*$|[-=_*#]{3}")


def read_mailbox(text: str) -> list[Record]:
    starts = list(_message_starts(text))
    ends = [*(start.start() for start in starts), len(text)]
    above = text[: ends[0]]
    records = [opaque(above.strip(), 1)] if above.strip() else []
    line = 1 + above.count("\n")
    for start, end in zip(starts, ends[1:], strict=True):
        source, envelope = text[start.start() : end], start["envelope"]
        if envelope:
            content = source[len(envelope) :].replace("\n>From ", "\nFrom ")
            message = read_entity("message", content, line + 1)
            records.append(message.with_fields({"mbox line": envelope[len("From ") :].strip()}))
        else:
            records.append(read_entity("message", source, line))
        line += source.count("\n")
    return records


def _message_starts(text: str) -> Iterator[re.Match[str]]:
    """Runs of headers that open a message, and not a MIME part or a forwarded copy."""
    closings: dict[str, list[int]] = {}
    for closing in reversed(list(_CLOSING_BOUNDARY.finditer(text))):
        closings.setdefault(closing[1], []).append(closing.end())
    first, resume = None, 0
    for run in _HEADERS.finditer(text):
        names = {name.lower() for name in _NAME.findall(run[0])}
        is_mime_file = run.start() == 0 and "content-type" in names
        if first is None and not (names & _MAIL_HEADERS or is_mime_file):
            continue
        if first and not run["envelope"]:
            is_mbox = bool(first["envelope"])
            if run.start() < resume or not _opens_message(run, names, is_mbox):
                continue
        first = first or run
        yield run
        declared = _CONTENT_TYPE.search(run[0])
        content_type = declared[1].strip() if declared else ""
        ahead = closings.get(boundary_of(content_type), [])
        while ahead and ahead[-1] < run.end():
            ahead.pop()
        encloses = content_type.lower().startswith("message/")
        resume = ahead[-1] if ahead else run.end() + 2 * encloses


def _opens_message(run: re.Match[str], names: set[str], is_mbox: bool) -> bool:
    if "message-id" in names:
        return len(names & _MAIL_HEADERS) > 1
    before = run.string[max(0, run.start() - 200) : run.start()].split("\n")[-3:-1]
    quoted = is_mbox or _FORWARDED.search(" ".join(before))
    return (
        not quoted and {"from", "date", "subject"} <= names and bool(_SEPARATOR.match(before[-1]))
    )


def write_mailbox(records: Sequence[Record]) -> str:
    # Mail has no comments.
    return "\n".join(_write(record) for record in records if record.kind != COMMENT)


def _write(record: Record) -> str:
    if record.kind == OPAQUE:
        return record.fields["text"] + "\n"
    text = write_entity(record)
    if "mbox line" not in record.fields:
        return text
    return f"From {record.fields['mbox line']}\n" + text.replace("\nFrom ", "\n>From ")
