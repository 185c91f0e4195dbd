"""Transforms that only one domain has. Each module holds `TRANSFORMS`, by name."""
