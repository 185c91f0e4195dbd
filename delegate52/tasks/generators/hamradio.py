"""An ADIF log of operating sessions, with frequencies inside their bands and true lengths."""

from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta

from delegate52.tasks.generation.brief import Brief, Draft

_LAST_HOUR = 22


def generate(brief: Brief) -> Draft:
    stations, signals = brief.deal(brief["stations"]), brief.deal(brief["signals"])
    channels, times = brief.deal(brief["channels"]), _times(brief)
    lines = [brief["heading"], _tagged(brief["header"], "\n", "EOH"), ""]
    settings, conditions = [], []
    for number in range(brief.count):
        (setting, station), (condition, signal) = next(stations), next(signals)
        band, mode, span = next(channels)
        prefix, grid = brief.pick("regions")
        start = next(times)
        # Suffixes from QRA to QUZ are Q codes, and are not issued to stations.
        call = brief.fill(f"{prefix}Q<<R|S|T|U>>") + chr(ord("A") + brief.rng.randrange(26))
        report = "5<<5..9>>" + ("" if mode in ("SSB", "FM", "AM") else "9")
        fields = {
            "CALL": call,
            "QSO_DATE": f"{start:%Y%m%d}",
            "TIME_ON": start.strftime(brief["layout"]["time"]),
            "BAND": band,
            "FREQ": f"<<{span}>>",
            "MODE": mode,
            "RST_SENT": report,
            "RST_RCVD": report,
        }
        if brief.chance(0.6):
            fields["GRIDSQUARE"] = grid
        if brief.chance(0.4):
            fields["NAME"] = brief.rng.choice([n for n in brief["given_names"] if n.isascii()])
        fields |= {name: value for name, value in brief["extras"].items() if brief.chance(0.6)}
        if number < 3 or brief.chance(0.5):
            fields |= brief.pick("cards")
        fields["COMMENT"] = f"{station}; {signal}"
        filled = {name: brief.fill(value) for name, value in fields.items()}
        layout = brief["layout"]
        lines.append(_tagged(filled, layout["between"], "EOR", lower=layout.get("lower", False)))
        settings.append(setting)
        conditions.append(condition)
    answers = {"by-station": settings, "conditions": conditions}
    return Draft({brief["file"]: "\n".join(lines) + "\n"}, answers)


def _times(brief: Brief) -> Iterator[datetime]:
    """Well clear of midnight, so that a corrected clock changes no date."""
    day = datetime(brief.rng.randint(2018, 2024), brief.rng.randint(1, 12), 1)
    while True:
        day += timedelta(days=brief.rng.randint(1, 9))
        moment = day + timedelta(hours=brief.rng.randint(7, 19))
        for _ in range(brief.rng.randint(3, 14)):
            moment += timedelta(seconds=brief.rng.randint(200, 1300))
            if moment.hour >= _LAST_HOUR:
                break
            yield moment


def _tagged(fields: Mapping[str, str], between: str, end: str, *, lower: bool = False) -> str:
    case = str.lower if lower else str.upper
    tags = [f"<{case(name)}:{len(value)}>{value}" for name, value in fields.items()]
    return between.join([*tags, f"<{case(end)}>"]) + ("\n" if between == "\n" else "")
