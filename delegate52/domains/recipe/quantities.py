"""An ingredient's amount, unit and name, in the spellings that cooks use."""

import re
import unicodedata
from fractions import Fraction

from delegate52.documents.model import Spelled
from delegate52.documents.numbers import canonical_number
from delegate52.domains.shapes.prose import passage

_SPELLINGS = {
    "g": "gram gramme gr",
    "kg": "kilogram kilo",
    "mg": "milligram",
    "ml": "millilitre milliliter",
    "cl": "centilitre centiliter",
    "dl": "decilitre deciliter",
    "l": "litre liter",
    "tsp": "teaspoon",
    "tbsp": "tablespoon tbs tbl",
    "oz": "ounce",
    "fl oz": "",
    "lb": "pound",
    "pint": "pt",
    "quart": "qt",
    "gallon": "gal",
    "pinch": "pinches",
    "dash": "dashes",
    "bunch": "bunches",
}
_COUNTED = ("cup", "clove", "can", "tin", "stick", "slice", "sprig", "handful", "packet", "sheet")
_UNITS = {
    spelling + plural: unit
    for unit, others in (_SPELLINGS | dict.fromkeys(_COUNTED, "")).items()
    for spelling in (unit, *others.split())
    for plural in ("", "s")
} | {"fluid ounce": "fl oz", "fluid ounces": "fl oz", "T": "tbsp", "t": "tsp"}
_GLYPHS = "¼½¾⅓⅔⅛⅜⅝⅞"
_FIGURE = (
    rf"(?:[0-9]{{1,6}} )?[0-9]{{1,3}}/[1-9][0-9]?|(?:[0-9]{{1,6}} ?)?[{_GLYPHS}]"
    r"|[0-9]{1,9}(?:[.,][0-9]{1,6})?"
)
_AMOUNT = re.compile(rf"(?>({_FIGURE})(?: ?(?:-|–|to) ?({_FIGURE}))?)(?= |[a-zA-Z])")
_UNIT = re.compile(r" ?((?:fl\.?|fluid) [a-z]+|[a-zA-Z]+)\.?(?= )")


def read_ingredient(text: str) -> dict[str, str]:
    amount = _AMOUNT.match(text)
    if not amount:
        return {"name": passage(text)}
    figures = "-".join(_figure(figure) for figure in amount.groups() if figure)
    fields: dict[str, str] = {"amount": Spelled(figures, amount[0])}
    rest = text[amount.end() :]
    if word := _UNIT.match(rest):
        spelling = word[1].replace(".", "")
        if unit := _UNITS.get(spelling) or _UNITS.get(spelling.lower()):
            fields["unit"], rest = Spelled(unit, word[0].strip()), rest[word.end() :]
    if not rest.startswith(" "):  # `7UP`
        return {"name": passage(text)}
    return fields | {"name": passage(rest.strip())}


def _figure(text: str) -> str:
    """A decimal where that is exact, else a fraction."""
    if text[-1] in _GLYPHS:
        text = f"{text[:-1]} {unicodedata.normalize('NFKC', text[-1]).replace('⁄', '/')}"
    if "/" not in text:
        thousands = re.fullmatch(r"[1-9][0-9]{0,2},[0-9]{3}", text)
        return canonical_number(text.replace(",", "" if thousands else "."))
    value = sum(map(Fraction, text.split()), Fraction())
    millionths = value * 10**6
    return canonical_number(f"{millionths}e-6") if millionths.denominator == 1 else str(value)
