"""Helpers behind the nightly jobs on alder.example.net."""

from __future__ import annotations

import hashlib
import math
import re
from collections import Counter, deque
from datetime import date, datetime, timedelta
from typing import NamedTuple

ACCESS_LINE = re.compile(r'(\S+) \S+ \S+ \[.+?\] "(\w+) (\S+)[^"]*" (\d{3}) (\d+|-)')
QUIET_PATHS = {"/healthz", "/favicon.ico", "/ping"}
KEEP_DAILY = 13
KEEP_WEEKLY = 7
STALE_AFTER = timedelta(hours=34)  # a day, and time for the copy itself
HEADINGS = {"feat": "New", "fix": "Repaired", "perf": "Faster"}
FREEZE_HOUR = 15


def renewal_moment(leaf: TlsLeaf, failures: int = 0) -> datetime:
    """When to ask the authority again.

    That is after two thirds of the lifetime, spread over a day by the first name
    so that we stay under its rate limit, and later after each failed attempt.
    """
    lifetime = leaf.expires - leaf.issued
    spread = hashlib.sha256(leaf.names[0].encode()).digest()[0] % 24
    backoff = min(2**failures - 1, 50)
    moment = leaf.issued + lifetime * 2 / 3 + timedelta(hours=spread + backoff)
    return min(moment, leaf.expires - timedelta(days=1))


def busiest_minute(arrivals: list[float]) -> int:
    """The most requests that came within any sixty seconds."""
    window: deque[float] = deque()
    peak = 0
    for moment in sorted(arrivals):
        window.append(moment)
        while moment - window[0] >= 60:
            window.popleft()
        peak = max(peak, len(window))
    return peak


def next_version(current: SemVer, kinds: set[str], breaking: bool) -> SemVer:
    """Before 1.0, a breaking change only raises the minor number."""
    if breaking and current.major > 0:
        return SemVer(current.major + 1, 0, 0)
    if breaking or "feat" in kinds:
        return SemVer(current.major, current.minor + 1, 0)
    return current._replace(patch=current.patch + 1)


class Hit(NamedTuple):
    """One request, as the front proxy saw it."""

    client: str
    method: str
    path: str
    status: int
    sent: int


def broken_pages_digest(hits: list[Hit], limit: int = 6) -> str:
    """The morning mail to site owners about what their visitors could not load."""
    failures = Counter(
        (hit.status, hit.path) for hit in hits if hit.status >= 400 and hit.path not in QUIET_PATHS
    )
    if not failures:
        return "No failed requests yesterday."
    rows = [f"{count:>6}× {code} {path}" for (code, path), count in failures.most_common(limit)]
    if len(failures) > limit:
        rows.append(f"… and {len(failures) - limit} more")
    return "\n".join(rows)


def read_access_log(lines: list[str]) -> tuple[list[Hit], int]:
    """The requests, and how many lines made no sense.

    Query strings are dropped at once, since they may hold personal data.
    """
    hits, garbled = [], 0
    for line in lines:
        found = ACCESS_LINE.match(line)
        if found is None:
            garbled += 1
            continue
        client, method, target, status, sent = found.groups()
        size = 0 if sent == "-" else int(sent)
        hits.append(Hit(client, method, target.partition("?")[0], int(status), size))
    return hits, garbled


def request_objection(method: str, path: str, body_bytes: int) -> int | None:
    """The status with which to turn a visitor away, if there is cause."""
    if method not in {"GET", "HEAD", "POST", "PUT", "DELETE"}:
        return 405
    if len(path) > 2048:
        return 414
    if not path.startswith("/") or ".." in path.split("/"):
        return 400
    if body_bytes > 31 * 1024**2:
        return 413
    return None


def archive_is_intact(content: bytes, recorded: str) -> bool:
    """Hold a restored copy against the sum in its manifest."""
    return hashlib.sha256(content).hexdigest() == recorded.strip().lower()


def expiry_reminder(leaves: list[TlsLeaf], now: datetime) -> str:
    """For the on-call channel; empty when there is nothing to worry about."""
    lines = []
    for leaf in sorted(leaves, key=lambda each: each.expires):
        days = leaf.days_left(now)
        if days > 25:
            break
        others = f" (+{len(leaf.names) - 1})" if len(leaf.names) > 1 else ""
        state = "EXPIRED" if days < 0 else f"{days} d left"
        lines.append(f"{state:>10}  {leaf.names[0]}{others}")
    return "\n".join(lines)


def snapshots_to_keep(days: list[date]) -> set[date]:
    """The newest few, then one for each recent week, and each year's first for good."""
    newest_first = sorted(set(days), reverse=True)
    keep = set(newest_first[:KEEP_DAILY])
    weeks: dict[tuple[int, int], date] = {}
    years: dict[int, date] = {}
    for day in newest_first:
        weeks.setdefault(day.isocalendar()[:2], day)
        years[day.year] = day  # overwritten until the earliest is left
    keep.update(list(weeks.values())[:KEEP_WEEKLY])
    return keep | set(years.values())


def changelog_section(version: SemVer, day: date, subjects: list[str]) -> str:
    """Markdown for customers, who are spared chores and refactorings."""
    commits = [split_commit_subject(subject) for subject in subjects]
    lines = [f"## {version} ({day.isoformat()})"]
    for kind, heading in HEADINGS.items():
        entries = [
            f"- {'**Breaking:** ' if breaking else ''}{summary}"
            for found, summary, breaking in commits
            if found == kind
        ]
        if entries:
            lines += ["", f"### {heading}", *entries]
    return "\n".join(lines)


