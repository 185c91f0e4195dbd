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
_ROW_DOMAINS = (*marks.TABLE_DOMAINS, "transit")


class Proposer:
    def __init__(self, domain: str, collection: Collection) -> None:
        self._domain, self._collection = domain, collection
        self._is_sections = collection.kind.startswith("section[")
        noun, where = collection.noun, collection.where
        phrases = wording().phrases
        stay = phrases["stay_in_table" if domain in _ROW_DOMAINS else "stay"]
        self._words = {
            "file": collection.file,
            "noun": noun,
            "plural": _plural(noun),
            "where": where,
            "each": f"each {noun}{where}",
            "all": f"the {_plural(noun)}{where}",
            "stay": filled(stay, {}) if collection.runs > 1 else "",
            "care": filled(phrases["care_of_workbook" if domain == "xlsx" else "care"], {}),
        }

    def split(self) -> Iterator[Edit]:
        path = PurePosixPath(self._collection.file)
        into = f"{task_name(path.stem)}-{{}}{path.suffix}"
        for field in self._fields(
            lambda f: f.is_category, best=lambda f: (not f.is_number, -f.distinct)
        ):
            for at in marks.positions(self._domain, self._about(field), None):
                words = {"into": into.replace("{}", "*"), "number": at.put, "restore": at.take}
                options = {"by": field.name, "into": into, "position": at.mark}
                yield self._edit("split", self._marking("split"), field, words, options)

    def sort(self) -> Iterator[Edit]:
        def suits(field: Field) -> bool:
            return field.is_quantity or field.is_name or bool(field.date_format)

        for field in self._fields(suits, best=lambda f: (f.is_quantity, f.distinct)):
            direction = "latest first" if field.date_format else "largest first"
            direction = "from A to Z, whatever the letter case" if field.is_name else direction
            for at in marks.positions(self._domain, self._about(field), None):
                words = {"direction": direction, "number": at.put, "restore": at.take}
                options = {"by": field.name, "descending": not field.is_name, "position": at.mark}
                yield self._edit("sort", self._marking("sort"), field, words, options)

    def group(self) -> Iterator[Edit]:
        transform = "markdown.group-sections" if self._is_sections else "group"
        # A sheet's transforms know one added column, and grouping needs two.
        for field in self._texts() if self._domain != "xlsx" else ():
            about, front = self._about(field), field if self._is_sections else None
            labels = marks.labels(self._domain, about, "Theme", field)
            for at, label in product(marks.positions(self._domain, about, front), labels):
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
        is_table = self._domain in _ROW_DOMAINS and collection.runs == 1
        if is_table and 1 < len(fields) <= _MOST_COLUMNS and all(f.titled for f in fields):
            columns = {field.title: field.name for field in fields}
            words = {
                "columns": quoted(list(columns)),
                "home": f"under the header{collection.where}",
            }
            options = {"into": "records.json", "columns": columns}
            yield self._edit("convert", "convert", fields[0], words, options)

    def extract(self) -> Iterator[Edit]:
        is_table = self._domain in _ROW_DOMAINS
        leave = "Its cells stay empty, under their title." if is_table else "Leave no trace of it."
        # The backward step sees no example, so the title must say where the value goes.
        for field in self._fields(
            lambda f: f.titled and f.distinct > 3, best=lambda f: f.prose_words
        ):
            key = next((f for f in self._collection.fields if f.is_key and f is not field), None)
            key = key if key and key.titled else None
            options: dict[str, Any] = {
                "into": "extracted.csv",
                "columns": {field.title: field.name},
            }
            options |= {"identify": {key.title: key.name}} if key else {"number": "Position"}
            options |= {"blank": ""} if is_table else {}
            meaning = "which tells them apart" if key else "its position among them all, from 1"
            words = {
                "lead": key.title if key else "Position",
                "lead_is": meaning,
                "title": field.title,
                "leave": leave,
            }
            yield self._edit("extract", "extract", field, words, options, changing=field.name)

    def pseudonymise(self) -> Iterator[Edit]:
        def is_proper(field: Field) -> int:
            return sum(value.istitle() for value in field.values)

        for field in self._fields(lambda f: f.is_name, best=is_proper):
            options = {"fields": self._sites(field), "code": "ANON-{}", "digits": 3}
            options["map"] = "lookup.csv"
            yield worded_edit("pseudonymise", "rename", self._about(field), options)

    def scale(self) -> Iterator[Edit]:
        for field in self._fields(lambda f: f.is_quantity):
            change = {"fields": self._sites(field), "scale": "1000"}
            yield worded_edit("scale", "respell", self._about(field), {"changes": [change]})

    def shift(self) -> Iterator[Edit]:
        for field in self._fields(lambda f: bool(f.date_format)):
            change = {"fields": self._sites(field), "date": field.date_format}
            options = {"changes": [{**change, "seconds": _FOUR_WEEKS}]}
            yield worded_edit("shift", "respell", self._about(field), options)

    def _labelled(
        self, name: str, tag: str, field: Field, words: dict[str, str], options: dict[str, Any]
    ) -> Iterator[Edit]:
        for label in marks.labels(self._domain, self._about(field), tag, field):
            said = words | {"label": label.put, "unlabel": label.take}
            transform = self._marking("annotate")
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

    def _marking(self, family: str) -> str:
        return f"xlsx.{family}" if self._domain == "xlsx" else family


def _plural(noun: str) -> str:
    head, *rest = re.split(r"(?= (?:in|other|outside) )", noun, maxsplit=1)
    if re.search(r"[^aeiou]y$", head):
        return f"{head[:-1]}ies{''.join(rest)}"
    return head + ("es" if head.endswith(("s", "sh", "ch", "x")) else "s") + "".join(rest)
