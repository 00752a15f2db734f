"""Deliberate breaks: the line that a check reports, and words of its step in CHANGELOG.md."""

BREAKS = {}
