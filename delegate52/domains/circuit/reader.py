"""A SPICE netlist as records: elements, models, parameters, subcircuits and directives."""

import re
from collections.abc import Iterator

from delegate52.documents.model import Record, Spelled, comment, opaque, written
from delegate52.domains.circuit.values import LEXER, names, split_parameters, values
from delegate52.domains.shapes.brackets import END, MISSING, Outline
from delegate52.domains.shapes.lexer import Token, present

CLOSERS = {".control": ".endc", ".lib": ".endl", ".if": ".endif", ".elseif": ".endif"}
CLOSERS |= {".else": ".endif", ".subckt": ".ends"}
PARAMETER = "parameter "
"""Starts the name of a field that a card sets with `name=value`."""
UNREAD = "after end"
"""Holds the cards below `.end`, which are no part of the circuit."""

_NODE_COUNTS = dict.fromkeys("bcdfhiklrvw", 2) | dict.fromkeys("jz", 3) | dict.fromkeys("egost", 4)
_ENDS_IN_MODEL = "amnpquxy"
_REMARK = re.compile(r'"[^"]*+"?|(;|(?<=\s)(?:\$(?=\s|$)|//))')
# Analyses, outputs and settings hold for the whole run, wherever they stand.
_ANYWHERE = re.compile(
    r"\.(?:op|dc|ac|tran|noise|tf|pz|sens|disto|four|print|plot|probe|save|meas(?:ure)?|width"
    r"|opt(?:ions?)?|temp|ic|nodeset|global|title|end)"
)
_SYNONYMS = {".opt": ".options", ".option": ".options", ".meas": ".measure", ".inc": ".include"}
_PATHS = (".include", ".inc", ".lib")


def read_netlist(text: str) -> list[Record]:
    outline = Outline()
    first, _, rest = text.lstrip("\n").partition("\n")
    start = len(text) - len(text.lstrip("\n")) + 1
    is_card = first.lstrip()[:1] in "*.;" or (start > 1 and _read_element(LEXER.tokens(first)))
    if not is_card:
        outline.add(Record("title", {"text": first.strip()}, line=start))
    ended = False
    for line, card, remarks in _cards(text, 1) if is_card else _cards(rest, start + 1):
        if card and ended and not (outline.blocks and outline.blocks[0].kind == UNREAD):
            outline.finish()
            outline.open(Record(UNREAD, {}, line=line))
        outline.add(*remarks)
        if card.lower() == ".end":
            ended = True
            _end_alteration(outline)
        if card:
            _read_card(outline, card, line)
    outline.close_last(lambda block: block.kind == UNREAD)
    _end_alteration(outline)
    return _unnested(outline.finish())


def _unnested(records: list[Record]) -> list[Record]:
    """A subcircuit that lost its `.ends` stops where the next one starts."""
    last = records[-1] if records else None
    if last and last.kind == "subcircuit" and last.fields.get(END) == MISSING:
        kinds = [child.kind for child in last.children]
        if "subcircuit" in kinds:
            at = kinds.index("subcircuit")
            rest = _unnested(list(last.children[at:]))
            return [*records[:-1], last.with_children(last.children[:at]), *rest]
    return records


def _cards(text: str, start: int) -> Iterator[tuple[int, str, list[Record]]]:
    """Each line with its continuations, and the comments before and among them."""
    parts: list[str] = []
    own: list[Record] = []
    following: list[Record] = []
    for number, line in enumerate(text.split("\n"), start):
        line = line.strip()
        if line.startswith("*"):
            following.append(comment(line[1:].strip(), number))
            continue
        remarks = []
        if mark := next((found for found in _REMARK.finditer(line) if found[1]), None):
            line, remarks = line[: mark.start()], [comment(line[mark.end() :].strip(), number)]
        following += remarks
        if line.startswith("+") and parts:
            parts.append(line[1:])
        elif line:
            yield start, " ".join(parts), own
            start, parts, own = number, [line], []
        else:
            continue
        own += following
        following = []
    yield start, " ".join(parts), own
    yield start, "", following


def _read_card(outline: Outline, card: str, line: int) -> None:
    tokens = LEXER.tokens(".endc" if card.lower() == ".endcontrol" else card, line)
    keyword = tokens[0].text.lower()
    if keyword in CLOSERS.values():
        _close(outline, tokens, card)
    elif keyword == ".alter":  # HSPICE runs again with the cards below in place of their namesakes
        _end_alteration(outline)
        outline.open(Record("section", _directive_fields(tokens), line=line))
    elif outline.blocks and _keyword(outline.blocks[-1]) == ".control":
        outline.add(Record("command", {"text": " ".join(card.split())}, line=line))
    elif keyword == ".subckt" and len(tokens) > 1:
        ports, fields = _with_parameters(tokens[2:])
        head = present(name=names(tokens[1:2]), ports=names(_without_brackets(ports)))
        outline.open(Record("subcircuit", head | fields, line=line))
    elif keyword in CLOSERS and (keyword != ".lib" or _names_a_section(tokens)):
        if keyword.startswith(".else") and outline.blocks:
            outline.close(MISSING)  # the last branch carries the `.endif`
        outline.open(Record("section", _directive_fields(tokens), line=line))
    elif keyword[0] == ".":
        outline.add(*_read_directive(tokens))
    else:
        outline.add(_read_element(tokens) or opaque(card.strip(), line))


