"""Takes off what an editor may put on a value so that it looks neither old nor new."""

import unicodedata
from collections.abc import Sequence

from delegate52.documents.files import Files
from delegate52.metrics.sources import source_bytes, source_text


def undisguised(files: Files, known: Sequence[Files]) -> Files:
    """Each sign that the `known` files do not use becomes its plain form, or goes."""
    if any(files.items() <= other.items() for other in known):
        return files
    alphabet = {*" \n"}.union(*(source_text(*file) for other in known for file in other.items()))
    plain = dict(files)
    for name, content in files.items():
        text = source_text(name, content)
        foreign = [sign for sign in set(text) - alphabet if not _is_ordinary(sign)]
        if foreign:
            forms = {ord(sign): _plain_form(sign, alphabet) for sign in foreign}
            plain[name] = source_bytes(name, text.translate(forms), content)
    return plain


def _is_ordinary(sign: str) -> bool:
    return sign.isascii() and sign.isalnum()


def _plain_form(sign: str, alphabet: set[str]) -> str:
    return "".join(part for part in unicodedata.normalize("NFKC", sign) if part in alphabet)
