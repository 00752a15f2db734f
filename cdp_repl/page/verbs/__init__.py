"""The verbs of a page, and the elements that they return."""
