import io
import zipfile
from random import Random

import pytest

import delegate52
from delegate52.domains.views import from_view, guide, has_view, to_view
from delegate52.errors import UnreadableError
from tests.support.office import with_part_changed

PARTS = {"a.xlsx": "xl/worksheets/sheet1.xml", "a.docx": "word/document.xml"}
ENTITIES = '<!DOCTYPE x [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]>'
FAULTS = {
    "unpacks to more than": lambda xml: xml + " " * 9_000_000,
    "declares XML entities": lambda xml: xml.replace("?>", "?>" + ENTITIES, 1),
    "nested too deeply": lambda xml: "<a>" * 5000 + "</a>" * 5000,
    "is broken": lambda xml: xml[:-9],
}

each_format = pytest.mark.parametrize("name", PARTS)


def test_only_office_files_have_a_view():
    assert [has_view(n) for n in ("A.XLSX", "b/c.docx", "d.csv", "xlsx")] == [True] * 2 + [
        False
    ] * 2
    assert ".xlsx" in guide("*.xlsx")


@each_format
def test_written_files_depend_on_no_clock_system_or_compressor(name):
    with zipfile.ZipFile(io.BytesIO(from_view(name, "Some text"))) as archive:
        traits = {(i.date_time, i.create_system, i.compress_type) for i in archive.infolist()}
    assert traits == {((1980, 1, 1, 0, 0, 0), 0, zipfile.ZIP_STORED)}


@each_format
@pytest.mark.parametrize("cause", FAULTS)
def test_a_bad_file_is_an_error_as_original_and_a_zero_as_candidate(name, cause):
    good = from_view(name, "Some text")
    bad = with_part_changed(good, PARTS[name], FAULTS[cause])
    with pytest.raises(UnreadableError, match=f"{name}: .*{cause}"):
        to_view(name, bad)
    result = delegate52.score({name: good}, {name: bad})
    assert result.score == 0
    assert cause in result.notes[0]


@each_format
@pytest.mark.parametrize("content", [b"plain text", b"PK\x03\x04 cut", b"\xd0\xcf\x11\xe0 old"])
def test_a_file_of_another_format_is_refused_by_name(name, content):
    with pytest.raises(UnreadableError, match=name):
        delegate52.score({name: content}, {name: content})


@each_format
def test_any_reply_gives_a_file_that_its_view_carries_whole(name):
    rng = Random(1)
    bits = [
        *"\n\n\n\n||  *_`=#\\{}>^«\x00\ud800",
        "word",
        "7 | ",
        "\n- ",
        "\n2. ",
        "\n## sheet: x\n",
    ]
    bits += ["=A1", "{merge: 2x2}", "{format: d}", "\n@name a = ", "[a](b)", "\n|a|b|\n|-|-|\n"]
    for _ in range(150):
        text = "Start\n\n" + "".join(rng.choices(bits, k=14))
        content = from_view(name, text)
        again = from_view(name, to_view(name, content))
        assert delegate52.score({name: content}, {name: again}, name[2:]).damage == (), ascii(text)
