"""What the values of one field look like, and so which edits suit it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from msgspec import Struct

_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?")
_WORD = re.compile(r"[^\W\d_]{3}")
_DATE_FORMATS = (
    *("%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%d.%m.%Y", "%d/%m/%Y", "%m/%d/%Y"),
    *("%Y-%m-%d %H:%M:%S", "%Y-%m-%dT%H:%M:%S", "%Y-%m-%dT%H:%M:%SZ", "%Y%m%dT%H%M%SZ"),
)
_NOT_A_QUANTITY = re.compile(
    r"(?i)(?:\b|_)(?:id|no|number|serial|code|zip|fips|year|level|tag|key|phone|sequence"
    r"|format|qualifier|type|version)(?:\b|_)"
)
_MOST_CATEGORIES = 8
_LONGEST_NAME = 60
_LONGEST_EXAMPLE = 30


class Field(Struct, frozen=True):
    name: str
    """As the parser has it."""
    title: str
    """As the file's reader knows it."""
    values: Sequence[str]
    """As written; of the records that have one."""
    share: float
    """Of the records that have one."""
    titled: bool
    """The file itself spells the title out."""

    @property
    def distinct(self) -> int:
        return len(set(self.values))

    @property
    def phrase(self) -> str:
        """With an example, where the title is only our word for it."""
        example = next((v for v in self.values if v.isprintable() and "`" not in v), "")
        if self.titled or self.title == "text" or not 0 < len(example) <= _LONGEST_EXAMPLE:
            return self.bare_phrase
        return f"{self.bare_phrase} (such as `{example}`)"

    @property
    def bare_phrase(self) -> str:
        return f"`{self.title}`" if self.titled else self.title

    @property
    def is_number(self) -> bool:
        return not self.date_format and all(map(_NUMBER.fullmatch, self.values))

    @property
    def is_quantity(self) -> bool:
        return self.is_number and self.distinct > 2 and not _NOT_A_QUANTITY.search(self.title)

    @property
    def date_format(self) -> str:
        """Empty where day and month cannot be told apart."""
        fitting = [form for form in _DATE_FORMATS if all(_is_date(v, form) for v in self.values)]
        return fitting[0] if len(fitting) == 1 else ""

    @property
    def is_category(self) -> bool:
        commonest = Counter(self.values).most_common(1)[0][1]
        few = 2 <= self.distinct <= min(_MOST_CATEGORIES, len(self.values) / 2)
        few = few and (self.titled or self.title != "level")  # sections of two levels are no peers
        return few and commonest <= 0.85 * len(self.values) and self._is_short

    @property
    def is_key(self) -> bool:
        return self.share == 1 and self.distinct == len(self.values) and self._is_short

    @property
    def is_text(self) -> bool:
        worded = sum(bool(_WORD.search(value)) for value in self.values)
        return worded >= 0.8 * len(self.values) and self.distinct > 3

    @property
    def is_prose(self) -> bool:
        """Words with a meaning to judge, unlike call signs and time stamps."""
        text = "".join("".join(self.values).split())
        letters = sum(map(str.isalpha, text))
        return self.is_text and letters >= 0.7 * len(text) and not text.isupper()

    @property
    def is_name(self) -> bool:
        return self.is_text and self._is_short

    @property
    def is_alphabetic(self) -> bool:
        """Everyone would put them in the same order from A to Z."""
        initials = (unicodedata.normalize("NFKD", value)[:1] for value in self.values)
        plain = sum(initial.isascii() and initial.isalpha() for initial in initials)
        return self.is_name and plain >= 0.95 * len(self.values)

    @property
    def prose_words(self) -> int:
        """Identifiers and addresses have none."""
        return sum(word.isalpha() for value in set(self.values) for word in value.split())

    @property
    def _is_short(self) -> bool:
        return all(len(value) <= _LONGEST_NAME and "\n" not in value for value in self.values)


def _is_date(text: str, form: str) -> bool:
    try:
        moment = datetime.strptime(text, form)
    except ValueError:
        return False
    return 1500 < moment.year < 2200 and moment.strftime(form) == text
