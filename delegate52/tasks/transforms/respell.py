"""Change units or notation, exactly, and change back."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from decimal import Context, Decimal, localcontext
from functools import partial

from delegate52.documents.files import Files
from delegate52.documents.numbers import canonical_number
from delegate52.tasks.transforms.base import Options, Table, Transform
from delegate52.tasks.transforms.disguise import undisguised
from delegate52.tasks.transforms.evidence import (
    are_exchanged,
    changed_values,
    exchanged_values,
    old_values,
)
from delegate52.tasks.transforms.sites import Sites, value_of, with_value

_PLAIN_NUMBER = re.compile(
    r"[-+]?(?=\.?\d)(?:\d{1,3}(?:,\d{3})+|\d*)(?:\.\d*)?(?:[eE][-+]?\d{1,3})?"
)
_FIGURE = re.compile(r"\d+\.\d+")
_WHOLE_SHARE = 0.98


class Change(Table, frozen=True, kw_only=True):
    fields: tuple[str, ...] = ()
    """See `Sites`, as for `pattern` and `canonical`."""
    pattern: str = ""
    canonical: bool = False
    new_pattern: str = ""
    """Finds the new form, where `pattern` does not."""
    form: str = ""
    """Templates for a whole match in the old form and the new, over its named groups."""
    new_form: str = ""
    scale: str = "1"
    """A number is multiplied by this, and then has `add` added."""
    add: str = "0"
    places: int | None = None
    """The decimals that the old form has at least."""
    date: str = ""
    """The old format of a date or time, for `strptime`."""
    new_date: str = ""
    seconds: int = 0
    """Added to it."""
    table: dict[str, str] = {}
    """The new form of each value."""

    def convert(self, value: str, *, forward: bool) -> str:
        """A value that does not fit is left as it is."""
        if self.table:
            table = self.table if forward else {new: old for old, new in self.table.items()}
            return table.get(value, value)
        with suppress(ValueError, ArithmeticError):
            if self.date:
                return self._date(value, forward)
            if (self.scale, self.add) != ("1", "0") and _PLAIN_NUMBER.fullmatch(value):
                return self._number(value.replace(",", ""), forward)
        return value

    def _date(self, value: str, forward: bool) -> str:
        old, new = self.date, self.new_date or self.date
        moment = datetime.strptime(value, old if forward else new)
        moment += timedelta(seconds=self.seconds if forward else -self.seconds)
        return moment.strftime(new if forward else old)

    def _number(self, value: str, forward: bool) -> str:
        number, scale, add = Decimal(value), Decimal(self.scale), Decimal(self.add)
        with localcontext(Context(prec=40)):
            result = number * scale + add if forward else (number - add) / scale
            if abs(scale) != 1:
                result = result.normalize()
            places = None if forward else self.places
            if places is not None and result == round(result, places):
                result = round(result, places)
        text = f"{result or abs(result):f}"
        padded = value.isdigit() and text.isdigit() and value[0] == "0" and scale == 1
        return text.zfill(len(value)) if padded else text


class RespellOptions(Options, frozen=True, kw_only=True):
    changes: tuple[Change, ...]


class Respell(Transform[RespellOptions]):
    family = "notation"
    options_type = RespellOptions

    def forward(self, files: Files) -> Files:
        for change in self.options.changes:
            files = self._sites(change, new=False).replace(files, partial(_respell, change, True))
        return files

    def token_effort(self, files: Files) -> Files:
        change, is_done = self.options.changes[0], False

        def first_only(found: re.Match[str]) -> str:
            nonlocal is_done
            if is_done:
                return found[0]
            new = _respell(change, True, found)
            is_done = new != found[0]
            return new

        return self._sites(change, new=False).replace(files, first_only)

    def backward(self, files: Files) -> Files:
        for change in reversed(self.options.changes):
            files = self._sites(change, new=True).replace(files, partial(_respell, change, False))
        return files

    def check(self, before: Files, after: Files) -> str | None:
        reference = self.reference(before)
        old, right, found = (list(self._values(files)) for files in (before, reference, after))
        plain = undisguised(after, [before, reference])
        bare = found if plain == after else list(self._values(plain))
        if are_exchanged(old, right):
            return exchanged_values(old, right, found) or exchanged_values(old, right, bare)
        whole = _length(after) >= _WHOLE_SHARE * min(_length(before), _length(reference))
        return changed_values(old, right, found, whole=whole) or old_values(old, right, bare)

    def _values(self, files: Files) -> Iterator[str]:
        for number, change in enumerate(self.options.changes):
            for new in (False, True) if change.new_pattern else (False,):
                for found in self._sites(change, new=new).matches(files):
                    yield f"{number} {new} {_comparable(value_of(found))}"

    def _sites(self, change: Change, *, new: bool) -> Sites:
        pattern = (new and change.new_pattern) or change.pattern
        return Sites(self, change.fields, pattern, change.canonical)


def _respell(change: Change, forward: bool, found: re.Match[str]) -> str:
    value = change.convert(value_of(found), forward=forward)
    form = change.new_form if forward else change.form
    if not form:
        return with_value(found, value)
    groups = found.groupdict("") | {"value": value}
    return re.sub(r"\{(\w+)\}", lambda name: groups.get(name[1], name[0]), form)


def _length(files: Files) -> int:
    return sum(map(len, files.values()))


def _comparable(value: str) -> str:
    if _PLAIN_NUMBER.fullmatch(value):
        return canonical_number(value.replace(",", ""))
    return _FIGURE.sub(lambda figure: canonical_number(figure[0]), "".join(value.split()))
