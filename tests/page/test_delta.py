"""`snapshot --delta` on large pages."""

import pytest

from cdp_repl import Timeout
from cdp_repl.page.snapshot.align import same_lines
from cdp_repl.wire.deadline import deadline


def test_thousands_of_scattered_changes_are_listed_exactly(show):
    page = show("".join(f"<a href=/{n}>r{n}</a> " for n in range(9000)))
    page.snapshot(interactive=True)
    page.eval("document.querySelectorAll('a').forEach((a, n) => n % 2 || a.remove())")
    delta = page.snapshot(interactive=True, delta=True)
    assert [(row.change, row.name) for row in delta] == [("-", f"r{n}") for n in range(0, 9000, 2)]


def test_comparing_obeys_the_deadline():
    with deadline(0), pytest.raises(Timeout):
        list(same_lines("abc", "cba"))