def upload_rejections(leaf: TlsLeaf, sites: list[str], now: datetime) -> list[str]:
    """Why we will not install a chain that a customer bought elsewhere."""
    reasons = [f"does not cover {site}" for site in sites if not leaf_covers(leaf, site)]
    if leaf.issued > now:
        reasons.append("is not valid yet")
    elif leaf.days_left(now) < 10:
        reasons.append("has expired, or is about to")
    # Elliptic keys are short by nature.
    if leaf.key_bits not in (256, 384) and leaf.key_bits < 2048:
        reasons.append(f"has a key of only {leaf.key_bits} bits")
    return reasons


def latency_percentile(millis: list[float], share: float) -> float:
    """Nearest rank, so it is always a response time that really occurred."""
    ordered = sorted(millis)
    return ordered[max(0, math.ceil(share * len(ordered)) - 1)]


def signing_orders(hostnames: list[str], per_order: int = 28) -> list[list[str]]:
    """Bundle names for the authority, never mixing two customers' domains."""
    by_domain: dict[str, list[str]] = {}
    for name in sorted(set(hostnames)):
        by_domain.setdefault(".".join(name.split(".")[-2:]), []).append(name)
    return [
        names[start : start + per_order]
        for names in by_domain.values()
        for start in range(0, len(names), per_order)
    ]


def dump_alarms(history: list[tuple[datetime, int]], now: datetime) -> list[str]:
    """Grounds for doubting that last night's copy could be restored."""
    if not history:
        return ["never saved"]
    *earlier, (taken, size) = sorted(history)
    alarms = []
    if now - taken > STALE_AFTER:
        alarms.append(f"newest copy is from {taken:%Y-%m-%d}")
    # A full disk once gave us three weeks of neat, empty archives.
    if earlier and size < earlier[-1][1] * 0.70:
        alarms.append("much smaller than the one before")
    return alarms


class SemVer(NamedTuple):
    """A tag's three numbers, which compare as they should."""

    major: int
    minor: int
    patch: int

    def __str__(self) -> str:
        return "v" + ".".join(map(str, self))


def leaf_covers(leaf: TlsLeaf, hostname: str) -> bool:
    """Whether browsers will accept it for this site. A wildcard stands for one label only."""
    wanted = hostname.lower().rstrip(".")
    parent = wanted.partition(".")[2]
    return wanted in leaf.names or f"*.{parent}" in leaf.names


def snapshot_stamp(filename: str) -> tuple[str, datetime]:
    """Volume and time, from a name like 'shop-db_20240131T0215.tar.zst'."""
    volume, _, stamp = filename.split(".")[0].rpartition("_")
    if not volume:
        raise ValueError(f"{filename} is not one of our archives")
    return volume, datetime.strptime(stamp, "%Y%m%dT%H%M")


def archive_size_text(size: float) -> str:
    """Binary units, as the vault's invoice has them."""
    for unit in ("B", "KiB", "MiB", "GiB"):
        if size < 1024:
            return f"{size:.4g} {unit}"
        size /= 1024
    return f"{size:.1f} TiB"


def vault_statement(used: dict[str, int], quota: int) -> str:
    """Who takes up how much of the off-site store, largest first."""
    lines = []
    for volume, size in sorted(used.items(), key=lambda pair: (-pair[1], pair[0])):
        lines.append(f"{volume:<20}{archive_size_text(size):>12}{size / quota:>7.1%}")
    free = quota - sum(used.values())
    verdict = "left" if free >= 0 else "over; tell Chidi Rossi"
    lines.append(f"{archive_size_text(abs(free))} {verdict}")
    return "\n".join(lines)


def split_commit_subject(subject: str) -> tuple[str, str, bool]:
    """Type, summary and whether it breaks callers, from 'feat(api)!: drop XML'."""
    found = re.match(r"(\w+)(?:\([\w-]+\))?(!)?: +(.+)", subject)
    if not found:
        return "other", subject.strip(), False
    return found[1].lower(), found[3].rstrip("."), bool(found[2])


class TlsLeaf(NamedTuple):
    """The few facts about an installed X.509 chain that we act on."""

    names: tuple[str, ...]
    issued: datetime
    expires: datetime
    key_bits: int = 2048

    def days_left(self, now: datetime) -> int:
        return (self.expires - now).days


def rollout_waves(hosts: list[str]) -> list[list[str]]:
    """One canary gets the new build first; each later wave is twice as large."""
    waves, size = [], 1
    while hosts:
        waves.append(hosts[:size])
        hosts, size = hosts[size:], size * 2
    return waves


def deploy_blocker(live: SemVer, wanted: SemVer, when: datetime, approvals: int) -> str | None:
    """Why this build may not go out now. Patches are let through the weekend freeze."""
    if wanted <= live:
        return f"{wanted} is not newer than {live}"
    if approvals < (2 if wanted.major > live.major else 1):
        return "not enough reviewers have signed"
    frozen = when.weekday() > 4 or (when.weekday() == 4 and when.hour >= FREEZE_HOUR)
    if frozen and wanted[:2] != live[:2]:
        return "wait until Monday"
    return None


def read_x509_text(output: str) -> TlsLeaf:
    """Pick the dates and names out of what 'openssl x509 -text' prints."""
    moments = []
    for label in ("Not Before", "Not After"):
        found = re.search(rf"{label} ?: (.+) GMT", output)
        if not found:
            raise ValueError(f"no '{label}' line; is this a signing request?")
        # Days below ten are padded with a space.
        moments.append(datetime.strptime(" ".join(found[1].split()), "%b %d %H:%M:%S %Y"))
    names = tuple(name.lower() for name in re.findall(r"DNS:([\w*.-]+)", output))
    bits = re.search(r"\((\d+) bit\)", output)
    return TlsLeaf(names, moments[0], moments[1], int(bits[1]) if bits else 0)
