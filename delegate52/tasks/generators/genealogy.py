"""A GEDCOM file of nineteenth-century families, whose links and dates agree with each other."""

from collections import deque

from msgspec import Struct

from delegate52.tasks.generation.brief import Brief, Draft

_LAST_PARENTS_BORN = 1862
_LINE = 72


class _Person(Struct):
    id: str
    sex: str
    given: str
    surname: str
    born: int
    links: list[str]
    alive_until: int = 0


def generate(brief: Brief) -> Draft:
    tree = _Tree(brief)
    while len(tree.people) < brief.count:
        tree.add_family()
    trades, grounds = brief.deal(brief["trades"]), brief.deal(brief["grounds"])
    lines = ["0 HEAD", *brief["header"], "1 SUBM @U1@", *brief["format"]]
    lines += ["0 @U1@ SUBM", f"1 NAME {brief['society']}"]
    livelihoods, evidence = [], []
    for person in tree.people:
        (livelihood, work), (ground, source) = next(trades), next(grounds)
        lines += _individual(brief, person, brief.fill(work), brief.fill(source))
        livelihoods.append(livelihood)
        evidence.append(ground)
    lines += [*tree.families, "0 @S1@ SOUR", f"1 TITL {brief['source']}", "0 TRLR"]
    answers = {"livelihoods": livelihoods, "evidence": evidence}
    return Draft({brief["file"]: "\n".join(lines) + "\n"}, answers)


class _Tree:
    def __init__(self, brief: Brief) -> None:
        self.brief = brief
        self.people: list[_Person] = []
        self.families: list[str] = []
        self._single: deque[_Person] = deque()
        self._numbers = {"I": brief.rng.randint(1, 300), "F": brief.rng.randint(1, 90)}
        self._names = {"M": brief.deal(brief["men"]), "F": brief.deal(brief["women"])}
        self._surnames = brief.deal(brief["surnames"])

    def add_family(self) -> None:
        brief, rng = self.brief, self.brief.rng
        first = self._single.popleft() if self._single else self._add("M", rng.randint(1801, 1815))
        second = self._add("F" if first.sex == "M" else "M", first.born + rng.randint(0, 4))
        husband, wife = (first, second) if first.sex == "M" else (second, first)
        id, year = self._id("F"), second.born + rng.randint(20, 26)
        self.families += [f"0 {id} FAM", f"1 HUSB {husband.id}", f"1 WIFE {wife.id}"]
        self.families += _event(brief, "MARR", year)
        for _ in range(min(rng.randint(1, 4), brief.count - len(self.people))):
            year += rng.randint(1, 3)
            child = self._add(rng.choice("MF"), year, husband)
            child.links.append(f"1 FAMC {id}")
            self.families.append(f"1 CHIL {child.id}")
            if year < _LAST_PARENTS_BORN and brief.chance(0.7):
                self._single.append(child)
        for parent in (husband, wife):
            parent.links.append(f"1 FAMS {id}")
            parent.alive_until = year

    def _add(self, sex: str, born: int, father: _Person | None = None) -> _Person:
        surname = father.surname if father else next(self._surnames)
        self.people.append(_Person(self._id("I"), sex, next(self._names[sex]), surname, born, []))
        return self.people[-1]

    def _id(self, letter: str) -> str:
        self._numbers[letter] += self.brief.rng.choice([1, 1, 2, 5, 13])
        return f"@{letter}{self._numbers[letter]}@"


def _individual(brief: Brief, person: _Person, work: str, source: str) -> list[str]:
    layout = brief["layout"]
    lines = [f"0 {person.id} INDI", f"1 NAME {person.given} /{person.surname}/"]
    if layout.get("name_parts"):
        lines += [f"2 GIVN {person.given}", f"2 SURN {person.surname}"]
    lines += [f"1 SEX {person.sex}", *_event(brief, "BIRT", person.born)]
    if brief.chance(layout["citations"]):
        lines += ["2 SOUR @S1@", f"3 PAGE {brief.fill(brief['page'])}"]
    if brief.chance(0.7) or brief.count < 12:
        died = max(person.alive_until, person.born + 30) + brief.rng.randint(1, 42)
        lines += _event(brief, "DEAT", died)
    lines += [brief.fill(line) for line in brief["extras"] if brief.chance(0.2)]
    if layout.get("paragraphs"):
        return [*lines, f"1 NOTE {work}", f"2 CONT {source}", *person.links]
    return [*lines, *_note(f"{work} {source}"), *person.links]


def _note(text: str) -> list[str]:
    """CONC must cut inside a word, since readers trim the ends of a line."""
    cuts = (at for at in range(_LINE, 0, -1) if " " not in text[at - 1 : at + 1])
    if len(text) <= _LINE:
        return [f"1 NOTE {text}"]
    cut = next(cuts)
    return [f"1 NOTE {text[:cut]}", f"2 CONC {text[cut:]}"]


def _event(brief: Brief, tag: str, year: int) -> list[str]:
    day = f"{brief.rng.randint(1, 28)} {brief.pick('months')} {year}"
    when = day if brief.chance(0.8) else brief.fill(f"<<ABT |ABT |CAL |>>{year}")
    return [f"1 {tag}", f"2 DATE {when}", f"2 PLAC {brief.pick('places')}"]
