"""The lines of a Markdown deck as a flat run of elements."""

import re
from collections.abc import Sequence

from delegate52.documents.model import Record, comment
from delegate52.domains.shapes.prose import Line, indent_of, passage, unwrap

HEADING, BULLET, PARAGRAPH, IMAGE = "heading", "bullet", "paragraph", "image"
CODE, TABLE_ROW, QUOTE, DIRECTIVE, SEPARATOR = "code", "table_row", "quote", "directive", "---"

_POSITION = r"@\( ?(-?[0-9.]{1,9}) ?, ?(-?[0-9.]{1,9}) ?\)"
_PLACED = re.compile(rf"\[{_POSITION}\]$")
_PLACED_IMAGE = re.compile(rf"\[IMAGE: ?(.{{1,400}}?)(?: ?{_POSITION})?\]")
_IMAGE = re.compile(r"!\[([^\[\]]*+)\]\(([^()]++)\)")
_HEADING = re.compile(r"(#{1,6})(?:\s+(.*))?")
_ITEM = re.compile(r"(?:[-*+]|([0-9]{1,4})[.)])(?:\s+(.*))?")
_FENCE = re.compile(r"(`{3,}+|~{3,}+)([^`]*)")
_SEPARATOR = re.compile(r"([-*_])(?: ?\1){2,}+")
_ALIGNMENT = re.compile(r"(:?)-+(:?)")
_DIRECTIVE = re.compile(
    r"\.(?:slide|element):|_?(?:class|paginate|header|footer|theme|color|background\w*):"
)


def read_elements(lines: Sequence[Line]) -> list[Record]:
    elements: list[Record] = []
    wrapped: dict[Record, list[str]] = {}
    indents: list[int] = []
    running: Record | None = None
    last_closer = max((at for at, (_, text) in enumerate(lines) if "-->" in text), default=-1)
    at = 0
    while at < len(lines):
        number, raw = lines[at]
        line, end = raw.strip(), at + 1
        if not line:
            running = None
        elif fence := _FENCE.fullmatch(line):
            code, end = _code(lines, at, fence)
            elements.append(code)
            running = None
        elif line.startswith("<!--") and at <= last_closer and (found := _comment(lines, at)):
            elements.append(found[0])
            running, end = None, found[1]
        elif not running and _opens_code(lines[at], margin := _code_margin(indents)):
            code, end = _indented_code(lines, at, margin)
            elements.append(code)
        else:
            element = _element(line, number)
            if running and _continues(running, element):
                wrapped[running].append(element.fields["text"] if element.kind == QUOTE else line)
            else:
                _nest(element, indent_of(raw), indents)
                elements.append(element)
                running = element if element.kind in (BULLET, PARAGRAPH, QUOTE) else None
                if "text" in element.fields:
                    wrapped[element] = [element.fields["text"]]
            running = None if line.endswith(")]") and _PLACED.search(line) else running
        at = end
    for element, words in wrapped.items():
        element.fields |= _placed_text(unwrap(words))
    return elements


def _continues(running: Record, element: Record) -> bool:
    if element.kind == BULLET and running.kind == PARAGRAPH:
        return element.fields.get("number", "1") != "1"  # as in CommonMark
    return element.kind == PARAGRAPH or element.kind == running.kind == QUOTE


def _nest(element: Record, indent: int, indents: list[int]) -> None:
    if element.kind != BULLET:
        if not indent:
            indents.clear()
        return
    while indents and indent < indents[-1] + 2:
        indents.pop()
    indents.append(indent)
    if len(indents) > 1:
        element.fields["level"] = str(len(indents))


