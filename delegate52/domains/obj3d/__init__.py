"""Wavefront OBJ meshes and their MTL material libraries."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Record
from delegate52.domains.base import TextDomain
from delegate52.domains.obj3d.reader import read_model
from delegate52.domains.obj3d.writer import write_model


class Obj3d(TextDomain):
    name = "obj3d"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_model(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_model(records)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "padded numbers": re.sub(r"(?m)^((?:v|vn|vt|Kd) +-?\d+\.\d+) ", r"\g<1>00  ", text),
            "continued lines": re.sub(r"(?m)^(f \S+) ", "\\1 \\\\\n", text),
            "smoothing group 0": re.sub(r"(?m)^s off$", "s 0", text),
        }


DOMAIN = Obj3d()
