"""The `delegate52` command."""

from delegate52.cli.app import main

__all__ = ["main"]
