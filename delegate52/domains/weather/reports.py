"""One weather report: its coded groups as fields, and its periods of change as children."""

import re
from collections.abc import Iterator, Mapping

from delegate52.documents.model import Record, written

_PHENOMENA = (
    "MI|PR|BC|DR|BL|SH|TS|FZ|DZ|RA|SN|SG|IC|PL|GR|GS|UP|BR|FG|FU|VA|DU|SA|HZ|PO|SQ|FC|SS|DS"
)
# In the order that the code prescribes.
_GROUPS = {
    "time": r"\d{6}Z",
    "modifier": r"AUTO|COR|NIL|RTD|CC[A-Z]",
    "validity": r"\d{4}/\d{4}|(?:TL|AT)\d{4}",
    "wind": r"(?:\d{3}|VRB|///)(?:P?\d{2,3}|//)(?:GP?\d{2,3})?(?:KT|MPS|KMH)|\d{3}V\d{3}",
    "visibility": r"CAVOK|\d{4}(?:NDV|[NSEW]{1,2})?|[PM]?\d{1,2}(?:/\d{1,2})?SM|\d|////",
    "runway range": r"R\d\d[LCR]?/[PM]?\d{4}(?:V[PM]?\d{4})?(?:FT)?/?[UDN]?",
    "weather": rf"[-+]?(?:VC)?(?:{_PHENOMENA}){{1,4}}|NSW",
    "clouds": r"(?:FEW|SCT|BKN|OVC|VV)(?:\d{3}|///)(?:CB|TCU|///)?|SKC|CLR|NSC|NCD",
    "temperature": r"M?\d\d/(?:M?\d\d)?",
    "pressure": r"[AQ]\d{4}|QNH\d{4}INS",
    "recent weather": rf"RE(?:{_PHENOMENA}){{1,3}}",
    "wind shear": r"WS\d{3}/\d{5,6}KT",
    "extremes": r"T[XN]M?\d\d/\d{4}Z",
}
_NAMES = ("station", *_GROUPS)
_GROUP = re.compile("|".join(f"({pattern})" for pattern in _GROUPS.values()))
_CHANGE = re.compile(r"FM\d{4}(?:\d\d)?|BECMG|TEMPO|INTER|NOSIG|PROB\d\d")
_TYPES = ("METAR", "SPECI", "TAF")


def is_coded(group: str) -> bool:
    return group == "RMK" or bool(_GROUP.fullmatch(group) or _CHANGE.fullmatch(group))


def read_report(groups: list[str], collective: str, line: int) -> Record:
    """`collective` is the type that the bulletin gave for reports that state none."""
    stated = groups.pop(0) if groups[0] in _TYPES else ""
    station = next(at for at, group in enumerate(groups) if group not in ("AMD", "COR", "RTD"))
    fields = {"type": stated, "station": groups[station]}
    if station:
        fields["amendment"] = " ".join(groups[:station])
    end = groups.index("RMK") if "RMK" in groups else len(groups)
    (_, main), *periods = _periods(groups[station + 1 : end])
    fields |= _conditions(main)
    fields["type"] = stated or collective or ("TAF" if "validity" in fields else "METAR")
    if end < len(groups):
        fields["remarks"] = " ".join(groups[end + 1 :])
    children = [Record("period", {"change": name} | _conditions(rest)) for name, rest in periods]
    return Record("report", fields, children, line)


def _periods(groups: list[str]) -> list[tuple[str, list[str]]]:
    periods: list[tuple[str, list[str]]] = [("", [])]
    for group in groups:
        change, conditions = periods[-1]
        if not _CHANGE.fullmatch(group):
            conditions.append(group)
        elif group == "TEMPO" and change in ("PROB30", "PROB40") and not conditions:
            periods[-1] = (f"{change} {group}", [])
        else:
            periods.append((group, []))
    return periods


def _conditions(groups: list[str]) -> dict[str, str]:
    """A group that is unknown or out of place goes under `after` the last one in place."""
    found: dict[str, list[str]] = {}
    reached, strayed = 0, False
    for group in groups:
        match = _GROUP.fullmatch(group)
        place = (match.lastindex or 0) if match else -1
        repeats = place == reached and not strayed and _NAMES[place] != "temperature"
        strayed = not (place > reached or repeats)
        reached = max(reached, place)
        found.setdefault(("after " if strayed else "") + _NAMES[reached], []).append(group)
    fields = {name: " ".join(each) for name, each in found.items()}
    if "temperature" in fields:
        fields["temperature"], _, fields["dew point"] = fields["temperature"].partition("/")
    return fields


def write_report(report: Record) -> str:
    fields = report.fields
    head = [fields.get(name, "") for name in ("type", "amendment", "station")]
    parts = [" ".join(filter(None, [*head, *_groups(fields)]))]
    for period in report.children:
        if period.kind == "period":
            parts.append(" ".join([period.fields["change"], *_groups(period.fields)]))
    text = ("\n  " if fields.get("type") == "TAF" else " ").join(parts)
    return f"{text} RMK {fields['remarks']}".rstrip() if "remarks" in fields else text


def _groups(fields: Mapping[str, str]) -> Iterator[str]:
    for name in _NAMES:
        if name == "temperature" and name in fields:
            yield f"{written(fields[name])}/{written(fields.get('dew point', ''))}"
        elif name != "station" and name in fields:
            yield written(fields[name])
        if f"after {name}" in fields:
            yield fields[f"after {name}"]
