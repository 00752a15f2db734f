"""Draw the pictures in docs/images: python -m scripts.screenshots [dashboard] [notebook]"""

import base64
import io
import json
import os
import sys
import tempfile
from pathlib import Path

from PIL import Image

import cdp_repl
from notebooks.demo import serve
from tests.support.cli import Cli
from tests.support.lab import Lab
from tests.support.person import Person
from tests.support.waiting import until

ROOT = Path(__file__).parent.parent
SCALE = 1.5
SHARP = f"--args=--force-device-scale-factor={SCALE}"  # frames have the window's own scale


def resize(page, width, height):
    page.Emulation.setDeviceMetricsOverride(
        width=width, height=height, deviceScaleFactor=SCALE, mobile=False
    )


def save(page, name):
    data = base64.b64decode(page.Page.captureScreenshot()["data"])
    image = Image.open(io.BytesIO(data)).convert("RGB")
    image = image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    image.save(ROOT / "docs" / "images" / f"{name}.png", optimize=True)


def dashboard(person, folder):
    shop = serve() + "teashop.html"
    with Cli(folder, "checkout") as main, Cli(folder, "stock-check") as other:
        try:
            started = json.loads(main.ok("dashboard", "start", "--port", "0", "--json"))
            other.ok("batch", f"open {shop}", "set viewport 880 495", "check #stocked")
            main.ok("open", shop, SHARP)
            main.ok("set", "viewport", "1018", "448", str(SCALE))
            main.ok("tab", "new", serve() + "teas.json", "--label", "api")
            main.ok("tab", "t1")
            main.ok("eval", "console.log('4 teas loaded'); console.warn('Rooibos is sold out')")
            main.ok("snapshot", "-i")
            main.fails("click", "#checkout", "--timeout", "300")
            main.ok("find", "first", "button", "click")
            main.ok("get", "text", "#basket")
            resize(person.page, 1280, 830)
            person.page.open(started["data"]["url"])
            person.reads(".log", "get text")
            until(lambda: person.ask("nav", "it.querySelectorAll('canvas[width]').length") == 2, 60)
            for scheme in ("light", "dark"):
                feature = {"name": "prefers-color-scheme", "value": scheme}
                person.page.Emulation.setEmulatedMedia(features=[feature])
                save(person.page, f"dashboard-{scheme}")
        finally:
            main.ok("dashboard", "stop")


def notebook(person, folder):
    page = person.page
    resize(page, 1068, 1150)
    cells = [
        f"%load_ext cdp_repl\n%cdp open {serve()}teashop.html\n"
        "%cdp set viewport 900 410\n%cdp snapshot -i",
        "%cdp view",
    ]
    with Lab(folder) as lab:
        lab.run(page, "127.0.0.1", *cells, name="shop")
        until(lambda: person.ask(".cdp-drawn", "true"), 120)
        person.click(".cdp-pick")
        person.click(person.spot(0.765, 0.6))
        person.reads(".cdp-picked", "page.")
        person.ask(".cdp-keys", "it.blur()")
        for scheme in ("light", "dark"):
            theme = f"JupyterLab {scheme.title()}"
            lab.command(page, "apputils:change-theme", theme=theme)
            page.wait(f"body[data-jp-theme-name='{theme}']", state="attached", timeout=60)
            page.wait("#jupyterlab-splash", state="detached", timeout=60)
            page.eval("document.querySelector('.jp-WindowedPanel-outer').scrollTop = 0")
            save(page, f"notebook-{scheme}")


if __name__ == "__main__":
    (ROOT / "docs" / "images").mkdir(exist_ok=True)
    for draw in (dashboard, notebook):
        if draw.__name__ in sys.argv or len(sys.argv) == 1:
            with tempfile.TemporaryDirectory() as home:
                os.environ["CDP_REPL_HOME"] = os.environ["IPYTHONDIR"] = home
                os.environ["CDP_REPL_STREAM_QUALITY"] = "100"
                with cdp_repl.launch(args=["--disable-gpu"]) as session:
                    draw(Person(session.page), Path(home))
