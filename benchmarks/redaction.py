"""What hiding secrets adds to a snapshot and to a HAR.

The session knows a password, a card number and 20 tokens, or then as many tokens as it keeps. The
page shows the password and a token. Each request of the HAR carries a token and a cookie.
A run's time varies by more than the redactor takes, so the redactor is timed within the run.
"""

import json
import secrets
import statistics
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

import cdp_repl
from benchmarks.harness import print_table
from cdp_repl.features.network import record
from cdp_repl.redaction import KNOWN, Redactor
from cdp_repl.redaction.known import LIMITS, KnownSecrets
from tests.support.manual import python_manual
from tests.support.site import Site

PASSWORD, REQUESTS = "plum-7-quince", 1000
PAGES = [("index.html", 15), ("library/stdtypes.html", 5)]
FETCH = """async (count, token) => {
  let next = 0;
  const options = {headers: {Authorization: `Bearer ${token}`}};
  const work = async () => {
    while (next < count) await (await fetch(`/api?${next++}`, options)).text();
  };
  await Promise.all(Array.from({length: 6}, work));
}"""
TIMED = {
    Redactor: ("text", "json", "url", "headers", "data"),
    KnownSecrets: ("candidates",),
    record: ("learn_url", "learn_headers", "learn_body"),
}


@contextmanager
def redactor_time():
    """Gives a list of the CPU seconds of each outermost call."""
    spent, depth = [], [0]

    def timed(function):
        def call(*args, **options):
            depth[0] += 1
            start = time.thread_time() if depth[0] == 1 else None
            try:
                return function(*args, **options)
            finally:
                depth[0] -= 1
                if start is not None:
                    spent.append(time.thread_time() - start)

        return call

    with ExitStack() as stack:
        for owner, names in TIMED.items():
            for name in names:
                stack.enter_context(patch.object(owner, name, timed(getattr(owner, name))))
        yield spent


def measured(call, rounds):
    runs = []
    for _ in range(rounds + 1):  # one warms up
        with redactor_time() as spent:
            start = time.perf_counter()
            call()
            runs.append((time.perf_counter() - start, sum(spent)))
    whole, own = map(statistics.median, zip(*runs[1:], strict=True))
    return f"{whole * 1000:,.1f} ms", f"{own * 1000:,.2f} ms", f"{own / (whole - own):.1%}"


def know(tokens):
    KNOWN.clear()
    KNOWN.add_typed(PASSWORD, "password")
    KNOWN.add_typed("4242424242424242", "card")
    for _ in range(tokens):
        KNOWN.add(token := secrets.token_urlsafe(32), "sent")
    return token


def har(page, token, file):
    page.network.har_start()
    page.eval(FETCH, REQUESTS, token, timeout=120)
    page.network.har_stop(file)
    assert token not in file.read_text()


def main():
    rows = []
    with Site() as site, cdp_repl.launch() as session, tempfile.TemporaryDirectory() as folder:
        page, base = session.page, site.folder(python_manual())
        site.page(json.dumps(["x" * 996]), "/api", headers={"Content-Type": "application/json"})
        for count in (20, LIMITS["sent"]):
            token = know(count)
            for path, rounds in PAGES:
                page.open(base + path)
                page.eval("text => document.body.prepend(text)", f"{PASSWORD} {token}")
                assert "REDACTED REDACTED" in str(page.snapshot())
                rows.append(
                    (f"Snapshot of {path}", count, *measured(lambda: str(page.snapshot()), rounds))
                )
            page.open(site.page("", headers={"Set-Cookie": f"sid={secrets.token_hex(16)}"}))
            times = measured(lambda token=token: har(page, token, Path(folder, "a.har")), 1)
            rows.append((f"Recording and writing a HAR of {REQUESTS:,} requests", count, *times))
    print_table(("Work", "Tokens known", "Whole", "The redactor", "Added"), rows)


if __name__ == "__main__":
    main()
