import pytest

from delegate52.domains.treebank import DOMAIN
from tests.support.scoring import Example, damages

CORPUS = Example("treebank", "quay.conllu")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Number=Sing|Person=3", "Person=3|Number=Sing"),
        ("# sent_id = ", "# sent_id="),
        ("3\tboth\tboth\tDET\tDT\t_\t4\tdet\t4:det\t_", "3 both both DET DT _ 4 det 4:det _"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert CORPUS.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("5:nsubj", "_"),
        ("3-4", "3-5"),
        ("# newpar\n", ""),
        ("id = quay\n", "id = pier\n"),
        ("SpaceAfter=No", "_"),
        ("hard to hear", "easy to hear"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert 0.85 < CORPUS.replacing(old, new).score < 1


def test_damage_is_named_in_the_fields_words():
    assert damages(CORPUS.replacing("\t2\tobj\t", "\t1\tobj\t")) == [
        ("corrupted", 'sentence quay-2, token 4 "harbours", head', "2", "1")
    ]


def test_broken_syntax_costs_no_more_than_its_record():
    assert 0.92 < CORPUS.replacing("\tfog\tNOUN", "\tNOUN").score < 1


def test_declared_columns_are_read_by_name():
    text = "# global.columns = ID FORM PARSEME:MWE\n1\tgave\t1:VPC\n\n1\tup\t*\n\n"
    records = DOMAIN.read(text, "a.conllup")
    assert records[1].children[0].fields == {"id": "1", "form": "up", "parseme:mwe": "*"}
    assert DOMAIN.write(records, "a.conllup") == text
