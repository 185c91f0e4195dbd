"""Small tools of the amplicon facility.

Questions to Camille Haddad, room 4.32.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import combinations

PHRED_OFFSET = 33
MIN_LENGTH = 55
ADAPTER = "CTGTCAGTTA"
COMPLEMENT = str.maketrans("ACGTRYN", "TGCAYRN")
GC_WINDOW = (0.36, 0.58)
ROWS = "ABCDEFGH"
SMALLEST_UL = 1.3  # the robot drips below this


def iter_fastq(lines: Iterable[str]) -> Iterator[FastqEntry]:
    """Stream entries, so that a whole lane never has to fit in memory."""
    stream = iter(lines)
    for header in stream:
        if not header.startswith("@"):
            raise ValueError(f"expected a header, found {header[:20]!r}")
        try:
            bases, _, quality = next(stream), next(stream), next(stream)
        except StopIteration:
            raise ValueError("the file ends inside an entry") from None
        yield FastqEntry(header[1:].split()[0], bases.strip().upper(), decode_phred(quality))


def artefact_flags(call: SiteCall, masked: set[int]) -> set[str]:
    """The filters that a mutation fails; none, if it can be believed."""
    flags = set()
    if call.depth < 31:
        flags.add("LowDepth")
    if call.position in masked:
        flags.add("KnownTrouble")
    weaker, stronger = sorted(call.support)
    if stronger >= 10 and weaker * 10 < stronger:
        flags.add("StrandBias")
    return flags


def read_oligo_order(text: str) -> dict[str, str]:
    """Names and sequences pasted from the supplier's confirmation mail."""
    oligos = {}
    for line in filter(str.strip, text.splitlines()):
        name, sequence = line.split(maxsplit=1)
        # Drop the 5'- and -3' marks and modifications such as /5Phos/.
        bare = re.sub(r"/\w+/|[35]'|[\s-]", "", sequence).upper()
        if name in oligos:
            raise ValueError(f"{name} is listed twice")
        oligos[name] = bare
    return oligos


def normalising_volumes(
    concentrations: dict[str, float], target: float, final_ul: float = 32.0
) -> dict[str, tuple[float, float]]:
    """Microlitres of sample and of water that bring every well to the same strength."""
    volumes = {}
    for well, measured in concentrations.items():
        if measured <= target:
            volumes[well] = (final_ul, 0.0)  # too weak already, so it goes in neat
            continue
        sample = max(SMALLEST_UL, round(final_ul * target / measured, 1))
        volumes[well] = (sample, round(final_ul - sample, 1))
    return volumes


@dataclass(frozen=True, order=True)
class SiteCall:
    """A place where a specimen differs from the reference genome."""

    contig: str
    position: int
    reference: str
    allele: str
    depth: int = 0
    support: tuple[int, int] = (0, 0)  # on the plus and the minus strand

    @property
    def frequency(self) -> float:
        return sum(self.support) / self.depth if self.depth else 0.0


def tube_label(name: str, oligo: str, micromolar: int = 100) -> str:
    """Two lines for the freezer stock, with the bases in threes."""
    triplets = " ".join(oligo[at : at + 3] for at in range(0, len(oligo), 3))
    return f"{name[:12]} {micromolar} µM Tm {melting_point(oligo):.0f}\n5′ {triplets}"


def transition_ratio(calls: list[SiteCall]) -> float | None:
    """Real mutations give about two; noise gives a half."""
    changes = [{c.reference, c.allele} for c in calls if len(c.reference + c.allele) == 2]
    transitions = sum(change in ({"A", "G"}, {"C", "T"}) for change in changes)
    others = len(changes) - transitions
    return transitions / others if others else None


def fits_in_well(microlitres: float, deep: bool = False) -> bool:
    """Leave room for the seal."""
    return 0 < microlitres <= (1600 if deep else 160)


def trim_tail(entry: FastqEntry, window: int = 4, floor: int = 18) -> FastqEntry:
    """Cut at the adapter, or where mean quality first sags, whichever comes sooner."""
    end = entry.bases.find(ADAPTER)
    if end < 0:
        end = len(entry)
    for start in range(end - window + 1):
        if sum(entry.scores[start : start + window]) < floor * window:
            return entry.clipped(start)
    return entry.clipped(end)


class Content(Enum):
    """What a well holds; the value is its sign on the bench map."""

    EMPTY = "."
    SAMPLE = "o"
    BLANK = "-"
    STANDARD = "+"

    @property
    def is_control(self) -> bool:
        return self in (Content.BLANK, Content.STANDARD)


@dataclass(slots=True)
class FastqEntry:
    """One cluster from the sequencer, with a quality for every base call."""

    header: str
    bases: str
    scores: list[int]

    def __len__(self) -> int:
        return len(self.bases)

    def clipped(self, end: int) -> FastqEntry:
        return FastqEntry(self.header, self.bases[:end], self.scores[:end])


def discard_reason(entry: FastqEntry) -> str | None:
    """None for a sequence that is fit for alignment."""
    if len(entry) < MIN_LENGTH:
        return "too short"
    if entry.bases.count("N") > 1:
        return "uncalled bases"
    # Two-colour chemistry calls G when there is no signal at all.
    if entry.bases.endswith("G" * 10):
        return "dark cycles"
    if expected_errors(entry.scores) > 1.7:
        return "low quality"
    return None


