"""Which file a fenced block is. A language tag never becomes a file name."""

import re

from delegate52.agents.editor import Step
from delegate52.documents.files import is_safe_name, matches

_FILE_NAME = re.compile(r"[^\s:=]+\.\d*[A-Za-z][\w+-]*")
_SEPARATORS = re.compile(r"""[\s:=,;*`"'(){}\[\]<>]+""")
_QUOTED = re.compile(r"""["'`]([^"'`]+)["'`]""")
_DECORATION = re.compile(
    r"^[\s#>*`\"'-]*(\d+\.\s+)?[*`]*(file(name)?\s*:)?[\s*`\"']*|[\s*`\"':]*$", re.I
)
# Dropped before a name, which may itself hold spaces: `csv Fund A.csv`.
_TAG = re.compile(r"^(?:(\w+) +(?=.*\.\1$)|(?:file|markdown|plaintext|python|text|yaml) +)")
_HEADING = re.compile(r"\s*(#|\*\*)")
_MARKUP = re.compile(r"""[:*`"]""")
_LONGEST_LINE = 400


class Names:
    def __init__(self, step: Step) -> None:
        self._literal = [name for name in step.expected if not {"*", "?"} & set(name)]
        self._patterns = [name for name in step.expected if name not in self._literal]
        self._known = {*self._literal, *step.files, *step.distractors}
        self.only_expected = (
            self._literal[0] if len(step.expected) == len(self._literal) == 1 else None
        )

    def is_wanted(self, name: str | None) -> bool:
        """Whether the step shows or expects a file of this name."""
        if name is None or name in self._known:
            return name is not None
        fitting = [pattern for pattern in self._patterns if matches(name, pattern)]
        if name.startswith("."):  # as in the tag `{.csv}`
            return any(pattern.startswith(".") for pattern in fitting)
        looks_like_file = _FILE_NAME.fullmatch(name.replace(" ", "_"))
        return any(looks_like_file or pattern != "*" for pattern in fitting)

    def in_label(self, info: str) -> str | None:
        """The name in `a.csv`, `csv a.csv`, `csv:a.csv` or `csv title="a.csv"`."""
        if info in self._known:
            return info
        info = _TAG.sub("", info[:_LONGEST_LINE])
        words = _words(info)
        whole = [] if re.search(r"""[:="'{]""", info) else [info.removeprefix("./")]
        candidates = [*whole, info.partition(" ")[2], *_QUOTED.findall(info), *words]
        return _first_safe(
            *(name for name in candidates if name in self._known),
            *filter(self.is_wanted, candidates),
            *filter(_FILE_NAME.fullmatch, words),
        )

    def in_prose(self, prose: str) -> str | None:
        """The name in the line before a block: a heading, or a sentence that mentions one."""
        line = prose.rstrip().rpartition("\n")[2][-_LONGEST_LINE:]
        bare = _DECORATION.sub("", line).removeprefix("./")
        if bare in self._known or _FILE_NAME.fullmatch(bare):
            return _first_safe(bare)
        mentioned = {word.rstrip(".") for word in [*_words(line), *_QUOTED.findall(line)]}
        expected = [name for name in mentioned if self._is_expected(name)]
        # Of `### Fund A.csv`, the last word fits a wildcard too, but is not the name.
        heading = _HEADING.match(line) and not _MARKUP.search(bare) and self._is_expected(bare)
        if heading and self._known.isdisjoint(mentioned):
            return _first_safe(bare)
        return _first_safe(*expected) if len(expected) == 1 else None

    def in_first_line(self, line: str) -> str | None:
        """The name on a line of its own at the top of a block."""
        name = line.strip()
        return name if name in self._known else None

    def _is_expected(self, name: str) -> bool:
        return name in self._literal or (name not in self._known and self.is_wanted(name))


def _words(text: str) -> list[str]:
    return [word.removeprefix("./") for word in _SEPARATORS.split(text) if word]


def _first_safe(*names: str) -> str | None:
    return next(filter(is_safe_name, names), None)
