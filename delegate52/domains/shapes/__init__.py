"""Readers and writers that several formats share."""
