"""A listing of the files below a folder, as one of the usual tools prints it."""

from datetime import datetime, timedelta
from posixpath import basename, dirname
from stat import filemode

from delegate52.tasks.generation.brief import Brief, Draft

_FEWEST_FILES = 6
_PLAIN, _EXECUTABLE, _LINK = 0o100644, 0o100755, 0o120777


def generate(brief: Brief) -> Draft:
    kinds, topics = brief.deal(brief["kinds"]), brief.deal(brief["topics"])
    start = datetime(brief.rng.randint(2019, 2024), 1, 1)
    entries: dict[str, tuple[str, str, str]] = {}
    while len(entries) < max(brief.count, _FEWEST_FILES):
        (kind, pattern, size), (topic, stem) = next(kinds), next(topics)
        path = brief.fill(f"{brief.pick('folders')}/{pattern.format(stem)}")
        mode = _EXECUTABLE if path.endswith((".sh", ".pl")) else _PLAIN
        entries[path] = _line(brief, path, mode, int(brief.fill(size)), start), kind, topic
        if brief.chance(brief.get("links", 0)):
            link, target = f"{dirname(path)}/latest-{basename(path)}", basename(path)
            line = _line(brief, f"{link} -> {target}", _LINK, len(target.encode()), start)
            entries[link] = line, kind, topic
    lines, file_kinds, file_topics = zip(*(entries[path] for path in sorted(entries)), strict=True)
    heading = [f"# {line}" for line in brief["heading"]]
    answers = {"by-topic": list(file_topics), "file-kinds": list(file_kinds)}
    return Draft({brief["file"]: "\n".join([*heading, "", *lines]) + "\n"}, answers)


def _line(brief: Brief, path: str, mode: int, size: int, start: datetime) -> str:
    line: str = brief["line"].format(
        path=path,
        mode=mode,
        symbolic=filemode(mode),
        size=size,
        object=f"{brief.rng.getrandbits(48):012x}",
        owner=brief.rng.choice(brief.get("owners", [""])),
        modified=start + timedelta(minutes=brief.rng.randrange(700_000)),
    )
    return line
