"""The editor that runs a program of the user's on the files, in a container."""

import os
from contextlib import AsyncExitStack
from typing import Any

from msgspec import structs

from delegate52.agents.containers import sandbox_failures
from delegate52.agents.defined import DefinedEditor
from delegate52.agents.definition import Definition
from delegate52.agents.editor import (
    EditorInfo,
    Message,
    ParkRelayError,
    Step,
    StepResult,
    StopRunError,
    Usage,
)
from delegate52.agents.models.secrets import Secrets, scrub_arguments
from delegate52.agents.models.wire import unknown_usage
from delegate52.agents.options import EditorOptions
from delegate52.agents.showing import workspace_files
from delegate52.agents.tools import describe
from delegate52.documents.files import Files
from delegate52.documents.text import encode
from delegate52.errors import InputError
from delegate52.sandbox.interface import Execution
from delegate52.sandbox.pool import Sandbox

_CANNOT_START = (126, 127)
_QUOTED_CHARACTERS = 300


class CommandEditor(DefinedEditor):
    def __init__(self, definition: Definition, options: EditorOptions) -> None:
        super().__init__(definition, options)
        definition.require({"task": ()}, budget=["seconds", "output_characters"])
        if not options.command:
            raise InputError(f"the {self.name} editor needs a program: give one with --command")
        if any("=" in name for name in options.env):
            raise InputError("pass a variable by its name alone; its value is never stored")
        self._env = {name: os.environ[name] for name in options.env if name in os.environ}
        self._secrets = Secrets(self._env.values())
        self._sandbox = Sandbox(
            options.image, network=options.network, concurrency=options.concurrency
        )
        self._image_id: str | None = None

    def info(self) -> EditorInfo:
        network = self.options.network
        return structs.replace(super().info(), open_network=network, sandbox_image=self._image_id)

    def estimate(self, step: Step) -> Usage:
        return unknown_usage(calls=0)

    async def edit(self, step: Step) -> StepResult:
        prompt, given = self.definition.prompt("task", step), workspace_files(step)
        execution, files = await self._run(prompt, given)
        output = self._secrets.scrub(describe(execution))
        self._check_exit(execution, output)
        return StepResult(
            files=self._secrets.scrub_files(files, given=given),
            outcome="ok" if execution.exit_code == 0 else "budget",
            usage=unknown_usage(calls=0),
            transcript=(Message("user", prompt), Message("assistant", output)),
            read=tuple(sorted(execution.read)),
            remark=output,
        )

    def _settings(self) -> dict[str, Any]:
        return {
            "command": scrub_arguments(self.options.command, self._secrets),
            "image": self.options.image,
            "network": self.options.network,
            "env": sorted(self.options.env),
        }

    async def _open(self, resources: AsyncExitStack) -> None:
        if unset := [name for name in self.options.env if name not in self._env]:
            raise InputError(f"{unset[0]} is to be passed to the command, but is not set")
        with sandbox_failures():
            await resources.enter_async_context(self._sandbox)
        self._image_id = self._sandbox.image_id

    async def _run(self, prompt: str, files: Files) -> tuple[Execution, Files]:
        # Whole arguments only: inside a shell line, the prompt's words would be run.
        argv = [prompt if word == "{instruction}" else word for word in self.options.command]
        with sandbox_failures():
            async with self._sandbox.workspace(files) as workspace:
                execution = await workspace.run_command(
                    argv,
                    seconds=self.definition.budget["seconds"],
                    max_output=self.definition.budget["output_characters"],
                    stdin=encode(prompt),
                    env=self._env | {"DELEGATE52_INSTRUCTION": prompt},
                )
                return execution, await workspace.collect()

    def _check_exit(self, execution: Execution, output: str) -> None:
        """A program that reports failure may have met an outage, which must not get a score."""
        program = self.options.command[0]
        ending = "".join(filter(str.isprintable, " ".join(output.split())))[-_QUOTED_CHARACTERS:]
        if execution.exit_code in _CANNOT_START:
            raise StopRunError(f"{program} cannot be started in the image: {ending}")
        if execution.exit_code and not execution.fault:
            raise ParkRelayError(f"{program} failed: {ending}")
