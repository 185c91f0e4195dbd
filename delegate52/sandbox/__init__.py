"""The container in which code written by a model runs."""
