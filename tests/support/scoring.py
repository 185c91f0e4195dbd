"""Short ways to ask what a domain makes of a change."""

import delegate52
from delegate52.documents.text import decode
from delegate52.metrics.examples import examples


class Example:
    """One of a domain's own single-file documents, to be changed by search and replace."""

    def __init__(self, domain, name):
        self.domain, self.name = domain, name
        self.text = decode(examples(domain)[name][name])

    def score(self, text):
        return score_texts(self.domain, self.name, self.text, text)

    def replacing(self, old, new, count=1):
        assert old in self.text
        return self.score(self.text.replace(old, new, count))


def score_texts(domain, name, original, candidate):
    return delegate52.score({name: original.encode()}, {name: candidate.encode()}, domain)


def damages(result):
    return [(found.kind, found.where, found.before, found.after) for found in result.damage]
