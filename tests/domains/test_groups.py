"""A group's first line is worth about a record at most, whether it is broken or there."""

import re

import pytest

from delegate52.metrics.audit import proportion
from delegate52.metrics.scorer import Scorer
from tests.support.scoring import Example

OPENERS = [
    ("dbschema", "schema.sql", "CREATE TABLE"),
    ("crystal", "zinc_salt.cif", "loop_"),
    ("starcatalog", "field_survey.xml", "<(?:TABLE|DATA)"),
    ("latex", "pendulum.tex", r"\\begin\{document"),
    ("audiosyn", "bells.csd", "<CsoundSynthesizer"),
]
BREAKS = {
    "first word": lambda line: re.sub("[A-Za-z]+", r"\g<0>q", line, count=1),
    "every word": lambda line: re.sub("[A-Za-z]+", r"\g<0>q", line),
    "last sign": lambda line: line[:-1],
    "replaced": lambda line: "xqzzy",
    "gone": lambda line: "",
}
FOUR_RECORDS = {
    "geotrack": "<gpx>{}</gpx>".format(
        "".join(f'<trk><trkseg><trkpt lat="5{n}" lon="4"/></trkseg></trk>' for n in range(4))
    ),
    "edifact": """UNB+UNOC:3+A+B+250312:0915+7'UNH+1+ORDERS:D:96A:UN'BGM+220+PO-1'
LIN+1++4711:EN'QTY+21:4'LIN+2++4712:EN'QTY+21:9'UNS+S'UNT+8+1'UNZ+1+7'""",
    "quantum": """// A bell pair
qubit[2] q;
gate bell a, b { h a; }
for int i in [0:1] { if (i == 1) { bell q[0], q[1]; } x q[i]; }""",
    "starcatalog": """<VOTABLE><!-- Invented --><RESOURCE><TABLE><FIELD name="V" datatype="float"/>
<DATA><TABLEDATA><TR><TD>1.5</TD></TR><TR><TD>2.5</TD></TR><TR><TD>3.5</TD></TR></TABLEDATA></DATA>
</TABLE></RESOURCE></VOTABLE>""",
}


@pytest.mark.parametrize("how", BREAKS)
@pytest.mark.parametrize(("domain", "name", "opener"), OPENERS)
def test_a_broken_first_line_does_not_cost_what_stands_below_it(domain, name, opener, how):
    example = Example(domain, name)
    lines = list(re.finditer(f"{opener}.*", example.text))
    assert lines
    for line in lines:
        text = example.text[: line.start()] + BREAKS[how](line[0]) + example.text[line.end() :]
        assert 0.88 < example.score(text).score < 1


@pytest.mark.parametrize(("domain", "name", "opener"), OPENERS)
def test_a_lost_first_line_is_not_mended_by_writing_the_file_again(domain, name, opener):
    text = re.sub(f"{opener}.*", "", Example(domain, name).text, count=1)
    scorer = Scorer({name: text.encode()}, domain)
    assert scorer.score(scorer.domain.render(scorer.document)).intact


@pytest.mark.parametrize("domain", FOUR_RECORDS)
def test_dropped_records_cost_their_share_of_a_tiny_file(domain):
    drops = proportion.probe(Scorer({"tiny": FOUR_RECORDS[domain].encode()}, domain))
    assert [drop.share for drop in drops] == [0.25, 0.5]
    assert all(drop.proportional for drop in drops)


def test_empty_groups_keep_their_worth_beside_a_single_record():
    tracks = [f"<trk><name>Day {n}</name></trk>" for n in range(10)]

    def gpx(tracks):
        return {"trip.gpx": f'<gpx><wpt lat="50" lon="4"/>{"".join(tracks)}</gpx>'.encode()}

    assert Scorer(gpx(tracks), "geotrack").score(gpx([])).score < 0.4
