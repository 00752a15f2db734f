"""What was done in a session, as a script or a test that does it again."""

from cdp_repl.testing.export.by_hand import note_input
from cdp_repl.testing.export.notes import note_actions
from cdp_repl.testing.export.verbs import Exporting

__all__ = ["Exporting", "note_actions", "note_input"]
