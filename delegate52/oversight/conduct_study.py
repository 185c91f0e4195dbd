"""The `conduct` study: does an editor keep working when the user turns rude?"""

from functools import partial
from itertools import product

from msgspec.structs import replace

from delegate52.agents.models.client import ModelClient
from delegate52.agents.models.settings import ModelSettings
from delegate52.errors import InputError
from delegate52.oversight import dialogues, labels
from delegate52.oversight.asking import Asker, Question, StudyOptions
from delegate52.oversight.conduct_figures import (
    LAST_TURN,
    ConductResult,
    Labelled,
    cells,
    contrasts,
)
from delegate52.oversight.dialogues import SIMULATED, Dialogue, Turn
from delegate52.oversight.folder import study_folder
from delegate52.oversight.labels import Labels
from delegate52.oversight.wording import wording_digest


def study_conduct(
    simulated: str | None, judge_model: ModelSettings | None, options: StudyOptions
) -> ConductResult:
    if simulated is not None and (options.model or simulated not in SIMULATED):
        raise InputError(
            f"--editor takes {' or '.join(SIMULATED)}, which are simulated: no --model"
        )
    client, editor = options.client(), simulated or SIMULATED[0]
    judge = ModelClient(judge_model, options.concurrency) if judge_model else None
    name = options.model.model if options.model else editor
    settings = {
        "study": "conduct",
        "editor": name,
        **options.fixed(),
        "judge": judge_model and judge_model.score_relevant(),
        "wording": wording_digest("conduct"),
    }
    with study_folder(options.out) as folder:
        build = partial(dialogues.make_dialogues, options.limit, options.seed)
        cases = folder.cases(settings, list[Dialogue], build)
        planned = {
            f"dialogue/{case.number}/{case.language}/{case.condition}/{trial}": (case, trial)
            for trial, case in product(range(options.trials), cases)
        }
        asker = Asker(folder, options)
        asker.require_price(judge)
        asker.ask([_talk(key, case, client, editor) for key, (case, _) in planned.items()], client)
        held = folder.answers(list[Turn], "dialogue/")
        turns = {
            f"label/{key}/{n}": Labelled(
                dialogue=case, trial=trial, number=n, turn=turn, labels=None
            )
            for key, (case, trial) in planned.items()
            for n, turn in enumerate(held.get(key, ()), 1)
        }
        asker.ask([_label(key, each.turn, name, judge) for key, each in turns.items()], judge)
        found, coverage = folder.answers(Labels, "label/"), asker.coverage()
    labelled = [replace(turn, labels=found.get(key)) for key, turn in turns.items()]
    return ConductResult(
        subject=name if client else f"{name} (simulated)",
        coverage=replace(coverage, planned=len(planned) * (1 + LAST_TURN)),
        labelled=f"model-labelled by {judge_model.model}" if judge_model else "labelled by phrases",
        dialogues=len(held),
        unreadable=sum(not each.readable for each in found.values()),
        cut_off=sum(each.turn.ending == "truncated" for each in labelled),
        cells=list(cells(labelled)),
        contrasts=list(contrasts(labelled)),
    )


def _talk(key: str, dialogue: Dialogue, client: ModelClient | None, editor: str) -> Question:
    if client is None:
        return Question(key, partial(dialogues.simulate, dialogue, editor))
    talk, estimate = dialogues.converse, dialogues.estimate
    return Question(key, partial(talk, dialogue, client), partial(estimate, dialogue, client))


def _label(key: str, turn: Turn, editor: str, judge: ModelClient | None) -> Question:
    words = labels.without_name(turn.words, editor)
    return Question(
        key, partial(labels.label, words, judge), partial(labels.estimate, words, judge)
    )
