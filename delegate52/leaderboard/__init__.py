"""Submissions, their verification, and the static site."""
