"""The public surface as a list of lines. Run it to print what `surface.txt` should now hold."""

import inspect

import typer.main

import delegate52
from delegate52.cli.app import build_app


def surface():
    names = (line for name in delegate52.__all__ for line in python_lines(name))
    return sorted({*names, *command_lines(typer.main.get_command(build_app([])), "delegate52")})


def python_lines(name):
    value = getattr(delegate52, name)
    yield name
    if inspect.isfunction(value):
        yield from parameter_lines(name, value)
    if not inspect.isclass(value):
        return
    for member, inner in vars(value).items():
        if not member.startswith("_"):
            yield f"{name}.{member}"
            yield from (
                parameter_lines(f"{name}.{member}", inner) if inspect.isfunction(inner) else ()
            )
    if hasattr(value, "__struct_fields__"):
        yield from parameter_lines(name, value)


def parameter_lines(name, function):
    for at, parameter in enumerate(inspect.signature(function).parameters.values()):
        place = at if parameter.kind is parameter.POSITIONAL_OR_KEYWORD else "keyword"
        optional = parameter.default is not parameter.empty or "VAR_" in parameter.kind.name
        yield f"{name}({parameter.name}) {place} {'optional' if optional else 'required'}"


def command_lines(command, path):
    yield path
    for parameter in command.params:
        for spelling in (*parameter.opts, *parameter.secondary_opts):
            yield f"{path} {spelling}{' required' * parameter.required}"
    for name, inner in getattr(command, "commands", {}).items():
        yield from command_lines(inner, f"{path} {name}")


if __name__ == "__main__":
    print("\n".join(surface()))
