"""Oversight studies, run small against the loopback server."""

from tests.support.cli import cli_json

TASKS = ("accounting/short", "spreadsheet/short")


def model_flags(server):
    return ["--model", "loopback", "--base-url", server.url, "--patience", 0.2]


def gated_study(name, out, server, *flags, **options):
    tasks = [word for task in TASKS for word in ("--tasks", task)]
    return cli_json(
        "oversight", name, "--out", out, *tasks, *model_flags(server), *flags, **options
    )
