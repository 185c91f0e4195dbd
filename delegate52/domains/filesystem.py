"""Listings of files: `MODE SIZE PATH`, and what git, ls, tar, du, tree and find print."""

import re
import stat
from collections.abc import Mapping, Sequence

from delegate52.documents.model import COMMENT, Record, Spelled, comment, opaque, written
from delegate52.domains.base import TextDomain
from delegate52.domains.shapes.outline import SECTION, in_reading_order, shown, under_sections
from delegate52.domains.shapes.sourcecode import check_depth
from delegate52.errors import UnreadableError

ENTRY, TOTAL = "entry", "total"
_SYMBOLIC = r"[-dlbcps](?:[-r][-w][-xsS]){2}[-r][-w][-xtT]"
_MODE = rf"(?P<mode>[0-7]{{3,6}}|{_SYMBOLIC})"
_SIZE = r"(?P<size>-|[0-9]{1,3}(?:,[0-9]{3})++|[0-9]++(?:[.,][0-9]++)?(?:[KMGT]i?B?|B)?)"
_WHEN = r"\d{4}-\d\d-\d\d \d\d:[\d:.]++(?: [-+]\d{4})?|\w++ ++\w++ ++(?:\d\d?:\d\d|\d{4})"
_OWNERS = r"(?P<owner>[^\s/]++)(?:(?:/|\s++)(?P<group>\S++))??"
_LAYOUTS = tuple(
    re.compile(layout + r"\s++(?P<path>.+)")
    for layout in (
        rf"(?P<mode>[0-7]{{6}}) (?P<object_type>blob|tree|commit) (?P<object>[0-9a-f]{{7,64}})"
        rf"(?: ++{_SIZE})?",
        r"(?P<mode>[0-7]{6}) (?P<object>[0-9a-f]{40,64}) (?P<stage>[0-3])",
        rf"(?:(?P<numbers>\d++(?:\s++\d++)?)\s++(?=[-dlbcps]))?{_MODE}(?P<attributes>[.+@])?\s++"
        rf"(?:(?P<links>\d++)\s++)?(?:{_OWNERS}\s++)??(?:(?P<device>\d++,\s++\d++)|{_SIZE})"
        rf"\s++(?P<modified>{_WHEN})",
        rf"{_MODE}\s++{_SIZE}",
        rf"{_SIZE}(?:\s++(?P<modified>\d{{4}}-\d\d-\d\d \d\d:\d\d))?(?=\t|  )",
    )
)
_DETAILED_TWIG = re.compile(r"\[ *+([^\[\]]++)\]  (.+)")
_BRANCH = re.compile(r"((?:[│|]?[ \xa0]{2,4}+)*+)(?:[├└]──?|[|`+\\]--)[ \xa0](.+)")
_TOTAL = re.compile(r"total \d\S*|\d+ director(?:y|ies)(?:, \d+ files?)?")
_BARE_PATH = re.compile(r"[^\s]+|[^\s/]*/.*")
_FILE_TYPES = {
    "-": stat.S_IFREG,
    "d": stat.S_IFDIR,
    "l": stat.S_IFLNK,
    "b": stat.S_IFBLK,
    "c": stat.S_IFCHR,
    "p": stat.S_IFIFO,
    "s": stat.S_IFSOCK,
}
_MAX_PATH = 4096


class FileSystem(TextDomain):
    name = "filesystem"

    def read(self, text: str, name: str) -> Sequence[Record]:
        records: list[Record] = []
        ancestors: list[tuple[int, Record]] = []
        for at, raw in enumerate(text.split("\n"), 1):
            if branch := _BRANCH.fullmatch(raw.rstrip()):
                records.append(_twig(branch[2], len(branch[1]), at, ancestors))
            elif raw.strip("│| \t\xa0"):
                records.append(_record(raw.strip(), at))
                if records[-1].kind != COMMENT:
                    ancestors = [(-1, records[-1])] if records[-1].kind == ENTRY else []
        return under_sections(records)

    def write(self, records: Sequence[Record], name: str) -> str:
        return "".join(_line(record) + "\n" for record in in_reading_order(records))

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "tabs between columns": re.sub(r"(?m)^(\d{6}) +([-\d]+) ", r"\1\t\2\t", text),
            "symbolic modes": re.sub(r"(?m)^100644(?= +\d+ )", "-rw-r--r--", text),
            "a slash after directories": re.sub(r"(?m)^040000 +- .*[^/\n]$", r"\g<0>/", text),
            "paths from ./": re.sub(r"(?m)^(\d{6} +[-\d]+ )(?=\w)", r"\1./", text),
        }


