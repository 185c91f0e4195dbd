"""Two pages of a team's documentation: a guide, and the log that goes with it."""

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.register import joined, write_parts


def generate(brief: Brief) -> Draft:
    parts = write_parts(brief)
    tasks = (f"- [{brief.rng.choice('  x')}] {action}" for action in parts.actions)
    log = [f"# {brief['register']}", parts.register, "## Follow-up", "\n".join(tasks)]
    files = {
        brief["file"]: joined([parts.opening, *parts.sections]),
        brief["log"]: joined([*log, *parts.closing]),
    }
    return Draft(files, parts.answers, parts.words | {"log": brief["log"]})
