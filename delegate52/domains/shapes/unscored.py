"""What an Office file holds besides its score: listed, so that a change to it can be reported."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import TypeAlias

from delegate52.documents.files import Files
from delegate52.domains.shapes.office import Element, Package, local_name
from delegate52.errors import UnreadableError

Inventory: TypeAlias = defaultdict[str, list[Hashable]]
"""By sort, what each thing says, in a form that outlasts being saved by another program."""

_SERIES_SOURCES = ("{*}tx", "{*}cat", "{*}val", "{*}xVal", "{*}yVal", "{*}bubbleSize")


def changes(
    original: Files, candidate: Files, take_inventory: Callable[[bytes], Inventory]
) -> Iterator[str]:
    """A line for each sort of thing of which a file now holds more, fewer or other ones."""
    for name in sorted(original):
        if candidate.get(name, original[name]) == original[name]:
            continue
        try:
            ours, theirs = take_inventory(original[name]), take_inventory(candidate[name])
        except UnreadableError:
            continue  # the score says so already
        for what in sorted(ours | theirs):
            before, after = ours.get(what, []), theirs.get(what, [])
            if len(before) != len(after):
                yield f"{name}: {what}: {len(before)} before, {len(after)} after (not scored)"
            elif altered := (Counter(before) - Counter(after)).total():
                yield f"{name}: {what}: {altered} of {len(before)} altered (not scored)"


def parts_like(package: Package, pattern: str) -> list[str]:
    return list(filter(re.compile(pattern).fullmatch, package.parts))


def stored_files(package: Package, patterns: Mapping[str, str]) -> Inventory:
    """Parts that programs copy byte for byte, by their checksums."""
    found: Inventory = defaultdict(list)
    for what, pattern in patterns.items():
        found[what] += (package.parts[part].CRC for part in parts_like(package, pattern))
    return found


def words(element: Element) -> list[str]:
    return "".join(piece.text or " " for piece in element.iter("{*}t", "{*}p")).split()


def chart(root: Element, source: Callable[[Element], Hashable]) -> Hashable:
    """Its type, its titles, the ends of its axes, and the `source` of each series."""
    plots = [plot for plot in root.iterfind(".//{*}plotArea/*") if "Chart" in local_name(plot)]
    series = tuple(
        (local_name(plot), local_name(data), source(data))
        for plot in plots
        for each in plot.iterfind("{*}ser")
        for data in each.iterchildren(*_SERIES_SOURCES)
    )
    directions = tuple(bars.get("val") for bars in root.iter("{*}barDir"))
    stacking = {way.get("val", "") for way in root.iter("{*}grouping")} - {"standard", "clustered"}
    ends = (end.get("val", "").removesuffix(".0") for end in root.iter("{*}min", "{*}max"))
    return series, directions, frozenset(stacking), tuple(sorted(ends)), tuple(sorted(words(root)))
