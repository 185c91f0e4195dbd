"""The command line's root: which commands exist, and how errors become exit statuses."""

import gc
import sys
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from delegate52.errors import Delegate52Error, InputError
from delegate52.version import __version__

# Each is a module of this package with a function `command`, or a Typer group `app`.
COMMANDS = (
    "demo",
    "run",
    "score",
    "report",
    "compare",
    "rescore",
    "merge",
    "audit",
    "domains",
    "tasks",
    "import",
    "sandbox",
    "submit",
    "verify",
    "leaderboard",
    "oversight",
    "doctor",
)


class _InOurOrder(TyperGroup):
    """Typer lists groups, `run` among them, after all plain commands."""

    def list_commands(self, ctx: Any) -> list[str]:
        return [name for name in COMMANDS if name in self.commands]


def _show_version(asked: bool) -> None:
    if asked:
        print(f"delegate52 {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Hand a model your documents for twenty edits in a row, and see what comes back damaged.

    Start with `delegate52 demo`. Exit status: 0 success, 1 a check failed or a run is
    incomplete, 2 bad usage or input.
    """


def build_app(arguments: list[str]) -> typer.Typer:
    app = typer.Typer(
        cls=_InOurOrder,
        callback=_root,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    # Loading the one command that was asked for keeps start-up short.
    for name in [name for name in COMMANDS if [name] == arguments[:1]] or COMMANDS:
        module = import_module(f"delegate52.cli.{name}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
        else:
            app.command(name)(module.command)
    return app


def main() -> None:
    # Most of what a command loads stays to its end, and all that `score` does.
    gc.set_threshold(0 if sys.argv[1:2] == ["score"] else 50_000)
    for stream in (sys.stdout, sys.stderr):
        # Damaged documents hold characters that no terminal encoding has.
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        build_app(sys.argv[1:])(prog_name="delegate52")
    except (Delegate52Error, OSError) as error:
        from delegate52.cli.terminal import printable

        print(f"delegate52: {printable(_describe(error))}", file=sys.stderr)
        sys.exit(2 if isinstance(error, _BAD_INPUT) else 1)


_BAD_INPUT = (
    InputError,
    FileExistsError,
    FileNotFoundError,
    IsADirectoryError,
    NotADirectoryError,
    PermissionError,
)


def _describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename and error.strerror:
        return f"{error.filename}: {error.strerror.lower()}"
    return str(error)
