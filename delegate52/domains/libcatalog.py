"""Library catalogues in MARCXML, the Library of Congress's MARC 21 slim schema."""

import re

from msgspec.structs import replace

from delegate52.documents.model import Record
from delegate52.domains.shapes.xml_tree import Vocabulary, XmlDomain

_CONTROL_NUMBER = "control number"


def _take_control_number(record: Record) -> Record:
    """Field 001 identifies its record, so it stays with it whatever else is dropped."""
    for field in record.children:
        is_plain = field.fields.keys() == {"tag", "text"} and not field.children
        if field.kind == "controlfield" and is_plain and field.fields["tag"] == "001":
            others = [other for other in record.children if other is not field]
            return record.with_fields({_CONTROL_NUMBER: field.fields["text"]}).with_children(others)
    return record


def _put_control_number(record: Record) -> Record:
    fields = dict(record.fields)
    if _CONTROL_NUMBER not in fields:
        return record
    number = Record("controlfield", {"tag": "001", "text": fields.pop(_CONTROL_NUMBER)})
    return replace(record, fields=fields, children=[number, *record.children])


class Libcatalog(XmlDomain):
    name = "libcatalog"
    vocabulary = Vocabulary(
        namespace="http://www.loc.gov/MARC21/slim",
        layouts={"record": "leader"},
        verbatim=frozenset(["leader", "controlfield"]),  # their meaning is by position
        refine={"record": _take_control_number},
        restore={"record": _put_control_number},
    )

    def respellings(self, text: str) -> dict[str, str]:
        return {"a field on one line": re.sub(r">\s+(<(?:\w+:)?subfield)", r">\1", text)}


DOMAIN = Libcatalog()
