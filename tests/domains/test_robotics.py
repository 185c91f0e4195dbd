import pytest

from tests.support.scoring import Example, damages

ARM = Example("robotics", "bench_arm.urdf")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('<origin xyz="0 0 0" rpy="0 0 0"/>', ""),
        ("0.001 0.001 0.001", "1e-3 1e-3  .001"),
        (">50<", ">50.0<"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert ARM.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (">50<", ">1<"),
        ("0.3 0.35 0.4 1", "0.3 0.35 0.5 1"),
        ('"0 -1 0"', '"0 1 0"'),
        ('<parent link="turret"', '<parent link="base"'),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert not ARM.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(ARM.replacing('upper="1.31"', 'upper="1.13"')) == [
        ("corrupted", "robot, joint shoulder, limit, upper", "1.31", "1.13")
    ]


def test_a_broken_record_costs_itself_alone():
    assert 0.93 < ARM.replacing("  </joint>\n", "").score < 1
