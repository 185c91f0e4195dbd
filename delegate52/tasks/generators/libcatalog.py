"""Brief MARC 21 records of one collection, each with a note on the library's copy."""

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.cue_deck import CueDeck, Names, is_cramped, item_count
from delegate52.tasks.generators.xml_text import block, document, leaf, line, remark

_LEADER = "00000nam a22000007a 4500"
_ARTICLES = ("A", "An", "The")


def generate(brief: Brief) -> Draft:
    kinds, copies = CueDeck(brief, "kinds"), CueDeck(brief, "copies")
    titles = Names("{}, part {}")
    number = brief.rng.randint(1000, 80000)
    records = []
    for at in range(item_count(brief)):
        number += brief.rng.randint(1, 90)
        fields = [
            leaf("leader", _LEADER),
            leaf("controlfield", f"{brief['prefix']}{number}", tag="001"),
            *_description(brief, titles.unique(kinds.draw())),
            _field("590", "  ", a=f"{copies.draw()}."),
        ]
        records += [remark(brief, 0.12 * bool(at)), block("record", fields)]
    root = block("collection", records, xmlns="http://www.loc.gov/MARC21/slim")
    answers = {"by-subject": kinds.answers, "conservation": copies.answers}
    return Draft({brief["file"]: document(root)}, answers, {"kinds": kinds.labels})


def _description(brief: Brief, title: str) -> list[str]:
    year = brief.rng.randint(*brief["years"])
    entered = brief.fill("<<21..25>>0<<1..9>><<10..28>>")
    fixed = f"{entered}s{year}    {brief['country']:<14}000 0 eng d"
    fields = [leaf("controlfield", fixed, tag="008")]
    if not is_cramped(brief) and brief.chance(brief["isbns"]):
        fields.append(_field("020", "  ", a=_isbn(brief)))
    family, given = brief.pick("family_names"), brief.pick("given_names")
    if has_author := not is_cramped(brief) and brief.chance(brief["authors"]):
        fields.append(_field("100", "1 ", a=f"{family}, {given}."))
    first_word = title.split()[0]
    skipped = len(first_word) + 1 if first_word in _ARTICLES else 0
    credit = brief.fill(f"<<|by >>{given} {family}.")
    statement = {"a": f"{title} /", "c": credit} if has_author else {"a": f"{title}."}
    fields.append(_field("245", f"{has_author:d}{skipped}", **statement))
    imprint = {"b": f"{brief.pick('publishers')},", "c": f"{year}."}
    if is_cramped(brief):
        return [*fields, _field("260", "  ", **imprint)]
    if brief.chance(0.2):
        fields.append(_field("250", "  ", a=brief.fill("<<2nd|3rd|Rev.>> ed.")))
    fields.append(_field("260", "  ", a=f"{brief.pick('places')} :", **imprint))
    extent, height = brief.fill(brief.pick("extents")), brief.fill("<<18..30>> cm.")
    fields.append(_field("300", "  ", a=extent, b=brief.pick("illustrations"), c=height))
    if brief.chance(0.4):
        tag, note = brief.pick("notes")
        fields.append(_field(tag, "  ", a=brief.fill(note)))
    return fields


def _field(tag: str, indicators: str, **subfields: str) -> str:
    parts = [leaf("subfield", text, code=code) for code, text in subfields.items()]
    return line("datafield", parts, tag=tag, ind1=indicators[0], ind2=indicators[1])


def _isbn(brief: Brief) -> str:
    digits = f"97819{brief.rng.randint(1_000_000, 9_999_999)}"
    total = sum(int(digit) * (3 if at % 2 else 1) for at, digit in enumerate(digits))
    return f"{digits}{-total % 10}"
