"""The options that a session starts with, and applying them to its browser."""
