"""An XSPF playlist whose tracks carry the compiler's notes."""

import re
from urllib.parse import quote

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.cue_deck import CueDeck, Names, is_cramped, item_count
from delegate52.tasks.generators.xml_text import block, document, leaves, line, remark


def generate(brief: Brief) -> Draft:
    kinds, rights, titles = CueDeck(brief, "kinds"), CueDeck(brief, "rights"), Names("{}, no. {}")
    albums = [
        (brief.fill(brief.pick("creators")), brief.fill(brief["album"]))
        for _ in range(item_count(brief) // 3 + 2)
    ]
    element = line if brief.get("compact") else block
    tracks = []
    for number in range(item_count(brief)):
        creator, album = brief.rng.choice(albums)
        title, note = kinds.draw_parts()
        title = titles.unique(title)
        on_album = not is_cramped(brief) and brief.chance(brief["on_album"])
        place = brief.rng.randint(1, 14) if on_album and brief.chance(0.8) else ""
        named = [title] if is_cramped(brief) else [f"{place:02}" if place else "", creator, title]
        name = re.sub(r'[/:?"]', "_", " - ".join(filter(None, named)))
        details = {
            "location": brief["root"] + quote(name) + brief.fill(brief["format"]),
            "title": title,
            "creator": creator,
            "annotation": f"{note}. {rights.draw()}.",
            "album": album if on_album else "",
            "trackNum": place,
            "duration": brief.rng.randint(*(1000 * end for end in brief["seconds"])),
        }
        tracks += [remark(brief, 0.08 * bool(number)), element("track", leaves(details))]
    head = {
        "title": brief["title"],
        "creator": brief.person(),
        "date": brief.fill("<<2021..2025>>-0<<1..9>>-<<10..28>>T<<10..22>>:<<10..59>>:00Z"),
    }
    body = [*leaves(head), block("trackList", tracks)]
    root = block("playlist", body, version="1", xmlns="http://xspf.org/ns/0/")
    answers = {"sets": kinds.answers, "clearance": rights.answers}
    return Draft(
        {brief["file"]: document(root)}, answers, {"kinds": kinds.labels, "root": brief["root"]}
    )
