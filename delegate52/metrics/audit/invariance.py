"""Rewrites that keep the meaning: each that scores below 1 is a false alarm."""

from collections.abc import Iterator

from msgspec import Struct

from delegate52.documents.files import Files
from delegate52.documents.text import decode, encode, is_binary
from delegate52.domains.base import FileDomain
from delegate52.metrics.result import Damage
from delegate52.metrics.scorer import Scorer
from delegate52.metrics.sources import source_bytes, source_text


class FalseAlarm(Struct, frozen=True):
    rewrite: str
    score: float
    first: Damage


def probe(scorer: Scorer) -> tuple[list[str], list[FalseAlarm]]:
    """The rewrites that were tried, and those that raised an alarm."""
    tried, alarms = [], []
    for what, files in _rewrites(scorer):
        tried.append(what)
        result = scorer.score(files)
        if not result.intact:
            alarms.append(FalseAlarm(what, result.score, result.damage[0]))
    return tried, alarms


def _rewrites(scorer: Scorer) -> Iterator[tuple[str, Files]]:
    yield "written again by the renderer", scorer.domain.render(scorer.document)
    for name, content in scorer.files.items():
        text = source_text(name, content)
        own = scorer.domain.rewrites(text, name) if isinstance(scorer.domain, FileDomain) else {}
        saved = {"through its text view": text} if is_binary(content) else {}
        saved |= {what: other for what, other in own.items() if other != text}
        variants = {what: source_bytes(name, other, content) for what, other in saved.items()}
        if not is_binary(content):
            variants |= _savings(text)
        for what, variant in variants.items():
            yield f"{name}: {what}", {**scorer.files, name: variant}


def _savings(text: str) -> dict[str, bytes]:
    saved = {
        "CRLF line ends": encode(text.replace("\n", "\r\n")),
        "a byte-order mark": encode("\ufeff" + text),
        "UTF-16": text.encode("utf-16", errors="surrogatepass"),
        "no final newline": encode(text.removesuffix("\n")),
        "a further final newline": encode(text + "\n"),
    }
    western = text.encode("cp1252", errors="replace")
    if not text.isascii() and decode(western) == text:
        saved["Windows-1252"] = western
    return saved
