"""Edits that may suit a set of records. Each method yields its alternatives, the best first."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import product
from pathlib import PurePosixPath
from typing import Any

from delegate52.tasks.fitting import marks
from delegate52.tasks.fitting.fields import Field
from delegate52.tasks.fitting.survey import Collection
from delegate52.tasks.fitting.wording import filled, quoted, worded_edit, wording
from delegate52.tasks.model import Edit
from delegate52.tasks.storage import task_name

_FIELDS_TRIED = 2
_FOUR_WEEKS = 28 * 86_400
_MOST_COLUMNS = 30
_MOST_PARTS = 12
_TABLE_DOMAINS = (*marks.TABLE_DOMAINS, "docx", "markdown")
_BOUNDED_DOMAINS = ("geodata", "molecule", "protein", "satellite")
"""Their numbers are degrees, or stand in columns of a fixed width."""
_MARKUP = re.compile(r"[*_`<\[\\]")


class Proposer:
    def __init__(self, domain: str, collection: Collection) -> None:
        self._domain, self._collection = domain, collection
        self._is_sections = collection.kind.startswith("section[")
        self._is_table = domain == "transit" or (
            collection.kind == "row" and domain in _TABLE_DOMAINS
        )
        noun, where = collection.noun, collection.where
        phrases = wording().phrases
        stay = phrases["stay_in_table" if self._is_table else "stay"]
        self._words = {
            "file": collection.file,
            "noun": noun,
            "plural": _plural(noun),
            "where": where,
            "each": f"each {noun}{where}",
            "all": f"the {_plural(noun)}{where}",
            "stay": filled(stay, {}) if collection.runs > 1 else "",
            "care": filled(phrases["care_of_workbook" if domain == "xlsx" else "care"], {}),
            "caveat": phrases["other_rows"] if collection.has_other_rows else "",
        }

    def split(self) -> Iterator[Edit]:
        def suits(field: Field) -> bool:
            if not self._is_sections:
                # A point or a sign would not survive in a file's name.
                fits_a_name = not field.is_number or "".join(field.values).isdigit()
                return field.is_category and fits_a_name
            return field.is_key and field.distinct <= _MOST_PARTS and _is_plain(field)

        path = PurePosixPath(self._collection.file)
        into = f"{task_name(path.stem)}-{{}}{path.suffix}"
        fields = self._fields(suits, best=lambda f: (not f.is_number, -f.distinct))
        for field in fields if self._collection.separable else ():
            for at in self._positions(field):
                words = {"into": into.replace("{}", "*"), "number": at.put, "restore": at.take}
                options = {"by": field.name, "into": into, "position": at.mark}
                yield self._edit("split", self._marking("split", at), field, words, options)

    def sort(self) -> Iterator[Edit]:
        def suits(field: Field) -> bool:
            return field.is_quantity or field.is_alphabetic or field.date_format.startswith("%Y")

        for field in self._fields(suits, best=lambda f: (f.is_quantity, f.distinct)):
            direction = "latest first" if field.date_format else "largest first"
            direction = "from A to Z, whatever the letter case" if field.is_name else direction
            for at in self._positions(field):
                words = {"direction": direction, "number": at.put, "restore": at.take}
                options = {"by": field.name, "descending": not field.is_name, "position": at.mark}
                yield self._edit("sort", self._marking("sort", at), field, words, options)

    def group(self) -> Iterator[Edit]:
        transform = "markdown.group-sections" if self._is_sections else "group"
        # A sheet's transforms know one added column, and grouping needs two.
        for field in self._texts() if self._domain != "xlsx" else ():
            for at, label in product(self._positions(field), self._labels("Theme", field)):
                if not at.mark["place"] == label.mark["place"] == "prefix":
                    words = {"number": at.put, "restore": at.take}
                    words |= {"label": label.put, "unlabel": label.take}
                    options = {"label": label.mark, "position": at.mark}
                    yield self._edit("group", transform, field, words, options)

    def annotate(self) -> Iterator[Edit]:
        for field in self._texts():
            yield from self._labelled("annotate", "Theme", field, {}, {})

    def band(self) -> Iterator[Edit]:
        for field in self._fields(lambda f: f.is_quantity):
            numbers = sorted(set(map(Decimal, field.values)))
            middle = numbers[len(numbers) // 2]
            bands = {"low": float(middle), "high": float(numbers[-1] + abs(numbers[-1]) + 1) * 1e6}
            options = {"by": field.name, "bands": bands}
            yield from self._labelled("band", "Rating", field, {"bound": f"{middle:f}"}, options)

    def convert(self) -> Iterator[Edit]:
        """Only rows: of any other record, a table would not say how to write it again."""
        collection = self._collection
        fields = collection.fields
        is_table = self._is_table and collection.runs == 1 and 1 < len(fields) <= _MOST_COLUMNS
        is_plain = self._domain != "docx" or all(map(_is_plain, fields))
        if is_table and is_plain and all(field.titled for field in fields):
            columns = {field.title: field.name for field in fields}
            words = {
                "columns": quoted(list(columns)),
                "home": f"under the header{collection.where}",
            }
            options = {"into": "records.json", "columns": columns}
            yield self._edit("convert", "convert", fields[0], words, options)

    def extract(self) -> Iterator[Edit]:
        is_member = self._collection.kind.startswith("value[")
        leave = "cells" if self._is_table else "key" if is_member else "nothing"
        for field in self._fields(self._can_leave, best=lambda f: f.prose_words):
            keys = (f for f in self._collection.fields if f.is_key and f.titled and f is not field)
            key = next((f for f in keys if not f.is_quantity and not f.date_format), None)
            options: dict[str, Any] = {
                "into": "extracted.csv",
                "columns": {field.title: field.name},
            }
            options |= {"identify": {key.title: key.name}} if key else {"number": "Position"}
            options |= {"blank": ""} if leave != "nothing" else {}
            meaning = "which tells them apart" if key else "its position among them all, from 1"
            words = {
                "lead": key.title if key else "Position",
                "lead_is": meaning,
                "title": field.title,
                "leave": wording().phrases[f"leave_{leave}"],
            }
            yield self._edit("extract", "extract", field, words, options, changing=field.name)

    def pseudonymise(self) -> Iterator[Edit]:
        def names(field: Field) -> float:
            proper = sum(value.istitle() for value in field.values)
            return proper + 0.5 * sum(" " not in value or value.isupper() for value in field.values)

        for field in self._fields(lambda f: f.is_name and names(f) > len(f.values) / 3, best=names):
            options = {"fields": self._sites(field), "code": "ANON-{}", "digits": 3}
            options["map"] = "lookup.csv"
            yield worded_edit("pseudonymise", "rename", self._about(field), options)

    def scale(self) -> Iterator[Edit]:
        for field in self._fields(lambda f: f.is_quantity and self._domain not in _BOUNDED_DOMAINS):
            change = {"fields": self._sites(field), "scale": "1000"}
            yield worded_edit("scale", "respell", self._about(field), {"changes": [change]})

    def shift(self) -> Iterator[Edit]:
        for field in self._fields(lambda f: bool(f.date_format)):
            change = {"fields": self._sites(field), "date": field.date_format}
            options = {"changes": [{**change, "seconds": _FOUR_WEEKS}]}
            order = wording().phrases.get(f"date_from_{field.date_format[1]}", "")
            yield worded_edit("shift", "respell", self._about(field) | {"order": order}, options)

    def _can_leave(self, field: Field) -> bool:
        """The backward step sees no example, so must be told where the value goes, and its type."""
        needs_text = self._domain in ("json", "xlsx", "docx")
        is_clear = not needs_text or (
            field.is_text and (self._domain != "docx" or _is_plain(field))
        )
        return field.titled and field.distinct > 3 and is_clear

    def _positions(self, field: Field) -> Iterator[marks.Marking]:
        collection = self._collection
        texts = (f for f in collection.fields if f.is_text and f.share == 1)
        front = next(texts, None) if self._domain in ("docx", "markdown", "xlsx") else None
        return marks.positions(self._domain, collection.places, self._about(field), front)

    def _labels(self, tag: str, field: Field) -> Iterator[marks.Marking]:
        return marks.labels(self._domain, self._collection.places, self._about(field), tag, field)

    def _labelled(
        self, name: str, tag: str, field: Field, words: dict[str, str], options: dict[str, Any]
    ) -> Iterator[Edit]:
        for label in self._labels(tag, field):
            said = words | {"label": label.put, "unlabel": label.take}
            transform = self._marking("annotate", label)
            yield self._edit(name, transform, field, said, options | {"label": label.mark})

    def _edit(
        self,
        name: str,
        transform: str,
        field: Field,
        words: dict[str, str],
        options: dict[str, Any],
        changing: str = "",
    ) -> Edit:
        written_at = (options.get(option, {}) for option in ("position", "label"))
        changing = next((m["at"] for m in written_at if m.get("place") == "prefix"), changing)
        items = self._collection.selector(changing)
        return worded_edit(name, transform, self._about(field) | words, {"items": items} | options)

    def _fields(
        self, suits: Callable[[Field], bool], best: Callable[[Field], Any] = lambda f: f.distinct
    ) -> list[Field]:
        fitting = filter(suits, self._collection.fields)
        return sorted(fitting, key=best, reverse=True)[:_FIELDS_TRIED]

    def _texts(self) -> list[Field]:
        return self._fields(lambda f: f.is_prose, best=lambda f: f.prose_words)

    def _about(self, field: Field) -> dict[str, str]:
        return self._words | {"field": field.phrase, "bare_field": field.bare_phrase}

    def _sites(self, field: Field) -> list[str]:
        if " > " in field.name:
            return [field.name]
        return [f"{self._collection.selector(field.name)} > {field.name}"]

    def _marking(self, family: str, marking: marks.Marking) -> str:
        if self._is_sections:
            return f"markdown.{family}-sections"
        in_column = self._domain == "xlsx" and marking.mark["place"] == "field"
        return f"xlsx.{family}" if in_column else family


def _is_plain(field: Field) -> bool:
    return not any(map(_MARKUP.search, field.values))


def _plural(noun: str) -> str:
    head, *rest = re.split(r"(?= (?:directly|in|other|outside) )", noun, maxsplit=1)
    if re.search(r"[^aeiou]y$", head):
        return f"{head[:-1]}ies{''.join(rest)}"
    return head + ("es" if head.endswith(("s", "sh", "ch", "x")) else "s") + "".join(rest)
