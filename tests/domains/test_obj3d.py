import pytest

from tests.support.scoring import Example, damages, score_texts

SHED = Example("obj3d", "garden_shed.obj")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("f -4 -3 -2", "f 11 12 13"),
        ("v 1.200 2.600 0.000", "v 1.2 2.6 0"),
        ("f 6 7 10\nf 8 5 9", "f 8 5 9\nf 6 7 10"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert SHED.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("f 6 7 10", "f 10 7 6"),
        ("garden_shed.mtl", "shed.mtl"),
        ("usemtl felt", "usemtl larch"),
        ("5/1/1", "5/1/2"),
        ("v 1.200 2.600", "v 1.200 2.601"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert not SHED.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(SHED.replacing("v 1.200 2.600", "v 1.200 2.060")) == [
        ("corrupted", "vertex 10, y", "2.600", "2.060")
    ]


def test_a_broken_record_costs_itself_alone():
    assert 0.96 < SHED.replacing("f 6 7 10", "f 6 7 99").score < 1


def test_renumbered_vertices_are_the_same_mesh():
    original = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"
    renumbered = "v 0 1 0\nv 0 0 0\nv 1 0 0\nf 2 3 1\n"
    assert score_texts("obj3d", "a.obj", original, renumbered).intact


def test_a_materials_properties_are_compared_by_name():
    original = "newmtl felt\nKd 0.2 0.2 0.2\nNs 10\n"
    result = score_texts("obj3d", "a.mtl", original, "newmtl felt\nns 12\nKd .2 .2 .20\n")
    assert damages(result) == [("corrupted", "material felt, Ns", "10", "12")]


@pytest.mark.parametrize(
    ("face", "same"),
    [("3/1 4/2 1/1 2/2", True), ("4/2 3/1 2/2 1/1", False), ("2/1 3/2 4/1 1/2", False)],
)
def test_a_face_may_start_at_any_corner_but_not_turn_over_or_turn_its_texture(face, same):
    mesh = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 1\nf {}\n"
    original, candidate = mesh.format("1/1 2/2 3/1 4/2"), mesh.format(face).replace("v 1", "v 1.0")
    assert score_texts("obj3d", "a.obj", original, candidate).intact == same


def test_a_polygon_of_many_corners_may_start_at_any_of_them():
    vertices = "".join(f"v {n} {n * n} 0\n" for n in range(200))
    corners = [str(n + 1) for n in range(200)]
    faces = (f"{vertices}f {' '.join(corners[n:] + corners[:n])}\n" for n in (0, 77))
    assert score_texts("obj3d", "a.obj", *faces).intact
