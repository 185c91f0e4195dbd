import pytest

import delegate52
from delegate52.metrics.audit.report import audit
from delegate52.metrics.examples import examples
from delegate52.metrics.scorer import Scorer
from tests.support.scoring import damages, score_texts

FEED = examples("transit")["feed"]


def replacing(name, old, new):
    assert old.encode() in FEED[name]
    return delegate52.score(FEED, {**FEED, name: FEED[name].replace(old.encode(), new.encode())})


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("stop_times.txt", "007,3,,1.50", '"007",3,0,1.5'),
        ("stop_times.txt", "07:10:00", "7:10:00"),
        ("routes.txt", "1F6FB2", "1f6fb2"),
        ("stops.txt", "stop_name", "Stop_Name"),
    ],
)
def test_another_spelling_is_not_damage(name, old, new):
    assert replacing(name, old, new).intact


@pytest.mark.parametrize(
    ("name", "old", "new", "where"),
    [
        ("stop_times.txt", "24:02:00,MKT", "00:02:00,MKT", "trip 901, call 2, departure_time"),
        ("stop_times.txt", "007,2", "7,2", "trip 402, call 2, stop_id"),
        ("stops.txt", "-0.62077", "0.62077", 'stop MKT "Market Cross", stop_lon'),
        ("trips.txt", "N9,WEEK", "n9,WEEK", "trip 901, route_id"),
    ],
)
def test_damage_is_named(name, old, new, where):
    assert [found[1] for found in damages(replacing(name, old, new))] == [f"{name}, {where}"]


def test_a_table_under_another_name_is_known_by_its_columns():
    text = FEED["trips.txt"].decode()
    result = score_texts("transit", "weekday.txt", text, text.replace("Moor Gate", "Moor"))
    assert result.damage[0].where == "trip 401, trip_headsign"


def test_a_lost_empty_column_damages_the_header_alone():
    result = score_texts("transit", "stops.txt", "stop_id,stop_url\nA,\nB,\n", "stop_id\nA\nB\n")
    assert [found[1] for found in damages(result)] == ["header, columns"]


def test_the_audit_takes_rows_that_trade_places_for_no_change():
    rows = "".join(f"day,{route}\n" for route in range(10, 20))
    report = audit(Scorer({"fare_rules.txt": f"fare_id,route_id\n{rows}".encode()}, "transit"))
    assert not report.blind_spots
