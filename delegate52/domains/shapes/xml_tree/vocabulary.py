"""What one XML format adds to XML: its names, its defaults and its equivalent spellings."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from delegate52.documents.model import Record
from delegate52.domains.shapes.xml_tree.nodes import XML_NAMESPACE, Element

_COMMON_PREFIXES = {
    XML_NAMESPACE: "xml",
    "http://www.w3.org/1999/xlink": "xlink",
    "http://www.w3.org/2001/XMLSchema-instance": "xsi",
}


class Vocabulary(Struct, frozen=True, kw_only=True):
    """An element becomes a record of its name, with its attributes and `text` as fields."""

    namespace: str = ""
    """How the format's namespace starts. Its elements go without a prefix, in any version."""
    prefixes: Mapping[str, str] = {}
    """The customary prefix of other namespaces. The rest are named `{namespace}local`."""
    layouts: Mapping[str, str] = {}
    """By element, its children in the schema's order. Each becomes a field of that element
    where it holds only text, except for those marked `*`, which stay records."""
    spellings: Mapping[str, Callable[[str], str]] = {}
    """The canonical form of a value, by `field` or by `element field`."""
    defaults: Mapping[str, Mapping[str, str]] = {}
    """By element, the canonical values that mean the same as no value."""
    verbatim: frozenset[str] = frozenset()
    """Elements in whose text every space counts."""
    flowing: frozenset[str] = frozenset()
    """Elements that mix text and markup, so that a space between the two counts."""
    one_line: frozenset[str] = frozenset()
    """Elements that are customarily written on one line."""
    starts_anew: Callable[[Element], bool] = lambda _: False
    """Whether a blank before this child of a flowing element means nothing after all."""
    refine: Mapping[str, Callable[[Record], Record | None]] = {}
    """By element, a last step of reading, children first. None stands for a default."""
    restore: Mapping[str, Callable[[Record], Record]] = {}
    """The inverse of `refine`, parents first."""

    def known_prefixes(self) -> dict[str, str]:
        return {**_COMMON_PREFIXES, **self.prefixes}

    def properties(self) -> dict[str, frozenset[str]]:
        """By element, the children that become its fields."""
        return {
            kind: frozenset(name for name in layout.split() if not name.endswith("*"))
            for kind, layout in self.layouts.items()
        }
