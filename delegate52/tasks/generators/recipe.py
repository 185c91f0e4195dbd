"""A booklet of written recipes, in the layout of its subject."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from delegate52.tasks.generation.brief import Brief, Draft


class _Recipe(NamedTuple):
    title: str
    makes: str
    ingredients: list[str]
    steps: list[tuple[str, str]]
    """Each after the station where it is done."""
    tip: str


def generate(brief: Brief) -> Draft:
    written = [_read(block) for block in brief.text(brief["recipes"]).strip().split("\n\n")]
    recipes = brief.rng.sample(written, len(written))[: brief.count]
    lines = [brief["layout"]["title"].format(brief["title"]), "", f"Author: {brief.person()}"]
    for recipe in recipes:
        lines += _lines(brief, recipe)
    answers = {
        "by-store": [_store(brief, name) for recipe in recipes for name in recipe.ingredients],
        "stations": [station for recipe in recipes for station, _ in recipe.steps],
    }
    return Draft({brief["file"]: "\n".join(lines) + "\n"}, answers)


def _read(block: str) -> _Recipe:
    head, ingredients, *steps, tip = block.split("\n")
    title, makes = head.split(" | ")
    pairs = [(station, text) for station, _, text in (step.partition(": ") for step in steps)]
    return _Recipe(title, makes, ingredients.split("; "), pairs, tip)


def _lines(brief: Brief, recipe: _Recipe) -> Iterator[str]:
    layout = brief["layout"]
    listed, method, notes = layout["headings"]
    yield from ("", layout["recipe"].format(recipe.title), "", recipe.makes, "", listed, "")
    for ingredient in recipe.ingredients:
        yield f"{layout['bullet']} {_respelled(ingredient, layout.get('spellings', ()))}"
    yield from ("", method, "")
    for number, (_, text) in enumerate(recipe.steps, 1):
        line = layout["step"].format(number, text)
        width = layout.get("width", len(line))
        yield from textwrap.wrap(line, width, subsequent_indent="   ", break_on_hyphens=False)
    yield from ("", notes, "", f"{layout['bullet']} {recipe.tip}")


def _respelled(ingredient: str, spellings: Sequence[Sequence[str]]) -> str:
    for old, new in spellings:
        ingredient = ingredient.replace(old, new)
    return ingredient


def _store(brief: Brief, ingredient: str) -> str:
    """That of the first store to have one of its words."""
    name = ingredient.partition(",")[0]
    stores = (store for store, words in brief["stores"].items() if re.search(words, name))
    return next(stores, "pantry")
