"""Measures, on any file, whether a domain keeps what a score promises."""
