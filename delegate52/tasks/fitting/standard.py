"""Edits of the built-in suite whose wording holds for any file of their domain."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import PurePosixPath

from msgspec.structs import replace

from delegate52.tasks.fitting.wording import wording
from delegate52.tasks.generation.material import named_edit
from delegate52.tasks.model import Edit


def standard_edits(domain: str, file: str) -> Iterator[Edit]:
    path = PurePosixPath(file)
    for entry in wording().standard.get(domain, ()):
        name, *patterns = entry.split()
        if any(fnmatchcase(path.name.lower(), pattern) for pattern in patterns or ["*"]):
            edit = named_edit(domain, name, {"file": file, "stem": path.stem})
            yield replace(edit, options={**edit.options, "file": file})
