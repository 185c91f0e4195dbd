"""Rename through a map: names become codes, and a table says which is which."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from delegate52.documents.files import Files
from delegate52.tasks.transforms.base import NotInFormError, Options, Transform
from delegate52.tasks.transforms.evidence import shortfall
from delegate52.tasks.transforms.sites import Sites, value_of, with_value
from delegate52.tasks.transforms.tables import read_rows, write_rows

_FOUND_SHARE = 0.6
"""Of the key's names, which a reader has to pick out of the text."""
_NAME_TRIMMINGS = 40
"""Characters that a reader may take along with a name, such as a title."""
_SHORTEST_TELLING = 3


class RenameOptions(Options, frozen=True, kw_only=True):
    fields: tuple[str, ...] = ()
    """With `pattern`, where the names are found: see `Sites`. A key lists them instead."""
    pattern: str = ""
    within: tuple[str, ...] | None = None
    """The fields in which they are replaced as whole words; if empty, the source text.
    By default they are replaced only where they were found."""
    code: str
    """With `{}` for a running number, and `{label}` for the key's label."""
    digits: int = 2
    map: str
    columns: tuple[str, str] = ("code", "name")


class Rename(Transform[RenameOptions]):
    family = "rename"
    options_type = RenameOptions

    def outputs(self) -> tuple[str, ...]:
        return (*self.inputs, self.options.map)

    def forward(self, files: Files) -> Files:
        return self._rename(files, self._names(files))

    def token_effort(self, files: Files) -> Files:
        rarest = Counter(self._occurrences(files, self._names(files))).most_common()[-1][0]
        return self._rename(files, [rarest])

    def backward(self, files: Files) -> Files:
        return self._replace(files, self._map(files))

    def check(self, before: Files, after: Files) -> str | None:
        names = self._names(before)
        meanings = self._map(after) if self.options.map in after else {}
        left = self._occurrences(after, names)
        codes = self._occurrences(after, meanings.keys() - set(names))
        # A code hides nothing if it spells its name out, or stands for a whole passage.
        longest = 2 * max(map(len, names)) + _NAME_TRIMMINGS
        sham = {c for c in set(codes) if len(meanings[c]) > longest or self._shows(c, meanings[c])}
        left += [n for code in codes if code in sham for n in names if n in meanings[code]]
        codes = [code for code in codes if code not in sham]
        if not self.key:
            return shortfall(len(codes), len(codes) + len(left), "were replaced", "names")
        used = {meanings[code] for code in codes}
        found = sum(any(name in meaning for meaning in used) for name in {*names} - {*left})
        if found >= _FOUND_SHARE * (found + len(set(left))):
            return None
        return f"only {found} of the {found + len(set(left))} names in the answer key were replaced"

    def _shows(self, code: str, name: str) -> bool:
        return len(name) >= _SHORTEST_TELLING and name in code and name not in self.options.code

    def _names(self, files: Files) -> list[str]:
        if self.key:
            names = self._occurrences(files, self.key)
        else:
            found = Sites(self, self.options.fields, self.options.pattern).matches(files)
            names = [value_of(match) for match in found]
        if not any(names):
            raise NotInFormError("none of the names to replace is there")
        return list(dict.fromkeys(filter(None, names)))

    def _rename(self, files: Files, names: list[str]) -> Files:
        codes = {}
        counts: Counter[str] = Counter()
        for name in names:
            form = self.options.code.replace("{label}", self.key.get(name, ""))
            counts[form] += 1
            codes[name] = form.replace("{}", str(counts[form]).zfill(self.options.digits))
        code, meaning = self.options.columns
        table = write_rows(self.options.map, [{code: codes[n], meaning: n} for n in names])
        return self._replace(files, codes) | {self.options.map: table}

    def _map(self, files: Files) -> dict[str, str]:
        code, meaning = self.options.columns
        rows = read_rows(self.options.map, files, self.options.columns)
        pairs = ((row.get(code), row.get(meaning)) for row in rows)
        return {a: b for a, b in pairs if a and isinstance(a, str) and isinstance(b, str)}

    def _replace(self, files: Files, words: Mapping[str, str]) -> dict[str, bytes]:
        def swap(found: re.Match[str]) -> str:
            return with_value(found, words.get(value_of(found), value_of(found)))

        return self._sites(words).replace(files, swap)

    def _occurrences(self, files: Files, words: Iterable[str]) -> list[str]:
        wanted = set(words)
        values = map(value_of, self._sites(wanted).matches(files))
        return [value for value in values if value in wanted]

    def _sites(self, words: Iterable[str]) -> Sites:
        options = self.options
        if options.within is None and not self.key:
            return Sites(self, options.fields, options.pattern)
        longest_first = sorted(words, key=lambda word: (-len(word), word))
        choices = "|".join(map(_whole_word, longest_first)) or "(?!)"
        return Sites(self, options.fields if options.within is None else options.within, choices)


def _whole_word(word: str) -> str:
    start = r"(?<!\w)" if re.match(r"\w", word) else ""
    end = r"(?!\w)" if re.search(r"\w\Z", word) else ""
    return start + re.escape(word) + end
