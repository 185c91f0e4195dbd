"""A recipe's title, details, ingredients, steps and tips, under their headings."""

import re
from dataclasses import dataclass

from delegate52.documents.model import Record
from delegate52.domains.recipe.quantities import read_ingredient
from delegate52.domains.shapes import outline
from delegate52.domains.shapes.outline import BULLET, DETAIL, PARAGRAPH, SECTION, TITLE
from delegate52.domains.shapes.prose import ends_sentence, numbered, passage, unwrap

INGREDIENT, STEP, TIP, EQUIPMENT = "ingredient", "step", "tip", "equipment"
_TOPICS = {
    INGREDIENT: "ingredients?|you will need|shopping list",
    STEP: "steps|method|directions|instructions|preparation|procedure",
    TIP: "tips?|notes?|variations",
    EQUIPMENT: "equipment|tools|utensils",
}
_TOPIC = re.compile("|".join(rf"\b(?P<{k}>{words})\b" for k, words in _TOPICS.items()), re.I)
_NAMED = re.compile(
    r"(Ingredient|Step|Tip|Equipment|INGREDIENT|STEP|TIP)"
    r"(?: ([0-9]{1,4})(?:[:.]| [-–]|$)|:(?= \S))\s*"
)
_NUMBERED = re.compile(r"([0-9]{1,3})[.)]\s+")
_DETAIL_LABEL = re.compile(r"serves|servings|yield|makes|\w+ time|prep|cook|source|author", re.I)
_SUBHEADING = re.compile(r"For [\w ,'’-]{1,40}:")
_MAX_TITLE = 80


@dataclass
class _Item:
    kind: str
    line: int
    words: list[str]
    mark: str = ""
    """`named`, `numbered` or `bullet`; a detail's label; a heading's hashes."""
    number: str = ""


def read_recipe(text: str) -> list[Record]:
    return outline.under_sections(map(_record, _items(text)))


def topic_of(heading: str, current: str) -> str:
    """The kind of the items under a heading. `For the glaze` goes on with the current kind."""
    found = _TOPIC.search(heading)
    return (found and found.lastgroup) or current


def _items(text: str) -> list[_Item]:
    items: list[_Item] = []
    topic, above = "", ""
    for at, raw in numbered(text):
        line = "" if outline.is_rule(raw) else raw.strip()
        if line:
            last = items[-1] if items else None
            joins = last and last.kind not in (TITLE, SECTION) and (above or not last.words[-1])
            item = _heading(line, at, not items, not above or not joins or topic == INGREDIENT)
            if item and item.kind == SECTION:
                topic = topic_of(item.words[0], topic)
            item = item or _marked(line, at, topic)
            if last and joins and _continues(last, item, above):
                last.words.append(line)
            else:
                items.append(item or _unmarked(line, at, topic, first=not items))
        above = line
    return items


def _heading(line: str, at: int, first: bool, apart: bool) -> _Item | None:
    if marked := outline.marked_heading(line):
        level, name = marked
        return _Item(TITLE if first and level == 1 else SECTION, at, [name], "#" * level)
    if len(line) > _MAX_TITLE:
        return None
    known = _TOPIC.fullmatch(line.rstrip(":")) and line[0].isupper()
    if known and (apart or line.isupper() or line[-1] == ":"):
        return _Item(SECTION, at, [line])
    capitals = line.isupper() and _TOPIC.search(line) and not (first or _NAMED.match(line))
    return (
        _Item(SECTION, at, [line]) if apart and (capitals or _SUBHEADING.fullmatch(line)) else None
    )


def _marked(line: str, at: int, topic: str) -> _Item | None:
    if found := _NAMED.match(line):
        return _Item(found[1].lower(), at, [line[found.end() :]], "named", found[2] or "")
    if found := _NUMBERED.match(line):
        return _Item(topic or STEP, at, [line[found.end() :]], "numbered", found[1])
    bullet = BULLET.match(line)
    rest = line[bullet.end() :] if bullet else line
    pair = outline.labelled(rest)
    if pair and pair[1] and (not topic or _DETAIL_LABEL.fullmatch(pair[0])) and rest[0] < "a":
        return _Item(DETAIL, at, [pair[1]], pair[0])
    return _Item(topic or INGREDIENT, at, [rest], "bullet") if bullet else None


def _unmarked(line: str, at: int, topic: str, first: bool) -> _Item:
    if first and len(line) <= _MAX_TITLE and (line.istitle() or line.isupper() or len(line) < 45):
        return _Item(TITLE, at, [line])
    return _Item(topic or PARAGRAPH, at, [line])


def _continues(last: _Item, item: _Item | None, above: str) -> bool:
    if item is None:
        return bool(last.mark) or last.kind not in (INGREDIENT, EQUIPMENT)
    # Wrapping can bring the `180.` that ends a sentence, or a dash, to the start of a line.
    if ends_sentence(above) or len(above) < 40 or item.kind in (SECTION, TITLE):
        return False
    if item.mark == "numbered":
        return int(item.number) > int(last.number or 0) + 3 or last.mark == "named"
    if item.kind == DETAIL:
        return last.kind != DETAIL
    return item.mark == "bullet" and last.mark != "bullet" and above[-1] != ":"


def _record(item: _Item) -> Record:
    text = unwrap(item.words)
    if item.kind == SECTION:
        return outline.section(text, item.line, len(item.mark))
    if item.kind == DETAIL:
        return outline.detail(item.mark, text, item.line)
    fields = read_ingredient(text) if item.kind == INGREDIENT else {"text": passage(text)}
    number = {"number": item.number} if item.number else {}
    return Record(item.kind, number | fields, line=item.line, style={"mark": item.mark})
