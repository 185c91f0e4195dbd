"""Edits that rely on an atom's serial number."""

from delegate52.documents.files import Files
from delegate52.tasks.transforms.split import Split


class SplitAtoms(Split):
    """Atoms need no mark of their position, since their serial numbers give their order."""

    def backward(self, files: Files) -> Files:
        records = list(self.parse(super().backward(files)[self.file]))
        places = [
            at
            for at, record in enumerate(records)
            if record.kind in ("atom", "TER") and record.fields.get("serial", "").isdecimal()
        ]
        ordered = sorted((records[at] for at in places), key=lambda r: int(r.fields["serial"]))
        for at, record in zip(places, ordered, strict=True):
            records[at] = record
        return {self.file: self.render(records)}


TRANSFORMS = {"split-atoms": SplitAtoms}
