"""--all and --next: pagers, feeds, and what is kept when a run is stopped."""

import json
import os
import signal
import threading

import pytest

from cdp_repl import Error, UsageError
from cdp_repl.features.data import pager, scan
from tests.support.mcp_client import Host
from tests.support.waiting import until

ENDLESS = """<div id=list></div><script>
    var count = 0;
    const more = () => { for (let n = 0; n < 20; n++) list.insertAdjacentHTML("beforeend",
        `<p class=post style="height:60px"><b>${count++}</b>`) };
    more();
    onscroll = () => scrollY + 2 * innerHeight > list.offsetHeight && setTimeout(more, 20);
    </script>"""
SLOWLY = """<script>var timer;
    var slowly = () => timer ??= setTimeout(() => (timer = null, more()), 350)</script>"""


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr(pager, "CHANGE_TIMEOUT", 0.5)
    monkeypatch.setattr(pager, "CONTROL_TIMEOUT", 0.1)
    monkeypatch.setattr(scan, "END_TIMEOUT", 0.5)


def column(sheet):
    return [next(iter(row.values())) for row in sheet]


def pager_page(site, pages, step="at + 1", end="next.disabled = at == pages.length - 1"):
    """The label changes at once, and the rows, which keep their elements, when they have come."""

    def answer(request):
        number = int(request.path.partition("?")[2])
        site.closing.wait(0.1)
        rows = pages[min(number, len(pages) - 1)]
        request.reply(json.dumps(rows), 200 if rows else 500)

    site.route("/rows", answer)
    return f"""<table><thead><tr><th>N<tbody id=rows></table>
        <p><span id=label></span> <button id=next>Next</button><script>
        var pages = {json.dumps(pages)}, at = 0;
        const draw = (texts) => {{
            while (rows.rows.length > texts.length) rows.deleteRow(-1);
            texts.forEach((text, n) =>
                (rows.rows[n]?.cells[0] ?? rows.insertRow().insertCell()).textContent = text);
            {end} }};
        draw(pages[0]); label.textContent = "Page 1";
        next.onclick = async () => {{
            at = {step}; label.textContent = `Page ${{at + 1}}`;
            const reply = await fetch(`/rows?${{at}}`);
            if (reply.ok) draw(await reply.json()) }};
        </script>"""


def test_a_pager_keeps_rows_and_whole_pages_that_are_equal(show, site):
    pages = [["a", "a"], ["a", "b"], ["a", "b"], ["c"]]
    page = show(pager_page(site, pages))
    assert "--next '#next'" in page.table().note
    rows = page.table(next="#next")
    assert (column(rows), rows.complete) == (list("aaababc"), True)


@pytest.mark.parametrize("step", ["(at + 1) % 2", "Math.min(at + 1, 1)"])
def test_a_pager_that_is_never_disabled_gives_no_page_twice(show, site, step):
    rows = show(pager_page(site, [["a"], ["b"]], step, end="")).table(next="#next")
    assert (column(rows), rows.complete) == (["a", "b"], True)


def test_a_run_that_stops_before_the_end_says_why(show, site):
    html = pager_page(site, [["a"], ["b"], [], ["d"]])
    for options, expected, why in [
        ({"next": "#next"}, "ab", "answered 500"),
        ({"next": "#next", "pages": 2}, "ab", "stopped after 2 pages"),
        ({"next": "#next", "limit": 1}, "a", "limit of 1 row"),
        ({"next": "#typo"}, "a", "matches nothing"),
        ({"next": "#label"}, "a", "changed nothing"),
    ]:
        rows = show(html).table(**options)
        assert (column(rows), rows.complete) == (list(expected), False)
        assert why in rows.note
    for options in ({"pages": 2}, {"limit": 0}, {"next": "a["}):
        with pytest.raises(UsageError):
            show(html).table(**options)


