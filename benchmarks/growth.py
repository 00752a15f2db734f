"""Verbs at a usual size and at ten times that, to find any that grows faster than its input.

The figure is CPU time, ours and the browser's together, so a busy machine changes it little.
A verb that takes long is run once more with a short deadline, which it must obey.
`python -m benchmarks.growth NAME...` runs some of the scenes.
"""

import json
import shlex
import sys
import tempfile
import time
from contextlib import chdir, suppress
from pathlib import Path

import cdp_repl
from benchmarks.harness import print_table
from cdp_repl import commands
from tests.support.site import Site

TIMEOUT, SHORT_TIMEOUT = 30, 0.3
SLOW = 1.5  # CPU seconds from which the deadline is tried
FLOOR = 0.03  # the browser counts its CPU time in steps of 10 ms
TOO_FAST = 20
SCENES = {}


def scene(size):
    """Declare a function that sets the browser up for a size, and gives the lines to time."""
    return lambda function: SCENES.setdefault(function.__name__, (size, function))


def repeat(template, count):
    return "".join(template.replace("#N", str(n)) for n in range(count))


@scene(300)
def elements(session, site, size):
    row = "<li><a href=/#N>Item #N</a> <label>Amount #N <input></label> <button>Add</button></li>"
    last = "<input id=f><input id=c type=checkbox><button id=b>Last</button>"
    session.page.open(site.page(f"<main><ul>{repeat(row, size)}</ul>{last}</main>"))
    return [
        *("snapshot", "snapshot -i", "snapshot --grep Last", "diff snapshot", "read"),
        *(
            "get text main",
            "get html main",
            "get count li",
            "extract li link=a",
            "wait --text Last",
        ),
        *("click #b", "click text=Last", "hover #b", "fill #f x", "check #c", "press Tab"),
        *("find role button click --name Last", "find label 'Amount 7' fill x --exact"),
        *("click 'li:last-child button'", "export script.py", "scroll up", "css #b"),
        *("listeners #b", "screenshot view.png --annotate", "eval document.links"),
    ]


@scene(100)
def audit(session, site, size):
    session.page.open(
        site.page(repeat("<p>Text #N <a href=/#N>more</a> <img src=data:,></p>", size))
    )
    return ["a11y", "pdf page.pdf", "screenshot full.png --full", "heap snapshot"]


@scene(20)
def depth(session, site, size):
    session.page.open(site.page("<div role=group>Level " * size + "<button id=b>Last</button>"))
    return ["snapshot", "read", "click text=Last", "css #b color", "listeners #b"]


@scene(200)
def shadow_roots(session, site, size):
    host = "<div><template shadowrootmode=%s><button>Go #N</button></template></div>"
    session.page.open(
        site.page(repeat(host % "open" + host % "closed", size) + "<a href=# id=b>Last</a>")
    )
    return ["snapshot -i", "get count button", "click #b", "read"]


@scene(300)
def rules(session, site, size):
    sheet = repeat(".a#N, button { margin: #Npx; --v#N: 1 }", size)
    session.page.open(site.page(f"<style>{sheet}</style><button id=b>Go</button>"))
    return ["css #b", "get styles #b", "coverage start", "coverage stop"]


