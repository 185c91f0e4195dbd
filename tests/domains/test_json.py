import json
from random import Random

import pytest
import yaml

from delegate52.domains.json import DOMAIN
from delegate52.errors import UnreadableError
from tests.support.scoring import Example, damages, score_texts

JSON = Example("json", "greenhouse.json")
YAML = Example("json", "services.yaml")
AWKWARD = ["", "no", "1.0", "a: b", "# x", " x", "a\nb\n", "a\n\n", "~", "é\u2028", "-", "[", "'"]


def random_value(rng, depth=0):
    if depth > 3 or (depth and rng.random() < 0.5):
        return rng.choice([*AWKWARD, 0, -2.5, True, None])
    values = [random_value(rng, depth + 1) for _ in range(rng.randrange(4))]
    return values if rng.random() < 0.5 else {f"k{rng.choice(AWKWARD)}": v for v in values}


def test_sorted_keys_and_another_layout_are_not_damage():
    assert JSON.score(json.dumps(json.loads(JSON.text), sort_keys=True)).intact


@pytest.mark.parametrize("colon", [":\n", ": \r\n\t", "\n:", ":\n\n  "])
def test_a_value_may_stand_on_the_line_below_its_key(colon):
    assert JSON.score(json.dumps(json.loads(JSON.text), indent=2, separators=(",", colon))).intact


@pytest.mark.parametrize(
    ("example", "old", "new"),
    [
        (JSON, '"version": 14', '"version": "14"'),
        (JSON, '"04109"', '"4109"'),
        (JSON, "[0.22, 0.41]", "[0.41, 0.22]"),
        (JSON, "[0.22, 0.41]", "[0.22, 0.41,]"),
        (JSON, '"thresholds": []', '"thresholds": {}'),
        (JSON, '"version": 14,', '"version": 14, "version": 14,'),
        (JSON, "31.75", "31.750000000000000001"),
        (YAML, '"NO"', "NO"),
        (YAML, "0440", "440"),
        (YAML, "command: |", "command: >"),
        (YAML, "  # one for each branch", ""),
    ],
)
def test_damage(example, old, new):
    assert not example.replacing(old, new).intact


def test_damage_is_named_by_its_path():
    assert damages(JSON.replacing('"width": 6', '"width": 7')) == [
        ("corrupted", "panels, item 2, position, width, value", "6", "7")
    ]


@pytest.mark.parametrize(
    ("example", "old", "new"),
    [
        (JSON, '"width": 12}\n    },', '"width": 12}'),
        (JSON, '[\n    {\n      "id": 11', '[\n      "id": 11'),
        (JSON, '"Soil moisture"', '"Soil moisture'),
        (YAML, "image: seeds/catalogue", "image seeds/catalogue"),
    ],
)
def test_broken_syntax_costs_only_its_neighbourhood(example, old, new):
    assert 0.65 < example.replacing(old, new).score < 1


def test_yaml_styles_are_not_damage():
    assert score_texts("json", "a.yml", "a: [1.50, 'x']\nb: ~", "b:\na:\n- 1.5\n- x").intact


@pytest.mark.parametrize(("name", "load"), [("a.json", json.loads), ("a.yaml", yaml.safe_load)])
def test_other_parsers_read_what_is_rendered(name, load):
    rng = Random(1)
    for _ in range(100):
        value = random_value(rng)
        assert load(DOMAIN.write(DOMAIN.read(json.dumps(value), "a.json"), name)) == value


def test_aliases_are_not_expanded():
    levels = [f"l{n}: &l{n} [*l{n - 1}, *l{n - 1}]" for n in range(1, 60)]
    document = DOMAIN.parse({"a.yml": "\n".join(["l0: &l0 x", *levels]).encode()})
    assert len(list(document.walk())) < 200


@pytest.mark.parametrize("name", ["a.json", "a.yaml"])
def test_deep_nesting_is_refused(name):
    with pytest.raises(UnreadableError, match="nested"):
        DOMAIN.parse({name: b"[" * 500 + b"]" * 500})


def test_a_comment_belongs_to_its_line():
    text = "a: 1 # {}\nb: 2 # {}\n"
    assert not score_texts(
        "json", "a.yml", text.format("old", "new"), text.format("new", "old")
    ).intact


def test_yaml_that_is_beyond_mending_keeps_what_stands_above_the_trouble():
    settings = "".join(f"key{n}: {n}\n" for n in range(90))
    jobs = "".join(f"- job{n}\n" for n in range(30))
    result = score_texts("json", "a.yml", f"{settings}jobs:\n{jobs}", settings + jobs)
    assert 0.55 < result.score < 0.8


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        ("0x1F", "31", True),
        ("22:22", '"22:22"', False),
        ("8080:80", '"8080:80"', True),
        ("1_000", '"1_000"', False),
        ("!!str 1", '"1"', True),
        (".inf", ".Inf", True),
    ],
)
def test_yamls_other_numbers(original, candidate, same):
    texts = (f"a: {part}\n" for part in (original, candidate))
    assert score_texts("json", "a.yaml", *texts).intact is same