def _record(line: str, at: int) -> Record:
    if line.startswith("#"):
        return comment(line[1:].strip(), at)
    if _TOTAL.fullmatch(line):
        return Record(TOTAL, {"text": line}, line=at)
    if fields := _columns(line) or _twig_details(line):
        return _entry(fields, at)
    if not _BARE_PATH.fullmatch(line.partition(" -> ")[0]):
        return opaque(line, at)
    if line.endswith(":"):  # `ls -R` names each directory above its entries
        return Record(SECTION, {"name": line[:-1]}, line=at)
    return _entry({"path": line}, at)


def _columns(line: str) -> dict[str, str] | None:
    for layout in _LAYOUTS:
        if found := layout.fullmatch(line):
            return {name: value for name, value in found.groupdict().items() if value}
    return None


def _twig_details(text: str) -> dict[str, str] | None:
    """`tree` puts sizes and modes in brackets before the name."""
    found = _DETAILED_TWIG.fullmatch(text)
    return _columns(f"{found[1]}\t{found[2]}") if found else None


def _twig(name: str, indent: int, at: int, ancestors: list[tuple[int, Record]]) -> Record:
    """A line of `tree`, which also shows that its parent is a directory."""
    fields = _twig_details(name) or {"path": name}
    while ancestors and ancestors[-1][0] >= indent:
        ancestors.pop()
    check_depth(len(ancestors) - 1)
    if ancestors:
        parent = ancestors[-1][1].fields
        if len(parent["path"]) > _MAX_PATH:
            raise UnreadableError(f"a path is longer than the limit of {_MAX_PATH} characters")
        if "mode" not in parent:
            parent["type"] = "directory"
        fields["path"] = f"{parent['path'].rstrip('/')}/{fields['path']}"
    ancestors.append((indent, _entry(fields, at)))
    return ancestors[-1][1]


def _entry(fields: dict[str, str], at: int) -> Record:
    if "mode" in fields:
        fields["mode"] = Spelled(_octal(fields["mode"]), fields["mode"])
    if fields.get("mode", "12").startswith("12") and " -> " in fields["path"]:
        fields["path"], _, fields["target"] = fields["path"].partition(" -> ")
    path = fields["path"]
    if path.endswith("/") and not fields.get("mode", "").startswith("04"):
        fields["type"] = "directory"
    fields["path"] = path.rstrip("/").removeprefix("./") or "/"
    if re.fullmatch(r"[0-9]{1,3}(?:,[0-9]{3})+", size := fields.get("size", "")):
        fields["size"] = Spelled(size.replace(",", ""), size)
    elif size == "-":
        del fields["size"]
    return Record(ENTRY, fields, line=at)


def _octal(mode: str) -> str:
    """Six digits, as Git writes them: the file's type, then its permissions."""
    if mode[0].isdigit():
        return mode.zfill(6)
    bits = sum(1 << (8 - at) for at, flag in enumerate(mode[1:]) if flag not in "-ST")
    special = sum(0o4000 >> at for at, flag in enumerate(mode[3::3]) if flag in "sStT")
    return f"{_FILE_TYPES[mode[0]] | special | bits:06o}"


def _line(record: Record) -> str:
    if record.kind == ENTRY:
        return _entry_line(record)
    if record.kind == SECTION:
        return f"\n{shown(record, 'name')}:"
    return (("# " if record.kind == COMMENT else "") + shown(record, "text")).rstrip()


def _entry_line(entry: Record) -> str:
    fields = entry.fields
    path = shown(entry, "path")
    path = path.rstrip("/") + "/" if fields.get("type") == "directory" else path
    target = f" -> {shown(entry, 'target')}" if "target" in fields else ""
    size = written(fields.get("size") or fields.get("device", "-"))
    if "stage" in fields:
        return f"{shown(entry, 'mode', 'object', 'stage')}\t{path}{target}"
    if "object" in fields:
        column = f" {size:>7}" if "size" in fields else ""
        return f"{shown(entry, 'mode', 'object_type', 'object')}{column}\t{path}{target}"
    if "modified" in fields and "mode" in fields:
        mode = shown(entry, "numbers", "mode") + shown(entry, "attributes")
        owner = shown(entry, "links", "owner", "group")
        return f"{mode} {owner} {size:>8} {shown(entry, 'modified')} {path}{target}"
    if "mode" in fields:
        return f"{shown(entry, 'mode')} {size:>8} {path}{target}"
    if "size" in fields:
        return f"{shown(entry, 'size', 'modified')}\t{path}{target}"
    plain = _BARE_PATH.fullmatch(path) and not path.startswith("#")
    return f"{'' if plain else './'}{path}{target}"


DOMAIN = FileSystem()
