"""The command line, run as a user runs it."""

import json
import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "delegate52"]


def environment(extra=None):
    """No test may reach the endpoint, or spend the key, of whoever runs the tests."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("OPENAI_", "AZURE_OPENAI_"))}
    return kept | (extra or {})


def cli(*arguments, status=0, env=None, cwd=None):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        capture_output=True,
        text=True,
        env=environment(env),
        cwd=cwd,
        timeout=600,
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stdout + done.stderr
    return done


def cli_json(*arguments, **options):
    return json.loads(cli(*arguments, "--json", **options).stdout)
