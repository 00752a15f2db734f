"""Results, and how they look in a shell, a terminal and a notebook."""

from cdp_repl.render.result import Done, Result, Stacked, Text, as_data, as_json, as_text
from cdp_repl.render.table import Column, Table

__all__ = ["Column", "Done", "Result", "Stacked", "Table", "Text", "as_data", "as_json", "as_text"]
