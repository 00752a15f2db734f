"""Pictures of an element and of a whole page, each with notes on what it lacks."""

from contextlib import suppress
from dataclasses import replace

from cdp_repl.browser.tab import Tab
from cdp_repl.errors import ElementError, Error
from cdp_repl.page.dom.closed_roots import find_closed_roots
from cdp_repl.page.dom.geometry import Box
from cdp_repl.page.dom.handle import ElementHandle, frame_owner
from cdp_repl.page.dom.world import World
from cdp_repl.page.screenshot.stitch import Picture, Stitcher
from cdp_repl.page.snapshot.annotate import Annotation
from cdp_repl.text import counted
from cdp_repl.wire.deadline import NotYet, deadline

_FRAME_TIMEOUT = 1  # seconds, for frames that may hang by themselves


def images_note(count: int) -> list[str]:
    return [f"{counted(count, 'image')} had not loaded yet."] if count else []


def picture_element(element: ElementHandle, *, annotated: bool) -> tuple[Picture, list[str]]:
    """For use in `with_element`."""
    if not element.call("hasVisibleFace"):
        hint = "Open or scroll whatever hides it first."
        raise NotYet(ElementError(f"{element} is not visible.", hint, code="not_visible"))
    stitcher = Stitcher(element.frame, annotated=annotated)
    with stitcher.staged():
        if not stitcher.begin(element.id):
            raise element.stale_error("it is no longer in the page")
        return stitcher.take(is_content=False), _notes(stitcher)


def picture_page(tab: Tab, *, annotated: bool) -> tuple[Picture, list[str]]:
    """The whole document, with the pane that it scrolls in, if it has one, at its full height."""
    find_closed_roots(tab.channel)
    stitcher = Stitcher(tab.main_frame, annotated=annotated)
    with stitcher.staged():
        stitcher.begin("page")
        pane = stitcher.begin("pane")  # measured while the page is at its corner
        content = stitcher.take(is_content=True) if pane else None
        notes = _notes(stitcher) if pane else []
        stitcher.begin("page")
        picture = stitcher.take(is_content=True)
        if pane and content:
            return _unrolled(picture, Box(*pane["port"]), content), notes
        return picture, _notes(stitcher)


def _unrolled(page: Picture, port: Box, content: Picture) -> Picture:
    """The page with its pane made as tall as the content. What is beside the pane is drawn out."""
    image, seam = page.image(), min(port.y + port.height, page.height)
    extra, row = max(0, port.y + content.height - seam), page.pixels(seam)
    whole = Picture(page.ratio, page.width, page.height + extra, [(0, 0, image)])
    if page.pixels(extra):
        line = image.crop((0, max(row - 2, 0), image.width, max(row - 1, 1)))
        whole.tiles.append((0, seam, line.resize((image.width, page.pixels(extra) + 1))))
        whole.tiles.append((0, seam + extra, image.crop((0, row, image.width, image.height))))
    whole.tiles.append((port.x, port.y, content.image()))
    for node, box in page.annotations.values():
        if node.ref not in content.annotations:
            moved = replace(box, y=box.y + extra * (box.y >= seam))
            whole.label(Annotation(node, moved), 0, 0)
    for annotation in content.annotations.values():
        whole.label(annotation, port.x, port.y)
    return whole


def _notes(stitcher: Stitcher) -> list[str]:
    gaps, settler = stitcher.world.call("pictureGaps"), stitcher.settler
    notes = [*stitcher.notes, *images_note(stitcher.loading_images)]
    if settler.is_out_of_time and stitcher.scrolled:
        notes.append(
            "There was no time to wait for all of it to draw; allow more with `--timeout MS`."
        )
    elif settler.unanswered and not stitcher.loading_images:
        notes.append(f"{counted(len(settler.unanswered), 'request')} had no answer in time.")
    if panes := [*gaps["panes"], *_scrolling_frames(stitcher)]:
        others = f" and {counted(len(panes) - 1, 'other pane')}" if panes[1:] else ""
        notes.append(f"Not shown: what is scrolled out of sight in {panes[0]}{others}.")
    if gaps["holdsEvents"] and stitcher.scrolled:
        notes.append(
            "To keep a menu open, the page got no scroll events, "
            "so anything that it draws on scrolling is missing."
        )
    return notes


def _scrolling_frames(stitcher: Stitcher) -> list[str]:
    found = []
    for frame in stitcher.frame.children:
        with suppress(Error), deadline(_FRAME_TIMEOUT):
            owner = frame_owner(frame)
            if owner.call("isPictured") and World.of(frame).call("documentScrolls"):
                found.append(owner.call("startTag"))
    return found
