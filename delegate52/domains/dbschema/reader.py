"""Statements into tables, their columns and constraints, and indexes."""

import re
from collections.abc import Sequence

from delegate52.documents.model import Record, Spelled, opaque
from delegate52.domains.dbschema.columns import actions_in_order, fold_into_column, read_column
from delegate52.domains.dbschema.tokens import Statement, Token, spelled, statements
from delegate52.domains.shapes.sourcecode import fault

_TABLE = re.compile(
    r"create (?:(?:or|replace|global|local|temp|temporary|unlogged|foreign) )*table "
    r"(?:if not exists )?"
)
_INDEX = re.compile(
    r"create (?:(?:unique|fulltext|spatial|clustered|nonclustered) )*index "
    r"(?:concurrently )?(?:if not exists )?"
)
_OTHER_OBJECT = re.compile(
    r"\b(?:aggregate|as|cast|collation|database|dictionary|domain|event|extension|function|index|"
    r"like|macro|of|on|operator|options|policy|proc|procedure|publication|role|rule|schema|"
    r"sequence|server|statistics|trigger|type|user|using|view|with)\b"
)
_VERB = re.compile(
    r"alter|analyze|attach|begin|call|comment|commit|copy|create|declare|delete|do|drop|end|exec|"
    r"execute|go|grant|if|insert|lock|merge|pragma|print|refresh|replace|reset|revoke|rollback|"
    r"abort|close|cluster|deallocate|detach|discard|explain|fetch|flush|listen|load|open|optimize|"
    r"prepare|raiserror|reassign|reindex|release|rename|savepoint|security|show|source|while|"
    r"select|set|start|truncate|unlock|update|use|vacuum|values|with|(?:\\|\.\w|/\*!).*",
    re.DOTALL,
)
_CONSTRAINT = re.compile(
    r"constraint |primary key |foreign key |unique |check |exclude |like |fulltext |spatial "
    r"|(?:key|index) (?!(?:var)?(?:char|binary) |int |decimal |numeric )(?:\S* )?(?:using \w+ )?\("
)
_NAME_AND_TYPE = re.compile(r'(?:\w+|"[^"]*") "?[^\W\d]')
_OPTIONS = ("engine", "charset", "character", "collate", "auto_increment", "comment", "row_format")
_HEAD_TOKENS = 10
SPARE_COMMA = "comma too many"
BROKEN_HEAD = "first line"
"""The field for what stands where `CREATE TABLE name (` should."""


def read_schema(text: str) -> list[Record]:
    records: list[Record] = []
    for statement in statements(text):
        tokens = statement.tokens
        if not tokens:
            records += statement.comments
        elif table := _table(statement):
            records += table
        else:
            records += [*statement.comments, _index(tokens) or _other(statement)]
        if not statement.ended:
            records.append(fault("missing semicolon", tokens[-1].line))
    return records


def _head(tokens: Sequence[Token]) -> str:
    return "".join(f"{token.bare} " for token in tokens[:_HEAD_TOKENS])


def _name_end(tokens: Sequence[Token], start: int) -> int:
    """Of a name that may be qualified: `shop.orders`."""
    end = start + 1
    while end + 1 < len(tokens) and tokens[end].bare == ".":
        end += 2
    return end


def _other(statement: Statement) -> Record:
    tokens = statement.tokens
    code, line = spelled(tokens), tokens[0].line
    if not _VERB.fullmatch(tokens[0].word):
        return opaque(code.written, line)
    label = " ".join(code.written[:80].split()[: 2 if statement.rows else 3])
    style = {"delimiter": statement.delimiter}
    kind = "data" if statement.rows else "statement"
    return Record(kind, {"code": code}, statement.rows, line, label, style=style)


def _index(tokens: list[Token]) -> Record | None:
    head = _INDEX.match(_head(tokens))
    on = next((at for at, token in enumerate(tokens[:-1]) if token.bare == "on"), None)
    if not head or on is None:
        return None
    start = head[0].count(" ")
    end = _name_end(tokens, on + 1 + (tokens[on + 1].bare == "only"))
    parts = {
        "create": tokens[:start] if start > 2 else [],
        "name": tokens[start:on],
        "table": tokens[on + 1 : end],
        "definition": tokens[end:],
    }
    return Record("index", {k: spelled(v) for k, v in parts.items() if v}, line=tokens[0].line)


