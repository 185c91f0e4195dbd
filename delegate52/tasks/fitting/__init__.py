"""Fits the families of edits to what a file holds, and so makes a task of it."""
