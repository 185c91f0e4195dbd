"""An export of a service's records, as a JSON array, JSON Lines or a YAML list."""

import json
from datetime import datetime, timedelta
from typing import Any

import yaml

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.cues import FEWEST_ITEMS, deal_cues, label_words, with_values


def generate(brief: Brief) -> Draft:
    rng = brief.rng
    moment = datetime(rng.randint(2021, 2025), rng.randint(1, 12), 1)
    number = rng.randint(1000, 8000)
    staff = [brief.person() for _ in range(7)]
    topics, stages = deal_cues(brief, "topics"), deal_cues(brief, "stages")
    records = []
    answers: dict[str, list[str]] = {"by-topic": [], "stages": []}
    for _ in range(max(brief.count, FEWEST_ITEMS)):
        (topic, text), (stage, update) = next(topics), next(stages)
        moment += timedelta(seconds=rng.randint(300, 90_000))
        number += rng.randint(1, 9)
        record = with_values(
            brief.fill(brief["record"]),
            number=number,
            text=text,
            update=update,
            at=f"{moment.isoformat()}Z",
            staff=rng.choice(staff),
        )
        records.append(json.loads(record))
        answers["by-topic"].append(topic)
        answers["stages"].append(stage)
    # Even a short file must be far from the order that an edit asks for, largest first.
    amount, opening = brief["words"]["amount"], records[:4]
    for entry, value in zip(opening, sorted(entry[amount] for entry in opening), strict=True):
        entry[amount] = value
    files = {brief["file"]: _written(records, brief["layout"])}
    return Draft(files, answers, label_words(brief, "topics", "stages"))


def _written(records: list[Any], layout: str) -> str:
    if layout == "yaml":
        return yaml.safe_dump(records, allow_unicode=True, sort_keys=False, width=200)
    if layout == "indented":
        return json.dumps(records, ensure_ascii=False, indent=2) + "\n"
    lines = [json.dumps(record, ensure_ascii=False) for record in records]
    return "\n".join(lines) + "\n" if layout == "lines" else "[\n  " + ",\n  ".join(lines) + "\n]\n"
