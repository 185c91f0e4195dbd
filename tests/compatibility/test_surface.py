"""A program written against a release keeps working: lines join `surface.txt`, and never leave."""

from pathlib import Path

from tests.compatibility.surface import surface

PINNED = set(Path(__file__).with_name("surface.txt").read_text().splitlines())


def test_nothing_public_is_gone_or_changed():
    assert sorted(PINNED - set(surface())) == []


def test_nothing_became_public_by_accident():
    assert sorted(set(surface()) - PINNED) == []
