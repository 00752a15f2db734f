"""Input to a page: actionability checks, the mouse, keys, fields, and what an action causes."""
