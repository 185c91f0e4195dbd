"""How two values of one field are compared, by the field's type.

| type   | equal when                    | if not                                          |
|--------|-------------------------------|-------------------------------------------------|
| exact  | the same string               | wrong                                           |
| name   | the same but for letter case  | wrong                                           |
| number | the same number               | wrong                                           |
| value  | the same number or string     | as `text` if it has several words, else wrong   |
| text   | the same but for white space  | loses the words changed; wrong if a figure is   |
| prose  | the same but for white space  | loses the words changed, by their weight        |
| code   | the same string               | loses the tokens changed, and is wrong          |

A wrong value costs its record at least half its worth.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from delegate52.documents.numbers import NUMBER, canonical_number
from delegate52.metrics.spec import FieldSpec, FieldType

# Scripts without spaces are taken a character at a time.
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"
WORD = re.compile(rf"\d+(?:[.,:]\d+)+|[^\W{_UNSPACED}]+(?:['’][^\W\d]+)?|\w")
_TOKEN = re.compile(rf"(?<![\w)])[-−](?=\d)\d+(?:[.,]\d+)*|{WORD.pattern}|\S")
_DIGIT = re.compile(r"\d")
# No leading zero, plus sign or bare exponent: `007`, `+4420` and `12E3` are identifiers.
_QUANTITY = re.compile(r"-?(?:0|[1-9][0-9]*)?(?:\.[0-9]+(?:[eE][0-9]+)?|\.)?(?:[eE][-+][0-9]+)?")
_NEGATION = re.compile(r"no|not|never|none|nor|neither|nothing|nobody|without|cannot|\w+n['’]t")

_WORDED = ("text", "prose", "code")
_FIGURE_WEIGHT = 8.0
_NAME_WEIGHT = 3.0
_PUNCTUATION_WEIGHT = 0.3
_LEAST_SHARE = 0.001
_MAX_ALIGNED_TOKENS = 20_000


class Difference(NamedTuple):
    share: float
    """Of the value that was lost: above 0, at most 1."""
    wrong: bool


def _plain_text(value: str) -> str:
    value = " ".join(value.split())
    return value if value.isascii() else unicodedata.normalize("NFC", value)


def _plain_value(value: str) -> str:
    if not value.isascii():
        return unicodedata.normalize("NFC", value)
    if value.isalnum() or value[:1].isalpha():  # words and whole numbers, the common cases
        return value
    return canonical_number(value) if _QUANTITY.fullmatch(value) else value


CANONICAL: dict[FieldType, Callable[[str], str]] = {
    "exact": str,
    "name": str.casefold,
    "number": canonical_number,
    "value": _plain_value,
    "text": _plain_text,
    "prose": _plain_text,
    "code": str,
}


def may_have_words(rule: FieldSpec) -> bool:
    return rule.type in _WORDED or rule.type == "value"


def has_words(rule: FieldSpec, value: str) -> bool:
    """Whether part of the value can survive, so that it is compared word by word."""
    return rule.type in _WORDED or (rule.type == "value" and " " in value)


def is_strict(rule: FieldSpec, value: str) -> bool:
    """Whether losing the whole value leaves its record wrong."""
    if rule.soft or rule.type == "prose":
        return False
    return rule.type == "code" or not has_words(rule, value) or bool(_DIGIT.search(value))


def difference(rule: FieldSpec, before: str, after: str) -> Difference | None:
    """Between two canonical values; None if there is none."""
    if before == after or (rule.tolerance and _within(before, after, rule.tolerance)):
        return None
    if not has_words(rule, before):
        return Difference(1.0, not rule.soft)
    tokens = _TOKEN.findall(before)
    changes = list(_changes(tokens, _TOKEN.findall(after)))
    lost = sum(max(_weigh(gone), _weigh(new)) for gone, new in changes)
    share = min(1.0, max(_LEAST_SHARE, lost / (_weigh(tokens) or 1)))
    changed = " ".join(token for gone, new in changes for token in (*gone, *new))
    return Difference(share, is_strict(rule, changed + " "))


def _within(before: str, after: str, tolerance: float) -> bool:
    if not (NUMBER.fullmatch(before) and NUMBER.fullmatch(after)):
        return False
    return abs(Decimal(before) - Decimal(after)) <= Decimal(str(tolerance))


def _changes(before: list[str], after: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    if max(len(before), len(after)) > _MAX_ALIGNED_TOKENS:  # aligning is quadratic
        ours, theirs = Counter(before), Counter(after)
        yield list((ours - theirs).elements()), list((theirs - ours).elements())
        return
    for step in Levenshtein.opcodes(before, after):
        if step.tag != "equal":
            yield before[step.src_start : step.src_end], after[step.dest_start : step.dest_end]


def _weigh(tokens: Sequence[str]) -> float:
    return sum(map(_token_weight, tokens))


@lru_cache(maxsize=4096)
def _token_weight(token: str) -> float:
    if _NEGATION.fullmatch(token.lower()) or (not token.isalpha() and _DIGIT.search(token)):
        return _FIGURE_WEIGHT
    if token[0].isupper():
        return _NAME_WEIGHT
    return 1.0 if token[0].isalnum() else _PUNCTUATION_WEIGHT
