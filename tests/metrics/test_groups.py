"""A broken first line costs that line, not all that its group holds."""

import pytest

import delegate52
from tests.support.scoring import Example, damages, score_texts

STOPS = [f'<trkpt lat="54.{n}1" lon="3.{n}7"><ele>{n + 80}</ele></trkpt>\n' for n in range(20)]
THEOREMS = [f"theorem t{n} : {n} + 1 = {n + 1} := rfl\n" for n in range(20)]


def track(tag, stops):
    return f"<gpx><trk><{tag}>\n{''.join(stops)}</{tag}></trk></gpx>"


def score_track(stops):
    return score_texts("geotrack", "a.gpx", track("trkseg", STOPS), track("trksag", stops))


def score_lean(first, theorems=THEOREMS):
    original = f"namespace N\n{''.join(THEOREMS)}end N\n"
    return score_texts("mathlean", "a.lean", original, f"{first}{''.join(theorems)}end N\n")


def test_a_misnamed_container_is_one_damage():
    result = score_track(STOPS)
    assert [(kind, old, new) for kind, _, old, new in damages(result)] == [
        ("corrupted", "trkseg", "trksag")
    ]
    assert 0.95 < result.score < 1


def test_damage_inside_a_misnamed_container_still_counts():
    assert score_track(STOPS[10:]).loss.deleted == pytest.approx(0.5, abs=0.05)
    assert score_track(STOPS[::-1]).loss.moved > 0.2


def test_children_that_fell_out_of_a_garbled_group_are_intact():
    result = score_lean("namespoce N\n")
    assert result.score > 0.9
    assert result.loss.moved == result.loss.deleted == 0


def test_damage_among_children_that_fell_out_still_counts():
    changed = [THEOREMS[0].replace("= 1", "= 2"), *THEOREMS[1:]]
    results = [score_lean("namespoce N\n", theorems) for theorems in (THEOREMS, changed)]
    assert len(results[1].damage) == len(results[0].damage) + 1
    assert results[1].score < results[0].score


def test_children_that_fell_into_the_group_before_are_intact():
    result = Example("edifact", "chandlery_order.edi").replacing("LIN+3+", "LZN+3+")
    assert [found.kind for found in result.damage] == ["corrupted"]


def test_children_taken_out_of_their_group_have_moved():
    assert score_lean("").loss.moved > 0.4


def test_children_beside_their_emptied_group_have_moved():
    shapes = "".join(f'<circle cx="{n}" cy="{n}" r="3"/>' for n in range(10))
    result = score_texts(
        "vector", "a.svg", f"<svg><g>{shapes}</g></svg>", f"<svg><g/>{shapes}</svg>"
    )
    assert result.loss.moved > 0.4


def test_a_file_has_no_first_line_to_garble():
    first, second = ("".join(part).encode() for part in (THEOREMS[:10], THEOREMS[10:]))
    merged = {"a.lean": first + b"-- b.lean\n" + second}
    assert delegate52.score({"a.lean": first, "b.lean": second}, merged).loss.moved > 0.2
