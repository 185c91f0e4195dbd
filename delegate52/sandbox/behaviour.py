"""Runs a task's unittest files against a candidate's files, in the container only.

Each test gets a clean workspace and a process of its own, and passes only by saying so: a
crash, a hang, a skip or an early exit is a failure. The candidate shares that process, so this
measures damage, and is no proof against code written to deceive unittest.
"""

import ast
import secrets
from pathlib import PurePosixPath

from msgspec import Struct

from delegate52.documents.files import Files, is_safe_name
from delegate52.errors import InputError
from delegate52.sandbox.channel import worker_source
from delegate52.sandbox.pool import Sandbox

# The workspace leaves the import path first, or a candidate's `unittest.py` would be ours.
_SCRIPT = "import sys\ndel sys.path[0]\nexec({source!r})\nrun(*{arguments!r})\n"
_MAX_OUTPUT = 1_000


class Behaviour(Struct, frozen=True):
    passed: int
    total: int


async def run_tests(
    sandbox: Sandbox, files: Files, tests: Files, *, seconds: float = 10
) -> Behaviour:
    """`seconds` is the limit for one test. Raises SandboxError when the failure is ours."""
    listed = list_tests(tests)
    contents = {name: files[name] for name in files if not in_the_way(name, tests)} | dict(tests)
    passed, hanging = 0, set()
    for path, case, method in listed:
        if path in hanging:  # on import, so each of its tests would wait out the limit
            continue
        mark = secrets.token_hex(16)
        arguments = (path, case, method, mark)
        script = _SCRIPT.format(source=worker_source("one_test"), arguments=arguments)
        async with sandbox.workspace(contents) as workspace:
            done = await workspace.run_python(script, seconds=seconds, max_output=_MAX_OUTPUT)
        passed += f"{mark} passed" in done.output
        if done.timed_out and f"{mark} imported" not in done.output:
            hanging.add(path)
    return Behaviour(passed, len(listed))


def list_tests(tests: Files) -> list[tuple[str, str, str]]:
    """File, class and method of each test, read from the source so that no candidate has a say."""
    listed = []
    for path in sorted(name for name in tests if name.endswith(".py")):
        try:
            module = ast.parse(tests[path])
        except (SyntaxError, ValueError, RecursionError) as error:
            raise InputError(f"{path}: the tests are not valid Python: {error}") from error
        listed += [(path, case, method) for case, method in _methods(module)]
    if not listed:
        raise InputError(f"{', '.join(tests) or 'the tests'}: no unittest test was found")
    return listed


def _methods(module: ast.Module) -> list[tuple[str, str]]:
    methods: dict[str, set[str]] = {}
    cases = set()
    for node in module.body:
        if not isinstance(node, ast.ClassDef):
            continue
        bases = [ast.unparse(base) for base in node.bases]
        functions = (f for f in node.body if isinstance(f, ast.FunctionDef | ast.AsyncFunctionDef))
        own = {function.name for function in functions if function.name.startswith("test")}
        # A base from another file is taken for a TestCase; one from this file is known.
        if any(base in cases or base not in {*methods, "object"} for base in bases):
            cases.add(node.name)
        methods[node.name] = own.union(*(methods.get(base, ()) for base in bases))
    return [(case, method) for case in sorted(cases) for method in sorted(methods[case])]


def in_the_way(name: str, tests: Files) -> bool:
    """Whether a candidate's file cannot be laid out beside the tests, or would shadow one."""
    path = PurePosixPath(name)
    return not is_safe_name(name) or any(
        path.is_relative_to(test)
        or path.is_relative_to(test.removesuffix(".py"))
        or PurePosixPath(test).is_relative_to(path)
        for test in tests
    )
