"""A browser that is 100 ms away, there and back, beside Playwright.

Each has a Chromium of its own behind a delay line on loopback, which does not limit bandwidth.
The pages load at full speed, as they would beside a cloud browser.
"""

import sys
from contextlib import ExitStack
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

import cdp_repl
from benchmarks.harness import medians, print_table
from tests.support.foreign import foreign_browser
from tests.support.site import Site
from tests.support.slow_link import SlowLink

ROUND_TRIP = 0.1
FRAMES = 20
TEXT = "twenty keys to type."
FORM = """<!doctype html><script>clicks = 0</script>
<button id="go" onclick="clicks += event.isTrusted">Go</button><input id="field">"""


def distant_browser(stack):
    url = urlsplit(stack.enter_context(foreign_browser()))
    link = stack.enter_context(SlowLink(url.port, ROUND_TRIP))
    return f"ws://127.0.0.1:{link.port}{url.path}"


def page_of_frames(site):
    """Every other frame is from another site, and so in another process."""
    urls = (site.page(f"<button>Inner {n}</button>", cross=n % 2) for n in range(FRAMES))
    return site.page("".join(f'<iframe src="{url}" height=40></iframe>' for url in urls))


def whole(snapshot):
    assert str(snapshot).count('button "Inner') == FRAMES, snapshot


def main(rounds):
    with ExitStack() as stack:
        site = stack.enter_context(Site())
        ours = stack.enter_context(cdp_repl.connect(distant_browser(stack))).page
        playwright = stack.enter_context(sync_playwright())
        theirs = playwright.chromium.connect_over_cdp(distant_browser(stack)).contexts[0].pages[0]
        theirs.set_default_timeout(120_000)  # loading the frames is slow on a busy machine
        go_to = {"ours": ours.open, "Playwright": theirs.goto}
        frames, form = page_of_frames(site), site.page(FORM)

        snapshots = {
            "ours": lambda: whole(ours.snapshot()),
            "Playwright": lambda: whole(theirs.locator("body").aria_snapshot(mode="ai")),
        }
        jobs = {
            f"The first snapshot of {FRAMES} frames": medians(
                snapshots, rounds, lambda name: go_to[name](frames)
            ),
            "A later one": medians(snapshots, rounds),
        }
        for open_page in go_to.values():
            open_page(form)
        clicks = {"ours": lambda: ours.click("#go"), "Playwright": lambda: theirs.click("#go")}
        jobs["A click"] = medians(clicks, rounds)
        keys = {
            "ours": lambda: ours.type("#field", TEXT),
            "Playwright": lambda: theirs.locator("#field").press_sequentially(TEXT),
        }
        jobs[f"Typing {len(TEXT)} keys"] = medians(keys, rounds)
        for evaluate in (ours.eval, theirs.evaluate):
            assert evaluate("[clicks, field.value]") == [rounds + 1, TEXT * (rounds + 1)]
    print_table(
        ["With 100 ms round trips", "Ours, ms", "Playwright, ms", "Share"],
        (
            [job, f"{mine * 1000:,.0f}", f"{peer * 1000:,.0f}", f"{mine / peer:.2f}"]
            for job, (mine, peer) in ((job, taken.values()) for job, taken in jobs.items())
        ),
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
