"""The manual's commands and programs run as printed, at a small size and on a loopback model."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import delegate52
from scripts.domain_reference import reference
from tests.cli.test_score import LEDGER
from tests.support.cli import cli, environment
from tests.support.server import ModelServer, echo

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").rglob("*.md"))]
STAND_INS = {
    "MODEL": "gpt-5-mini",
    "SEED": "7",
    "URL": "https://example.org/mine.zip",
    "RUN": "given",
    "RUN_LLM": "given",
    "RUN_AGENT": "given",
    "v1": "smoke",
    "lite": "smoke",
}
NEEDS_DOCKER = re.compile(r"sandbox|--editor (agent|python)")
PRICES = ["--input-price", "1", "--output-price", "1"]


def code(page, languages):
    fenced = re.findall(r"^ *```(\w*)\n(.*?)^ *```$", page.read_text("utf-8"), re.M | re.S)
    return [text for language, text in fenced if language in languages]


def commands(page):
    """Those in blocks marked `text` need other machines. The hub is out of a test's reach too."""
    lines = (line.strip() for text in code(page, ("sh", "")) for line in text.splitlines())
    return [line for line in lines if line.startswith("delegate52 ") and "hf:" not in line]


def small(command):
    """The arguments of a command, without its optional ones, for the least work."""
    required = re.sub(r" \[.*?\](\.\.\.)?| --base-url \S+", "", command)
    words = [STAND_INS.get(word, word) for word in shlex.split(required, comments=True)[1:]]
    if words[0] == "run":
        words += [] if "--tasks" in words else ["--tasks", "accounting/short"]
        words += [] if "--round-trips" in words else ["--round-trips", "1"]
        words += PRICES if "--model" in words else []
    if words[:2] == ["tasks", "generate"] and "--domain" not in words:
        words += ["--domain", "accounting"]
    if words[0] == "oversight" and "--model" in words:
        words += ["--limit", "1", "--trials", "1"]
    return words


def with_commands():
    for page in filter(commands, PAGES):
        marks = [pytest.mark.docker] if any(map(NEEDS_DOCKER.search, commands(page))) else []
        yield pytest.param(page, marks=marks, id=page.relative_to(ROOT).as_posix())


@pytest.fixture
def endpoint():
    def reply(request):
        return "Done." if request.body.get("tools") else echo(request) or "allow"

    with ModelServer(reply) as server:
        yield {"OPENAI_BASE_URL": server.url, "OPENAI_API_KEY": "sk-of-the-manual-0123456789"}


@pytest.mark.parametrize("page", list(with_commands()))
def test_the_commands_run(page, endpoint, tmp_path):
    shutil.copy(next(ROOT.glob("tasks/xlsx/short/original/*.xlsx")), tmp_path / "my.xlsx")
    (tmp_path / "books.ledger").write_text(LEDGER)
    (tmp_path / "returned.ledger").write_text(LEDGER.replace(" $1,250", " $1,205"))
    delegate52.run("noisy", "accounting/short", out=tmp_path / "given", round_trips=2)
    for command in commands(page):
        words = small(command)
        printed = cli(*words, env=endpoint, cwd=tmp_path).stdout
        if words[0] == "score":
            assert printed in page.read_text("utf-8")
        if "--dry-run" in words:  # the pages go on from the run itself
            cli(*(word for word in words if word != "--dry-run"), env=endpoint, cwd=tmp_path)


@pytest.mark.parametrize("page", [p for p in PAGES if code(p, ("python",))], ids=lambda p: p.name)
def test_the_programs_run(page, endpoint, tmp_path):
    program = "\n".join(code(page, ("python",))).replace('"lite"', '"accounting/short"')
    program = re.sub(r'load_run\("(?!runs/noisy).*?"\)', 'load_run("given")', program)
    delegate52.run("noisy", "accounting/short", out=tmp_path / "given")
    options = {"cwd": tmp_path, "env": environment(endpoint), "capture_output": True, "text": True}
    done = subprocess.run([sys.executable, "-c", program], **options)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_the_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https:)([^)#\s]+)", re.sub(r"`.*?`", "", page.read_text("utf-8")))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_domain_reference_is_current():
    assert (ROOT / "docs" / "domains.md").read_text("utf-8") == reference()
