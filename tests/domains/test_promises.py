"""What a score promises, held for every domain on each of its own documents."""

from random import Random

import pytest
from msgspec.structs import astuple

from delegate52.documents.surgery import rewrite
from delegate52.documents.text import decode, encode, is_binary
from delegate52.domains.registry import built_in_specs
from delegate52.metrics.audit.report import audit
from delegate52.metrics.detect import detect_domain
from delegate52.metrics.examples import examples
from delegate52.metrics.scorer import Scorer
from delegate52.metrics.sources import source_bytes, source_text
from tests.support.mangling import mangle

CASES = [(domain, name) for domain in built_in_specs() for name in examples(domain)]
UNRELATED = b"The ferry did not sail that morning.\nNobody on the quay could say why.\n" * 4


@pytest.fixture(scope="module", params=CASES, ids="-".join)
def scorer(request):
    domain, name = request.param
    return Scorer(examples(domain)[name], domain)


def records_of(scorer):
    return [unit.record for unit in scorer.tree.root.units() if unit.rule.role == "record"]


def with_copies(scorer, counts):
    document = rewrite(scorer.document, lambda record: [record] * counts.get(record, 1))
    return scorer.score(scorer.domain.render(document))


@pytest.mark.parametrize("domain", built_in_specs())
def test_every_domain_has_a_document_of_its_own(domain):
    assert examples(domain)


def test_the_domain_is_detected(scorer):
    assert detect_domain(scorer.files) == scorer.domain.name


def test_the_audit_finds_nothing(scorer):
    report = audit(scorer, changes=90)
    assert report.identity
    assert report.blind_spots == []
    assert report.false_alarms == []
    assert [drop for drop in report.drops if not drop.proportional] == []
    assert len(report.drops) == 3
    assert report.opaque_share < 0.05


def test_empty_or_unrelated_output_scores_about_nothing(scorer):
    assert scorer.score({}).score == 0
    assert scorer.score(dict.fromkeys(scorer.files, b"")).score == 0
    assert scorer.score(dict.fromkeys(scorer.files, UNRELATED)).score < 0.05


def test_dropping_more_never_scores_higher(scorer):
    records = records_of(scorer)
    Random(1).shuffle(records)
    ends = (len(records) // 8, len(records) // 3, 2 * len(records) // 3)
    scores = [with_copies(scorer, dict.fromkeys(records[:end], 0)).score for end in ends]
    assert 1 > scores[0] > scores[1] > scores[2]


def test_a_repeated_record_is_damage(scorer):
    for record in Random(2).sample(records_of(scorer), 3):
        assert with_copies(scorer, {record: 2}).score < 1


def test_a_stray_byte_costs_little(scorer):
    name, content = max(scorer.files.items(), key=lambda file: len(file[1]))
    text = encode(source_text(name, content))
    middle = len(text) // 2
    damaged = text[:middle] + b"\xff" + text[middle:]
    if is_binary(content):
        damaged = source_bytes(name, decode(damaged), like=content)
    assert scorer.score({**scorer.files, name: damaged}).score > 0.75


def test_any_mangling_is_accounted_for_and_repeatable(scorer):
    rng = Random(3)
    for _ in range(12):
        files = mangle(scorer.files, rng)
        result = scorer.score(files)
        assert 0 <= result.score <= 1
        assert sum(astuple(result.loss)) == pytest.approx(1 - result.score, abs=1e-9)
        assert result.intact == (result.score == 1) == (not result.damage)
        assert all(found.where and found.loss > 0 for found in result.damage)
    assert scorer.score(files) == result