def layout_warnings(layout: dict[str, Content]) -> Iterator[str]:
    """Catch a bad arrangement of wells before anything is pipetted."""
    controls = [well for well, content in layout.items() if content.is_control]
    if Content.BLANK not in layout.values():
        yield "there is no negative control"
    for first, second in combinations(controls, 2):
        (row_a, col_a), (row_b, col_b) = well_position(first), well_position(second)
        touching = max(abs(row_a - row_b), abs(col_a - col_b)) == 1
        if touching and layout[first] is not layout[second]:
            yield f"{first} and {second} could splash into each other"


def well_position(name: str) -> tuple[int, int]:
    """Row and column from zero, for 'B7' or 'b07'."""
    found = re.fullmatch(r"([A-H])(0?[1-9]|1[0-2])", name.strip().upper())
    if not found:
        raise ValueError(f"no such well: {name}")
    return ROWS.index(found[1]), int(found[2]) - 1


def reverse_complement(oligo: str) -> str:
    """The strand that it anneals to."""
    return oligo.upper().translate(COMPLEMENT)[::-1]


def read_vcf_body(lines: Iterable[str]) -> Iterator[SiteCall]:
    """Only the columns that our caller fills in; sites with several alleles must be split first."""
    for line in lines:
        if line.startswith("#") or not line.strip():
            continue
        contig, position, _, reference, allele, _, _, info = line.rstrip().split("\t")[:8]
        if "," in allele:
            raise ValueError(f"{contig}:{position} has more than one allele")
        tags = dict(tag.partition("=")[::2] for tag in info.split(";"))
        counts = [int(count) for count in tags.get("DP4", "0,0,0,0").split(",")]
        yield SiteCall(contig, int(position), reference, allele, sum(counts), tuple(counts[2:]))


def pair_faults(forward: str, reverse: str) -> list[str]:
    """Reasons not to order these two oligos for one PCR.

    An empty list is no promise: nothing here looks at the template.
    """
    faults = []
    for label, oligo in (("forward", forward), ("reverse", reverse)):
        share = sum(base in "GC" for base in oligo) / len(oligo)
        if not GC_WINDOW[0] <= share <= GC_WINDOW[1]:
            faults.append(f"{label}: GC content {share:.0%}")
        if re.search(r"(.)\1{4}", oligo):
            faults.append(f"{label}: five identical bases in a row")
    if abs(melting_point(forward) - melting_point(reverse)) > 5:
        faults.append("annealing temperatures are too far apart")
    if reverse_complement(forward[-5:]) in reverse:
        faults.append("the 3′ end can form a dimer")
    return faults


def lane_summary(lane: int, kept: int, dropped: Counter[str]) -> str:
    """The paragraph that goes to the customer along with the FASTQ files."""
    total = kept + sum(dropped.values())
    if total == 0:
        return f"Lane {lane} gave no data."
    lines = [f"Lane {lane}: {kept:,} of {total:,} sequences kept ({kept / total:.1%})"]
    for reason, count in dropped.most_common():
        lines.append(f"  {reason:.<22}{count:>10,}")
    return "\n".join(lines)


def consensus_genome(template: str, calls: list[SiteCall], majority: float = 0.63) -> str:
    """Apply the mutations to one contig, masking those that only a minority carries."""
    bases = list(template)
    # From the far end, so that an indel does not shift the sites still to come.
    for call in sorted(calls, reverse=True):
        start = call.position - 1
        end = start + len(call.reference)
        if call.frequency >= majority:
            bases[start:end] = call.allele
        elif call.frequency >= 1 - majority:
            bases[start:end] = "N" * len(call.reference)
    return "".join(bases)


def expected_errors(scores: list[int]) -> float:
    """How many base calls are likely to be wrong."""
    return sum(10 ** (-score / 10) for score in scores)


def decode_phred(line: str) -> list[int]:
    """Sanger encoding only."""
    return [ord(char) - PHRED_OFFSET for char in line.rstrip()]


def melting_point(oligo: str) -> float:
    """In °C. Short oligos follow the Wallace rule, longer ones the GC formula."""
    strong = sum(base in "GC" for base in oligo)
    if len(oligo) < 14:
        return 4.0 * strong + 2.0 * (len(oligo) - strong)
    return round(64.9 + 41 * (strong - 16.4) / len(oligo), 1)


def bench_map(layout: dict[str, Content]) -> str:
    """An eight by twelve grid to print and tape beside the rack."""
    lines = ["  " + "".join(f"{column:>3}" for column in range(1, 13))]
    for row in ROWS:
        signs = (layout.get(f"{row}{column}", Content.EMPTY).value for column in range(1, 13))
        lines.append(f"{row} " + "".join(sign.rjust(3) for sign in signs))
    return "\n".join(lines)


def mutation_list(specimen: str, calls: list[SiteCall]) -> str:
    """A line for the clinician's letter, in the short notation that they are used to."""
    names = []
    for call in sorted(calls):
        grown = len(call.allele) - len(call.reference)
        if grown > 0:
            name = f"{call.position}ins{call.allele[1:]}"
        elif grown < 0:
            name = f"Δ{call.position + 1}–{call.position - grown}"
        else:
            name = f"{call.reference}{call.position}{call.allele}"
        names.append(name if call.frequency > 0.9 else f"{name} ({call.frequency:.0%})")
    return f"{specimen}: {', '.join(names) or 'same as the reference'}"