@scene(300)
def options(session, site, size):
    select = f"<select id=s>{repeat('<option>Choice #N', size)}</select>"
    several = f"<select id=m multiple>{repeat('<option>c#N', size)}</select>"
    session.page.open(site.page(select + several))
    chosen = repeat(" c#N", size // 10)
    return ["snapshot", f"select #s 'Choice {size - 1}'", f"select #m{chosen}", "get value #m"]


@scene(500)
def rows(session, site, size):
    row = "<tr><td>#N<td>Name #N<td><a href=/#N>Edit</a>"
    session.page.open(site.page(f"<table><tr><th>Id<th>Name<th>Link{repeat(row, size)}</table>"))
    return ["table", "table --csv", "snapshot -i", "read", "extract"]


@scene(20_000)
def text(session, site, size):
    words = repeat("word#N ", size)[:size]
    session.page.open(
        site.page(f"<textarea id=t></textarea><p id=p>{words}</p><p>{'x' * size}</p>")
    )
    quoted = shlex.quote(words)
    return [
        *(f"fill #t {quoted}", "get value #t", "get text #p", "snapshot", "read"),
        *(f"keyboard inserttext {quoted}", f"clipboard write {quoted}", "clipboard read"),
        "batch " + shlex.quote(f"fill #t {quoted}"),
        *(f"storage local set key {quoted}", f"eval {shlex.quote(json.dumps(words))}"),
    ]


@scene(20)
def keys(session, site, size):
    session.page.open(site.page("<input id=f>"))
    return [f"type #f {'a' * size}", f"keyboard type {'b' * size}"]


@scene(5)
def frames(session, site, size):
    inner = site.page("<button>Inside</button>")
    session.page.open(
        site.page("<button id=b>Go</button>" + f"<iframe src={inner}></iframe>" * size)
    )
    return ["snapshot", "click #b", "get count button", "read", "reload", "state save state.json"]


@scene(2)
def tabs(session, site, size):
    url = site.page("<button id=b>Go</button>")
    for _ in range(size):
        commands.run(session, ["tab", "new", url])
    return ["tab list", "click #b", "set locale de-DE", "set reset", "tab new", "tab close"]


@scene(300)
def cookies(session, site, size):
    session.page.open(site.page("<p>Cookies"))
    jar = [{"name": f"c{n}", "value": "v", "domain": f"s{n // 50}.localhost"} for n in range(size)]
    session.page.Network.setCookies(cookies=jar)
    return ["cookies --all", "state save state.json", "cookies clear", "state load state.json"]


@scene(1000)
def storage(session, site, size):
    session.page.open(site.page("<p>Storage"))
    session.page.eval(f"for (let n = 0; n < {size}; n++) localStorage['key' + n] = 'value' + n")
    return [
        *("storage local", "state save state.json", "state show state.json"),
        *("storage local clear", "state load state.json"),
    ]


@scene(300)
def messages(session, site, size):
    loop = f"for (let n = 0; n < {size}; n++)"
    buttons = f"""<button id=l onclick="{loop} console.log('line', n, {{n}})">Log</button>
      <button id=e onclick="{loop} reportError(new Error('fault ' + n))">Throw</button>"""
    session.page.open(site.page(buttons))
    return ["click #l", "console", "click #e", "errors"]


@scene(100)
def requests(session, site, size):
    session.page.open(site.page("<button id=b>Go</button>"))
    url = site.page('{"a": 1}', headers={"Content-Type": "application/json"})
    load = f"for (let n = 0; n < {size}; n++) await (await fetch('{url}?' + n)).text()"
    return [
        *("network har start", f"eval {shlex.quote(load)}", "network requests", "click #b"),
        *("network har stop log.har", "network route --har log.har", "network unroute"),
    ]


@scene(50)
def scripts(session, site, size):
    script = "<script>function f#N() { return #N }\n//# sourceURL=s#N.js\n</script>"
    listen = (
        f"<script>for (let n = 0; n < {size}; n++) b.addEventListener('click', () => n)</script>"
    )
    session.page.open(site.page(f"<button id=b>Go</button>{repeat(script, size)}{listen}"))
    return [
        "sources",
        "sources --grep return",
        "listeners #b",
        "debug break s1.js:1",
        "debug clear",
    ]


@scene(2000)
def values(session, site, size):
    session.page.open(site.page("<p>Values"))
    made = f"Array.from({{length: {size}}}, (_, n) => ({{n, text: 'v' + n}}))"
    return [f"eval {shlex.quote(each)}" for each in (made, f"new Set({made})")]


@scene(20)
def steps(session, site, size):
    session.page.open(site.page("<input id=f>"))
    return ["batch" + repeat(" 'fill #f #N'", size), "history", "export script.py"]


@scene(10)
def files(session, site, size):
    session.page.open(site.page("<input id=f type=file multiple>"))
    for n in range(size):
        Path(f"{n}.txt").write_text("text")
    return ["upload #f" + repeat(" #N.txt", size)]


def cpu_times(session):
    """Seconds so far, by process."""
    processes = session.call("SystemInfo.getProcessInfo")["processInfo"]
    return {each["id"]: each["cpuTime"] for each in processes} | {"ours": time.process_time()}


def run(session, line, timeout):
    """The CPU seconds that a line takes, with its text, and its error if any."""
    words = shlex.split(line)
    before, failure = cpu_times(session), ""
    try:
        with session.deadline(timeout):
            str(commands.run(session, words).text)
    except cdp_repl.Error as error:
        failure = error.message[:80]
    return sum(now - before.get(key, 0) for key, now in cpu_times(session).items()), failure


def measure(session, site, name):
    size, set_up = SCENES[name]
    small = [run(session, line, TIMEOUT) for line in set_up(session, site, size)]
    for (usual, fault), line in zip(small, set_up(session, site, size * 10), strict=True):
        large, failure = run(session, line, TIMEOUT)
        growth = large / max(usual, FLOOR)
        notes = [fault or failure, "too fast" if growth > TOO_FAST else ""]
        if large > SLOW:
            began = time.monotonic()
            run(session, line, SHORT_TIMEOUT)
            notes.append(f"{time.monotonic() - began:.1f} s with a deadline of {SHORT_TIMEOUT} s")
            with suppress(cdp_repl.Error):
                session.page.eval("0")  # the page may still be at work
        times = (f"{each * 1000:,.0f}" for each in (usual, large))
        yield (
            f"{size:,} {name}",
            f"`{line[:36]}`",
            *times,
            f"{growth:.1f}",
            "; ".join(filter(None, notes)),
        )


def main():
    def rows():
        with Site() as site, tempfile.TemporaryDirectory() as folder, chdir(folder):
            for name in sys.argv[1:] or SCENES:
                with cdp_repl.launch() as session:
                    yield from measure(session, site, name)

    print_table(["Size", "Verb", "CPU ms", "At ten times", "Growth", "Note"], rows())


if __name__ == "__main__":
    main()
