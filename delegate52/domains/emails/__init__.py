"""Mail by RFC 5322 and MIME: one message, an mbox, or a thread of messages one after another."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Record
from delegate52.domains.base import TextDomain
from delegate52.domains.emails.mailbox import read_mailbox, write_mailbox


class Emails(TextDomain):
    name = "emails"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_mailbox(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_mailbox(records)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        head, gap, rest = text.partition("\n\n")
        spellings = {
            "headers unfolded": re.sub(r"\n[ \t]+", " ", head),
            "header names in capitals": re.sub(r"(?m)^[\w-]+:", lambda m: m[0].upper(), head),
            "the subject as an encoded word": re.sub(
                r"(?m)^(Subject: )([A-Za-z]+)(?= [A-Za-z])", r"\1=?utf-8?Q?\2?=", head
            ),
        }
        return {what: other + gap + rest for what, other in spellings.items()}


DOMAIN = Emails()
