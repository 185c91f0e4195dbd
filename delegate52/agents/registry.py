"""Finds an editor by its name or its file, and makes it ready for a run."""

import inspect
from contextlib import AbstractAsyncContextManager
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Self

from delegate52.agents.definition import built_in_definitions, load_definition
from delegate52.agents.editor import Editor, ManagedEditor, Step, StepResult
from delegate52.agents.options import EditorOptions
from delegate52.errors import InputError

__all__ = ["EditorOptions", "create_editor", "editor_names", "managed"]

ENTRY_POINT_GROUP = "delegate52.editors"
# Each is a module of this package, imported only when it is used.
_KINDS = {
    "agent": "AgentEditor",
    "command": "CommandEditor",
    "llm": "LlmEditor",
    "manual": "ManualEditor",
    "patch": "PatchEditor",
}


def editor_names() -> list[str]:
    return sorted({*built_in_definitions(), *entry_points(group=ENTRY_POINT_GROUP).names})


def create_editor(name: str, options: EditorOptions) -> ManagedEditor:
    """A built-in editor, one defined in a `.toml` file, or one from an installed package.

    Nothing is connected until it is opened with `async with`.
    """
    if path := built_in_definitions().get(name):
        editor = _defined(path, options)
    elif name.lower().endswith(".toml"):
        editor = _defined(Path(name), options)
    elif plugins := entry_points(group=ENTRY_POINT_GROUP, name=name):
        editor = _installed(plugins[name], options)
    else:
        known = ", ".join(editor_names())
        raise InputError(f"no editor is named {name!r}; choose from {known}, or give a .toml file")
    return managed(editor, verify=options.verify)


def managed(editor: Editor, *, verify: int = 0) -> ManagedEditor:
    """Any editor as one that a run can open and describe, with up to `verify` repairs a step."""
    ready = editor if isinstance(editor, ManagedEditor) else _Adapter(editor)
    if not verify:
        return ready
    from delegate52.agents.verification import VerifyingEditor

    return VerifyingEditor(ready, verify)


class _Adapter(ManagedEditor):
    def __init__(self, editor: Editor) -> None:
        self.name = editor.name
        self._editor = editor

    async def edit(self, step: Step) -> StepResult:
        return await self._editor.edit(step)

    async def __aenter__(self) -> Self:
        if isinstance(self._editor, AbstractAsyncContextManager):
            await self._editor.__aenter__()
        return self

    async def __aexit__(self, *exception: object) -> None:
        if isinstance(self._editor, AbstractAsyncContextManager):
            await self._editor.__aexit__(None, None, None)


def _defined(path: Path, options: EditorOptions) -> Editor:
    definition = load_definition(path)
    kind = definition.kind
    if kind not in _KINDS:
        raise InputError(f"{path}: kind is {kind!r}, not one of {', '.join(_KINDS)}")
    if kind != "agent" and definition.tools:
        raise InputError(f"{path}: tools mean nothing to kind {kind!r}")
    if kind != "command" and (options.command or options.network or options.env):
        raise InputError("only the command editor takes a command, a network or variables")
    editor_class = getattr(import_module(f"delegate52.agents.{kind}"), _KINDS[kind])
    editor: Editor = editor_class(definition, options)
    return editor


def _installed(plugin: EntryPoint, options: EditorOptions) -> Editor:
    source = f"editor {plugin.name!r} ({plugin.value})"
    try:
        found = plugin.load()
    except (ImportError, AttributeError) as error:
        raise InputError(f"{source} cannot be loaded: {error}") from error
    if inspect.isclass(found) or inspect.isfunction(found):
        takes_model = "model" in inspect.signature(found).parameters
        model = options.model.model if options.model else None
        found = found(**{"model": model} if takes_model else {})
    if not isinstance(found, Editor):
        raise InputError(f"{source} is not an editor: it needs a `name` and an async `edit`")
    return found
