"""Seeded, format-blind abuse of a document, for property tests and for fuzzing."""

from delegate52.documents.text import is_binary
from delegate52.metrics.sources import source_bytes, source_text

SYNTAX = [*"\"'`()[]{}<>\\/|&;:,=#%*+-.@$^~\n\t \0", "<!--", "/*", '"""', "```", "\n\n"]
ODDITIES = ["9" * 5000, "1e999999", "²", "٣", "NaN", "\ud83d", "\u2028", "(" * 3000, " " * 3000]


def mangle(files, rng):
    name = rng.choice(sorted(files))
    content = files[name]
    if is_binary(content) and rng.random() < 0.3:
        at = rng.randrange(len(content))
        return {**files, name: content[:at] + rng.randbytes(3) + content[at + 3 :]}
    text = source_text(name, content)
    for _ in range(rng.choice([1, 1, 2, 5, 20])):
        text = _mangle_once(text, rng)
    return {**files, name: source_bytes(name, text, like=content)}


def _mangle_once(text, rng):
    start = rng.randrange(len(text) + 1)
    end = start + rng.choice([1, 1, 3, 20, 300])
    elsewhere = rng.randrange(len(text) + 1)
    return rng.choice(
        [
            text[:start],
            text[start:],
            text[:start] + text[end:],
            text[:start] + text[end:],
            text[:start] + rng.choice(SYNTAX) + text[start:],
            text[:start] + rng.choice(SYNTAX) + text[end:],
            text[:start] + rng.choice(ODDITIES) + text[start:],
            text[:elsewhere] + text[start:end] + text[elsewhere:],
        ]
    )
