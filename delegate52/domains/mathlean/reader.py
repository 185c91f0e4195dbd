"""A Lean 4 file as records: declarations and other commands, within namespaces and sections."""

import re
from collections.abc import Iterator

from delegate52.documents.model import COMMENT, Record, Spelled, opaque, written
from delegate52.domains.mathlean.terms import BRACKETS, LEXER, Source
from delegate52.domains.shapes.brackets import Outline, outermost, partners
from delegate52.domains.shapes.lexer import Token, as_written, present, read_comment

SCOPES = ("namespace", "section", "mutual")

_PROVED = ("theorem", "lemma", "example")
_DECLARATIONS = frozenset(_PROVED) | {"def", "abbrev", "instance", "axiom", "opaque"}
_DECLARATIONS |= {"structure", "class", "inductive"}
_MODIFIERS = frozenset({"private", "protected", "noncomputable", "partial", "unsafe", "nonrec"})
_MODIFIERS |= {"local", "scoped", "public", "meta"}
_ANYWHERE = _DECLARATIONS | {*SCOPES, "end", "variable", "import", "universe"}
_COMMAND = re.compile(
    r"#\w+|open|export|set_option|attribute|notation3?|infix[lr]?|prefix|postfix|macro\w*|syntax"
    r"|elab\w*|declare_\w+|initialize\w*|alias|omit|include|variable|universe|module|prelude"
    r"|assert_\w+|add_decl_doc|library_note|irreducible_def|deriving"
    r"|run_(?:cmd|elab|meta)|d?simproc\w*|builtin_\w+|register_\w+|unif_hint|proof_wanted|recall"
    r"|(?:un)?seal|(?:un)?suppress_compilation|grind_pattern|deprecated_module|compile_\w+"
    r"|binder_predicate|extend_docs|mk_iff_of_inductive_prop|require|package|lean_lib|lean_exe"
)


def read_module(text: str) -> list[Record]:
    source, outline = Source(text), Outline()
    for comments, tokens in _commands(LEXER.tokens(text), source):
        outline.add(*(read_comment(token, "--", ("/-", "-/")) for token in comments))
        if tokens:
            _read_command(outline, tokens, source)
    return outline.finish()


def _commands(tokens: list[Token], source: Source) -> Iterator[tuple[list[Token], list[Token]]]:
    """Each command, with the comments before and within it."""
    command: list[Token] = []
    comments: list[Token] = []
    waiting: list[Token] = []
    closes = partners(tokens, {"[": "]"})
    prefix_only, attributes_end, line = True, -1, 0
    for at, token in enumerate(tokens):
        if token.kind in (COMMENT, "block"):
            (comments if token.line == line else waiting).append(token)
            continue
        ends_alone = bool(command) and command[0].text.startswith("/-!")
        starts_line = token.line > line and not prefix_only
        if ends_alone or (starts_line and _starts_command(tokens, at, command, source)):
            yield comments, command
            command, comments, prefix_only = [], [], True
        command.append(token)
        comments += waiting
        waiting, line = [], token.line
        if prefix_only and token.text == "@":
            attributes_end = closes.get(at + 1, at)
        prefix_only &= at <= attributes_end or token.kind == "doc" or token.text in _MODIFIERS
    yield comments, command
    yield waiting, []


def _starts_command(tokens: list[Token], at: int, command: list[Token], source: Source) -> bool:
    token = tokens[at]
    if token.text in _ANYWHERE:
        return True
    if source.column(token) > source.column(command[0]) and command[0].text not in SCOPES:
        return False
    following = tokens[at + 1].text if at + 1 < len(tokens) else ""
    if token.text == "deriving":
        return following == "instance"
    is_prefix = token.kind == "doc" or token.text in _MODIFIERS or token.text + following == "@["
    # What follows a finished one-line command cannot belong to it.
    after_line = command[0].text in (*SCOPES, "end", "import")
    return is_prefix or after_line or bool(_COMMAND.fullmatch(token.text))


def _doc_text(token: Token) -> str:
    return token.text[3:].removesuffix("-/").strip()


def _read_command(outline: Outline, tokens: list[Token], source: Source) -> None:
    first = tokens[0]
    if first.text.startswith("/-!"):
        outline.add(Record("documentation", {"text": _doc_text(first)}, line=first.line))
        return
    if first.text == "end":
        name = as_written(tokens[1:])
        if not outline.close_last(lambda scope: scope.fields.get("name", "") == name):
            outline.add(opaque(as_written(tokens), first.line))
        return
    doc = {"doc": _doc_text(first)} if first.kind == "doc" and len(tokens) > 1 else {}
    tokens = tokens[len(doc) :]
    at = next((n for n in outermost(tokens) if tokens[n].text not in ("@", "[", *_MODIFIERS)), 0)
    keyword, margin = tokens[at].text, source.column(first)
    fields = doc | present(modifiers=source.term(tokens[:at], margin=margin))
    rest = tokens[at + 1 :]
    if keyword in SCOPES:
        outline.open(Record(keyword, fields | present(name=as_written(rest)), line=first.line))
    elif keyword in _DECLARATIONS:
        fields |= _declaration_fields(tokens[at:], source, margin)
        outline.add(Record("declaration", fields, line=first.line))
    elif keyword == "import":
        outline.add(Record("import", fields | {"module": as_written(rest)}, line=first.line))
    elif _COMMAND.fullmatch(keyword):
        fields |= present(keyword=keyword, arguments=source.term(rest, tokens[at], margin))
        outline.add(Record("command", fields, line=first.line))
    else:
        outline.add(opaque(written(source.term([first] * len(doc) + tokens)), first.line))


def _declaration_fields(tokens: list[Token], source: Source, margin: int) -> dict[str, str]:
    keyword = tokens[0].text
    named = keyword != "example" and len(tokens) > 1 and tokens[1].kind == "word"
    start = 1 + named
    split, bindings = len(tokens), 0
    for at in outermost(tokens, BRACKETS):
        text = tokens[at].text
        bindings += text in ("let", "have", "letI", "haveI")
        if text == ":=" and bindings:
            bindings -= 1
        elif at >= start and (text in (":=", "where") or _starts_alternative(tokens, at)):
            split = at
            break
    body = source.term(tokens[split:], tokens[split - 1], margin)
    return present(
        keyword=Spelled("theorem" if keyword == "lemma" else keyword, keyword),
        name=tokens[1].text if named else "",
        statement=source.term(tokens[start:split], tokens[start - 1], margin),
        **{"proof" if keyword in _PROVED else "body": body},
    )


def _starts_alternative(tokens: list[Token], at: int) -> bool:
    """A bar with a space after it; that of an absolute value has none."""
    opens_line = tokens[at].text == "|" and tokens[at].line > tokens[at - 1].line
    return opens_line and at + 1 < len(tokens) and tokens[at + 1].spaced
