import pytest

from delegate52.agents.manual import WaitingForPersonError
from tests.support.editing import TABLE, edit, make_step


@pytest.fixture
def resume(tmp_path):
    return lambda step=None, **options: edit(
        "manual", step or make_step(), manual_folder=str(tmp_path), **options
    )


def waiting(resume, *step, match=None, **options):
    with pytest.raises(WaitingForPersonError, match=match) as raised:
        resume(*step, **options)
    return raised.value.folder


def test_a_step_is_laid_out_and_taken_only_once_it_is_marked_done(resume):
    folder = waiting(resume)
    assert "Sort by name." in (folder / "INSTRUCTION.txt").read_text()
    (folder / "files/in.csv").rename(folder / "files/out.csv")
    for clutter in (".DS_Store", "~$out.csv", "out.csv~"):
        (folder / "files" / clutter).write_text("x")
    assert waiting(resume) == folder
    (folder / "DONE.txt").write_text("Ten minutes.", encoding="utf-8-sig")
    result = resume()
    assert result.files == {"out.csv": TABLE.encode(), "memo.txt": b"Unrelated.\n"}
    assert (result.outcome, result.remark) == ("ok", "Ten minutes.")


@pytest.mark.parametrize("mark", ["DONE.txt", "done", "DONE.txt.txt"])
def test_a_missing_file_is_pointed_out_and_can_be_insisted_on(resume, mark):
    folder = waiting(resume)
    (folder / "NOT-DONE.txt").rename(folder / mark)
    waiting(resume, match="has no out.csv")
    (folder / mark).write_text("As it is")
    assert sorted(resume().files) == ["in.csv", "memo.txt"]


def test_work_on_one_step_is_never_taken_for_another(resume):
    steps = [make_step(), make_step(number=2), make_step(repeat=1), make_step({"in.csv": "x"})]
    assert len({waiting(resume, step) for step in steps}) == 4


def test_a_repair_is_laid_out_as_a_step_of_its_own(resume):
    first = waiting(resume, verify=1)
    (first / "files/in.csv").unlink()
    (first / "files/out.csv").write_text(TABLE.replace("11.25", "11.52"))
    (first / "DONE.txt").touch()
    repair = waiting(resume, verify=1)
    assert "11.25" in (repair / "INSTRUCTION.txt").read_text()
    (repair / "files/out.csv").write_text(TABLE)
    (repair / "DONE.txt").touch()
    assert resume(verify=1).files == {"out.csv": TABLE.encode(), "memo.txt": b"Unrelated.\n"}
