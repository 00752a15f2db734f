import pytest

from tests.support import npm
from tests.support.bundlers import build_shop


def brief(rows, *keys):
    return [tuple(row[key] for key in keys) for row in rows]


def test_a_handler_has_its_original_name_and_place(page, site):
    page.open(site.folder(build_shop()) + "index.html")
    assert brief(page.listeners("#total"), "target", "event", "handler", "place") == [
        ("button#total", "click", "showTotal()", "src/main.ts:5")
    ]
    assert brief(page.listeners("#broken"), "handler", "place") == [("() => {", "src/main.ts:12")]


@pytest.mark.parametrize("cross", [False, True])
def test_the_path_goes_through_slots_and_roots_to_the_frames_own_window(show, site, cross):
    inner = """<x-card><button onclick="buy()">Buy</button></x-card><script>
      const root = document.querySelector("x-card").attachShadow({mode: "closed"});
      root.innerHTML = "<slot></slot>";
      root.firstChild.addEventListener("click", function slotted() {}.bind(null), {once: true});
      root.addEventListener("keydown", {handleEvent() {}}, true);
      document.addEventListener("click", eval("(event) => 1"));
      onresize = function resized() {};
    </script>"""
    url = site.page(inner, "/in", cross=cross)
    page = show(f"<iframe src={url}></iframe><script>onclick = () => {{}}</script>")
    button = page.locator("iframe").content_frame.locator("button")
    button.click()  # after which our own world has listened too
    page.reload()
    rows = page.listeners(button)
    assert brief(rows, "target", "event", "handler", "place") == [
        ("button", "click", "onclick()", "in:1"),
        ("slot", "click", "slotted()", "in:4"),
        ("#shadow-root", "keydown", "handleEvent()", "in:5"),
        ("document", "click", "(event) => 1", None),
        ("window", "resize", "resized()", "in:7"),
    ]
    assert brief(rows[1:3], "once", "capture") == [(True, False), (False, True)]
    assert len(page.listeners(button, event="click")) == 3


def test_handlers_that_react_and_jquery_dispatch_are_listed(show, site):
    source = """import React from "react"; import {createRoot} from "react-dom/client";
      import $ from "jquery";
      function buy() {}
      const root = createRoot(document.querySelector("main"));
      root.render(<button onClick={buy.bind(null)}>Buy</button>);
      $(document).on("click.shop", "button", function track() {});"""
    script = npm.bundle(source, "react@19", "react-dom@19", "jquery@3")
    site.page(script, "/app.js", headers={"Content-Type": "text/javascript"})
    page = show("<main></main><script src=/app.js></script>")
    rows = [row for row in page.listeners("button", event="click") if row["via"]]
    assert brief(rows, "target", "handler", "via") == [
        ("button", "buy()", "React"),
        ("document", "track()", "jQuery, for button"),
    ]
    lines = script.decode().split("\n")
    assert "function buy(" in lines[int(rows[0]["place"].removeprefix("app.js:")) - 1]
