import pytest

from delegate52.domains.infra import DOMAIN
from delegate52.errors import UnreadableError
from tests.support.scoring import Example, damages, score_texts

EXAMPLE = Example("infra", "main.tf")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"eu-north-1b"]', '\n"eu-north-1b",\n]'),
        ("{ Role = ", '{ "Role" : '),
        ("lower(var.stage)", " lower( var.stage ) "),
        ('"aws_instance" "transcoder"', "aws_instance transcoder"),
        (
            '    Team   = "collections" # pays the bill\n    Budget = 4200',
            'Budget = 4200, Team = "collections" # pays the bill',
        ),
        ("{ prevent_destroy = true }", "{\nprevent_destroy = true\n}"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert EXAMPLE.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("var.vpc_id", '"var.vpc_id"'),
        ("? 3 : 1", "? 1 : 3"),
        ("<<-SCRIPT", "<<SCRIPT"),
        ("${local", "$${local"),
        ("lifecycle {", "lifecycle = {"),
        ('"eu-north-1a", "eu-north-1b"', '"eu-north-1b", "eu-north-1a"'),
    ],
)
def test_another_meaning_is_damage(old, new):
    assert not EXAMPLE.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(EXAMPLE.replacing("2210", "2201")) == [
        (
            "corrupted",
            'resource "aws_security_group" "upload", ingress, to_port, value',
            "2210",
            "2201",
        )
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"udp"\n  }\n}', '"udp"\n  }'),
        ('"c7g.large"', '"c7g.large'),
        ("4, i) }", "4, i }"),
    ],
)
def test_broken_syntax_costs_only_its_neighbourhood(old, new):
    assert 0.8 < EXAMPLE.replacing(old, new).score < 1


@pytest.mark.parametrize(
    "text", ["a {\n" * 5000, "a = " + "[" * 5000, "a = " + '"${' * 5000], ids=len
)
def test_deep_nesting_is_refused(text):
    with pytest.raises(UnreadableError, match="nested"):
        DOMAIN.parse({"main.tf": text.encode()})


def test_a_comment_belongs_to_its_line():
    text = "a = 1 # {}\nb = 2 # {}\n"
    assert not score_texts(
        "infra", "a.tf", text.format("old", "new"), text.format("new", "old")
    ).intact


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        ('a = "${max(1, var.n)}"', "a = max(1, var.n)", True),
        ("a = (\n  b ? 1 : 2\n)", "a = b ? 1 : 2", True),
        ('a = "${b - c}" * 2', "a = b - c * 2", False),
        ("a = (b + 1) * (c + 1)", "a = b + 1 * c + 1", False),
        (
            'provisioner "file" {}\nprovisioner "local-exec" {}',
            'provisioner "local-exec" {}\nprovisioner "file" {}',
            False,
        ),
    ],
)
def test_interpolations_and_the_order_of_provisioners(original, candidate, same):
    texts = (f'resource "x" "y" {{\n{part}\n}}\n' for part in (original, candidate))
    assert score_texts("infra", "main.tf", *texts).intact is same


@pytest.mark.parametrize("lost", ["  meta {\n", "  }\n"])
def test_a_lost_brace_leaves_the_rest_of_its_resource_in_place(lost):
    rest = "".join(f"  port_{n} = {n}\n" for n in range(30))
    text = f'resource "a" "b" {{\n  meta {{\n    name = "x"\n  }}\n{rest}}}\n'
    assert 0.9 < score_texts("infra", "a.tf", text, text.replace(lost, "")).score < 1