def _keyword(block: Record) -> str:
    return ".subckt" if block.kind == "subcircuit" else block.fields.get("keyword", "")


def _end_alteration(outline: Outline) -> None:
    outline.close_last(lambda block: _keyword(block) == ".alter")


def _names_a_section(tokens: list[Token]) -> bool:
    return len(tokens) == 2 and tokens[1].text.isidentifier()


def _close(outline: Outline, tokens: list[Token], card: str) -> None:
    block = outline.close_last(lambda block: CLOSERS.get(_keyword(block)) == tokens[0].text.lower())
    name = names(tokens[1:])
    if not block:
        outline.add(opaque(card.strip(), tokens[0].line))
    elif name and name not in (block.fields.get("name"), block.fields.get("arguments")):
        block.fields[END] = name


def _without_brackets(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if token.text not in ("(", ")", ",")]


def _with_parameters(tokens: list[Token]) -> tuple[list[Token], dict[str, str]]:
    words, pairs = split_parameters(tokens)
    fields = {PARAMETER + name.lower(): value for name, value in pairs}
    if len(fields) < len(pairs):  # a name given twice: keep the card as it stands
        return tokens, {}
    return [word for word in words if word.text.lower() != "params:"], fields


def _directive_fields(tokens: list[Token]) -> dict[str, str]:
    keyword, arguments = names(tokens[:1]), values(tokens[1:])
    if keyword in _PATHS and not _names_a_section(tokens):  # a path keeps its letter case
        path = " ".join(token.text.strip("\"'") for token in tokens[1:])
        arguments = Spelled(path, written(arguments))
    keyword = Spelled(_SYNONYMS.get(keyword, keyword), written(keyword))
    return present(keyword=keyword, arguments=arguments)


def _read_directive(tokens: list[Token]) -> list[Record]:
    keyword, line = tokens[0].text.lower(), tokens[0].line
    if keyword == ".param":
        words, pairs = split_parameters(tokens[1:])
        if pairs and not words:
            named = ({"name": Spelled(name.lower(), name), "value": value} for name, value in pairs)
            return [Record("parameter", fields, line=line) for fields in named]
    if keyword == ".model" and len(tokens) > 2:
        rest = tokens[3:]
        if rest and (rest[0].text, rest[-1].text) == ("(", ")"):
            rest = rest[1:-1]
        words, fields = _with_parameters(rest)
        head = present(name=names(tokens[1:2]), type=names(tokens[2:3]), value=values(words))
        return [Record("model", head | fields, line=line)]
    kind = "directive" if _ANYWHERE.fullmatch(keyword) else "ordered directive"
    return [Record(kind, _directive_fields(tokens), line=line)]


def _read_element(tokens: list[Token]) -> Record | None:
    letter = tokens[0].text[0].lower() if tokens else "?"
    words, fields = _with_parameters(tokens[1:])
    model: list[Token] = []
    if letter in _ENDS_IN_MODEL:
        words = _without_brackets(words)
        count = _model_position(letter, words)
        model, rest = words[count : count + 1], words[count + 1 :]
    elif letter in _NODE_COUNTS:
        count = _NODE_COUNTS[letter]
        if letter in "eg" and (len(words) < 5 or any(w.kind != "word" for w in words[:4])):
            count = 2  # a behavioural source has no controlling nodes
        if letter in "djz":
            model = words[count : count + 1]
        rest = words[count + len(model) :]
    else:
        return None
    if not 1 <= count <= len(words):
        return None
    head = present(
        name=names(tokens[:1]),
        nodes=names(words[:count]),
        model=names(model),
        value=_source_value(rest) if letter in "vi" else values(rest),
    )
    return Record("element", head | fields, line=tokens[0].line)


def _source_value(tokens: list[Token]) -> str:
    """A source's first value is its DC level, with that word or without."""
    value = values(tokens, ignored="(),")
    return Spelled(value.removeprefix("dc "), written(value))


def _model_position(letter: str, words: list[Token]) -> int:
    """A transistor's model may be followed by an area and by `off`."""
    at = len(words) - 1
    while letter in "qm" and at > 3 and re.fullmatch(r"(?i)off|[0-9.]+|\{.*", words[at].text):
        at -= 1
    return at
