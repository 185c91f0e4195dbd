"""XML source text, laid out as people and their programs write it."""

from collections.abc import Iterable, Mapping
from html import escape
from textwrap import indent

from delegate52.tasks.generation.brief import Brief


def leaf(tag: str, text: object = "", /, **attributes: object) -> str:
    content = escape(str(text), quote=False)
    start = _start(tag, attributes)
    return f"{start}>{content}</{tag}>" if content else f"{start}/>"


def leaves(texts: Mapping[str, object]) -> list[str]:
    """An element for each text that is not empty."""
    return [leaf(tag, text) for tag, text in texts.items() if text != ""]


def line(tag: str, children: Iterable[str], /, **attributes: object) -> str:
    return f"{_start(tag, attributes)}>{''.join(children)}</{tag}>"


def block(tag: str, children: Iterable[str], /, **attributes: object) -> str:
    body = indent("\n".join(filter(None, children)), "  ")
    return f"{_start(tag, attributes)}>\n{body}\n</{tag}>"


def comment(text: str) -> str:
    return f"<!-- {text} -->"


def remark(brief: Brief, probability: float) -> str:
    """Now and then a comment from the material's `remarks`."""
    return comment(brief.fill(brief.pick("remarks"))) if brief.chance(probability) else ""


def document(root: str) -> str:
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{root}\n'


def _start(tag: str, attributes: Mapping[str, object]) -> str:
    given = {name: escape(str(value), quote=False) for name, value in attributes.items()}
    return f"<{tag}" + "".join(f' {name}="{value}"' for name, value in given.items() if value)