@pytest.mark.parametrize(
    "draw", ["list.insertAdjacentHTML('beforeend', two)", "list.innerHTML += two"]
)
def test_load_more_gives_only_what_it_adds(show, draw):
    page = show(f"""<ul id=list><li>x<li>x</ul><button id=more>Load more</button><script>
        const two = "<li>x<li>x";
        more.onclick = () => {{ more.disabled = true; setTimeout(() => {{ {draw};
            more.disabled = false; more.hidden = list.children.length == 6 }}, 100) }}</script>""")
    rows = page.extract("li", text=".", next="#more")
    assert (column(rows), rows.complete) == (["x"] * 6, True)


def test_a_pager_of_links_named_by_refs_and_a_page_that_fails(page, site, tmp_path):
    for number in (1, 2):
        link = f"<a href=/p{number + 1}>Older</a>"
        site.page(f"{link}<table id=t><tr><th>N<tr><td>{number}</table>{link}", f"/p{number}")
    page.open(site.url("/p1"))
    rows = page.table(page.query("#t"), next=page.find("role", "link", nth=1))
    assert (column(rows), rows.complete, rows.failed) == (["1", "2"], False, True)
    assert "404" in rows.note
    (file := tmp_path / "rows.csv").write_text("yesterday")
    with pytest.raises(Error, match="partial=True"):
        rows.to_csv(file)
    assert file.read_text() == "yesterday"
    assert rows.to_csv(file, partial=True) == file.read_text("utf-8-sig") == "N\n1\n2\n"


def test_a_ref_to_a_pager_does_not_depend_on_the_text_around_it(page, site):
    for number in (1, 2, 3):
        back = f"<a href=/p{number - 1}>Back</a>" if number > 1 else ""
        on = f"<a href=/p{number + 1}>On</a>" if number < 3 else ""
        above, below = (
            f"<div><h2>{side} {'abc'[number - 1]}</h2>{back}{on}</div>" for side in "AZ"
        )
        site.page(f"{above}<table><tr><th>N<tr><td>{number}</table>{below}", f"/p{number}")
    page.open(site.url("/p1"))
    rows = page.table(next=page.find("role", "link", nth=1))
    assert (column(rows), rows.complete) == (["1", "2", "3"], True)


def virtual_list(text, count=120):
    """A pool of rows with no indexes, which are filled again as it scrolls."""
    return f"""<div id=pane style="height:300px;overflow:auto"><div style="height:{count * 30}px">
        <table id=grid style="border-spacing:0"></table></div></div><script>
        const loaded = new Set([0]), text = {text};
        function draw() {{
            const first = Math.floor(pane.scrollTop / 30), block = Math.floor((first + 11) / 40);
            if (!loaded.has(block)) setTimeout(() => (loaded.add(block), draw()), 150);
            grid.style.transform = `translateY(${{first * 30}}px)`;
            const size = Math.min(12, {count} - first);
            while (grid.rows.length > size) grid.deleteRow(-1);
            for (let n = 0; n < size; n++) {{
                const row = grid.rows[n] ?? grid.insertRow(), at = first + n;
                row.style.height = "30px";
                row.innerHTML = `<td>${{text(at, loaded.has(Math.floor(at / 40)))}}<td>`;
            }}
        }}
        pane.onscroll = draw; draw()</script>"""


@pytest.mark.parametrize("placeholder", ["", "Loading…", "Un momento"])
def test_rows_that_load_late_are_waited_for(show, placeholder):
    page = show(virtual_list(f"(n, isLoaded) => isLoaded ? `row ${{n >> 1}}` : '{placeholder}'"))
    rows = page.table(all=True)
    assert (column(rows), rows.complete) == ([f"row {n >> 1}" for n in range(120)], True)


def test_rows_that_never_load_are_left_out_and_counted(show, monkeypatch):
    monkeypatch.setattr(scan, "load_timeout", lambda tab: 0.3)
    rows = show(virtual_list("(n) => n < 25 ? `row ${n}` : 'Loading…'", 30)).table(all=True)
    assert (column(rows), rows.complete) == ([f"row {n}" for n in range(25)], False)
    assert "5 rows did not load" in rows.note


