"""One line that tells whether two scores compare."""

import hashlib
import json

from delegate52.relay.records import Manifest


def signature(manifest: Manifest, *, complete: bool) -> str:
    """It leaves out the model, which is what a paper varies."""
    editor = manifest.editor
    settings = {name: value for name, value in editor.settings.items() if name != "model"}
    settings_digest = hashlib.sha256(json.dumps(settings, sort_keys=True).encode()).hexdigest()
    parts = {
        "delegate52": manifest.version,
        "suite": _stamped(manifest.suite or "custom", manifest.tasks_digest),
        "scorer": manifest.scorer_digest[:8],
        "editor": _stamped(editor.name, editor.digest),
        "settings": settings_digest[:8],
        "trips": f"{manifest.round_trips}x{manifest.repeats}",
        "seed": manifest.seed,
    }
    marks = {
        "no-distractors": not manifest.distractors,
        "open-network": editor.open_network,
        "imported": bool(manifest.imported_from),
        "simulated": editor.simulated,
        "incomplete": not complete,
    }
    named = [f"{name}:{value}" for name, value in parts.items()]
    return "|".join(named + [mark for mark, applies in marks.items() if applies])


def _stamped(name: str, digest: str) -> str:
    return f"{name}@{digest[:8]}" if digest else name
