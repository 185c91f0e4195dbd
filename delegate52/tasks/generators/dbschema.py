"""A schema of a subject's entities, and of the tables that grow up around each of them."""

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.cues import with_values


def generate(brief: Brief) -> Draft:
    rng = brief.rng
    entities = [(area, *text.split(": ")) for area, own in brief["areas"].items() for text in own]
    rng.shuffle(entities)
    mains = entities[: max(2, (brief.count + 2) // 3)]
    # Main tables come first in the plan, so that every reference points backwards.
    plan = [(entity, "entity", "") for entity in mains]
    satellites = [
        (entity, role, shape)
        for entity in mains
        for role, shapes in brief["satellites"].items()
        for shape in shapes
    ]
    for entry in rng.sample(satellites, max(0, min(len(satellites), brief.count - len(mains)))):
        plan.insert(rng.randint(plan.index((entry[0], "entity", "")) + 1, len(plan)), entry)
    parts = [f"-- {brief['heading']}"]
    for (_, entity, columns), role, shape in plan:
        if role == "entity":
            name, lines = entity, ["id %key%", *columns.split("; "), brief.fill(brief["stamp"])]
        else:
            suffix, _, body = brief.fill(shape).partition(": ")
            name, lines = f"{entity}_{suffix}", body.split("; ")
        body = ",\n".join(brief["indent"] + brief.fill(line) for line in lines if line)
        body = with_values(body, owner=brief["owner"], key=brief["key"], table=name, entity=entity)
        remark = (
            f"-- {brief.fill(brief.pick('remarks'))}\n" if parts[1:] and brief.chance(0.2) else ""
        )
        parts.append(f"{remark}CREATE TABLE {name} (\n{body}\n){brief['options']};")
    answers = {"by-area": [e[0] for e, _, _ in plan], "roles": [role for _, role, _ in plan]}
    words = {"areas": list(brief["areas"])}
    return Draft({brief["file"]: "\n\n".join(parts) + "\n"}, answers, words)
