"""Ledger journals, as the Ledger 3 manual's chapter "Journal Format" describes them."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Record
from delegate52.domains.accounting.reader import read_journal
from delegate52.domains.accounting.writer import write_journal
from delegate52.domains.base import TextDomain


class Accounting(TextDomain):
    name = "accounting"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_journal(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_journal(records)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "tabs for indentation": re.sub(r"(?m)^ +", "\t", text),
            "dates with hyphens": re.sub(r"(?m)^(\d{4})/(\d\d)/(\d\d)", r"\1-\2-\3", text),
            "no thousands marks": re.sub(
                r"(?m)^([ \t]+[^;\n]+?  +\$ ?-?\d{1,3}),(\d{3}\.\d\d)$", r"\1\2", text
            ),
            "the sign before the commodity": re.sub(
                r"(?m)^([ \t]+[^;\n]+?  +)\$ ?-([\d,.]+)$", r"\1-$\2", text
            ),
        }


DOMAIN = Accounting()
