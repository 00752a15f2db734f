"""The verb that chooses a frame."""

from cdp_repl.browser.activity import TabActivity
from cdp_repl.browser.frames import Frame
from cdp_repl.commands import PageHandle, verb
from cdp_repl.errors import ElementError
from cdp_repl.page.dom.handle import ElementHandle, content_frame
from cdp_repl.page.dom.locate import Target, with_element
from cdp_repl.page.input.watcher import wait_at_most
from cdp_repl.render import Done
from cdp_repl.wire.deadline import NotYet

FRAME_TIMEOUT = 5.0


class FrameVerbs(PageHandle):
    @verb("frame", group="Tabs", does="change")
    def frame(self, target: Target) -> Done:
        """Make the verbs that follow, `eval` too, work inside a frame. Refs work from anywhere.

        Args:
            target: An <iframe>, looked for in the frame that is chosen now; or `main` to leave.
        """
        tab = self._tab
        if target == "main":
            tab.chosen_frame = tab.chosen_worker = None
            return Done(
                f"In the main frame: {tab.shown_url}", frameId=tab.main_frame.id, url=tab.shown_url
            )
        frame = with_element(tab, target, _frame_shown_by)
        navigations = tab.state(TabActivity).navigations

        def loaded() -> bool:
            navigation = navigations.get(frame.id)
            if not navigation or navigation.ended or frame.detached:
                return bool(frame.url or frame.detached)
            return navigation.loader_id == frame.loader_id and "DOMContentLoaded" in frame.lifecycle

        wait_at_most(tab, FRAME_TIMEOUT, loaded)
        tab.chosen_frame, tab.chosen_worker = frame, None
        url = tab.shown(frame.url)
        return Done(f"In the frame at {url}", frameId=frame.id, url=url)


def _frame_shown_by(element: ElementHandle) -> Frame:
    if frame := content_frame(element):
        element.call("wakeFrame")
        return frame
    problem = ElementError(
        f"{element} is not a frame.",
        "Give the selector of an <iframe>, or `main`.",
        code="wrong_element",
    )
    raise NotYet(problem) if element.role.startswith("Iframe") else problem
