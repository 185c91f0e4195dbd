"""A column's definition. Its clauses may come in any order."""

import re
from collections.abc import Iterator, Mapping

from delegate52.documents.model import Record, Spelled
from delegate52.domains.dbschema.tokens import Token, spelled

_CLAUSE = re.compile(
    r"not|null|default|primary|unique|references|check|comment|constraint|collate|generated|as|"
    r"auto_?increment|identity|on"
)
_TAKES_A_WORD = ("not", "default", "set", "by", "collate", "comment", "references", "constraint")
_FLAGS = {
    "not null": ("nullable", "no"),
    "primary key": ("primary_key", "yes"),
    "unique": ("unique", "yes"),
    "unique key": ("unique", "yes"),
}
_VALUED = ("default", "references", "check", "comment")
_SYNONYMS = {
    "int": "integer",
    "int4": "integer",
    "int8": "bigint",
    "int2": "smallint",
    "bool": "boolean",
    "decimal": "numeric",
    "character varying": "varchar",
    "character": "char",
    "float8": "double precision",
    "timestamptz": "timestamp with time zone",
}
_ACTION = r"(?:cascade|restrict|no action|set null|set default)"
_ACTIONS = re.compile(rf"( on update {_ACTION})( on delete {_ACTION})")
_DEFAULT_ACTION = re.compile(r" on (?:update|delete) no action")
_SYNONYM = re.compile(rf"^(?:{'|'.join(_SYNONYMS)})\b")


def read_column(tokens: list[Token]) -> Record:
    fields: dict[str, str] = {"name": spelled(tokens[:1])}
    data_type, *clauses = _clauses(tokens[1:])
    if data_type:
        name = spelled(data_type)
        usual = _SYNONYM.sub(lambda at: _SYNONYMS[at[0]], name).removesuffix(" without time zone")
        # SQLite numbers the rows only if the type is spelled INTEGER.
        is_row_id = any(clause[0].bare == "autoincrement" for clause in clauses)
        fields["type"] = name if is_row_id else Spelled(usual, name.written)
    options = [spelled(clause) for clause in clauses if not _take(clause, fields)]
    if options:
        source = " ".join(option.written for option in options)
        fields["options"] = Spelled(" ".join(sorted(options)), source)
    return Record("column", fields, line=tokens[0].line)


def fold_into_column(constraint: list[Token], columns: Mapping[str, Record]) -> bool:
    """`PRIMARY KEY (id)` below the columns says what `PRIMARY KEY` behind `id` says."""
    words = [token.bare for token in constraint]
    at = words.index("(") if "(" in words else len(words)
    if words[at + 2 : at + 3] != [")"] or not (column := columns.get(constraint[at + 1].word)):
        return False
    rest = constraint[at + 3 :]
    if words[:at] == ["foreign", "key"]:
        whole = len(list(_clauses(rest))) == 2 and rest[0].bare == "references"
        return whole and _take(rest, column.fields)
    return not rest and " ".join(words[:at]) in _FLAGS and _take(constraint[:at], column.fields)


def _take(clause: list[Token], fields: dict[str, str]) -> bool:
    """Put a clause into its field, unless it has none or that is taken."""
    words = " ".join(token.bare for token in clause)
    if words in ("null", "default null"):  # what holds when nothing is said
        return True
    if words in _FLAGS:
        name, value = _FLAGS[words]
    elif clause[0].bare in _VALUED and len(clause) > 1:
        name, value = clause[0].bare, _value(clause[0].bare, clause[1:])
    else:
        return False
    if name in fields:
        return False
    fields[name] = value
    return True


def _value(keyword: str, tokens: list[Token]) -> str:
    value = spelled(tokens)
    if keyword == "default" and len(tokens) == 3 and (tokens[0].bare, tokens[2].bare) == ("(", ")"):
        return Spelled(tokens[1].word, value.written)
    return Spelled(actions_in_order(value), value.written) if keyword == "references" else value


def actions_in_order(key: str) -> str:
    """Of a foreign key, whose `ON DELETE` and `ON UPDATE` may come either way."""
    if " on " not in key:
        return key
    return _DEFAULT_ACTION.sub("", _ACTIONS.sub(r"\2\1", key))


def _clauses(tokens: list[Token]) -> Iterator[list[Token]]:
    """The type, which may be empty, and then each clause."""
    clause: list[Token] = []
    depth = 0
    for at, token in enumerate(tokens):
        following = tokens[at + 1].bare if at + 1 < len(tokens) else ""
        if not depth and _CLAUSE.fullmatch(token.bare) and not _goes_on(clause, token, following):
            yield clause
            clause = []
        depth += (token.bare == "(") - (token.bare == ")")
        clause.append(token)
    yield clause


def _goes_on(clause: list[Token], token: Token, following: str) -> bool:
    if not clause:
        return False
    first = clause[0].bare
    if clause[-1].bare in _TAKES_A_WORD or (first == "constraint" and len(clause) == 2):
        return True
    if token.bare == "on":
        return following == "conflict" or any(t.bare == "references" for t in clause[:3])
    if token.bare == "not":
        return following != "null"
    return first == "generated" and token.bare in ("as", "identity")
