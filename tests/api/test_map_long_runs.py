import signal
import subprocess
import sys
import time
from email.utils import formatdate
from itertools import pairwise

import pytest

from cdp_repl import Error, Page
from cdp_repl.api.many.fingerprint import fingerprint
from cdp_repl.api.many.schedule import retry_after_seconds

KILLED = """
import os, sys, cdp_repl
def work(page):
    return os.kill(os.getpid(), 9) if page.url.endswith("?2") else page.url[-1]
cdp_repl.launch().map(work, sys.argv[2:], tabs=1, checkpoint=sys.argv[1])
"""


def test_nothing_of_one_page_reaches_the_next(session, site):
    marks = site.page("""<script>
        document.title = [sessionStorage.length, name, history.length]
        onpagehide = () => sessionStorage.late = 1
        sessionStorage.a = name = 'x'; history.pushState(0, '', '?more')</script>""")
    file = site.page("x", headers={"Content-Disposition": "attachment"})
    hangs = site.page("<script>onpagehide = () => { for (;;); }</script>")
    urls = [marks, file, site.page("", status=204), hangs, marks]
    first, download, empty, _, last = session.map(Page.get_title, urls, tabs=1, retries=1)
    assert first.value == last.value
    assert first.value.startswith("0,,")
    assert (download.error.code, download.attempts) == ("no_page", 1)
    assert (empty.error.code, empty.status) == ("no_page", 204)


def test_retries_obey_retry_after_and_skip_lasting_failures(session, site):
    times = []

    def busy(request):
        times.append(time.monotonic())
        request.reply("", *([429, {"Retry-After": "2"}] if len(times) == 1 else [200]))

    urls = [site.route("/busy", busy), site.url("/missing"), site.page("x", status=503)]
    urls.append(site.page("x", status=503, headers={"Retry-After": "86400"}))
    visits = session.map(Page.get_title, urls, retries=1)
    assert [(v.status, v.attempts) for v in visits] == [(200, 2), (404, 1), (503, 2), (503, 1)]
    assert times[1] - times[0] >= 2
    assert "86,400 s" in visits[3].error.hint


def test_retry_after_may_be_a_date():
    assert 50 < retry_after_seconds(formatdate(time.time() + 100, usegmt=True)) <= 100
    assert retry_after_seconds("soon") is None


def test_the_delay_is_for_each_host(session, site):
    times = {}

    def note(request):
        times.setdefault(request.headers["Host"], []).append(time.monotonic())
        request.reply("x")

    urls = [site.route("/a", note)] * 3 + [site.url("/a", cross=True)]
    assert not session.map(Page.get_title, urls, delay=0.5).failures
    other, same = sorted(times.values(), key=len)
    assert min(b - a for a, b in pairwise(same)) >= 0.5
    assert other[0] < same[-1]


def test_a_checkpoint_survives_a_kill(session, site, tmp_path):
    urls, file = [site.page("x", "/n") + f"?{number}" for number in range(4)], tmp_path / "run.db"
    killed = subprocess.run([sys.executable, "-c", KILLED, file, *urls], timeout=90, check=False)
    assert killed.returncode == -signal.SIGKILL
    visits = session.map(lambda page: "new", urls[::-1], checkpoint=file, reuse_checkpoint=True)
    assert (visits.values, visits.resumed) == (["new", "new", "1", "0"], 2)


def test_another_file_is_not_taken_for_a_checkpoint(session, tmp_path):
    (file := tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(Error, match="as a checkpoint"):
        session.map(Page.get_title, ["about:blank"], checkpoint=file)
    assert file.read_text() == "mine"


def test_a_checkpoint_serves_no_changed_function(session, site, tmp_path):
    urls, file = [site.page("<title>T</title><h1>H</h1>")], tmp_path / "run.db"
    session.map(lambda page: page.get_title(), urls, checkpoint=file)
    with pytest.raises(Error, match="1 value from another function"):
        session.map(lambda page: page.get_text("h1"), urls, checkpoint=file)
    again = session.map(lambda page: page.get_title(), urls, checkpoint=file)
    assert (again.values, again.resumed) == (["T"], 1)


SCRAPER = """
import functools
FIELDS, seen, count = {"name": "h1"}, [], 0
def clean(text, chars=" "):
    return text.strip(chars) if text in {"a", "b", "c"} else text
def note(page):
    global count
    count += 1
    seen.append(page)
def read(page, limit):
    note(page)
    return {key: clean(page.get_text(it))[:limit] for key, it in FIELDS.items()}
scrape = functools.partial(read, limit=80)
"""


def fingerprint_of(source, filename="<cell-1>"):
    exec(compile(source, filename, "exec"), names := {})
    return fingerprint(names["scrape"])


@pytest.mark.parametrize(
    ("old", "new"), [('"h1"', '"h2"'), ("strip", "lstrip"), ("80", "90"), ('" "', '"$"')]
)
def test_a_change_in_what_the_function_uses_is_a_change(old, new):
    assert fingerprint_of(SCRAPER.replace(old, new)) != fingerprint_of(SCRAPER)


def test_a_rerun_cell_its_state_and_another_process_are_no_change():
    ours = fingerprint_of(SCRAPER)
    assert fingerprint_of(f"\n# moved\n{SCRAPER}seen.append(1); count = 7", "<cell-9>") == ours
    code = f"{SCRAPER}from {fingerprint.__module__} import *; print(fingerprint(scrape))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ours


def test_a_sign_in_page_is_no_result_and_is_not_stored(session, site, tmp_path):
    def redirect(path, to):
        return site.route(path, lambda request: request.reply("", 302, {"Location": to}))

    site.page("<h1>Members</h1><form><input name=u><input type=password></form>", "/gate")
    site.page("<h1>Choose a provider</h1>", "/oauth2/authorize")
    site.page("<h1>New home</h1>", "/new")
    late = site.page("<script>setTimeout(() => location.replace('/gate'), 50)</script>")
    urls = [redirect("/a", "/gate?next=a"), redirect("/b", "/oauth2/authorize"), late]
    urls += [redirect("/old", "/new"), site.url("/gate"), redirect("/gate/", "/gate")]
    for resumed in (0, 3):
        visits = session.map(lambda page: page.get_text("h1"), urls, checkpoint=tmp_path / "db")
        outcomes = [each.value or each.error.code for each in visits]
        assert outcomes == ["sign_in"] * 3 + ["New home", "Members", "Members"]
        assert (visits.resumed, visits[3].final_url) == (resumed, site.url("/new"))
    assert "1 led to another page" in str(visits)


def test_a_function_may_sign_in_or_out_itself(session, site):
    site.page("<form action=/home><input type=password><button>In</button></form>", "/login")
    home = site.page("<title>Home</title><a href=/login>Out</a>", "/home")
    private = site.route("/private", lambda it: it.reply("", 302, {"Location": "/login"}))
    visits = session.map(lambda page: page.click("a, button") and page.url, [private, home])
    assert visits.values == [f"{home}?", site.url("/login")]
