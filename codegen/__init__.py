"""Generates the files that follow from the protocol, the verb table and the in-page modules."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

Files = dict[str, str]
"""What a generator returns: the text of each file, by its path from the project's root."""
