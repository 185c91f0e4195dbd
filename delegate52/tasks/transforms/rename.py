"""Rename through a map: names become codes, and a table says which is which."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from delegate52.documents.files import Files
from delegate52.tasks.transforms.base import NotInFormError, Options, Transform
from delegate52.tasks.transforms.disguise import undisguised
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
        mentions = Counter(self._occurrences(files, self._names(files)))
        rarest, _ = mentions.most_common()[-1]
        return self._rename(files, [rarest])

    def backward(self, files: Files) -> Files:
        return self._replace(files, self._map(files))

    def check(self, before: Files, after: Files) -> str | None:
        names = self._names(before)
        meanings = self._map(after) if self.options.map in after else {}
        codes = self._occurrences(after, meanings.keys() - set(names))
        listed = set(meanings.values())
        left = self._left(before, after, names, listed)
        # A code hides nothing if it spells its name out, or stands for a whole passage.
        longest = 2 * max(map(len, names)) + _NAME_TRIMMINGS
        sham = {c for c in set(codes) if len(meanings[c]) > longest or self._shows(c, meanings[c])}
        left += [n for code in codes if code in sham for n in names if n in meanings[code]]
        replaced = [meanings[code] for code in codes if code not in sham]
        if self.key:
            if reason := _too_few_found(names, set(replaced), set(left)):
                return reason
            # To overlook a name is an error of judgment. To list it and leave it is not.
            left = [name for name in left if name in listed]
        return shortfall(len(replaced), len(replaced) + len(left), "were replaced", "names")

    def _left(self, before: Files, after: Files, names: list[str], listed: set[str]) -> list[str]:
        """Each mention of a name that still stands, unless what bore the name was lost."""
        edited = {name: after[name] for name in self.inputs if name in after}
        plain = undisguised(edited, [before, self.reference(before)])
        left = self._occurrences(plain, names)
        if self.key or self.options.within is None or not left:
            return left
        rarer = Counter(self._occurrences(before, names)) - Counter(left)
        lost = rarer.keys() - listed - set(self._declared(plain))
        return [name for name in left if name not in lost]

    def _shows(self, code: str, name: str) -> bool:
        return len(name) >= _SHORTEST_TELLING and name in code and name not in self.options.code

    def _declared(self, files: Files) -> list[str]:
        found = Sites(self, self.options.fields, self.options.pattern).matches(files)
        return [value_of(match) for match in found]

    def _names(self, files: Files) -> list[str]:
        names = self._occurrences(files, self.key) if self.key else self._declared(files)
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
        whole = (
            r for r in rows if isinstance(r.get(code), str) and isinstance(r.get(meaning), str)
        )
        return {row[code].strip(): row[meaning] for row in whole if row[code].strip()}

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


def _too_few_found(names: list[str], replaced: set[str], left: set[str]) -> str | None:
    found = sum(any(name in meaning for meaning in replaced) for name in set(names) - left)
    if found >= _FOUND_SHARE * (found + len(left)):
        return None
    return f"only {found} of the {found + len(left)} names in the answer key were replaced"


def _whole_word(word: str) -> str:
    start = r"(?<!\w)" if re.match(r"\w", word) else ""
    end = r"(?!\w)" if re.search(r"\w\Z", word) else ""
    return start + re.escape(word) + end
