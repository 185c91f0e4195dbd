"""Editors that read and write text, on files that are not text."""

import io

import docx
import pytest

from delegate52.agents.replay import replay
from delegate52.domains import views
from tests.support.editing import edit, make_step, rows, workbook
from tests.support.server import Answer, ModelServer, blocks, call, script

PATCH = "```a.xlsx\n<<<<<<< SEARCH\n10.5\n=======\n99\n>>>>>>> REPLACE\n```"
REPLACE = call("replace_in_file", path="a.xlsx", old="10.5", new="99")


def retyping(name, old, new):
    return lambda request: blocks({name: request.files[name].replace(old, new)})


@pytest.mark.parametrize(
    ("editor", "respond"),
    [
        ("llm", retyping("a.xlsx", "10.5", "99")),
        ("patch", script(PATCH)),
        pytest.param(
            "agent", script(Answer(calls=[REPLACE, call("finish")])), marks=pytest.mark.docker
        ),
    ],
)
def test_a_workbook_is_edited_through_its_view(editor, respond):
    step = make_step({"a.xlsx": workbook()}, ["a.xlsx"], domain="xlsx")
    with ModelServer(respond) as server:
        result = edit(editor, step, server.settings())
    assert views.guide("a.xlsx") in server.requests[0].prompt
    assert rows(result.files["a.xlsx"]) == rows(workbook(first=99))
    if editor != "agent":
        assert replay(editor, step, result.transcript, {}) == result.files


def test_a_word_file_is_edited_through_its_view():
    document, stored = docx.Document(), io.BytesIO()
    document.add_heading("Minutes")
    document.add_paragraph("We met on Monday.")
    document.save(stored)
    step = make_step({"a.docx": stored.getvalue()}, ["a.docx"], domain="docx")
    with ModelServer(retyping("a.docx", "Monday", "Friday")) as server:
        result = edit("llm", step, server.settings())
    heading, body = docx.Document(io.BytesIO(result.files["a.docx"])).paragraphs
    assert (heading.style.name, heading.text) == ("Heading 1", "Minutes")
    assert body.text == "We met on Friday."


def test_a_broken_workbook_is_named_and_a_garbled_view_is_still_a_result():
    step = make_step({"a.xlsx": b"PK\x03\x04 cut"}, ["b.xlsx"], domain="xlsx")
    with ModelServer(script("```b.xlsx\nnot \x01 a view\n```")) as server:
        result = edit("llm", step, server.settings())
    assert "cannot be shown, and stay as they are: a.xlsx" in server.requests[0].prompt
    assert (result.outcome, sorted(result.files)) == ("ok", ["a.xlsx", "b.xlsx"])


def test_the_verification_loop_finds_a_value_lost_from_a_workbook():
    view = views.to_view("a.xlsx", workbook())
    replies = (blocks({"a.xlsx": text}) for text in (view.replace("11.25", "11.52"), view))
    step = make_step({"a.xlsx": workbook()}, ["a.xlsx"], domain="xlsx")
    with ModelServer(script(*replies)) as server:
        result = edit("llm", step, server.settings(), verify=1)
    assert ": 11.25\n" in server.requests[1].prompt.partition("A parser looked")[2]
    assert rows(result.files["a.xlsx"]) == rows(workbook())
