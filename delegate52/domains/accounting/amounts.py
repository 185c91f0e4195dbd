"""Ledger amounts: an exact quantity and a commodity, on either side of it."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple, TypeAlias

from delegate52.documents.model import Spelled
from delegate52.documents.numbers import canonical_number

_COMMODITY = r'"[^"]+"|[^\s\d"\-+.,;@={}()\[\]*/]+'
_QUANTITY = r"[0-9]{1,3}(?: [0-9]{3}){1,9}(?:[.,][0-9]{1,30})?|[0-9][0-9,.]{0,60}|[.,][0-9]{1,60}"
_AMOUNT = re.compile(
    rf"(?P<sign>[-+]?)\s*(?:(?P<prefix>{_COMMODITY})\s*(?P<inner_sign>[-+]?)\s*)?"
    rf"(?P<quantity>{_QUANTITY})(?:\s*(?P<suffix>{_COMMODITY}))?"
)
_POINT = re.compile(r"(?:[0-9]{1,3}(?:,[0-9]{2,3})*,[0-9]{3}|[0-9]*)(?:\.[0-9]*)?")
_COMMA = re.compile(r"(?:[0-9]{1,3}(?:\.[0-9]{3})+|[0-9]*)(?:,[0-9]+)?")
_COMMA_FOR_ALL = re.compile(r"^(?:decimal-mark[ \t]++,|--decimal-comma)", re.MULTILINE)
_COMMA_FORMAT = re.compile(
    r"^(?:commodity|D|[ \t]++format)[ \t]++([^;\n]*[0-9],[0-9]++[^;\n.,]*+)(?:;|$)", re.MULTILINE
)

HasComma: TypeAlias = Callable[[str], bool]
"""Whether a commodity's decimal mark is the comma."""


class Amount(NamedTuple):
    quantity: Spelled
    commodity: str

    @property
    def decimal(self) -> Decimal:
        return Decimal(self.quantity)

    def __str__(self) -> str:
        return f"{self.quantity} {self.commodity}".strip()


def declared_commas(journal: str) -> HasComma:
    """For the whole journal, or for one commodity by a sample: `commodity 1.000,00 EUR`."""
    if "decimal-" in journal and _COMMA_FOR_ALL.search(journal):
        return lambda _: True
    samples = filter(None, (read_amount(text.strip()) for text in _COMMA_FORMAT.findall(journal)))
    declared = {each.commodity for each in samples if not _POINT.fullmatch(each.quantity.written)}
    return declared.__contains__


def read_amount(text: str, has_comma: HasComma = lambda _: False) -> Amount | None:
    """None for what is not a plain amount, such as an expression.

    As in Ledger, one comma before three digits marks thousands, and any other a decimal,
    unless the journal has declared that the commodity `has_comma`.
    """
    found = _AMOUNT.fullmatch(text)
    if (
        not found
        or (found["prefix"] and found["suffix"])
        or (found["sign"] and found["inner_sign"])
    ):
        return None
    digits = found["quantity"].replace(" ", "")
    commodity = (found["prefix"] or found["suffix"] or "").strip('"')
    declared = has_comma(commodity) and _COMMA.fullmatch(digits)
    if not declared and _POINT.fullmatch(digits) and not digits.startswith("0,"):
        plain = digits.replace(",", "")
    elif _COMMA.fullmatch(digits):
        plain = digits.replace(".", "").replace(",", ".")
    else:
        return None
    sign = "-" if "-" in (found["sign"], found["inner_sign"]) else ""
    return Amount(Spelled(canonical_number(sign + plain), sign + found["quantity"]), commodity)


def write_amount(quantity: str, commodity: str) -> str:
    if not commodity:
        return quantity
    if not re.fullmatch(_COMMODITY, commodity):
        return f'{quantity} "{commodity}"'
    return f"{quantity} {commodity}" if commodity[0].isalpha() else commodity + quantity
