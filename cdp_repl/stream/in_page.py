"""Reaching `in_page.js`."""

from pathlib import Path

from cdp_repl.browser.frames import Frame
from cdp_repl.page.dom.world import World

_SCRIPT = Path(__file__).with_suffix(".js")


def viewers_world(frame: Frame) -> World:
    """Our world in a frame, with the functions that serve a viewer."""
    world = World.of(frame)
    world.load(_SCRIPT)
    return world
