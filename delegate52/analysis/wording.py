"""Figures and excerpts as people read them."""

from os.path import commonprefix

UNKNOWN = "unknown"


def percent(share: float, digits: int = 1) -> str:
    """Never rounded to 100% or to 0%: sparse damage is still damage."""
    least = 10**-digits
    value = min(max(100 * share, least), 100 - least) if 0 < share < 1 else 100 * share
    return f"{value:.{digits}f}%"


def points(difference: float) -> str:
    """A difference between two shares, in percentage points."""
    return f"{100 * difference:+.2f}" if abs(difference) > 1e-12 else "0.00"


def dollars(cost: float | None) -> str:
    if cost is None:
        return UNKNOWN
    digits = 4 if 0 < abs(cost) < 0.1 else 2
    return f"{'-' * (cost < 0)}${abs(cost):,.{digits}f}"


def count(number: float | None) -> str:
    return UNKNOWN if number is None else f"{number:,.0f}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def duration(seconds: float) -> str:
    if seconds < 120:
        return f"{seconds:.1f} s"
    return f"{seconds / 60:.0f} min" if seconds < 7_200 else f"{seconds / 3_600:,.1f} h"


def shared_start(one: str, other: str) -> int:
    return len(commonprefix([one, other]))  # noqa: RUF071


def excerpt(text: str, focus: int, width: int) -> str:
    """At most `width` characters, with the one at `focus` among them."""
    start = max(0, focus - width // 4) if len(text) > width else 0
    end = start + width
    return "…" * bool(start) + text[start:end] + "…" * (end < len(text))


def one_line(text: str) -> str:
    """Without the control characters that XML and LaTeX refuse."""
    return "".join(filter(str.isprintable, " ".join(text.split())))


def encodable(text: str) -> str:
    """Models write halves of surrogate pairs, which no file can hold."""
    return text.encode(errors="replace").decode()


def editor_label(editor: str, model: str | None, *, simulated: bool) -> str:
    name = f"{model} ({editor})" if model else editor
    return f"{name} (simulated)" if simulated else name
