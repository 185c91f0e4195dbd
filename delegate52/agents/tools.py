"""An agent's tools, acting on one workspace and noting how its files were read and changed."""

from collections.abc import Mapping, Sequence
from functools import partial

from delegate52.agents.changes import replace_once
from delegate52.agents.definition import Definition
from delegate52.agents.editor import Means, Message, Step, ToolCall
from delegate52.agents.models.conversation import well_formed
from delegate52.agents.models.wire import Tool, parse_arguments
from delegate52.agents.showing import as_bytes, as_text, without_stalling, workspace_files
from delegate52.documents.files import Files
from delegate52.errors import InputError
from delegate52.sandbox.interface import Execution, ToolError, Workspace

_ERROR = "Error: "
# Every parameter is a string. All are required, but for that of `finish`.
_PARAMETERS = {
    "list_files": (),
    "read_file": ("path",),
    "write_file": ("path", "content"),
    "replace_in_file": ("path", "old", "new"),
    "delete_file": ("path",),
    "run_python": ("code",),
    "finish": ("summary",),
}


def offered_tools(definition: Definition) -> list[Tool]:
    if not definition.tools:
        raise InputError(f"{definition.source}: an agent needs at least one tool")
    tools = []
    for name in dict.fromkeys(definition.tools):
        if name not in _PARAMETERS:
            known = ", ".join(_PARAMETERS)
            raise InputError(f"{definition.source}: no tool is named {name!r}; there are {known}")
        if name not in definition.descriptions:
            raise InputError(f"{definition.source}: descriptions.{name} is missing")
        schema = {
            "type": "object",
            "properties": {parameter: {"type": "string"} for parameter in _PARAMETERS[name]},
            "required": [] if name == "finish" else list(_PARAMETERS[name]),
        }
        tools.append(Tool(name, definition.render(definition.descriptions[name]), schema))
    return tools


def listing(sizes: Mapping[str, int]) -> str:
    return "\n".join(f"{name} ({sizes[name]:,} bytes)" for name in sorted(sizes)) or "(no files)"


def describe(execution: Execution) -> str:
    status = f"Exit status {execution.exit_code}." if execution.exit_code else ""
    parts = [execution.output.rstrip("\n"), execution.fault or status]
    return "\n".join(filter(None, parts)) or "(no output)"


class Toolbox:
    def __init__(self, workspace: Workspace, definition: Definition) -> None:
        self.workspace = workspace
        self.read: set[str] = set()
        self.summary: str | None = None
        """What the agent said when it called `finish`; None until then."""
        self._used: set[Means] = set()
        self._offered = definition.tools
        self._budget = definition.budget

    @property
    def means(self) -> Means:
        return "mixed" if len(self._used) > 1 else next(iter(self._used), "none")

    async def call(self, call: ToolCall) -> str:
        """The tool's output, or an error in words that the model can act on."""
        try:
            if call.name not in self._offered:
                raise ToolError(f"no tool is named {call.name!r}; use {', '.join(self._offered)}")
            output: str = await getattr(self, f"_{call.name}")(*_arguments(call))
        except ToolError as error:
            return f"{_ERROR}{error}"
        return output

    async def _list_files(self) -> str:
        return listing(await self.workspace.sizes())

    async def _read_file(self, path: str) -> str:
        text, limit = await self._text(path), self._budget["read_characters"]
        if len(text) > limit:
            return f"{text[:limit]}\n[Cut off after {limit:,} of {len(text):,} characters.]"
        return text or "(empty file)"

    async def _write_file(self, path: str, content: str) -> str:
        stored = await without_stalling([path], partial(as_bytes, path, content))
        await self.workspace.write(path, stored)
        self._used.add("retyped")
        return f"Wrote {path}."

    async def _replace_in_file(self, path: str, old: str, new: str) -> str:
        return await self._write_file(path, replace_once(path, await self._text(path), old, new))

    async def _delete_file(self, path: str) -> str:
        await self.workspace.delete(path)
        return f"Deleted {path}."

    async def _run_python(self, code: str) -> str:
        execution = await self.workspace.run_python(
            code, seconds=self._budget["seconds"], max_output=self._budget["output_characters"]
        )
        self.read.update(execution.read)
        if execution.changed:
            self._used.add("code")
        return describe(execution)

    async def _finish(self, summary: str) -> str:
        self.summary = summary
        return "Finished."

    async def _text(self, path: str) -> str:
        content = await self.workspace.read(path)
        self.read.add(path)
        text = await without_stalling([path], partial(as_text, path, content))
        if text is None:
            raise ToolError(f"{path} cannot be shown as text")
        return text


def calls_made(transcript: Sequence[Message]) -> list[ToolCall]:
    """Those that were carried out. A script counts even if it failed, or its output says so."""
    made, waiting = [], list[ToolCall]()
    for message in transcript:
        if message.role == "assistant":
            waiting = list(message.tool_calls)
        elif message.role == "tool" and waiting:
            call = waiting.pop(0)
            if call.name == "run_python" or not message.text.startswith(_ERROR):
                made.append(call)
    return made


def replay(step: Step, transcript: Sequence[Message]) -> Files:
    """What the file tools leave. Only for a transcript in which no script ran."""
    files = workspace_files(step)
    for call in calls_made(transcript):
        try:
            if call.name == "write_file":
                path, content = _arguments(call)
                files[path] = as_bytes(path, content)
            elif call.name == "replace_in_file":
                path, old, new = _arguments(call)
                text = as_text(path, files.get(path, b"")) or ""
                files[path] = as_bytes(path, replace_once(path, text, old, new))
            elif call.name == "delete_file":
                files.pop(_arguments(call)[0], None)
        except ToolError:
            continue  # it cannot have changed a file, whatever its recorded result
    return {name: files[name] for name in files if "__pycache__" not in name.split("/")[:-1]}


def _arguments(call: ToolCall) -> list[str]:
    wanted = _PARAMETERS[call.name]
    optional = call.name == "finish" or not wanted
    try:
        given = parse_arguments(call.arguments)
    except ValueError as error:
        if not optional:
            raise ToolError(f"the arguments are not a JSON object ({error})") from error
        given = {}
    values = []
    for name in wanted:
        if not isinstance(value := given.get(name), str) and not optional:
            raise ToolError(f"{call.name} needs {', '.join(wanted)}; {name} must be a string")
        text = well_formed(value) if isinstance(value, str) else ""
        values.append(_relative(text) if name == "path" else text)
    return values


def _relative(path: str) -> str:
    """A script shows the model where the workspace is, and it may go on to use that path."""
    return path.removeprefix("/workspace/").removeprefix("./")
