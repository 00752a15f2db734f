"""Someone who looks at a viewer in a browser of their own, with a real mouse and keyboard."""

from contextlib import suppress

from tests.support.waiting import patiently, until

CANVAS = ".cdp-screen canvas"


class Person:
    def __init__(self, page):
        self.page = page

    def ask(self, selector, expression):
        """An expression about `it`, the first match; None without one."""
        find = "const it = document.querySelector(selector)"
        source = f"selector => {{ {find}; return it && ({expression}) }}"
        return patiently(lambda: self.page.eval(source, selector))

    def reads(self, selector, text):
        def shown():
            return self.ask(selector, "it.value || it.innerText") or ""

        with suppress(AssertionError):
            return until(lambda: text in shown(), 60)
        raise AssertionError(f"{selector} reads {shown()!r}, not {text!r}")

    def finds_state(self, state):
        until(lambda: self.ask(".cdp-viewer", "it.dataset.state") == state, 60)

    def sees(self, colour):
        middle = "[...it.getContext('2d').getImageData(it.width / 2, it.height / 2, 1, 1).data]"
        wanted = [channel > 127 for channel in colour]
        drawn = f".cdp-drawn {CANVAS}"
        until(lambda: [each > 127 for each in self.ask(drawn, middle) or ()][:3] == wanted, 60)

    def box(self, selector):
        scrolled = "it.scrollIntoView({block: 'nearest'}), it.getBoundingClientRect().toJSON()"
        return until(lambda: (box := self.ask(selector, scrolled)) and box["width"] and box)

    def spot(self, across, down, selector=CANVAS):
        """The point that is these fractions of the way into an element."""
        box = self.box(selector)
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def spot_of(self, driven, selector):
        """Where the view shows the middle of an element of the driven page."""
        return self.spot(
            *driven.eval(
                """selector => {
                  const box = document.querySelector(selector).getBoundingClientRect();
                  const { width, height } = visualViewport;
                  return [(box.x + box.width / 2) / width, (box.y + box.height / 2) / height];
                }""",
                selector,
            )
        )

    def click(self, where):
        x, y = self.spot(0.5, 0.5, where) if isinstance(where, str) else where
        for kind in ("mouseMoved", "mousePressed", "mouseReleased"):
            self.page.inject_mouse_event(kind, x, y)

    def tap(self, where):
        x, y = self.spot(0.5, 0.5, where) if isinstance(where, str) else where
        self.page.inject_touch_event("touchStart", [{"x": x, "y": y}])
        self.page.inject_touch_event("touchEnd")

    def is_in(self, selector):
        """Wait until the focus is there."""
        until(lambda: self.ask(selector, "it.matches(':focus')"))

    def press(self, *keys, modifiers=0):
        for key in keys:
            for kind in ("keyDown", "keyUp"):
                self.page.inject_keyboard_event(kind, key, modifiers=modifiers)