def _element(line: str, at: int) -> Record:
    if _SEPARATOR.fullmatch(line):
        return Record(SEPARATOR, {}, line=at)
    if found := _HEADING.fullmatch(line):
        return Record(HEADING, {"text": found[2] or "", "level": str(len(found[1]))}, line=at)
    if found := _ITEM.fullmatch(line):
        number = {"number": found[1]} if found[1] else {}
        return Record(BULLET, {"text": found[2] or ""} | number, line=at)
    if found := _PLACED_IMAGE.fullmatch(line):
        position = {"position": f"{found[2]},{found[3]}"} if found[2] else {}
        return Record(IMAGE, {"source": found[1]} | position, line=at, style={"tag": "IMAGE"})
    if found := _IMAGE.fullmatch(line):
        alt = {"alt": found[1]} if found[1] else {}
        return Record(IMAGE, {"source": found[2].strip()} | alt, line=at)
    if line.startswith("|"):
        cells = re.split(r"(?<!\\)\|", line[1:].removesuffix("|"))
        fields = {f"cell {n}": _cell(cell.strip()) for n, cell in enumerate(cells, 1)}
        return Record(TABLE_ROW, fields, line=at)
    if line.startswith(">"):
        return Record(QUOTE, {"text": line[1:]}, line=at)
    return Record(PARAGRAPH, {"text": line}, line=at)


def _cell(text: str) -> str:
    found = _ALIGNMENT.fullmatch(text)
    return f"{found[1]}---{found[2]}" if found and len(text) > 1 else passage(text)


def _placed_text(text: str) -> dict[str, str]:
    found = _PLACED.search(text)
    if not found:
        return {"text": passage(text)}
    return {"text": passage(text[: found.start()].rstrip()), "position": f"{found[1]},{found[2]}"}


def _code(lines: Sequence[Line], start: int, fence: re.Match[str]) -> tuple[Record, int]:
    def closes(line: str) -> bool:
        return line.startswith(fence[1]) and not line.strip(fence[1][0])

    ahead = range(start + 1, len(lines))
    end = next((at for at in ahead if closes(lines[at][1].strip())), len(lines))
    margin = indent_of(lines[start][1])
    body = (text[:margin].lstrip() + text[margin:] for _, text in lines[start + 1 : end])
    fields = {"code": "\n".join(map(str.rstrip, body)).strip("\n")}
    if language := fence[2].strip():
        fields["language"] = language
    if end == len(lines):
        fields["unclosed"] = "yes"
    return Record(CODE, fields, line=lines[start][0]), end + 1


def _code_margin(indents: Sequence[int]) -> int:
    """Four columns past the text of the bullet above, if there is one."""
    return indents[-1] + 6 if indents else 4


def _opens_code(line: Line, margin: int) -> bool:
    """Lists, tables and images are often indented for their looks alone."""
    number, text = line
    if indent_of(text) < margin:
        return False
    return _element(text.strip(), number).kind not in (BULLET, TABLE_ROW, IMAGE)


def _indented_code(lines: Sequence[Line], start: int, margin: int) -> tuple[Record, int]:
    body = []
    for at in range(start, len(lines)):
        text = lines[at][1].rstrip()
        if text and indent_of(text) < margin:
            break
        cut = next((n for n in range(margin) if indent_of(text[:n]) >= margin), margin)
        body.append(text[cut:])
    code = Record(CODE, {"code": "\n".join(body).strip("\n")}, line=lines[start][0])
    return code, start + len(body)


def _comment(lines: Sequence[Line], start: int) -> tuple[Record, int] | None:
    """Marp's speaker notes and directives. One that shares its last line is left as text."""
    for end in range(start, len(lines)):
        line = lines[end][1].strip()
        if end > start and line.startswith("<!--"):
            break
        if "-->" in line:
            if line.index("-->") != len(line) - 3:
                break
            text = "\n".join(text for _, text in lines[start : end + 1]).strip()[4:-3].strip()
            if _DIRECTIVE.match(text):
                return Record(DIRECTIVE, {"setting": text}, line=lines[start][0]), end + 1
            note = comment(passage(unwrap([text])), lines[start][0])
            note.style = {"next line": str(lines[end][0] + 1)}
            return note, end + 1
    return None
