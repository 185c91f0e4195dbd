"""Exact decimal numbers, whatever their spelling."""

import re

NUMBER = re.compile(r"([-+]?)(?=\.?[0-9])([0-9]*)(?:\.([0-9]*))?(?:[eE]([-+]?[0-9]{1,4}))?")
_PLAIN_DECIMAL = re.compile(r"-?(?:[1-9][0-9]{0,20}+\.[0-9]++|0\.0{0,20}+[1-9][0-9]*+)")
_MAX_ZEROS = 40


def canonical_number(text: str) -> str:
    """One spelling for each number, with no rounding: `1.50`, `+1.5` and `15e-1` give `1.5`.

    Text that is not a number comes back unchanged.
    """
    if text.isdigit() and text.isascii() and text[0] != "0" and len(text) <= _MAX_ZEROS:
        return str(text)  # the commonest case, and canonical as it is
    if _PLAIN_DECIMAL.fullmatch(text):
        return text.rstrip("0").removesuffix(".")
    number = NUMBER.fullmatch(text)
    if not number:
        return text
    sign, whole, fraction, exponent = number.groups("")
    digits = (whole + fraction).lstrip("0")
    significant = digits.rstrip("0")
    if not significant:
        return "0"
    point = len(digits) - len(fraction) + int(exponent or 0)
    return ("-" if sign == "-" else "") + _place_point(significant, point)


def _place_point(digits: str, point: int) -> str:
    if not -_MAX_ZEROS <= point <= len(digits) + _MAX_ZEROS:
        return f"0.{digits}e{point}"
    if point <= 0:
        return "0." + "0" * -point + digits
    if point >= len(digits):
        return digits.ljust(point, "0")
    return f"{digits[:point]}.{digits[point:]}"
