"""A research paper with a table of measurements, and its BibTeX database."""

import re
import unicodedata

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators import passages


def generate(brief: Brief) -> Draft:
    works = passages.labelled(brief, "works")[: max(passages.FEWEST_JUDGED, brief.count)]
    entries: dict[str, str] = {}
    for work in works:
        key, entry = _reference(brief, work.text)
        entries[key] = entry
    cited = {
        topic: [key for key, work in zip(entries, works, strict=True) if work.label == topic]
        for topic in brief["works"]
    }
    rows = _rows(brief, max(3, 2 * brief.count - 8))
    authors = [" \\and ".join(brief.person() for _ in range(brief.rng.randint(1, 3)))]
    brief = passages.with_lists(brief, authors=authors, rows=[len(rows)], **cited)
    opening, paragraphs = passages.written_passages(brief, brief.count * 4 // 5)
    stem = brief["bib"].removesuffix(".bib")
    table = brief["table"].strip().replace("ROWS", "\n".join(rows))
    ending = [table, f"\\bibliography{{{stem}}}", "\\end{document}\n"]
    paper = "\n\n".join([opening, *(paragraph.text for paragraph in paragraphs), *ending])
    answers = {
        "reading-lists": [work.label for work in works],
        "roles": ["", *(paragraph.label for paragraph in paragraphs)],  # no key for the abstract
    }
    files = {brief["file"]: paper, brief["bib"]: "\n".join(entries.values())}
    return Draft(files, answers, {"bib": brief["bib"], "bib_stem": stem, "topics": list(cited)})


def _rows(brief: Brief, count: int) -> list[str]:
    numbers = sorted(brief.rng.sample(range(1, count + count // 4 + 2), count))
    return [brief.fill(brief["row"].replace("NUMBER", f"{n:02}")) + " \\\\" for n in numbers]


def _reference(brief: Brief, title: str) -> tuple[str, str]:
    """Its key and its entry."""
    rng = brief.rng
    families = rng.sample(brief["family_names"], rng.choice([1, 2, 2, 3, 4]))
    year, page = rng.randint(1988, 2023), rng.randint(1, 900)
    form = brief.pick("entry_forms")
    fields = {
        "author": " and ".join(f"{family}, {brief.pick('given_names')}" for family in families),
        "title": title,
        **{name: brief.fill(value) for name, value in form["fields"].items()},
        "year": str(year),
    }
    if "pages" in fields:
        fields["pages"] = f"{page}--{page + rng.randint(3, 24)}"
    key = _letters(families[0]) + str(year) + max(map(_letters, title.split()), key=len)
    lines = "".join(f"  {name:<11} = {{{value}}},\n" for name, value in fields.items())
    return key, f"@{form['type']}{{{key},\n{lines}}}\n"


def _letters(word: str) -> str:
    return re.sub(r"\\[a-z]+|[^a-z]", "", unicodedata.normalize("NFKD", word).lower())
