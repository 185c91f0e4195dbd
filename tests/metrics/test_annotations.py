import pytest

from tests.support.scoring import score_texts

FORMATS = [
    ("dns", "a.zone", "; {}\n", "{} 60 A 192.0.2.1\n"),
    ("infra", "a.tf", "# {}\n", 'variable "{}" {{}}\n'),
    ("json", "a.yaml", "  # {}\n", "  {}: 1\n"),
]


@pytest.mark.parametrize(("domain", "name", "note", "record"), FORMATS)
@pytest.mark.parametrize(
    ("arrangement", "same"),
    [
        ("z C c A a B1 B2 b", True),
        ("z A b B1 B2 c C a", True),
        ("z C a B1 B2 b A c", False),
        ("z A a B2 B1 b C c", False),
    ],
)
def test_a_comment_keeps_its_record_or_its_turn(domain, name, note, record, arrangement, same):
    def text(parts):
        return "".join((note if part.isupper() else record).format(part) for part in parts.split())

    result = score_texts(domain, name, text("z A a B1 B2 b C c"), text(arrangement))
    assert result.intact is same
