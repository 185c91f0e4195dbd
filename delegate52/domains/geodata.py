"""GeoJSON (RFC 7946).

| kind             | fields                        | children                           |
|------------------|-------------------------------|------------------------------------|
| collection       |                               | features, members                  |
| feature          | id, id_type                   | properties, a geometry, members    |
| property, member | name, value, type             | JSON records, if an object or list |
| geometry         | type                          | positions, parts or geometries     |
| part             |                               | a line's or a ring's positions     |
| position         | longitude, latitude, altitude |                                    |

A member is anything else that an object holds (`bbox`, `crs`). The field `lacks` names the
required members that are absent or malformed.
"""

from collections.abc import Callable, Mapping, Sequence

from delegate52.documents.model import Record
from delegate52.domains.base import TextDomain
from delegate52.domains.shapes.jsontree import BRACKETS, json_rewrites, read_json, write_json

_AXES = ("longitude", "latitude", "altitude", "measure")
_TITLES = ("name", "title")


class Geodata(TextDomain):
    name = "geodata"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return [_read_top(record) for record in read_json(text)]

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_json([_as_json(record) for record in records])

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return json_rewrites(text)


class _Members:
    """An object's members, from which those that GeoJSON defines are taken one by one."""

    def __init__(self, record: Record) -> None:
        self._left = list(record.children)
        self._lacking: list[str] = []

    def optional(self, key: str, fits: Callable[[Record], bool]) -> Record | None:
        for at, member in enumerate(self._left):
            if member.fields.get("key") == key and fits(member):
                return self._left.pop(at)
        return None

    def required(self, key: str, fits: Callable[[Record], bool]) -> Record | None:
        member = self.optional(key, fits)
        if not member:
            self._lacking.append(key)
        return member

    def record(self, kind: str, fields: dict[str, str], parts: list[Record], line: int) -> Record:
        if self._lacking:
            fields["lacks"] = " ".join(self._lacking)
        return Record(kind, fields, [*(_named("member", m) for m in self._left), *parts], line)


def _is_array(record: Record) -> bool:
    return record.kind == "array"


def _is_object_or_null(record: Record) -> bool:
    return record.kind == "object" or record.fields.get("type") == "null"


def _is_bare_object(record: Record) -> bool:
    return record.kind == "object" and not record.fields


def _read_top(record: Record) -> Record:
    if not _is_bare_object(record):
        return record
    keys = {member.fields.get("key") for member in record.children}
    if "features" in keys:
        return _collection(record)
    return _feature(record) if keys & {"geometry", "properties"} else _geometry(record)


def _collection(record: Record) -> Record:
    members = _Members(record)
    members.required("type", lambda member: member.fields.get("value") == "FeatureCollection")
    listed = members.required("features", _is_array)
    items = listed.children if listed else ()
    features = [_feature(item) if _is_bare_object(item) else item for item in items]
    return members.record("collection", {}, features, record.line)


def _feature(record: Record) -> Record:
    members, fields = _Members(record), {}
    members.required("type", lambda member: member.fields.get("value") == "Feature")
    if identity := members.optional("id", lambda member: member.kind == "value"):
        fields["id"] = identity.fields["value"]
        if "type" in identity.fields:
            fields["id_type"] = identity.fields["type"]
    properties = members.required("properties", _is_object_or_null)
    parts = [_named("property", member) for member in (properties.children if properties else ())]
    titles = [p.fields.get("value") for p in parts if p.fields.get("name", "").lower() in _TITLES]
    geometry = members.required("geometry", _is_object_or_null)
    if geometry and geometry.kind == "object":
        parts.append(_geometry(geometry))
    feature = members.record("feature", fields, parts, record.line)
    if titles and titles[0]:
        feature.label = f'feature "{titles[0]}"'
    return feature


def _geometry(record: Record) -> Record:
    members = _Members(record)
    shape = members.required("type", lambda member: member.fields.keys() == {"key", "value"})
    fields = {"type": shape.fields["value"]} if shape else {}
    parts: list[Record] = []
    if fields.get("type") == "GeometryCollection":
        if listed := members.required("geometries", _is_array):
            parts = [_geometry(g) if _is_bare_object(g) else g for g in listed.children]
    elif coordinates := members.required("coordinates", _is_array):
        whole = _coordinates(Record("array", {}, coordinates.children, coordinates.line))
        if fields.get("type") == "Point":
            parts = [whole]
        else:
            parts = list(whole.children if whole.kind == "part" else coordinates.children)
    return members.record("geometry", fields, parts, record.line)


def _coordinates(record: Record) -> Record:
    if record.kind != "array" or record.fields:
        return record
    items = record.children
    numbers = [
        item.fields["value"]
        for item in items
        if item.fields.get("type") == "number" and "key" not in item.fields
    ]
    if 0 < len(numbers) == len(items) <= len(_AXES):
        return Record("position", dict(zip(_AXES, numbers, strict=False)), line=record.line)
    return Record("part", {}, [_coordinates(item) for item in items], record.line)


def _named(kind: str, member: Record) -> Record:
    if "key" not in member.fields:
        return member
    fields = dict(member.fields)
    name = fields.pop("key")
    if member.kind in BRACKETS:
        fields["type"] = member.kind
    return Record(kind, {"name": name, **fields}, member.children, member.line)


def _as_json(record: Record) -> Record:
    fields = record.fields
    if record.kind in ("collection", "feature", "geometry"):
        return _as_object(record)
    if record.kind == "position":
        axes = [fields[axis] for axis in _AXES if axis in fields]
        return Record("array", {}, [Record("value", {"value": n, "type": "number"}) for n in axes])
    if record.kind == "part":
        return Record("array", {}, [_as_json(part) for part in record.children])
    if record.kind in ("property", "member"):
        kind = fields["type"] if fields.get("type") in BRACKETS else "value"
        return Record(kind, {**fields, "key": fields["name"]}, record.children)
    return record


def _as_object(record: Record) -> Record:
    parts = [part for part in record.children if part.kind != "member"]
    foreign = [_as_json(part) for part in record.children if part.kind == "member"]
    if record.kind == "collection":
        shape, own = "FeatureCollection", {"features": _listing("array", parts)}
    elif record.kind == "feature":
        shape, own = "Feature", _feature_members(record, parts)
    else:
        shape = record.fields.get("type", "")
        key = "geometries" if shape == "GeometryCollection" else "coordinates"
        own = {key: _as_json(parts[0]) if shape == "Point" and parts else _listing("array", parts)}
    lacking = record.fields.get("lacks", "").split()
    defined = {"type": Record("value", {"value": shape}), **own}
    members = [part.with_fields({"key": k}) for k, part in defined.items() if k not in lacking]
    return Record("object", {}, [*members[:1], *foreign, *members[1:]])


def _feature_members(feature: Record, parts: list[Record]) -> dict[str, Record]:
    members = {}
    if "id" in feature.fields:
        typed = {"type": feature.fields["id_type"]} if "id_type" in feature.fields else {}
        members["id"] = Record("value", {"value": feature.fields["id"], **typed})
    members["properties"] = _listing("object", [p for p in parts if p.kind != "geometry"])
    geometries = (_as_json(part) for part in parts if part.kind == "geometry")
    members["geometry"] = next(geometries, Record("value", {"value": "null", "type": "null"}))
    return members


def _listing(kind: str, parts: list[Record]) -> Record:
    return Record(kind, {}, [_as_json(part) for part in parts])


DOMAIN = Geodata()
