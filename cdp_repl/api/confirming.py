"""A person's answers to the commands that `--confirm-actions` holds."""

from cdp_repl.commands import Handle, verb
from cdp_repl.commands.confirmations import Confirmations
from cdp_repl.render import Column, Done, Table
from cdp_repl.wire.connection import Json

_COLUMNS = (Column("id", "key"), Column("command"), Column("url", "dim"))


class Confirming(Handle):
    @verb("confirm", group="Agents", does="answer")
    def confirm(self, id: str | None = None) -> Done | Table[Json]:
        """Let a command that waits for a person go on. Without an id, list those that wait."""
        confirmations = self._browser.state(Confirmations)
        if id is None:
            rows = [question._asdict() for question in confirmations.waiting]
            return Table(rows, _COLUMNS, noun="request")
        return Done(f"Allowed: {confirmations.answer(id, True).text}", id=id)

    @verb("deny", group="Agents", does="answer")
    def deny(self, id: str) -> Done:
        """Make a command that waits for a person fail, without running it."""
        question = self._browser.state(Confirmations).answer(id, False)
        return Done(f"Denied: {question.text}", id=id)
