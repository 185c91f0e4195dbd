"""A field survey as GeoJSON: points, lines and areas, each with what the surveyor noted."""

import json
from datetime import date, timedelta
from typing import Any

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.cues import FEWEST_ITEMS, deal_cues, label_words

_PER_DEGREE = 100_000
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))  # anticlockwise, as an outer ring must be


def generate(brief: Brief) -> Draft:
    rng = brief.rng
    day = date(rng.randint(2020, 2025), rng.randint(3, 8), 1)
    number = rng.randint(100, 600)
    crew = [brief.person() for _ in range(6)]
    themes, urgencies = deal_cues(brief, "themes"), deal_cues(brief, "urgencies")
    features = []
    answers: dict[str, list[str]] = {"by-theme": [], "urgency": []}
    for _ in range(max(brief.count, FEWEST_ITEMS)):
        (theme, thing), (urgency, remark) = next(themes), next(urgencies)
        shape, name = thing.split(": ")
        day += timedelta(days=rng.choice([0, 0, 1, 3]))
        number += rng.randint(1, 6)
        properties = {"name": name, "surveyed": day.isoformat(), "surveyor": rng.choice(crew)}
        properties |= json.loads(brief.fill(brief["properties"])) | {"remark": remark}
        feature = {"type": "Feature", "id": f"{brief['prefix']}{number}", "properties": properties}
        features.append(feature | {"geometry": _geometry(brief, shape)})
        answers["by-theme"].append(theme)
        answers["urgency"].append(urgency)
    head = json.dumps({"type": "FeatureCollection", **brief["members"]}, ensure_ascii=False)[:-1]
    rows = [json.dumps(feature, ensure_ascii=False) for feature in features]
    if brief.get("folded"):
        rows = [row.replace(', "geometry"', ',\n   "geometry"') for row in rows]
    text = head + ', "features": [\n  ' + ",\n  ".join(rows) + "\n]}\n"
    return Draft({brief["file"]: text}, answers, label_words(brief, "themes", "urgencies"))


def _geometry(brief: Brief, shape: str) -> dict[str, Any]:
    draw = brief.rng.randint
    x, y = (round(middle * _PER_DEGREE) + draw(-600, 600) for middle in brief["centre"])
    if shape == "Point":
        return {"type": shape, "coordinates": _position(x, y)}
    if shape == "Polygon":
        ring = [_position(x + dx * draw(12, 45), y + dy * draw(12, 35)) for dx, dy in _CORNERS]
        return {"type": shape, "coordinates": [[*ring, ring[0]]]}
    line = []
    for _ in range(draw(2, 5)):
        x, y = x + draw(8, 60), y + draw(-40, 40)
        line.append(_position(x, y))
    return {"type": shape, "coordinates": line}


def _position(x: int, y: int) -> list[float]:
    return [x / _PER_DEGREE, y / _PER_DEGREE]
