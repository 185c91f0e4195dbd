"""Styled stretches of text, and their one spelling as inline Markdown."""

import re
import string
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from delegate52.domains.shapes.addresses import plain_address

STYLES = ("b", "i", "s", "u", "sup", "sub", "hidden")
"""Marks are named by their tags, which stand in where Markdown has no sign that works."""
LINK = "link "
"""A link is a mark too: this, then its address, then a line break and its title if it has one."""

_SIGNS = {"b": "**", "i": "_", "s": "~~"}
_SPACE = re.compile(r"[ \t\n\r\f\v]+")
_NEEDS_ESCAPE = re.compile(
    r"[*`]|\\(?![^\W_]| )|_(?![^\W_])|(?<![^\W_])_|~(?![^~])|(?<![^~])~"
    r"|<(?! )|&(?=#?\w{1,32};)|\[(?=\^)|\](?=[(:])"
)
_AUTOLINK = re.compile(r"[A-Za-z][A-Za-z0-9+.-]{1,31}:[^\x00-\x20<>]*")


class Span(NamedTuple):
    text: str
    marks: frozenset[str] = frozenset()
    kind: Literal["text", "code", "break", "note", "raw"] = "text"
    """A `note` holds a footnote's label. `raw` is Markdown already: an image or an HTML tag."""


def link_mark(address: str, title: str = "") -> str:
    return LINK + plain_address(address) + (f"\n{title}" if title else "")


def write_spans(spans: Sequence[Span]) -> str:
    if len(spans) == 1 and not spans[0].marks and spans[0].kind == "text":  # most cells are so
        return _atom(Span(_SPACE.sub(" ", spans[0].text).strip()), frozenset())
    return _write(_joined(_with_plain_gaps(_joined(spans))), frozenset()).strip()


def destination(address: str, title: str) -> str:
    address = re.sub(r"[\\<>]|&(?=#?\w{1,32};)", r"\\\g<0>", address.replace("\n", "%0A"))
    address = f"<{address}>" if re.search(r"[\s()]", address) or not address else address
    title = re.sub(r'[\\"]|&(?=#?\w{1,32};)', r"\\\g<0>", " ".join(title.split()))
    return f'{address} "{title}"' if title else address


def _joined(spans: Iterable[Span]) -> list[Span]:
    joined: list[Span] = []
    for (marks, kind), run in groupby(spans, lambda span: span[1:]):
        if kind in ("text", "code"):
            joined.append(Span(_SPACE.sub(" ", "".join(s.text for s in run)), marks, kind))
        else:
            joined += run
    return joined


def _with_plain_gaps(spans: Iterable[Span]) -> Iterator[Span]:
    """White space shows no style, so it takes the marks that its two neighbours share."""
    gap, breaks = "", 0
    before: frozenset[str] | None = None
    for span in spans:
        core = span.text.strip() if span.kind == "text" else span.text
        if span.kind == "break" or (not core and span.kind != "raw"):
            gap, breaks = gap + span.text, breaks + (span.kind == "break")
            continue
        lead, _, trail = span.text.partition(core) if core else ("", "", "")
        if before is not None and breaks:
            yield from [Span("", before & span.marks, "break")] * breaks
        elif before is not None and gap + lead:
            yield Span(gap + lead, before & span.marks)
        yield Span(core, span.marks, span.kind)
        gap, breaks, before = trail, 0, span.marks


def _write(spans: Sequence[Span], applied: frozenset[str]) -> str:
    pieces: list[tuple[str, str]] = []
    at = 0
    while at < len(spans):
        span = spans[at]
        marks = sorted(span.marks - applied)
        if not marks or _is_blank(span):
            pieces.append(("", _atom(span, applied)))
            at += 1
            continue
        end, _, mark = max((_reach(spans, at, mark), mark.startswith(LINK), mark) for mark in marks)
        is_bare = end == at + 1 and span.kind == "text" and marks == [link_mark(span.text)]
        if is_bare and _AUTOLINK.fullmatch(span.text):
            pieces.append(("", f"<{span.text}>"))
        else:
            pieces.append((mark, _write(spans[at:end], applied | {mark})))
        at = end
    return _enclose(pieces)


def _is_blank(span: Span) -> bool:
    return span.kind == "break" or (span.kind == "text" and span.text.isspace())


def _reach(spans: Sequence[Span], start: int, mark: str) -> int:
    return next((at for at in range(start, len(spans)) if mark not in spans[at].marks), len(spans))


def _enclose(pieces: Sequence[tuple[str, str]]) -> str:
    output: list[str] = []
    for at, (mark, inner) in enumerate(pieces):
        before = output[-1][-1:] if output else ""
        following = pieces[at + 1] if at + 1 < len(pieces) else ("", "")
        after = "" if following[0] else following[1][:1]
        core = inner.strip() if mark else inner
        lead, _, trail = inner.partition(core) if core else ("", "", "")
        if mark.startswith(LINK):
            address, _, title = mark.removeprefix(LINK).partition("\n")
            core = f"[{core}]({destination(address, title)})"
        elif mark in _SIGNS and core and _is_boundary(before) and _is_boundary(trail[-1:] or after):
            core = _SIGNS[mark] + core + _SIGNS[mark]
        elif mark:
            core = f"<{mark}>{core}</{mark}>"
        if before == "!" and mark.startswith(LINK):  # or it would be an image
            output[-1] = output[-1][:-1] + "\\!"
        output.append(lead + core + trail)
    return "".join(output)


def _is_boundary(sign: str) -> bool:
    return sign in string.punctuation or unicodedata.category(sign).startswith(("P", "Zs"))


def _atom(span: Span, applied: frozenset[str]) -> str:
    match span.kind:
        case "text":
            text = _NEEDS_ESCAPE.sub(lambda found: "\\" + found[0], span.text)
            if any(mark.startswith(LINK) for mark in applied):
                return re.sub(r"(\\.)|[\[\]]", lambda found: found[1] or f"\\{found[0]}", text)
            return text
        case "code":
            fence = "`" * (max(map(len, re.findall("`+", span.text)), default=0) + 1)
            padded = span.text[0] == span.text[-1] == " " or "`" in (span.text[0], span.text[-1])
            return fence + (f" {span.text} " if padded and span.text.strip() else span.text) + fence
        case "break":
            return "<br>"
        case "note":
            return f"[^{span.text}]"
    return span.text
