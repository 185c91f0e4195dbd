"""Files in fenced blocks: written strictly, and read as models really write them."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain, pairwise

from msgspec import Struct

from delegate52.agents.naming import Names

_FENCE = re.compile(r"\n([ \t]*)(`{3,}(?=[^`\n]*$)|~{3,})(.*)", re.MULTILINE)
_BACKTICKS = re.compile(r"```+")
_GLUED_OPENER = re.compile(r"(?<=[:.]) ?```+[^`\s]*\n")
_INDENT_STEP = 4  # this much deeper, a fence is quoted code


class Block(Struct, frozen=True):
    name: str | None
    text: str
    labelled: bool = True
    """The name stands on the fence, and was not inferred from what is around it."""


class _Fence(Struct, frozen=True):
    start: int
    end: int
    indent: int
    marks: str
    info: str

    def could_close(self, opener: "_Fence") -> bool:
        return self.marks.startswith(opener.marks) and self.indent < opener.indent + _INDENT_STEP


def write_blocks(texts: Mapping[str, str]) -> str:
    return "\n\n".join(_write_block(name, text) for name, text in texts.items())


def longest_fence(text: str) -> int:
    return max(map(len, _BACKTICKS.findall(text)), default=0)


def _write_block(name: str, text: str) -> str:
    fence = "`" * max(3, longest_fence(text) + 1)
    ending = "" if text.endswith("\n") or not text else "\n"
    return f"{fence}{name}\n{text}{ending}{fence}"


def read_reply(reply: str, names: Names, inner_fence: int = 0) -> list[Block | str]:
    """A reply's blocks and the prose between them, in order.

    `inner_fence` is the longest fence that the files are known to hold.
    """
    parts = list(_Reader(reply, names, inner_fence).parts())
    blocks = [part for part in parts if isinstance(part, Block)]
    if len(blocks) == 1 and blocks[0].name is None:  # the whole answer may be wrapped in a fence
        inner = list(_Reader(blocks[0].text, names, inner_fence).parts())
        if any(isinstance(p, Block) and p.labelled and names.is_wanted(p.name) for p in inner):
            return inner
    return parts


def _unglued(reply: str) -> str:
    """The reply with its first fence on a line of its own, if that ended a sentence."""
    first = reply.find("```")
    glued = first > 0 and _GLUED_OPENER.match(reply, first - (reply[first - 1] == " "))
    return f"{reply[:first]}\n{reply[first:]}" if glued and "~~~" not in reply[:first] else reply


class _Reader:
    def __init__(self, reply: str, names: Names, inner_fence: int) -> None:
        self._text = "\n" + _unglued(reply.replace("\r\n", "\n"))
        self._names = names
        self._inner_fence = inner_fence
        self._fences = [
            _Fence(found.start(), found.end(), len(found[1]), found[2], found[3].strip())
            for found in _FENCE.finditer(self._text)
        ]

    def parts(self) -> Iterator[Block | str]:
        position = 0
        for index, opener in enumerate(self._fences):
            if opener.start >= position:
                prose = self._text[position : opener.start]
                block, position = self._block(index, prose)
                yield from (prose, block)
        yield self._text[position:]

    def _block(self, index: int, prose: str) -> tuple[Block, int]:
        """The block that opens at this fence, and where it ends."""
        opener = self._fences[index]
        label = self._names.in_label(opener.info)
        name = label or self._names.in_prose(prose)
        stop, end = self._extent(index, name)
        text = self._text[opener.end : stop]
        if opener.indent:
            text = re.sub(rf"\n[ \t]{{1,{opener.indent}}}", "\n", text)
        text = (text + "\n")[1:]
        first, _, rest = text.partition("\n")
        if not label and (heading := self._names.in_first_line(first)):
            name, text = heading, rest
        return Block(name, text, labelled=bool(label)), end

    def _extent(self, index: int, name: str | None) -> tuple[int, int]:
        """Where the content stops and where the block ends, though its fences be too short."""
        opener = self._fences[index]
        nests, inside, last_bare = self._may_nest(opener), False, None
        peers = (fence for fence in self._following(index, name) if fence.could_close(opener))
        for fence, after in pairwise(chain(peers, [None])):
            assert fence is not None
            if fence.info:
                nests = inside = True
            elif inside or (nests and after and not after.info):
                inside, last_bare = not inside, fence
            else:
                return fence.start, fence.end
        return (last_bare.start, last_bare.end) if last_bare else self._unclosed(index, name)

    def _may_nest(self, opener: _Fence) -> bool:
        return len(opener.marks) <= self._inner_fence and opener.marks[0] == "`"

    def _following(self, index: int, name: str | None) -> Iterator[_Fence]:
        """The fences after this one, up to the start of the next file."""
        for later in range(index + 1, len(self._fences)):
            if self._starts_file(later, self._fences[index], name):
                return
            yield self._fences[later]

    def _starts_file(self, index: int, opener: _Fence, name: str | None) -> bool:
        fence, before = self._fences[index], self._fences[index - 1]
        if not fence.could_close(opener):
            return False
        if label := self._names.in_label(fence.info):
            return self._names.is_wanted(label) or not self._may_nest(opener)
        between = self._text[before.end : fence.start].strip()
        if before.info or not before.could_close(opener) or before is opener or "\n" in between:
            return False
        heading = self._names.in_prose(between)
        return heading != name and self._names.is_wanted(heading)

    def _unclosed(self, index: int, name: str | None) -> tuple[int, int]:
        opener, inner = self._fences[index], list(self._following(index, name))
        if len(inner) % 2 and not inner[-1].info and inner[-1].marks[0] == opener.marks[0]:
            return inner[-1].start, inner[-1].end  # closed with too few marks
        following = index + len(inner) + 1
        end = self._fences[following].start if following < len(self._fences) else len(self._text)
        text = self._text[opener.end : end].rstrip("\n")
        if text.endswith(opener.marks):  # closed on the last line
            text = text.rstrip(opener.marks[0])
        return opener.end + len(text), end
