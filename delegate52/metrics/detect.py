"""Which domain a file belongs to, from its name and the start of its content."""

import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterable
from fnmatch import fnmatchcase

from delegate52.documents.files import Files
from delegate52.documents.text import decode
from delegate52.domains.registry import built_in_specs, domain_names, spec_path
from delegate52.errors import InputError
from delegate52.metrics.spec import Detection, load_spec

_HEAD_BYTES = 6_000


def detect_domain(files: Files) -> str:
    """The domain that claims most of the bytes."""
    claims: Counter[str] = Counter()
    for name, content in sorted(files.items()):
        if domain := detect_file(name, content):
            claims[domain] += len(content)
    if not claims:
        raise InputError(
            f"{', '.join(sorted(files)[:3])}: cannot tell the domain from name or content; "
            "pass --domain (`delegate52 domains` lists them)"
        )
    return claims.most_common(1)[0][0]


def detect_file(name: str, content: bytes) -> str | None:
    """Name and content together beat the name alone, which beats the content alone."""
    name = name.rpartition("/")[2].lower()
    head = _head(content)
    rules = {domain: load_spec(spec_path(domain)).detect for domain in domain_names()}
    named = [domain for domain, rule in rules.items() if _fits(name, rule.names)]
    sharing = [domain for domain, rule in rules.items() if _fits(name, rule.shared_names)]

    def best(domains: Iterable[str], *, least: int) -> str | None:
        ranked = [
            (domain not in built_in_specs(), rules[domain].priority, marks, domain)
            for domain in domains
            if (marks := _marks(rules[domain], head)) >= least
        ]
        return max(ranked)[-1] if ranked else None

    confirmed = best(named + sharing, least=1)
    if confirmed and rules[confirmed].priority >= 0:
        return confirmed
    # A last resort, such as plain prose, gives way to any format that shows its marks.
    return best(named, least=0) or best(rules, least=1)


def _fits(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def _marks(rule: Detection, head: str) -> int:
    return sum(bool(re.search(pattern, head, re.MULTILINE)) for pattern in rule.content)


def _head(content: bytes) -> str:
    """Of a zip archive, the names of its members."""
    if not content.startswith(b"PK\x03\x04"):
        return decode(content[:_HEAD_BYTES])
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return "\n".join(f"zip:{member}" for member in archive.namelist()[:_HEAD_BYTES])
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return ""
