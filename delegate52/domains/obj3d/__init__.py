"""Wavefront OBJ meshes and their MTL material libraries."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Document, Record
from delegate52.domains.base import TextDomain, file_by_file
from delegate52.domains.obj3d.reader import read_model
from delegate52.domains.obj3d.rotations import with_original_starts
from delegate52.domains.obj3d.writer import write_model


class Obj3d(TextDomain):
    name = "obj3d"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_model(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_model(records)

    def aligned(self, original: Document, candidate: Document) -> Document:
        return file_by_file(with_original_starts, original, candidate)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "padded numbers": re.sub(r"(?m)^((?:v|vn|vt|Kd) +-?\d+\.\d+) ", r"\g<1>00  ", text),
            "continued lines": re.sub(r"(?m)^(f \S+) ", "\\1 \\\\\n", text),
            "faces from their second corner": re.sub(
                r"(?m)^f +(\S+) +([-\d/ ]*\d) *$", r"f \2 \1", text
            ),
            "smoothing group 0": re.sub(r"(?m)^s off$", "s 0", text),
        }


DOMAIN = Obj3d()
