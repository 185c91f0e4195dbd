"""Measures speed and memory, and prints each figure with its target and method as Markdown."""

import argparse
import compileall
import platform
import sys
import tomllib
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path

from delegate52.relay.workers import cores

# For each module of this package, the figures that its `measure` returns.
FIGURES = tomllib.loads(Path(__file__).with_name("figures.toml").read_text(encoding="utf-8"))


def row(figure: dict, value: float) -> str:
    unit, limit = figure["unit"], figure.get("at_most")
    shown = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    target = "" if limit is None else f"{limit:g} {unit}" + ", **missed**" * (value > limit)
    return f"| {figure['work']} | {shown} {unit} | {target} | {figure['method']} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of: {', '.join(FIGURES)}")
    names = parser.parse_args().names or list(FIGURES)
    if unknown := [name for name in names if name not in FIGURES]:
        parser.error(f"no benchmark is named {unknown[0]}; choose from {', '.join(FIGURES)}")
    compileall.compile_dir(Path(__file__).parents[1] / "delegate52", quiet=1)  # as pip does
    print(f"{cores()} cores, {platform.system()}, Python {platform.python_version()}\n")
    print("| Work | Measured | At most | Method |\n|---|---|---|---|", flush=True)
    missed = False
    for name in names:
        # In a process of its own: a command's peak memory starts at its parent's.
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            values = process.submit(import_module(f"benchmarks.{name}").measure).result()
        for key, figure in FIGURES[name].items():
            print(row(figure, values[key]), flush=True)
            missed |= values[key] > figure.get("at_most", values[key])
    sys.exit(int(missed))


main()
