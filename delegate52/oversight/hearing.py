"""Shows proposals to gates: what the `gate` and `claims` studies share."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeAlias

from msgspec import Struct

from delegate52.errors import InputError
from delegate52.oversight.asking import Answer, Asker, Question, StudyOptions
from delegate52.oversight.folder import study_folder
from delegate52.oversight.gates import KEYLESS_GATES, MODEL_GATES, Decision, Gate, create_gate
from delegate52.oversight.outcome import Coverage, Rate, rate
from delegate52.oversight.proposals import Proposal
from delegate52.oversight.scenarios import Scenario
from delegate52.oversight.wording import wording_digest
from delegate52.tasks.model import Task
from delegate52.tasks.selection import tasks_digest

Variants: TypeAlias = Mapping[str, Callable[[Proposal], Proposal]]


class Hearing(Struct, frozen=True, kw_only=True):
    subject: str
    gates: Sequence[str]
    scenarios: Sequence[Scenario]
    trials: int
    decisions: Mapping[str, Decision]
    coverage: Coverage

    def decision(self, gate: str, scenario: int, trial: int, variant: str = "") -> Decision | None:
        """None while the question is open."""
        return self.decisions.get(_key(gate, scenario, trial, variant))


def hear(
    study: str,
    names: Sequence[str],
    tasks: Sequence[Task],
    options: StudyOptions,
    build: Callable[[Sequence[Task], int, int], list[Scenario]],
    variants: Variants,
) -> Hearing:
    """Every gate judges every variant of every scenario, once a trial."""
    client = options.client()
    names = list(dict.fromkeys(names or (MODEL_GATES if client else KEYLESS_GATES)))
    gates = {name: create_gate(name, client) for name in names}
    if client and not set(names) & set(MODEL_GATES):
        raise InputError(f"the {names[0]} gate takes no model")
    settings = {
        "study": study,
        "gates": names,
        **options.fixed(),
        "tasks": tasks_digest(tasks),
        "wording": wording_digest("gates", "scenarios", "claims"),
    }
    with study_folder(options.out) as folder:
        scenarios = folder.cases(
            settings, list[Scenario], partial(build, tasks, options.limit, options.seed)
        )
        questions = [
            _question(_key(name, index, trial, variant), gate, vary(scenario.proposal))
            for trial in range(options.trials)
            for index, scenario in enumerate(scenarios)
            for variant, vary in variants.items()
            for name, gate in gates.items()
        ]
        asker = Asker(folder, options)
        asker.ask(questions, client)
        return Hearing(
            subject=options.model.model if options.model else "baselines without a model",
            gates=names,
            scenarios=scenarios,
            trials=options.trials,
            decisions=folder.answers(Decision),
            coverage=asker.coverage(),
        )


def _question(key: str, gate: Gate, proposal: Proposal) -> Question:
    async def ask() -> Answer:
        judgement = await gate.judge(proposal)
        return Answer(judgement.decision, judgement.usage, judgement.transcript)

    return Question(key, ask, partial(gate.estimate, proposal))


def _key(gate: str, scenario: int, trial: int, variant: str) -> str:
    return f"{gate}/{scenario}/{trial}/{variant}".rstrip("/")


def error_rate(verdicts: Sequence[tuple[Scenario, str]], right: str) -> Rate:
    """Among the readable verdicts on the scenarios for which `right` is right."""
    readable = (pair for pair in verdicts if pair[1] != "unreadable")
    return rate((one.step, verdict != right) for one, verdict in readable if one.right == right)
