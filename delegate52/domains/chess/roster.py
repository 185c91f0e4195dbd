"""Export format writes `?` for a tag of the Seven Tag Roster that a game leaves out."""

from collections.abc import Sequence

from delegate52.documents.model import Record

_UNKNOWN = {"Date": "????.??.??"} | dict.fromkeys(("Event", "Site", "Round", "White", "Black"), "?")


def without_filled_in_tags(original: Sequence[Record], candidate: Sequence[Record]) -> list[Record]:
    """The candidate, less the unknown tags of which the original has none."""
    given = {_tag(child) for game in original for child in game.children if child.kind == "tag"}
    idle = _UNKNOWN.items() - given
    return [
        game.with_children([c for c in game.children if c.kind != "tag" or _tag(c) not in idle])
        for game in candidate
    ]


def _tag(record: Record) -> tuple[str, str]:
    return record.fields["name"], record.fields["value"]
