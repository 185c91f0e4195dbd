"""The connection table in fixed columns."""

import re
from collections.abc import Iterator, Sequence

from delegate52.documents.model import Record, opaque
from delegate52.domains.shapes.fixed_width import STRAY, Layout

COUNTS = Layout(
    "atoms 1-3, bonds 4-6, atom lists 7-9, unused 10-12, chiral 13-15, text entries 16-18, "
    "properties 31-33, version 35-39"
)
_ATOM = Layout(
    "x 1-10, y 11-20, z 21-30, element 32-34<, mass difference 35-36, charge code 37-39, "
    "parity 40-42, hydrogens 43-45, stereo care 46-48, valence 49-51, no hydrogens 52-54, "
    "reaction role 55-57, reaction part 58-60, mapping 61-63, inversion 64-66, exact change 67-69"
)
_BOND = Layout(
    "from 1-3, to 4-6, order 7-9, stereo 10-12, unused 13-15, topology 16-18, reacting 19-21"
)
_ATOM_LINE = re.compile(r"(?:[ \d.+-]{9}\d){3} \S")
_BOND_LINE = re.compile(r"(?:[ \d]{2}\d){3}")
_LISTED = re.compile(r"M  (CHG|RAD|ISO) +(\d)((?: +\d{1,3} +-?\d{1,3})+)")
_LISTS = {"CHG": "charge", "RAD": "radical", "ISO": "isotope"}
_CODES = {"1": "3", "2": "2", "3": "1", "5": "-1", "6": "-2", "7": "-3"}
_CODE_OF_CHARGE = {charge: code for code, charge in _CODES.items()}
_PER_LINE = 8


def without_zeros(fields: dict[str, str]) -> dict[str, str]:
    return {name: value for name, value in fields.items() if value != "0" or name in "xyz"}


def read_table(lines: Sequence[tuple[int, str]]) -> list[Record]:
    """A line is known by its shape, so that a wrong count costs nothing else."""
    parts: list[Record] = []
    atoms: list[Record] = []
    has_charges = False
    for number, line in lines:
        if _ATOM_LINE.match(line) and STRAY not in (fields := _ATOM.read(line)):
            atoms.append(Record("atom", without_zeros(fields), line=number))
            parts.append(atoms[-1])
        elif _BOND_LINE.match(line) and STRAY not in (fields := _BOND.read(line)):
            parts.append(Record("bond", without_zeros(fields), line=number))
        elif _apply_list(line, atoms):
            has_charges |= not line.startswith("M  ISO")
        elif line[1:3] == "  " and line[0] in "MAVGS":
            parts.append(Record("property", {"text": line}, line=number))
        elif line:
            parts.append(opaque(line, number))
    for atom in atoms:
        _settle_charge(atom.fields, has_charges)
    return parts


def _apply_list(line: str, atoms: list[Record]) -> bool:
    found = _LISTED.fullmatch(line)
    if not found:
        return False
    name, words = _LISTS[found[1]], found[3].split()
    values = dict(zip(map(int, words[::2]), words[1::2], strict=True))
    is_new = all(0 < at <= len(atoms) and name not in atoms[at - 1].fields for at in values)
    if not is_new or not len(values) == int(found[2]) == len(words) / 2:
        return False
    for at, value in values.items():
        atoms[at - 1].fields |= without_zeros({name: value})
    return True


def _settle_charge(fields: dict[str, str], has_charges: bool) -> None:
    """`M  CHG` overrules the atom block, whose code is kept only where the two disagree."""
    charge = _CODES.get(fields.get("charge code", ""))
    if charge and (not has_charges or charge == fields.get("charge")):
        fields["charge"] = charge
        del fields["charge code"]


def write_table(parts: Sequence[Record]) -> Iterator[str]:
    atoms = [part.fields for part in parts if part.kind == "atom"]
    for atom in atoms:
        code = _CODE_OF_CHARGE.get(atom.get("charge", ""), "0")
        yield _ATOM.write(dict.fromkeys(_ATOM.columns, "0") | {"charge code": code} | atom)
    for part in parts:
        if part.kind == "bond":
            yield _BOND.write(dict.fromkeys(_BOND.columns, "0") | part.fields)
    for tag, name in _LISTS.items():
        pairs = [f"{at:4}{atom[name]:>4}" for at, atom in enumerate(atoms, 1) if name in atom]
        for start in range(0, len(pairs), _PER_LINE):
            some = pairs[start : start + _PER_LINE]
            yield f"M  {tag}{len(some):3}{''.join(some)}"
    yield from (part.fields["text"] for part in parts if part.kind not in ("atom", "bond"))
