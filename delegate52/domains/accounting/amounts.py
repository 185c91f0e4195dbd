"""Ledger amounts: an exact quantity and a commodity, on either side of it."""

import re
from decimal import Decimal
from typing import NamedTuple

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


class Amount(NamedTuple):
    quantity: Spelled
    commodity: str

    @property
    def decimal(self) -> Decimal:
        return Decimal(self.quantity)

    def __str__(self) -> str:
        return f"{self.quantity} {self.commodity}".strip()


def read_amount(text: str, decimal_comma: bool = False) -> Amount | None:
    """None for what is not a plain amount, such as an expression.

    As in Ledger, one comma before three digits marks thousands, and any other a decimal,
    unless the journal has declared a `decimal_comma`.
    """
    found = _AMOUNT.fullmatch(text)
    if (
        not found
        or (found["prefix"] and found["suffix"])
        or (found["sign"] and found["inner_sign"])
    ):
        return None
    digits = found["quantity"].replace(" ", "")
    declared = decimal_comma and _COMMA.fullmatch(digits)
    if not declared and _POINT.fullmatch(digits) and not digits.startswith("0,"):
        plain = digits.replace(",", "")
    elif _COMMA.fullmatch(digits):
        plain = digits.replace(".", "").replace(",", ".")
    else:
        return None
    sign = "-" if "-" in (found["sign"], found["inner_sign"]) else ""
    commodity = (found["prefix"] or found["suffix"] or "").strip('"')
    return Amount(Spelled(canonical_number(sign + plain), sign + found["quantity"]), commodity)


def write_amount(quantity: str, commodity: str) -> str:
    if not commodity:
        return quantity
    if not re.fullmatch(_COMMODITY, commodity):
        return f'{quantity} "{commodity}"'
    return f"{quantity} {commodity}" if commodity[0].isalpha() else commodity + quantity
