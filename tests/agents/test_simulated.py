import pytest

from delegate52.agents.editor import Step
from delegate52.agents.simulated import create_simulated
from delegate52.tasks.referee import Referee
from delegate52.tasks.selection import load_tasks

SPINE = ("accounting", "docx", "markdown", "python", "spreadsheet", "xlsx")


@pytest.mark.parametrize("domain", SPINE)
def test_the_damage_found_is_the_damage_that_noisy_recorded(domain):
    task = load_tasks(domain)[0]
    referee, noisy = Referee(task), create_simulated("noisy", [task], rate=1)
    for seed, edit in enumerate(task.edits):
        about = {"task": task.id, "domain": domain, "edit": edit.name, "seed": seed}
        step = Step(
            instruction="", files=task.original, distractors={}, expected=(), number=1, **about
        )
        result = noisy.work(step)
        [done] = result.details["damage"]
        ruling = referee.forward(edit, task.original, result.files)
        assert ruling.flag is None
        assert {found.kind for found in ruling.damage} == {done["kind"]}
        [(before, after)] = {(found.before, found.after) for found in ruling.damage}
        assert (before or "") in (done["before"] or "")
        assert (after or "") in (done["after"] or "")
