"""The line under a terminal's prompt that names the browser and the active tab."""

from typing import TYPE_CHECKING, Any

from cdp_repl.text import counted, printable, shortened, without_credentials

if TYPE_CHECKING:
    from cdp_repl.browser.browser import Browser

_TROUBLES = {"crash": "(crashed)", "dialog": "(dialog open)", "pause": "(paused)", "hang": "(hung)"}


class Toolbar:
    """Reads only what the pump already knows: it is drawn at every key press."""

    def __init__(self, prompt: Any) -> None:
        """`prompt` is prompt_toolkit's session; None in a kernel, which has only the status."""
        self._prompt = prompt
        self._browser: Browser | None = None

    def follow(self, browser: "Browser") -> None:
        self._browser = browser
        if self._prompt:
            browser.tab_hooks.append(self._prompt.app.invalidate)
            for method in ("Page.javascriptDialogOpening", "Page.javascriptDialogClosed"):
                browser.listen(method, lambda *_: self._prompt.app.invalidate())
            browser.listen("Page.frameNavigated", lambda *_: self._prompt.app.invalidate())
            browser.listen("Inspector.targetCrashed", lambda *_: self._prompt.app.invalidate())

    def show(self, wanted: bool) -> None:
        if self._prompt and self._prompt.bottom_toolbar in (None, self):  # the user's own stays
            self._prompt.bottom_toolbar = self if wanted else None

    def status(self) -> str:
        browser = self._browser
        if not (browser and browser.connected):
            state = "Browser lost" if browser and browser.targets else "No browser"
            if browser and browser.runtime:
                return f"{browser.product} has gone · %cdp connect PORT attaches again"
            return f"{state} · %cdp open URL starts one · %cdp connect attaches to yours"
        parts, tab = [browser.product, counted(len(browser.tabs), "tab")], browser.active
        if tab is None or tab.gone:
            parts.append("none is active: %cdp tab")
        else:
            trouble = _TROUBLES[blocker.kind] if (blocker := tab.blocker) else ""
            if (pause := tab.responsiveness.pause) and pause.debugger:
                trouble = f"(paused at {pause.place})"
            url = f"worker {tab.chosen_worker.url}" if tab.chosen_worker else tab.url
            words = [tab.id, tab.label, trouble, shortened(without_credentials(url), 200)]
            parts.append(" ".join(filter(None, words)))
        return printable(" ".join(" · ".join(parts).split()))

    def __call__(self) -> list[tuple[str, str]]:
        width = self._prompt.app.output.get_size().columns
        lead, dot, rest = shortened(f" {self.status()}", max(width - 1, 2)).partition(" ·")
        return [("bold", lead), ("", dot + rest)]
