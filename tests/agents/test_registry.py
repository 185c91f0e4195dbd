import pytest

from delegate52.agents.models.settings import ModelSettings
from delegate52.agents.registry import EditorOptions, create_editor, editor_names
from delegate52.errors import InputError
from tests.support.editing import TABLE, edit, make_step, variant
from tests.support.server import ModelServer

OPTIONS = EditorOptions(model=ModelSettings(model="any"))
PLUGIN = """
from delegate52.agents.editor import StepResult

class Copier:
    name = "copier"

    def __init__(self, model):
        self.model = model

    async def edit(self, step):
        return StepResult(files=step.files, remark=self.model)
"""


def test_a_variant_needs_no_python(tmp_path):
    text = "\ufeffextends = 'llm'\r\nprompts.task = \"{{ files }}\\nCarefully: {{ instruction }}\""
    careful = variant(tmp_path, text, "careful.toml")
    with ModelServer() as server:
        result = edit(careful, make_step(instruction="Keep {{ this }}."), server.settings())
    assert server.requests[0].prompt.endswith("```\nCarefully: Keep {{ this }}.")
    assert result.files["in.csv"] == TABLE.encode()
    info = create_editor(careful, OPTIONS).info()
    assert (info.name, info.kind) == ("careful", "llm")
    assert info.digest != create_editor("llm", OPTIONS).info().digest


def test_a_variant_extends_the_file_beside_it_and_the_digest_goes_by_content(tmp_path):
    short = variant(tmp_path, 'extends = "python"\nbudget.turns = 5', "short.toml")
    info = create_editor(variant(tmp_path, 'extends = "short.toml"'), OPTIONS).info()
    assert (info.settings["turns"], info.settings["tokens"]) == (5, 500_000)
    assert info.digest == create_editor(short, OPTIONS).info().digest


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "kind"),
        ("kind = ", "not valid TOML"),
        ('kind = "robot"', "not one of"),
        ('kind = "llm"', "prompts.task is missing"),
        ('extends = "variant.toml"', "circle"),
        ('extends = "agnet"', "agnet"),
        ('extends = "llm"\nprompt = "x"', "unknown field `prompt`"),
        ('extends = "llm"\ntools = ["run_python"]', "tools mean nothing"),
        ('extends = "llm"\nprompts.task = "{{ original }}"', "'original'"),
        ('extends = "llm"\nprompts.task = "{% if %}"', "prompts.task"),
        ('extends = "agent"\nbudget.turn = 3', "budget.turn means nothing"),
        ('extends = "agent"\nbudget.turns = 0', "budget"),
        ('extends = "agent"\ntools = ["shell"]', "no tool is named 'shell'"),
        ('extends = "agent"\ntools = []', "at least one tool"),
    ],
)
def test_a_bad_definition_is_refused_with_its_file_and_cause(tmp_path, text, cause):
    with pytest.raises(InputError, match=rf"variant\.toml.*{cause}"):
        create_editor(variant(tmp_path, text), OPTIONS)


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("lmm", OPTIONS, "choose from .*llm"),
        ("absent.toml", OPTIONS, "absent.toml"),
        ("llm", EditorOptions(), "needs a model"),
        ("agent", EditorOptions(model=OPTIONS.model, network=True), "only the command editor"),
    ],
)
def test_a_bad_choice_is_refused(name, options, cause):
    with pytest.raises(InputError, match=cause):
        create_editor(name, options)


def test_an_installed_package_adds_an_editor(tmp_path, monkeypatch):
    (tmp_path / "copier_plugin.py").write_text(PLUGIN)
    record = tmp_path / "copier_plugin-1.0.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: copier-plugin\nVersion: 1.0\n")
    (record / "entry_points.txt").write_text(
        "[delegate52.editors]\ncopier = copier_plugin:Copier\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    assert {"copier", "llm", "patch", "agent", "python", "command", "manual"} <= {*editor_names()}
    result = edit("copier", make_step(), OPTIONS.model)
    assert (result.files, result.remark) == ({"in.csv": TABLE.encode()}, "any")
