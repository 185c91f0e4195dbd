"""Parses a relay's files once: the score, the inverse and the work check read the same ones."""

from collections.abc import Sequence
from functools import lru_cache

from delegate52.documents.files import Files
from delegate52.documents.model import Document, Record
from delegate52.domains.base import FileDomain
from delegate52.domains.registry import get_domain


@lru_cache(maxsize=48)
def parse_file(domain: str, name: str, content: bytes) -> Sequence[Record]:
    """Do not mutate the records."""
    return get_domain(domain).parse({name: content}).files.get(name, ())


def parse_files(domain: str, files: Files) -> Document:
    codec = get_domain(domain)
    if not isinstance(codec, FileDomain):  # another package's may need its files together
        return codec.parse(files)
    return Document({name: parse_file(domain, name, files[name]) for name in sorted(files)})
