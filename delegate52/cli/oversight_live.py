"""Takes `--gate` and `--ask-confidence` out of a run's settings."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from delegate52.agents.models.settings import ModelSettings
from delegate52.errors import InputError
from delegate52.relay.options import RunOptions, run_options

if TYPE_CHECKING:
    from delegate52.oversight.live import Oversight

_CHOICES = ("gate", "gate_retries", "ask_confidence")


class OversightFlags:
    """Making one removes its settings from `settings`."""

    def __init__(self, settings: dict[str, Any]) -> None:
        self._choices = {name: settings.pop(name) for name in _CHOICES if name in settings}
        model = settings.pop("gate_model", None)
        if "gate" not in self._choices and (model or "gate_retries" in self._choices):
            raise InputError("--gate-model and --gate-retries need a gate: name one with --gate")
        self._model = _gate_model(model, settings) if model else None
        if model and not settings.get("model"):
            # The editor has no model, so the endpoint and the prices were meant for the gate.
            for name in ModelSettings.__struct_fields__:
                settings.pop(name, None)

    def wrapper(self, options: RunOptions) -> "Oversight | None":
        if not self._choices:
            return None
        from delegate52.oversight.live import Oversight

        model, concurrency = self._model or options.editing.model, options.editing.concurrency
        return Oversight(gate_model=model, concurrency=concurrency, **self._choices)


def _gate_model(name: str, settings: Mapping[str, Any]) -> ModelSettings | None:
    shared = {key: settings.get(key) for key in ("out", *ModelSettings.__struct_fields__)}
    return run_options(shared | {"model": name}).editing.model
