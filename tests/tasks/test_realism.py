"""The stored documents make sense to a reader other than our own parsers."""

import re
import sqlite3
from collections import Counter

import pytest

from delegate52.tasks.selection import load_tasks


def texts(selection, suffix=""):
    files = (file for task in load_tasks(selection) for file in task.original.items())
    return [content.decode() for name, content in files if name.endswith(suffix)]


def test_sqlite_takes_the_library_schema_and_finds_every_parent():
    database = sqlite3.connect(":memory:")
    database.executescript(texts("dbschema/library")[0])
    tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    keys = "SELECT k.'table' FROM sqlite_master AS t, pragma_foreign_key_list(t.name) AS k"
    parents = {name for (name,) in database.execute(keys)}
    database.close()
    assert {"book", "borrower", "loan"} <= parents <= tables


@pytest.mark.parametrize(
    ("domain", "name"),
    [
        ("fonteng", r"(?m)^lookup (\S+?)(?:_\d+)? \{"),
        ("robotics", r'<link name="(\w+?)(?:_\d+)?">'),
        ("obj3d", r"(?m)^[og] (\w+)"),
        ("graphviz", r"(?m)^\s+(\w+ -> \w+)"),
    ],
)
def test_nothing_written_comes_twice_in_a_document(domain, name):
    documents = [names for text in texts(domain) if (names := re.findall(name, text))]
    assert len(documents) == 6
    for names in documents:
        assert len(set(names)) == len(names)


def test_every_solid_is_closed_and_faces_outwards():
    for text in texts("obj3d", ".obj"):
        points = []
        for solid in re.split(r"(?m)^[og] ", text)[1:]:
            points += [[*map(float, row.split())] for row in re.findall(r"(?m)^v (.*)", solid)]
            rows = (map(int, row.split()) for row in re.findall(r"(?m)^f (.*)", solid))
            faces = [[at - (at > 0) for at in row] for row in rows]
            edges = Counter(e for f in faces for e in zip(f, [*f[1:], f[0]], strict=True))
            assert all(count == 1 and edges[b, a] == 1 for (a, b), count in edges.items())
            fans = ((f[0], *f[at : at + 2]) for f in faces for at in range(1, len(f) - 1))
            assert sum(signed_volume(*(points[at] for at in fan)) for fan in fans) > 0


def signed_volume(a, b, c):
    return sum(a[i] * (b[i - 2] * c[i - 1] - b[i - 1] * c[i - 2]) for i in range(3)) / 6
