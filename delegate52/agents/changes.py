"""Applies a reply's changes: search-and-replace sections, whole files, renames and deletions."""

import re
from collections.abc import Callable
from functools import partial

from delegate52.agents.editor import Step
from delegate52.agents.fences import Block, longest_fence, read_reply
from delegate52.agents.naming import Names
from delegate52.agents.showing import as_bytes, as_text, as_texts, workspace_files
from delegate52.documents.files import Files, is_safe_name
from delegate52.sandbox.interface import ToolError

_SEARCH = re.compile(r"^<{5,9} ?SEARCH[ \t]*\n", re.MULTILINE)
_DIVIDER = re.compile(r"^={7}[ \t]*\n", re.MULTILINE)
_REPLACE = re.compile(r"^>{5,9} ?REPLACE[ \t]*$", re.MULTILINE)
_COMMAND = re.compile(r"^[ \t]*`?(DELETE|RENAME):? (.+)$", re.MULTILINE)
_QUOTED_CHARACTERS = 80


class Draft:
    """A step's files under change. A change that fails leaves them as they were."""

    def __init__(self, step: Step) -> None:
        self.touched = False
        self.remarks: list[str] = []
        self._names = Names(step)
        self._inner_fence = max(map(longest_fence, as_texts(step.files).values()), default=0)
        self._own = list(step.files)
        # Text once changed, so that a view reads back as the model wrote it.
        self._contents: dict[str, bytes | str] = dict(workspace_files(step))

    def files(self) -> Files:
        return {
            name: as_bytes(name, content) if isinstance(content, str) else content
            for name, content in self._contents.items()
        }

    def apply(self, reply: str) -> list[str]:
        """Make the changes in a reply. Returns what is wrong with those that cannot be made."""
        changes = []
        for part in read_reply(reply, self._names, self._inner_fence):
            changes += self._in_block(part) if isinstance(part, Block) else self._in_prose(part)
        problems = [] if changes else ["The reply holds no change in a form that can be applied."]
        for change in changes:
            try:
                change()
                self.touched = True
            except ToolError as error:
                problems.append(str(error))
        return problems

    def _in_prose(self, prose: str) -> list[Callable[[], None]]:
        if _SEARCH.search(prose):
            return [partial(self._patch, None, "")]
        if remark := _COMMAND.sub("", prose).strip():
            self.remarks.append(remark)
        actions = {"DELETE": self._delete, "RENAME": self._rename}
        return [partial(actions[verb], rest) for verb, rest in _COMMAND.findall(prose)]

    def _in_block(self, block: Block) -> list[Callable[[], None]]:
        if sections := _SEARCH.split(block.text)[1:]:
            name = block.name or (self._own[0] if len(self._own) == 1 else None)
            return [partial(self._patch, name, section) for section in sections]
        if not block.labelled and not _COMMAND.sub("", block.text).strip():
            return self._in_prose(block.text)
        # A snippet quoted under a sentence that mentions a file must not replace that file.
        if block.name and (block.labelled or block.name not in self._contents):
            return [partial(self._contents.__setitem__, block.name, block.text)]
        return []

    def _patch(self, name: str | None, section: str) -> None:
        if name is None:
            raise ToolError("A SEARCH section is not in a fenced block labelled with a file name.")
        body, *closed = _REPLACE.split(section)
        splits = [(body[: line.start()], body[line.end() :]) for line in _DIVIDER.finditer(body)]
        if not (closed and splits):
            raise ToolError(f"{name}: a SEARCH section lacks its ======= or >>>>>>> REPLACE line.")
        if not splits[0][0] and not self._contents.get(name):
            self._contents[name] = splits[0][1]
            return
        text = self._text(name)
        # A document may hold the divider's own line, as an underline.
        search, replacement = next((s for s in reversed(splits) if s[0] in text), splits[0])
        self._contents[name] = _replace_lines(name, text, search, replacement)

    def _delete(self, name: str) -> None:
        del self._contents[self._existing(name)]

    def _rename(self, names: str) -> None:
        old, _, new = names.partition("->")
        old, new = self._existing(old), new.strip(" `\"'")
        if not is_safe_name(new):
            raise ToolError(f"RENAME {names}: the form is RENAME old.txt -> new.txt")
        same_kind = old.rpartition(".")[2] == new.rpartition(".")[2]
        content = self._contents[old] if same_kind else self._text(old)
        del self._contents[old]
        self._contents[new] = content

    def _existing(self, name: str) -> str:
        if (name := name.strip(" `\"'")) not in self._contents:
            raise ToolError(f"{name}: no such file.")
        return name

    def _text(self, name: str) -> str:
        content = self._contents[self._existing(name)]
        text = content if isinstance(content, str) else as_text(name, content)
        if text is None:
            raise ToolError(f"{name}: not a text file.")
        return text


def replace_once(name: str, text: str, old: str, new: str) -> str:
    """Raises ToolError unless `old` occurs exactly once."""
    start = text.find(old) if old else -1
    quoted = repr(old.strip("\n")[:_QUOTED_CHARACTERS])
    if start < 0:
        raise ToolError(f"{name}: the text starting {quoted} was not found. Copy it exactly.")
    if text.find(old, start + 1) >= 0:
        raise ToolError(
            f"{name}: the text starting {quoted} occurs more than once. Give more of it."
        )
    return text[:start] + new + text[start + len(old) :]


def _replace_lines(name: str, text: str, search: str, replacement: str) -> str:
    """Whole lines are tried first: the line `1,a` is not also a match inside `11,a`."""
    lines = "\n" + text.removesuffix("\n") + "\n"
    if search and "\n" + search in lines:
        return replace_once(name, lines, "\n" + search, "\n" + replacement)[1:]
    return replace_once(name, text, search.removesuffix("\n"), replacement.removesuffix("\n"))
