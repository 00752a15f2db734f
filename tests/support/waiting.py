import socket
import time
from contextlib import suppress

from cdp_repl.errors import PageHung


def until(condition, seconds=20):
    """The condition's first true value; fails the test if none comes in time."""
    end = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < end, f"still false after {seconds} s: {condition}"
        time.sleep(0.01)
    return value


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def patiently(ask):
    """The answer of a page that is only slow: under load, JupyterLab looks hung as it starts."""

    def answered():
        with suppress(PageHung):
            return [ask()]

    return until(answered, 90)[0]
