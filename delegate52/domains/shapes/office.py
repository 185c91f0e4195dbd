"""The zip of XML parts that Office files are (ECMA-376 part 2): read within limits, and written."""

import io
import posixpath
import re
import zipfile
import zlib
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from lxml import etree

from delegate52.errors import UnreadableError

Element: TypeAlias = etree._Element

MAX_EXPANDED_BYTES = 128 * 2**20
MAX_EXPANSION = 100
"""How many times its own size a file may unpack to, once past a size that is harmless."""
_HARMLESS_BYTES = 8 * 2**20
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)

SCHEMAS = "http://schemas.openxmlformats.org"
RELATIONSHIPS = f"{SCHEMAS}/officeDocument/2006/relationships"
_TYPES = "application/vnd.openxmlformats-"
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
NOT_XML = "\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff"
_NEEDS_ESCAPE = re.compile(f'[&<>"\t\n\r{NOT_XML}]')
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}
_ENTITIES |= {space: f"&#{ord(space)};" for space in "\t\n\r"}


class Relationship(NamedTuple):
    kind: str
    target: str
    """A part's name, or an address outside the file, which is never followed."""


class Package:
    def __init__(self, content: bytes) -> None:
        if content.startswith(b"\xd0\xcf\x11\xe0"):
            raise UnreadableError("protected by a password, or in the binary format of Office 2003")
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(content))
        except _ZIP_FAULTS as error:
            raise UnreadableError("not an Office file: no zip archive, or a cut-off one") from error
        self.parts = {i.filename.replace("\\", "/").lower(): i for i in self._archive.infolist()}
        self._limit = min(MAX_EXPANDED_BYTES, max(_HARMLESS_BYTES, MAX_EXPANSION * len(content)))
        self._unpacked = 0

    def main_part(self) -> str:
        return self.related("", "officeDocument")

    def related(self, part: str, kind: str) -> str:
        """The first part of a kind that `part` refers to; empty if there is none."""
        return next((to.target for to in self.relationships(part).values() if to.kind == kind), "")

    def relationships(self, part: str) -> dict[str, Relationship]:
        folder, name = posixpath.split(part)
        found = {}
        for entry in self.optional_xml(posixpath.join(folder, "_rels", f"{name}.rels")):
            target = entry.get("Target", "")
            if entry.get("TargetMode") != "External":
                target = posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/")
            kind = entry.get("Type", "").rpartition("/")[2]
            found[entry.get("Id", "")] = Relationship(kind, target)
        return found

    def optional_xml(self, part: str) -> Element:
        return self.xml(part) if part.lower() in self.parts else etree.Element("absent")

    def xml(self, part: str) -> Element:
        return self.parsed(part, self.unpack(part))

    @staticmethod
    def parsed(part: str, content: bytes) -> Element:
        if b"<!DOCTYPE" in content[:4096].replace(b"\0", b""):
            raise UnreadableError(f"{part} declares XML entities, which Office files never do")
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        try:
            root = etree.fromstring(content, parser)
        except etree.XMLSyntaxError as error:
            raise UnreadableError(f"{part} is broken or nested too deeply: {error.msg}") from error
        if root.getroottree().docinfo.internalDTD is not None:
            raise UnreadableError(f"{part} declares XML entities, which Office files never do")
        return root

    def unpack(self, part: str) -> bytes:
        info = self.parts.get(part.lower())
        if info is None:
            raise UnreadableError(f"the archive lacks {part or 'a main document'}")
        self._unpacked += info.file_size
        if self._unpacked > self._limit:
            limit = f"{MAX_EXPANDED_BYTES // 2**20} MiB or {MAX_EXPANSION} times its size"
            raise UnreadableError(f"unpacks to more than the limit of {limit}")
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise UnreadableError(f"{part} is compressed in a way that Office does not read")
        try:
            with self._archive.open(info) as stream:
                return stream.read(info.file_size)  # bounded, should the stated size be a lie
        except _ZIP_FAULTS as error:
            raise UnreadableError(f"{part} is damaged or encrypted") from error


class PackageWriter:
    """Parts are stored uncompressed and undated: builds of zlib differ, and so do clocks."""

    def __init__(self) -> None:
        self._parts: dict[str, str] = {}
        self._types: list[str] = []
        self._links: dict[str, list[str]] = {}

    def add(self, part: str, content_type: str, xml: str, *, source: str, kind: str) -> str:
        """Add a part that `source` refers to, and return the id of that reference."""
        self._parts[part] = xml
        content_type = f"{_TYPES}officedocument.{content_type}"
        self._types.append(tag("Override", PartName=f"/{part}", ContentType=content_type))
        target = posixpath.relpath(f"/{part}", posixpath.dirname(f"/{source}"))
        return self._relate(source, kind, Target=target)

    def link(self, source: str, address: str, kind: str = "hyperlink") -> str:
        return self._relate(source, kind, Target=address, TargetMode="External")

    def _relate(self, source: str, kind: str, **target: str) -> str:
        links = self._links.setdefault(source, [])
        name = f"rId{len(links) + 1}"
        links.append(tag("Relationship", Id=name, Type=f"{RELATIONSHIPS}/{kind}", **target))
        return name

    def finish(self) -> bytes:
        defaults = {"rels": f"{_TYPES}package.relationships+xml", "xml": "application/xml"}
        types = [tag("Default", Extension=e, ContentType=t) for e, t in defaults.items()]
        base = f"{SCHEMAS}/package/2006"
        listing = tag("Types", "".join(types + self._types), xmlns=f"{base}/content-types")
        parts = {"[Content_Types].xml": listing}
        for source, links in sorted(self._links.items()):
            folder, name = posixpath.split(source)
            xml = tag("Relationships", "".join(links), xmlns=f"{base}/relationships")
            parts[posixpath.join(folder, "_rels", f"{name}.rels")] = xml
        output = io.BytesIO()
        with zipfile.ZipFile(output, "w") as archive:
            for name, xml in (parts | self._parts).items():
                info = zipfile.ZipInfo(name)
                info.create_system = 0
                archive.writestr(info, _DECLARATION + xml)
        return output.getvalue()


def escape(text: str) -> str:
    return _NEEDS_ESCAPE.sub(_entity, text)


def _entity(found: re.Match[str]) -> str:
    return _ENTITIES.get(found[0], "\ufffd")


def tag(element: str, inner: str = "", /, **attributes: object) -> str:
    """`inner` is XML. `r_id` stands for `r:id`, and an empty attribute is left out."""
    start = element
    for name, given in attributes.items():
        if given != "":
            start += f' {name.replace("_", ":")}="{escape(str(given))}"'
    return f"<{start}>{inner}</{element}>" if inner else f"<{start}/>"


def local_name(element: Element) -> str:
    return _without_namespace(element.tag)


@lru_cache(maxsize=1024)
def _without_namespace(name: str) -> str:
    return name.rpartition("}")[2]


def attribute(element: Element | None, name: str, default: str = "") -> str:
    """In whatever namespace: strict and transitional files use different ones."""
    for key, given in () if element is None else element.items():
        if _without_namespace(key) == name:
            return str(given)
    return default


def whole_number(text: str | None, default: int = 0) -> int:
    return int(text) if text and len(text) < 12 and text.isdecimal() else default
