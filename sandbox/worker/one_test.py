"""Runs one unittest method on the workspace, and prints a mark only if it passed."""

from __future__ import annotations

import importlib.util
import os
import sys
import unittest
from pathlib import Path


def run(path: str, case: str, method: str, mark: str) -> None:
    # Taken before the code under test can replace or redirect them.
    report, write, leave = os.dup(1), os.write, os._exit
    with open(os.devnull, "wb") as silence:  # noqa: PTH123
        os.dup2(silence.fileno(), 1)
        os.dup2(silence.fileno(), 2)
    result = unittest.TestResult()
    sys.path[:0] = [str(Path(path).resolve().parent), str(Path.cwd())]
    spec = importlib.util.spec_from_file_location(Path(path).stem, path)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    write(report, f"{mark} imported\n".encode())
    unittest.TestSuite([getattr(module, case)(method)]).run(result)
    if result.testsRun == 1 and result.wasSuccessful() and not result.skipped:
        write(report, f"{mark} passed\n".encode())
    leave(0)  # without waiting for threads that it started
