"""A gettext catalogue: messages about an application's objects, in one language."""

import json
from collections.abc import Sequence

from delegate52.tasks.generation.brief import Brief, Draft


def generate(brief: Brief) -> Draft:
    blocks = [_header(brief)]
    messages = _messages(brief)[: brief.count]
    for _, _, sources, targets in messages:
        blocks.append("\n".join(_entry(brief, sources, targets)))
    answers = {
        "by-area": [area for area, *_ in messages],
        "message-types": [kind for _, kind, *_ in messages],
    }
    return Draft({brief["file"]: "\n\n".join(blocks) + "\n"}, answers)


def _messages(brief: Brief) -> list[tuple[str, str, list[str], list[str]]]:
    """Area, type, source forms and translated forms. The subject's own come early and often."""
    framed = []
    for area, *nouns in brief["objects"]:
        english, foreign = (noun.split("|") for noun in nouns)
        for (kind, source), target in zip(brief["frames"], brief["translations"], strict=True):
            forms = source.format(*english).split("|"), target.format(*foreign).split("|")
            framed.append((area, kind, *forms))
    brief.rng.shuffle(framed)
    for at, (area, kind, source, target) in enumerate(brief["passages"]):
        framed.insert(5 * at + brief.rng.randint(0, 4), (area, kind, [source], [target]))
    return framed


def _header(brief: Brief) -> str:
    revised = brief.fill("202<<2..5>>-0<<1..9>>-<<10..28>> <<10..19>>:<<10..59>>+0100")
    fields = [
        f"Project-Id-Version: {brief.fill(brief['project'])}",
        f"PO-Revision-Date: {revised}",
        f"Last-Translator: {brief.person()} <l10n@example.org>",
        f"Language-Team: <{brief['language']}@example.org>",
        f"Language: {brief['language']}",
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=UTF-8",
        "Content-Transfer-Encoding: 8bit",
        f"Plural-Forms: {brief['plurals']}",
    ]
    strings = [_quoted(field + "\n") for field in fields]
    return "\n".join([f"# {brief['heading']}", 'msgid ""', 'msgstr ""', *strings])


def _entry(brief: Brief, sources: Sequence[str], targets: Sequence[str]) -> list[str]:
    layout, lines = brief["layout"], []
    if brief.chance(0.12):
        lines.append(f"# {brief.fill(brief.pick('remarks'))}")
    if brief.chance(layout["notes"]):
        lines.append(f"#. {brief.fill(brief.pick('notes'))}")
    places = (f"{brief.pick('sources')}:{brief.rng.randint(12, 940)}" for _ in range(3))
    lines.append("#: " + " ".join(list(places)[: brief.rng.choice([1, 1, 2, 2, 3])]))
    flags = ["fuzzy"] * brief.chance(layout["fuzzy"]) + ["python-format"] * ("%(" in sources[0])
    if flags:
        lines.append(f"#, {', '.join(flags)}")
    if brief.chance(layout["contexts"]):
        lines.append(f"msgctxt {_quoted(brief.pick('contexts'))}")
    lines.append(f"msgid {_quoted(sources[0])}")
    if len(sources) == 1:
        return [*lines, f"msgstr {_quoted(targets[0])}"]
    lines.append(f"msgid_plural {_quoted(sources[1])}")
    return lines + [f"msgstr[{at}] {_quoted(target)}" for at, target in enumerate(targets)]


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
