"""Snapshots: capturing their rows, and labelling screenshots with their refs."""
