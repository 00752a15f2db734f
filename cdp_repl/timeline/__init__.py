"""The record of a run, step by step, as one HTML file."""
