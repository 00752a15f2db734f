"""The verbs that take snapshots and highlight elements."""

from copy import copy
from dataclasses import replace
from typing import Annotated

from cdp_repl.browser.tab import TabChannel
from cdp_repl.commands import Flag, PageHandle, verb
from cdp_repl.commands.dispatch import global_flags
from cdp_repl.errors import UsageError
from cdp_repl.page.dom.geometry import reveal
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.locate import Target, with_element
from cdp_repl.page.dom.stillness import wait_until_settled
from cdp_repl.page.snapshot.capture import View, take_snapshot
from cdp_repl.page.verbs.snapshot_result import Snapshot
from cdp_repl.render import Done

HIGHLIGHT_SECONDS = 3
_HIGHLIGHT = {
    "contentColor": {"r": 255, "g": 64, "b": 129, "a": 0.35},
    "paddingColor": {"r": 255, "g": 64, "b": 129, "a": 0.35},
    "borderColor": {"r": 216, "g": 27, "b": 96, "a": 0.9},
}


class SnapshotVerbs(PageHandle):
    @verb(
        "snapshot",
        group="See",
        does="read",
        replayed=False,
        brief="The page's elements, with refs. interactive: only controls and headings. urls:"
        " of links. selector, grep, viewport: only a part. delta: only what changed.",
        unlisted=("settle",),
    )
    def snapshot(
        self,
        *,
        interactive: Annotated[bool, Flag("-i")] = False,
        compact: Annotated[bool, Flag("-c")] = False,
        urls: Annotated[bool, Flag("-u")] = False,
        depth: Annotated[int | None, Flag("-d")] = None,
        selector: Annotated[Target | None, Flag("-s")] = None,
        grep: str | None = None,
        viewport: bool = False,
        delta: bool = False,
        settle: bool = False,
    ) -> Snapshot:
        """List the page's elements by role and name, with a ref for each that can be acted on.

        Args:
            interactive: Only what can be acted on, and headings.
            compact: Leave out unnamed structure that groups nothing.
            urls: Show where links lead.
            depth: Leave out what is nested more deeply than this.
            selector: Only the elements that this matches, and what is in them.
            grep: Only the lines that contain this text, and the lines that they are under.
            viewport: Only what is in view, with counts of what lies above and below.
            delta: Only the lines that differ from the last snapshot with these flags.
            settle: First wait up to 5 s for the page's requests and changes to end.
        """
        if depth is not None and depth < 0:
            raise UsageError(f"A depth cannot be {depth}.", "Give 0 for the top level only.")
        unsettled = wait_until_settled(self._tab) if settle else ""
        view = View(interactive, compact, urls, depth, selector, grep, viewport)
        limit = (global_flags.get() or {}).get("max_output")
        capture = take_snapshot(self._tab, view, delta=delta, limit=limit)
        if unsettled:
            note = f"{capture.note}\n… the page had not settled: {unsettled}.".strip()
            capture = replace(capture, note=note)
        return Snapshot(capture)

    @verb(
        "highlight",
        group="See",
        does="interact",
        needs="rendering",
        profile="debug",
        replayed=False,
    )
    def highlight(self, target: Target) -> Done:
        """Scroll to an element and mark it for three seconds, without touching the page's DOM.

        Args:
            target: A ref or a selector.
        """
        return with_element(self._tab, target, _highlight)


class _Highlights(dict[TabChannel, ElementHandle]):
    """The element that is marked in each of a tab's processes."""


def _highlight(element: ElementHandle) -> Done:
    reveal(element)
    world, highlights = element.world, element.tab.state(_Highlights)
    face = world.handle("faceOf", element.js_handle())
    assert face
    channel = world.channel
    channel.submit("DOM.enable")
    channel.submit("Overlay.enable")
    world.send("Overlay.highlightNode", {"objectId": face.object_id, "highlightConfig": _HIGHLIGHT})
    highlights[channel] = mine = copy(element)

    def end(_: object) -> None:
        if highlights.get(channel) is mine:
            del highlights[channel]
            channel.submit("Overlay.disable")

    # The page keeps the time, so that no thread of ours has to.
    timer = f"new Promise((done) => setTimeout(done, {HIGHLIGHT_SECONDS * 1000}))"
    waiting = {"expression": timer, "contextId": world.context_id, "awaitPromise": True}
    channel.submit("Runtime.evaluate", waiting).add_done_callback(end)
    return Done(f"Highlighted {element}", ref=element.ref)
