import pytest

from delegate52.documents.model import OPAQUE
from delegate52.domains.geotrack import DOMAIN
from delegate52.errors import UnreadableError
from tests.support.scoring import Example, score_texts

WALK = Example("geotrack", "ridge_walk.gpx")
BREAKS = [
    ("      </trkpt>\n", ""),
    ("<name>Col</name>", "<name>Col"),
    ("<name>Col</name>", "<name>Col</nmae>"),
    ('<rtept lat="54.47012"', "<rtept lat=54.47012"),
    ('<rtept lat="54.47012"', '<rtept lat="54.47012" lat="54.47012"'),
    ("Stile &amp; gate", "Stile & gate"),
    ("Sheepfold", "Sheep&nbsp;fold"),
    ("Sheepfold", "Sheep < fold"),
    ('  <wpt lat="54.45412" lon="-3.21163">\n', ""),
    ("</gpx>", ""),
    ("</gpx>", "</gpx>\nHere is the file that you asked for."),
]


def compare(original, candidate):
    return score_texts("geotrack", "a.gpx", original, candidate)


def rendered(text):
    return DOMAIN.write(DOMAIN.read(text, "a.gpx"), "a.gpx")


@pytest.mark.parametrize(("old", "new"), BREAKS)
def test_broken_markup_costs_one_record_at_most(old, new):
    assert 0.88 < WALK.replacing(old, new).score < 1


@pytest.mark.parametrize(("old", "new"), BREAKS)
def test_broken_markup_is_written_back_broken(old, new):
    broken = WALK.text.replace(old, new, 1)
    assert compare(broken, rendered(broken)).intact


def test_a_lost_end_tag_is_found_without_indentation():
    flat = "".join(line.strip() for line in WALK.text.split("\n"))
    assert 0.93 < WALK.score(flat.replace("</trkpt>", "", 1)).score < 1


def test_a_prefix_is_presentation_and_its_namespace_is_not():
    original = '<gpx xmlns:a="urn:one"><wpt a:depth="3"><a:note>Deep</a:note></wpt></gpx>'
    assert compare(original, original.replace("a:", "b:").replace(":a=", ":b=")).intact
    assert compare(original, rendered(original)).intact
    assert not compare(original, original.replace("urn:one", "urn:two")).intact
    assert not compare(original, original.replace(' xmlns:a="urn:one"', "")).intact


def test_an_element_may_have_the_name_of_a_common_kind():
    original = '<gpx><comment text="a">b</comment><file/><opaque/></gpx>'
    assert '<comment text="a">b</comment>' in rendered(original)
    assert compare(original, rendered(original)).intact


def test_the_declared_encoding_does_not_overrule_the_bytes():
    original = "<gpx><wpt><name>Måken</name></wpt></gpx>"
    assert compare(original, f'<?xml version="1.0" encoding="ISO-8859-1"?>{original}').intact


def test_an_entity_is_kept_as_its_reference_and_no_file_is_read(tmp_path):
    other = tmp_path / "other.txt"
    other.write_text("from another file")
    text = f'<!DOCTYPE gpx [<!ENTITY e SYSTEM "{other.as_uri()}">]><gpx><name>&e;</name></gpx>'
    assert "<name>&e;</name>" in rendered(text)
    assert OPAQUE not in {record.kind for record in DOMAIN.parse({"a": text.encode()}).walk()}


def test_entities_made_of_entities_are_refused():
    entities = "".join(f'<!ENTITY e{n + 1} "&e{n};&e{n};&e{n};">' for n in range(30))
    with pytest.raises(UnreadableError, match="made of entities"):
        DOMAIN.read(f'<!DOCTYPE gpx [<!ENTITY e0 "ha">{entities}]><gpx>&e30;</gpx>', "a.gpx")


@pytest.mark.parametrize("depth", [150, 5000])
def test_deep_nesting_is_refused(depth):
    with pytest.raises(UnreadableError, match="nested deeper"):
        DOMAIN.read("<a>" * depth + "</a>" * depth, "a.gpx")
