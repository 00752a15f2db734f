"""An address that holds a token, which must not be saved with a notebook."""

import re
from contextlib import suppress
from typing import Any

from cdp_repl.errors import MissingExtra
from cdp_repl.files import caller_directory
from cdp_repl.redaction import EXACT, REDACTED
from cdp_repl.render import Done
from cdp_repl.render.kernel import in_kernel

_TOKEN = re.compile(r"(?<=\?token=)\S+")
_WHERE_IT_IS = (
    "The token is hidden, because notebooks are saved with their output. "
    '`_.data["url"]` has the address.'
)


class Address(Done):
    """A cell shows it as a link, whose target is no part of the cell's output."""

    _redactor = EXACT

    def _glance(self) -> str:
        if not is_in_cell():
            return super()._glance()
        return f"{_TOKEN.sub(REDACTED, self.message)}\n{_WHERE_IT_IS}"

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        if is_in_cell():
            with suppress(MissingExtra):
                from cdp_repl.stream.link_widget import show_links

                show_links([self.data["url"], *self.data.get("proxied", ())])
        return {}


def is_in_cell() -> bool:
    return in_kernel() and not caller_directory.get()  # which only a shell's call has
