"""Prints docs/domains.md from the specs in metrics/ and the generators' material."""

from delegate52.domains.registry import built_in_specs
from delegate52.metrics.spec import load_spec
from delegate52.tasks.generation.material import load_material

HEADING = """\
# Domains

What each domain compares, and what it takes for presentation. In all of them, encoding, a
byte-order mark and line ends are presentation, and comments count a little. [Method](method.md)
has the arithmetic and the limits. `scripts/domain_reference.py` writes this page from `metrics/`.
"""
OVERLAP = {
    "vocabulary": "share only vocabulary with `v1`",
    "passages": "recombine the passages of `v1`, so they are not held out",
}


def reference() -> str:
    return "\n".join([HEADING, *map(section, built_in_specs())])


def section(name: str) -> str:
    spec, material = load_spec(built_in_specs()[name]), load_material(name)
    files = ", ".join(f"`{pattern}`" for pattern in spec.detect.names + spec.detect.shared_names)
    return (
        f"## {name}\n\n{spec.format}{': ' if files else ''}{files}\n\n"
        f"- **Counts:** {spec.counts}\n"
        f"- **Presentation:** {'; '.join(rule.what for rule in spec.presentation)}.\n"
        f"- **Fresh tasks** reach {material.largest_tokens:,} tokens and "
        f"{OVERLAP[material.overlap]}.\n"
    )


if __name__ == "__main__":
    print(reference(), end="")
