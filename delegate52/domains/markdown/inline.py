"""Inline Markdown to spans."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from delegate52.domains.markdown.spans import STYLES, Span, destination, link_mark, write_spans

MAX_NESTING = 64
_SYNONYMS = {"strong": "b", "em": "i", "del": "s", "strike": "s"}
_TAG = re.compile(r"<(/?)([A-Za-z]+) ?/?>")
_NOTE_MARK = re.compile(r"\[\^([^\s\[\]]++)\]")
_MARKUP = re.compile(r"[*_`~\\<&\[\n]")
_MATH = re.compile(r"\$\$(?:[^$\\]|\\[\s\S])++\$\$|\$(?!\s)(?:[^$\\`]|\\[\s\S])++(?<!\s)\$(?!\d)")
_ESCAPED_SIGN = re.compile(r"\\[\\{},;:!|#%&]")


class _Parser(MarkdownIt):
    """Addresses are kept as they are written. Nothing here opens or shows them."""

    def validateLink(self, url: str) -> bool:  # noqa: N802
        return True

    def normalizeLink(self, url: str) -> str:  # noqa: N802
        return url

    def normalizeLinkText(self, link: str) -> str:  # noqa: N802
        return link


@cache
def parser() -> MarkdownIt:
    """Its `parse` stops at blocks; `read_spans` goes on from there."""
    options = {"maxNesting": MAX_NESTING, "inline_definitions": True, "store_labels": True}
    markdown = _Parser("commonmark", options).enable(["table", "strikethrough"])
    markdown.use(front_matter_plugin)
    markdown.use(footnote_plugin, inline=False, move_to_end=False)
    markdown.inline.ruler.at("footnote_ref", _note_mark)
    markdown.inline.ruler.before("escape", "math", _math)
    return markdown.disable(["inline", "text_join"])


def _note_mark(state: StateInline, silent: bool) -> bool:
    """The plugin's own rule scans to the end of the paragraph from every `[^`."""
    found = _NOTE_MARK.match(state.src, state.pos, state.posMax)
    if found is None:
        return False
    if not silent:
        state.push("footnote_ref", "", 0).meta = {"note": found[1]}
    state.pos = found.end()
    return True


def _math(state: StateInline, silent: bool) -> bool:
    """In `$a\\,b$` the backslash is TeX's, and escapes nothing."""
    found = _MATH.match(state.src, state.pos, state.posMax) if state.env.get("math") else None
    if found is None or not _ESCAPED_SIGN.search(found[0]):
        return False
    if not silent:
        state.push("html_inline", "", 0).content = found[0]
    state.pos = found.end()
    return True


def read_spans(source: str, env: dict[str, Any] | None = None) -> list[Span]:
    """`env` holds the document's link definitions and whether `$` opens `math`.

    It gains the labels that were `used`.
    """
    if not _MARKUP.search(source):
        return [Span(source)]
    env = {} if env is None else env
    tokens = parser().inline.parse(source, parser(), env, [])
    env.setdefault("used", set()).update(token.meta.get("label") for token in tokens)
    return list(_spans(tokens))


def _spans(tokens: Sequence[Token]) -> Iterator[Span]:
    opened: dict[str, int] = {}
    link, link_start = "", 0
    for at, token in enumerate(tokens):
        if token.type == "link_open":
            link = link_mark(str(token.attrs["href"]), str(token.attrs.get("title", "")))
            link_start = at
        elif token.type == "link_close":
            if all(t.type == "text" and not t.content.strip() for t in tokens[link_start + 1 : at]):
                yield Span("", frozenset([link]), "raw")
            link = ""
        elif style := _style_change(token, opened):
            opened[style[0]] = opened.get(style[0], 0) + style[1]
        elif token.content or token.type != "text":
            marks = [mark for mark, depth in opened.items() if depth > 0]
            yield _span(token, frozenset([*marks, link] if link else marks))


def _style_change(token: Token, opened: dict[str, int]) -> tuple[str, int] | None:
    if token.nesting:
        return _SYNONYMS.get(token.tag, token.tag), token.nesting
    if token.type == "html_inline" and (tag := _TAG.fullmatch(token.content)):
        name = _SYNONYMS.get(tag[2].lower(), tag[2].lower())
        if name in STYLES and (not tag[1] or opened.get(name)):
            return name, -1 if tag[1] else 1
    return None


def _span(token: Token, marks: frozenset[str]) -> Span:
    match token.type:
        case "softbreak":
            return Span(" ", marks)
        case "hardbreak":
            return Span("", marks, "break")
        case "code_inline":
            return Span(token.content, marks, "code")
        case "footnote_ref":
            return Span(token.meta["note"], marks, "note")
        case "image":
            target = destination(str(token.attrs["src"]), str(token.attrs.get("title", "")))
            description = write_spans(list(_spans(token.children or [])))
            return Span(f"![{description}]({target})", marks, "raw")
        case "html_inline" if re.fullmatch(r"<br ?/?>", token.content, re.IGNORECASE):
            return Span("", marks, "break")
        case "html_inline":
            return Span(" ".join(token.content.split()), marks, "raw")
    return Span(token.content, marks)
