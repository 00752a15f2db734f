"""The last save of `--restore`, after a tab has been to 100 and to 1,000 origins.

Each page sets an item of localStorage. The origins are subdomains of one site, for
which Chromium need not start a process each. The time is all of `close`.
"""

import json
import os
import tempfile
import time
from pathlib import Path

import cdp_repl
from benchmarks.harness import print_table
from tests.support.site import Site

SIZES = (100, 1_000)
PAGE = "<link rel=icon href=data:,><script>localStorage.host = location.host</script>"


def seconds_to_close(url, count):
    with tempfile.TemporaryDirectory() as home:
        os.environ["CDP_REPL_HOME"] = home
        with cdp_repl.launch(restore=True) as session:
            for number in range(count):
                session.page.open(url.replace("127.0.0.1", f"s{number}.shop.localhost"))
            start = time.perf_counter()
        seconds = time.perf_counter() - start
        [file] = Path(home, "data", "state").glob("*.json")
        state = json.loads(file.read_bytes())
    kept = sum(bool(origin["localStorage"]) for origin in state["origins"])
    assert kept == count and not state.get("leftOut"), (kept, state.get("leftOut"))
    return seconds


def main():
    with Site() as site:
        url = site.page(PAGE)
        rows = [(f"{n:,}", f"{seconds_to_close(url, n):.1f} s") for n in SIZES]
    print_table(("Origins", "Save and close"), rows)


if __name__ == "__main__":
    main()
