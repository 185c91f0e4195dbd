"""What `report` shows of oversight: a study's folder, and a run's gate and claims."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from delegate52.analysis.sections import Section
from delegate52.cli.oversight_flags import show_result, show_section
from delegate52.oversight import results
from delegate52.oversight.folder import MANIFEST
from delegate52.oversight.live_figures import gate_effect
from delegate52.relay.folder import RunFolder


def is_study(path: Path) -> bool:
    return (path / MANIFEST).is_file()


def report_study(path: Path, html: Path | None, others: Sequence[Path], *, as_json: bool) -> None:
    if html:
        results.write_page(results.study_sections([path, *others]), html)
    show_result(results.load_result(path), as_json=as_json)


class RunOversight:
    def __init__(self, run: RunFolder, ungated: Path | None, studies: Sequence[Path]) -> None:
        self._run = run
        self._gate = gate_effect(run, RunFolder(ungated) if ungated else None)
        self._studies = results.study_sections(studies)

    def page_sections(self) -> list[Section]:
        return [*self._gate_section(), *results.remark_sections(self._run), *self._studies]

    def as_json(self) -> dict[str, Any]:
        return {"gate": msgspec.to_builtins(self._gate)} if self._gate else {}

    def show(self) -> None:
        for section in (*self._gate_section(), *self._studies):
            print()
            show_section(section)

    def _gate_section(self) -> list[Section]:
        return [self._gate.section()] if self._gate else []
