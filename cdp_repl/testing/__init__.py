"""Assertions, and exporting a session as a script or a test."""
