"""One spelling for an HCL expression, whatever its layout and the order of its objects' keys."""

import re
from textwrap import dedent

from delegate52.documents.model import Record, Spelled, comment, written
from delegate52.documents.numbers import canonical_number
from delegate52.domains.shapes.sourcecode import check_depth

COMMENT = r"#.*|//.*|/\*[\s\S]*?(?:\*/|\Z)"
TOP_LEVEL = re.compile(r'\n(?:resource|data|variable|output|module|provider) "[^\n=]*\{')
"""Where a bracket that is still open must have been meant to close."""

_TOKEN = re.compile(
    rf"[^\S\n]*+(?:(?P<comment>{COMMENT})|(?P<heredoc><<-?(?P<mark>[\w-]++)\n)"
    r"|(?P<number>(?<!\.)[0-9]++(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?)"
    r"|\w[\w-]*+|[=!<>]=|=>|&&|\|\||\.\.\.|\n|\S)"
)
_IN_STRING = re.compile(r'\\.|\$\$\{|%%\{|[$%]\{|["\n]|\Z')
_LINE = re.compile(r".*\n?")
_PLAIN_KEY = re.compile(r'"([^\W\d][\w-]*)"')
_INTERPOLATION = re.compile(r"\$\{.+\}")
_REFERENCE = re.compile(r"\w[\w-]*(?: \. [\w-]+)*")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_UNCLOSED = "<unclosed>"


def comments_of(source: str, line: int) -> list[Record]:
    if not source.startswith("/*"):
        return [comment(source.removeprefix("#" if source[0] == "#" else "//").strip(), line)]
    body = source[2:-2].strip() if source.endswith("*/") else f"{source[2:].strip()} {_UNCLOSED}"
    return [comment(text.strip(), line + at) for at, text in enumerate(body.split("\n"))]


class Expression:
    """Reads from `start` to the end of the line, or of the brackets that open on it."""

    def __init__(self, text: str, start: int, line: int) -> None:
        self._text, self._line = text, line
        self.end = self._kept_from = start
        self.comments: list[Record] = []
        self.behind: list[Record] = []
        self._kept: list[str] = []
        tokens = self._tokens("", depth=0)
        source = "".join([*self._kept, text[self._kept_from : self.end]])
        self.value = Spelled(_whole(tokens), source.strip())

    def _tokens(self, closer: str, depth: int) -> list[str]:
        check_depth(depth)
        tokens: list[str] = []
        while found := _TOKEN.match(self._text, self.end):
            token = found[0].lstrip(" \t") if found[0][-1] != "\n" or found["heredoc"] else "\n"
            if self._ends_before(token, closer, found.end()):
                break
            self.end = found.end()
            if token == closer:
                return tokens
            if found["comment"]:
                self._set_aside(found, is_last=not closer and token[:2] != "/*")
            elif token != "\n" or closer == "}":
                tokens.append(self._term(token, found, depth))
        return [*tokens, _UNCLOSED] if closer else tokens

    def _ends_before(self, token: str, closer: str, end: int) -> bool:
        if token == "\n":
            return not closer or bool(TOP_LEVEL.match(self._text, end - 1))
        return token == "}" != closer

    def _set_aside(self, found: re.Match[str], is_last: bool) -> None:
        notes = self.behind if is_last else self.comments
        notes += comments_of(found["comment"], self._line)
        self._kept.append(self._text[self._kept_from : found.start()] + " ")
        self._kept_from = found.end()

    def _term(self, token: str, found: re.Match[str], depth: int) -> str:
        if token in _CLOSERS:
            inner = self._tokens(_CLOSERS[token], depth + 1)
            if token == "{":
                return f"{{ {_object(inner)} }}"
            items = _items(inner[:-1] if inner[-1:] == [","] else inner, (",",))
            return f"{token} {' , '.join(map(_whole, items))} {_CLOSERS[token]}"
        if token == '"':
            return self._string(depth)
        if found["heredoc"]:
            return self._heredoc(found["mark"], indented=token[2] == "-")
        return canonical_number(token) if found["number"] else token

    def _string(self, depth: int) -> str:
        pieces: list[str] = []
        while mark := _IN_STRING.search(self._text, self.end):
            pieces.append(self._text[self.end : mark.start()])
            if mark[0] in ("", "\n"):
                self.end = mark.start()
                pieces.append(_UNCLOSED)
                break
            self.end = mark.end()
            if mark[0] == '"':
                break
            if mark[0] in ("${", "%{"):
                inner = [token for token in self._tokens("}", depth + 1) if token != "\n"]
                pieces.append(f"{mark[0]}{' '.join(inner)}}}")
            else:
                pieces.append(mark[0])
        if pieces[::2] == ["", ""] and len(pieces) == 3 and _INTERPOLATION.fullmatch(pieces[1]):
            alone = pieces[1][2:-1]  # "${x}" is x, but as a key it is (x)
            return Spelled(alone, f"( {alone} )") if _REFERENCE.fullmatch(alone) else f"( {alone} )"
        return f'"{"".join(pieces)}"'

    def _heredoc(self, mark: str, indented: bool) -> str:
        start = self.end
        for line in _LINE.finditer(self._text, start):
            if line[0].strip() == mark:
                self.end = line.start() + len(line[0].rstrip())
                body = self._text[start : line.start()]
                return f"<<{dedent(body) if indented else body}>>"
        self.end = len(self._text)
        return f"<<{self._text[start:].rstrip()}{_UNCLOSED}"


def _object(tokens: list[str]) -> str:
    words = [token for token in tokens if token != "\n"]
    if words[:1] == ["for"]:
        return " ".join(words)
    members = [_member(item) for item in _items(tokens, (",", "\n")) if item]
    return " , ".join(" ".join(member) for member in sorted(members, key=lambda item: item[0]))


def _member(tokens: list[str]) -> list[str]:
    if tokens[1:2] not in (["="], [":"]):
        return tokens
    key = _PLAIN_KEY.fullmatch(tokens[0])
    return [key[1] if key else written(tokens[0]), "=", _whole(tokens[2:])]


def _items(tokens: list[str], separators: tuple[str, ...]) -> list[list[str]]:
    items: list[list[str]] = [[]]
    for token in tokens:
        if token in separators:
            items.append([])
        else:
            items[-1].append(token)
    return items


def _whole(tokens: list[str]) -> str:
    """Parentheses around all of a value group nothing."""
    value = " ".join(tokens)
    is_grouped = len(tokens) == 1 and value.startswith("( ") and _UNCLOSED not in value
    return value[2:-2] if is_grouped else value
