"""An earnings call: remarks on figures that agree with each other, then analysts' questions.

In a piece, a line is `TOPIC|question|OFFICER|answer`.
"""

import textwrap
from collections.abc import Iterator
from itertools import chain, zip_longest

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.written_pieces import Cast, opening, piece_lines

_FEWEST_EXCHANGES = 3
_FULL_REMARKS_FROM = 9
_GENERAL = "general"
_Turn = tuple[str, str, str]
"""The speaker's slot, the topic, and the words."""


def generate(brief: Brief) -> Draft:
    cast, results = Cast(brief), _results(brief)
    roles = dict(brief["officers"])
    exchanges = opening(_exchanges(brief), max(brief.count, _FEWEST_EXCHANGES))
    parts = [list(_remarks(brief, len(exchanges))), list(_questions(brief, exchanges, roles))]
    blocks, topics = [cast.fill(brief["heading"].format_map(results))], []
    seconds = brief.rng.randint(2, 20)
    for heading, turns in zip(brief["parts"], parts, strict=True):
        blocks.append(heading)
        for speaker, topic, template in turns:
            text = cast.fill(template.format_map(results))
            role = cast.fill(roles.get(speaker, ""))
            cue = f"{cast[speaker]} {cast['s' + speaker[1:]]}" if speaker else "Operator"
            cue += brief["role"].format(role) if role else ""
            if brief.get("timed"):
                cue = f"[00:{seconds // 60:02}:{seconds % 60:02}] {cue}"
            seconds += len(text) // 14 + brief.rng.randint(1, 5)
            blocks.append(_laid_out(brief, brief["cue"].format(cue), text))
            topics.append(topic)
    speakers = {speaker for turns in parts for speaker, _, _ in turns if speaker}
    names = {cast["s" + speaker[1:]]: "NAME" for speaker in sorted(speakers)}
    answers = {"by-topic": topics, "mask-names": cast.proper_names() | names}
    return Draft({brief["file"]: "\n\n".join(blocks) + "\n"}, answers)


class _Results(dict[str, str]):
    def __missing__(self, slot: str) -> str:
        return f"{{{slot}}}"  # left for the cast


def _results(brief: Brief) -> _Results:
    """Amounts are worked in tenths of a million, and margins in tenths of a percent."""
    draw, currency = brief.rng.randint, brief["currency"]
    before = draw(*brief["revenue"]) * 10 + draw(0, 9)
    revenue = before * draw(1030, 1140) // 1000
    first = revenue * draw(540, 680) // 1000
    margin, gain = draw(*brief["margin"]) * 10 + draw(0, 9), draw(3, 19)
    profit = revenue * margin // 1000
    operating, capex = profit * draw(90, 125) // 100, profit * draw(25, 50) // 100
    cash, debt = revenue * draw(30, 55) // 100, revenue * draw(70, 110) // 100
    amounts = {
        "revenue": revenue,
        "before": before,
        "first_sales": first,
        "second_sales": revenue - first,
        "profit": profit,
        "operating": operating,
        "capex": capex,
        "free": operating - capex,
        "cash": cash,
        "debt": debt,
        "net_debt": debt - cash,
        "low": revenue * 101 // 5000 * 50,
        "high": revenue * 106 // 5000 * 50,
    }
    quarter = draw(0, 2)
    return _Results(
        {name: f"{currency}{tenths / 10:.1f} million" for name, tenths in amounts.items()},
        growth=f"{(revenue - before) * 100 / before:.1f}%",
        margin=f"{margin / 10:.1f}%",
        old_margin=f"{(margin - gain) / 10:.1f}%",
        gain=f"{gain * 10} basis points",
        helped=f"{gain * 10 + (hurt := draw(2, 9) * 10)} basis points",
        hurt=f"{hurt} basis points",
        quarter=brief["quarters"][quarter],
        next_quarter=brief["quarters"][quarter + 1],
        year=str(draw(2021, 2025)),
        cur=currency,
    )


def _exchanges(brief: Brief) -> list[str]:
    """The company's own questions, in turn with some of those that any company is asked."""
    common = brief.text("any-company.txt").splitlines()
    drawn = brief.rng.sample(common, brief["common_questions"])
    own = piece_lines(brief)
    later = chain(*zip_longest(drawn, own[_FEWEST_EXCHANGES:]))
    return [*own[:_FEWEST_EXCHANGES], *filter(None, later)]


def _remarks(brief: Brief, exchanges: int) -> Iterator[_Turn]:
    if exchanges < _FULL_REMARKS_FROM:
        yield "g2", _GENERAL, brief["results"][0]
        return
    yield "", _GENERAL, brief["welcome"]
    yield "g3", _GENERAL, brief["safe_harbor"]
    yield "g1", _GENERAL, brief["review"]
    yield "g2", _GENERAL, " / ".join(brief["results"])


def _questions(brief: Brief, exchanges: list[str], roles: dict[str, str]) -> Iterator[_Turn]:
    """Gives each new analyst a firm in `roles`."""
    introductions, left, analyst = brief.deal(brief["introductions"]), 0, ""
    for exchange in exchanges:
        topic, question, officer, answer = exchange.split("|", 3)
        if not left:
            number = len(roles) + 1
            analyst, left = f"g{number}", brief.rng.choice([2, 2, 3])
            roles[analyst] = f"{{k{number}}}"
            who = f"{{{analyst}}} {{s{number}}} of {roles[analyst]}"
            if len(exchanges) >= _FULL_REMARKS_FROM:
                yield "", _GENERAL, next(introductions).format(who)
        left -= 1
        yield analyst, topic, question
        yield officer, topic, answer
    yield "", _GENERAL, brief["farewell"]


def _laid_out(brief: Brief, cue: str, text: str) -> str:
    own_line = cue if cue.endswith("\n") else ""
    paragraphs = (text if own_line else cue + text).split(" / ")
    if width := brief.get("width"):
        paragraphs = [textwrap.fill(p, width, break_on_hyphens=False) for p in paragraphs]
    return own_line + "\n\n".join(paragraphs)