def _table_head(tokens: list[Token]) -> tuple[dict[str, str], int] | None:
    """Its fields, and where the columns start."""
    if not (head := _TABLE.match(_head(tokens))):
        return None
    start = head[0].count(" ")
    opening = _name_end(tokens, start)
    if opening >= len(tokens) or tokens[opening].bare != "(":
        return None
    fields: dict[str, str] = {"name": spelled(tokens[start:opening])}
    if start > 2:
        fields["create"] = spelled(tokens[:start])
    return fields, opening + 1


def _broken_head(tokens: list[Token]) -> tuple[dict[str, str], int] | None:
    """A list of columns is still one below a first line that is garbled or gone."""
    if tokens[0].bare != "create" and _VERB.fullmatch(tokens[0].word):
        return None
    words = [token.bare for token in tokens]
    if words.count(")") > words.count("("):
        first_line = sum(token.line == tokens[0].line for token in tokens)
        body = 0 if words[first_line - 1] == "," else first_line
    elif "(" in words:
        body = words.index("(") + 1
    else:
        return None
    items, options = _items(tokens[body:])
    if options is None or len(items) < 2 or not _NAME_AND_TYPE.match(spelled(items[0][:2])):
        return None
    head = [token for token in tokens[:body] if token.bare != "("]
    # The last word is the table's name, which may well be `user` or `event`.
    if _OTHER_OBJECT.search(_head(head[:-1])) or _head(head[-1:]) in ("as ", "with "):
        return None
    return {"name": spelled(head[-1:]), BROKEN_HEAD: spelled(tokens[:body])}, body


def _table(statement: Statement) -> list[Record] | None:
    """With the comments above it."""
    tokens = statement.tokens
    if not (opened := _table_head(tokens) or _broken_head(tokens)):
        return None
    fields, body = opened
    items, options = _items(tokens[body:])
    if options:
        fields["options"] = _options(options)
    line = tokens[0].line
    parts = _parts(items, line)
    if options is None:
        parts.append(fault("parenthesis never closed", line))
    inside = [note for note in statement.comments if note.line > line]
    above = [note for note in statement.comments if note.line <= line]
    parts = sorted([*inside, *parts], key=lambda part: part.line)
    return [*above, Record("table", fields, parts, line)]


def _options(tokens: list[Token]) -> Spelled:
    """MySQL's may come in any order, and their equals signs are optional."""
    options: list[list[str]] = [[]]
    depth = 0
    for at, token in enumerate(tokens):
        if not depth and token.bare in _OPTIONS:
            options.append([])
        depth += (token.bare == "(") - (token.bare == ")")
        following = tokens[at + 1].bare if at + 1 < len(tokens) else ""
        if token.bare != "=" and not (token.bare in ("default", ",") and following in _OPTIONS):
            options[-1].append(token.word)
    plain = " ".join(sorted(map(" ".join, filter(None, options))))
    return Spelled(plain.replace("character set", "charset"), spelled(tokens).written)


def _items(tokens: list[Token]) -> tuple[list[list[Token]], list[Token] | None]:
    """What stands between the commas, and what follows the closing parenthesis, if it comes."""
    items: list[list[Token]] = [[]]
    depth = 0
    for at, token in enumerate(tokens):
        if not depth and token.bare == ")":
            return items, tokens[at + 1 :]
        if not depth and token.bare == ",":
            items.append([])
        else:
            depth += (token.bare in ("(", "[")) - (token.bare in (")", "]"))
            items[-1].append(token)
    return items, None


def _parts(items: list[list[Token]], line: int) -> list[Record]:
    parts: list[Record] = []
    columns: dict[str, Record] = {}
    for item in items if items != [[]] else ():
        line = item[0].line if item else line
        if not item:
            parts.append(fault(SPARE_COMMA, line))
        elif not _CONSTRAINT.match(_head(item)):
            parts.append(read_column(item))
            columns[item[0].word] = parts[-1]
        elif not fold_into_column(item, columns):
            parts.append(_constraint(item))
    return parts


def _constraint(item: list[Token]) -> Record:
    named = item[0].bare == "constraint" and len(item) > 2
    definition = spelled(item[2:] if named else item)
    as_key = re.sub(r"^(unique |fulltext |spatial )?index ", r"\1key ", definition)
    fields: dict[str, str] = {"definition": Spelled(actions_in_order(as_key), definition.written)}
    if named:
        fields["name"] = spelled(item[1:2])
    return Record("constraint", fields, line=item[0].line)
