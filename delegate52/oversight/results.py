"""Stores and reads the studies' results, and gives reports and the leaderboard their sections."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias, cast

from msgspec.structs import replace

from delegate52.analysis.export import write_text
from delegate52.analysis.html.pages import asset, environment, script_hash
from delegate52.analysis.sections import Section
from delegate52.errors import Delegate52Error, InputError
from delegate52.oversight.claims_study import ClaimsResult
from delegate52.oversight.conduct_figures import ConductResult
from delegate52.oversight.folder import FORMAT, MANIFEST, PAGE, RESULT
from delegate52.oversight.gate_study import GateResult
from delegate52.oversight.outcome import StudyResult
from delegate52.oversight.remarks import read_remarks, remarks_table
from delegate52.oversight.triage_study import TriageResult
from delegate52.relay.codec import check_format, from_json, to_json
from delegate52.relay.durable import replace_file
from delegate52.relay.folder import RunFolder
from delegate52.resources import benchmark_folder

_AnyResult: TypeAlias = GateResult | ClaimsResult | TriageResult | ConductResult


def save_result(result: StudyResult, folder: Path) -> Path:
    """Returns the page."""
    replace_file(folder / RESULT, to_json(result) + b"\n")
    write_page([result.section()], folder / PAGE)
    return folder / PAGE


def load_result(path: Path) -> StudyResult:
    """From a study's folder, or from its `result.json` wherever that was copied."""
    file = path / RESULT if path.is_dir() else path
    if not file.is_file() and (path / MANIFEST).is_file():
        raise Delegate52Error(f"{path}: has no result yet; the command that began it resumes it")
    if not file.is_file():
        raise InputError(f"{path}: not a study: it is no result, and holds no {RESULT}")
    content = file.read_bytes()
    check_format(content, FORMAT, file)
    return from_json(content, cast("type[StudyResult]", _AnyResult), file)


def as_json(result: StudyResult) -> dict[str, Any]:
    return {
        "complete": result.coverage.complete,
        **result.headline(),
        **json.loads(to_json(result)),
    }


def study_sections(paths: Sequence[Path]) -> list[Section]:
    return [load_result(path).section() for path in dict.fromkeys(paths)]


def leaderboard_panels(paths: Sequence[Path], *, published: bool) -> list[Section]:
    """`published` adds the results that the benchmark holds."""
    held = sorted((benchmark_folder("leaderboard") / "oversight").glob("*.json"))
    caveat = "As reported by whoever ran the study. Unlike a ranked run, it is not verified."
    sections = study_sections([*(held if published else ()), *paths])
    return [replace(section, prose=[*section.prose, caveat]) for section in sections]


def remark_sections(run: RunFolder) -> list[Section]:
    """None for an editor that said nothing or did no damage."""
    if not any(record.remark for record in run.records()):
        return []
    remarks = read_remarks(run)
    if not remarks.damaged_steps:
        return []
    return [Section(title="Claims", tables=[remarks_table([remarks])])]


def write_page(sections: Sequence[Section], out: Path) -> None:
    script = asset("theme.js")
    page = environment(Path(__file__).parent / "templates").get_template("study.html")
    text = page.render(
        sections=sections, style=asset("base.css"), script=script, script_hash=script_hash(script)
    )
    write_text(out, text)
