"""What the reader must know of each tree-sitter grammar."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from msgspec import Struct

from delegate52.domains.code.optional import OF_JAVA, OF_RUST, OF_SCRIPTS, Trim


class Language(Struct, frozen=True):
    grammar: str
    suffixes: str
    mark: str
    """A pattern that tells the language where the file's name does not."""
    bodies: Mapping[str, str]
    """Nodes that hold statements or members, each with the token that opens it."""
    comma_lists: tuple[str, ...] = ()
    """The bodies whose members stand between commas."""
    optional_semicolons: bool = False
    is_script: bool = False
    trims: Mapping[str, Trim] = {}
    unordered_import: str = ""
    """The node of an import that runs nothing, so that its place among the others is free."""


def _bodies(braced: str, cases: str = "", parenthesised: str = "") -> dict[str, str]:
    openers = {"{": braced, ":": cases, "(": parenthesised}
    return {node: opener for opener, nodes in openers.items() for node in nodes.split()}


def _script(grammar: str, suffixes: str, mark: str) -> Language:
    braced = "statement_block class_body switch_body interface_body enum_body"
    bodies = _bodies(braced, "switch_case switch_default")
    return Language(
        grammar,
        suffixes,
        mark,
        bodies,
        ("enum_body",),
        optional_semicolons=True,
        is_script=True,
        trims=OF_SCRIPTS,
    )


_GO = _bodies(
    "block field_declaration_list interface_type expression_switch_statement "
    "type_switch_statement select_statement",
    "expression_case default_case type_case communication_case",
    "import_spec_list const_declaration var_spec_list",
)
_RUST = _bodies("block declaration_list field_declaration_list enum_variant_list match_block")
_JAVA = _bodies(
    "block class_body interface_body constructor_body switch_block annotation_type_body",
    "switch_block_statement_group",
)
_C = _bodies(
    "compound_statement field_declaration_list enumerator_list declaration_list", "case_statement"
) | {
    "preproc_if": "\n",
    "preproc_elif": "\n",
    "preproc_ifdef": "identifier",
    "preproc_else": "#else",
}
_LANGUAGES = (
    Language(
        "go", ".go", r"^package \w+$", _GO, optional_semicolons=True, unordered_import="import_spec"
    ),
    Language(
        "rust",
        ".rs",
        r"^(?:pub )?fn \w|^use \w+::",
        _RUST,
        ("field_declaration_list", "enum_variant_list", "match_block"),
        trims=OF_RUST,
        unordered_import="use_declaration",
    ),
    Language(
        "java",
        ".java",
        r"^(?:package|import) [\w.]+;|^public .*class ",
        _JAVA,
        trims=OF_JAVA,
        unordered_import="import_declaration",
    ),
    Language("c", ".c .h", r"^#\s*(?:include|define)", _C, ("enumerator_list",)),
    _script("typescript.typescript", ".ts .mts .cts", r"^(?:export )?interface |: string\b"),
    _script("typescript.tsx", ".tsx", "(?!)"),
    _script("javascript", ".js .mjs .cjs .jsx", ""),
)


def language_of(name: str, text: str) -> Language:
    suffix = PurePosixPath(name).suffix.lower()
    named = (language for language in _LANGUAGES if suffix in language.suffixes.split())
    marked = (language for language in _LANGUAGES if re.search(language.mark, text, re.MULTILINE))
    return next(named, None) or next(marked)
