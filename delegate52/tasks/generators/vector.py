"""An SVG plan: labelled objects, each a group with a note on the state of the work."""

from math import isqrt

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.cue_deck import CueDeck, Names, item_count
from delegate52.tasks.generators.xml_text import block, document, leaf, remark

_CELL = 130
_MARGIN = 40


def generate(brief: Brief) -> Draft:
    kinds, states, names = CueDeck(brief, "kinds"), CueDeck(brief, "states"), Names()
    side = isqrt(item_count(brief) * 4 // 3) + 1
    extent = side * _CELL + 2 * _MARGIN
    body = [
        leaf("title", brief["title"]),
        leaf("rect", width=extent, height=extent, fill=brief["paper"]),
        leaf("text", brief["title"], x=12, y=26, **{"font-size": 14}),
    ]
    for number, cell in enumerate(brief.rng.sample(range(side * side), item_count(brief))):
        x, y = (_MARGIN + at * _CELL + brief.rng.randint(0, 30) for at in divmod(cell, side))
        parts = [
            leaf("desc", states.draw()),
            *(_shape(brief) for _ in range(brief.rng.choice([1, 1, 2]))),
            leaf(
                "text",
                names.unique(kinds.draw()),
                x=brief.rng.randint(2, 12),
                y=brief.fill("<<88..96>>"),
            ),
        ]
        group = block(
            "g", parts, id=f"{brief['prefix']}{cell + 1}", transform=f"translate({x} {y})"
        )
        body += [remark(brief, 0.1 * bool(number)), group]
    root = block(
        "svg",
        body,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {extent} {extent}",
        **{"font-family": brief["font"], "font-size": 11},
    )
    answers = {"layers": kinds.answers, "work-status": states.answers}
    return Draft({brief["file"]: document(root)}, answers, {"kinds": kinds.labels})


def _shape(brief: Brief) -> str:
    shape = dict(brief["shapes"][brief.pick("uses")])
    tag = shape.pop("tag")
    attributes = {name: brief.fill(template) for name, template in shape.items()}
    paint = {"fill": brief.pick("palette"), "stroke": brief["ink"]}
    if brief.get("inline_style"):
        paint = {"style": ";".join(f"{name}:{colour}" for name, colour in paint.items())}
    return leaf(tag, **attributes, **paint)
