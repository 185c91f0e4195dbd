"""A module of written functions and classes, with unit tests of those that it holds."""

from pathlib import PurePosixPath

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.source_pool import Selection, select

_MOST_TESTS = 8
"""Each test costs a process in the sandbox, at every step."""


def generate(brief: Brief) -> Draft:
    selection, name = select(brief), brief["file"]
    files = {
        name: "\n\n\n".join(selection.parts()) + "\n",
        f"tests/test_{name}": _tests(PurePosixPath(name).stem, selection),
    }
    return Draft(files, {"by-topic": selection.labels(0), "by-layer": selection.labels(1)})


def _tests(module: str, selection: Selection) -> str:
    lines = ["import unittest", "", f"import {module} as m", "", ""]
    lines.append("class Examples(unittest.TestCase):")
    for unit in [unit for unit in selection.units if unit.examples][:_MOST_TESTS]:
        lines.append(f"    def test_{unit.name.lower()}(self):")
        lines += [f"        self.assertEqual({call}, {result})" for call, result in unit.examples]
        lines.append("")
    return "\n".join(lines)