def test_an_endless_feed_stops_at_the_limit(show):
    page = show(ENDLESS)
    posts = page.extract(".post", n="b", all=True, limit=150)
    assert column(posts) == [str(n) for n in range(150)]
    assert (posts.complete, posts.failed) == (False, False)
    assert "limit of 150 rows" in posts.note


def test_pictures_that_load_in_view_are_scrolled_to(show):
    page = show("""<script>const lazy = new IntersectionObserver((entries) => entries.forEach(
        ({ isIntersecting, target }) => isIntersecting && (target.src = `data:,${target.id}`)));
        for (let n = 0; n < 30; n++) document.write(`<p><img id=${n} style="height:150px">`);
        document.querySelectorAll("img").forEach((each) => lazy.observe(each))</script>""")
    rows = page.extract("p", picture="img@src", all=True)
    assert (column(rows), rows.complete) == ([f"data:,{n}" for n in range(30)], True)


def assert_is_a_start(numbers):
    assert len(numbers) >= 20
    assert numbers == [str(n) for n in range(len(numbers))]


def test_a_deadline_gives_the_rows_so_far(show, session, capsys):
    page = show(ENDLESS)
    with session.deadline(2):
        posts = page.extract(".post", n="b", all=True)
    assert_is_a_start(column(posts))
    assert (posts.complete, posts.failed) == (False, True)
    assert posts.to_pandas().attrs == {"complete": False}
    assert "deadline of 2 s" in capsys.readouterr().err


def test_the_default_timeout_is_for_each_step(show, session):
    page = show(ENDLESS.replace("setTimeout(more, 20)", "count < 160 && slowly()") + SLOWLY)
    session.timeout = 2
    posts = page.extract(".post", n="b", all=True)
    assert (column(posts), posts.failed) == ([str(n) for n in range(160)], False)


def test_ctrl_c_keeps_the_rows_so_far(show, site):
    site.route("/far", lambda request: (os.kill(os.getpid(), signal.SIGINT), request.reply()))
    page = show(ENDLESS.replace("count++}</b>`)", "count++}</b>`); count == 100 && fetch('/far')"))
    with pytest.raises(KeyboardInterrupt) as caught:
        page.extract(".post", n="b", all=True)
    assert "extract --last" in caught.value.__notes__[0]
    posts = page.extract(last=True)
    assert_is_a_start(column(posts))
    assert not posts.complete


def test_a_shell_and_an_mcp_client_get_the_rows_so_far(cli, site):
    url = site.page(ENDLESS)
    cli.ok("open", url)
    run = cli.spawn("extract", ".post", "n=b", "--all", "--csv")
    until(lambda: int(cli.ok("eval", "count")) > 100)
    run.send_signal(signal.SIGINT)
    output, complaint = run.communicate(timeout=30)
    assert_is_a_start(output.split()[1:])
    assert (run.returncode, "Incomplete: it was interrupted" in complaint) == (130, True)

    cli.ok("open", url)
    late = cli("extract", ".post", "n=b", "--all", "--csv", "--timeout", "1500")
    assert_is_a_start(late.stdout.split()[1:])
    assert (late.returncode, "deadline" in late.stderr) == (1, True)

    cli.ok("open", url)
    with Host(cli, "mcp") as host:
        progressed = threading.Event()

        async def note(done, total, message):
            progressed.set()

        async def call():
            arguments = {"target": ".post", "columns": ["n=b"], "all": True}
            await host.client.call_tool("extract", arguments, progress_callback=note)

        running = host.portal.start_task_soon(call)
        assert progressed.wait(30)
        running.cancel()
        text = host.ok("extract", last=True, csv=True)
    warning, _, *numbers = text.splitlines()
    assert warning.startswith("Incomplete: it was interrupted")
    assert_is_a_start(numbers)
