"""Edits that rely on a cue's time."""

from delegate52.documents.files import Files
from delegate52.tasks.transforms.split import Split


class SplitTracks(Split):
    """Cues need no mark of their position, since their start gives their order."""

    def backward(self, files: Files) -> Files:
        outline = self.outline(super().backward(files)[self.file])
        for run in outline.runs():
            run.sort(key=lambda cue: int(cue.record.fields["start"]))
        return self.saved(outline)


TRANSFORMS = {"split-tracks": SplitTracks}
