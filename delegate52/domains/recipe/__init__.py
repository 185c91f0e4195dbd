"""Recipes in plain text or Markdown."""

import re
from collections.abc import Iterator, Mapping, Sequence

from delegate52.documents.model import Record
from delegate52.domains.base import TextDomain
from delegate52.domains.recipe.reader import EQUIPMENT, INGREDIENT, STEP, TIP, read_recipe, topic_of
from delegate52.domains.shapes import outline
from delegate52.domains.shapes.prose import prose_rewrites


class Recipe(TextDomain):
    name = "recipe"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_recipe(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        return outline.spaced(_pieces(records))

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return prose_rewrites(text, re.compile(r"(?:Step |Tip )?\d+[.:] ").match) | {
            "other bullets": re.sub(r"(?m)^- ", "* ", text),
            "units spelled out": re.sub(r"(?m)^((?:-|Ingredient \d+:) \d+) g ", r"\1 grams ", text),
            "fractions as decimals": re.sub(r"(?m)^- 1/2 ", "- 0.5 ", text),
        }


def _pieces(records: Sequence[Record]) -> Iterator[tuple[str, str]]:
    topic = ""
    for record in outline.in_reading_order(records):
        if record.kind == outline.SECTION:
            topic = topic_of(record.fields["name"], topic)
        if record.kind in (INGREDIENT, STEP, TIP, EQUIPMENT):
            mark = _mark(record, topic)
            text = mark + outline.shown(record, "amount", "unit", "name", "text")
            yield "list" if mark == "- " else "", text
        else:
            yield "details" if record.kind == outline.DETAIL else "", outline.furniture(record)


def _mark(item: Record, topic: str) -> str:
    """An item names its own kind where the heading above it does not."""
    style, number = (item.style or {}).get("mark"), outline.shown(item, "number")
    if style == "named" or item.kind != (topic or (STEP if number else INGREDIENT)):
        return f"{item.kind.capitalize()} {number}".rstrip() + ": "
    if number:
        return f"{number}. "
    return "" if style == "" and item.kind in (STEP, TIP) else "- "


DOMAIN = Recipe()
