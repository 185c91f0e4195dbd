"""Serves the harness from inside a container. Standard library only, Python 3.7 or later.

It is the container's first process, so no script can signal it, and when it ends the
container ends.
"""
