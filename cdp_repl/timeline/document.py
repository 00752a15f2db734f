"""A timeline's file: HTML for people, with its steps inside as JSON for `timeline show`."""

import json
import re
from dataclasses import asdict
from html import escape
from importlib.resources import files

from cdp_repl.errors import UsageError
from cdp_repl.files import StrPath, read_text, user_path
from cdp_repl.text import counted
from cdp_repl.timeline.steps import LATE, Step

VERSION = 1
_ASSETS = ("timeline.css", "timeline.js")
_LESS_THAN = "\\u003c"  # or a page's text could end the script that holds it
_DATA = re.compile(r'<script type="application/json" id="timeline">(.*?)</script>', re.DOTALL)
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'nonce-own'"


def as_html(title: str, steps: list[Step], pictures: list[str]) -> str:
    style, script = (files(__package__).joinpath(name).read_text("utf-8") for name in _ASSETS)
    data = {"version": VERSION, "steps": [asdict(each) for each in steps]}
    # A picture is written once, however many steps show it.
    classes = "".join(
        f".p{at}{{background-image:url(data:image/jpeg;base64,{each})}}"
        for at, each in enumerate(pictures)
        if re.fullmatch(r"[\w+/=]+", each)
    )
    failed = sum(not each.ok for each in steps)
    facts = [counted(len(steps), "step"), f"{steps[-1].at + steps[-1].seconds:.1f} s"]
    facts += [f"{failed} failed"] * bool(failed) + [dropped_note(steps)]
    return f"""<!doctype html><html lang="en"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="viewport" content="width=device-width"><title>{escape(title)}</title>
<script type="application/json" id="timeline">{json.dumps(data).replace("<", _LESS_THAN)}</script>
<style>{style}{classes}</style>
<header><h1>{escape(title)}</h1><p>{" · ".join(filter(None, facts))}</p>
<p class="keys">← → step · F next failure · T theme</p></header>
<nav class="strip" aria-label="Film strip">{"".join(map(_thumbnail, steps))}</nav>
<nav class="steps" aria-label="Steps">{"".join(map(_row, steps))}</nav>
<main>{"".join(map(_section, steps))}</main>
<script nonce="own">{script}</script></html>
"""


def dropped_note(steps: list[Step]) -> str:
    dropped = steps[0].number - 1
    return f"The first {counted(dropped, 'step')} did not fit." if dropped else ""


def read_steps(path: StrPath) -> tuple[list[Step], str]:
    """The steps of a file, and its HTML."""
    html = read_text(path)
    try:
        data = json.loads(found[1] if (found := _DATA.search(html)) else "")
        if data["version"] == VERSION and data["steps"]:
            return [Step(**each) for each in data["steps"]], html
    except (ValueError, LookupError, TypeError):
        pass
    message = f"{user_path(path)} is not a timeline that this version can read."
    raise UsageError(message, "`timeline start` and `timeline stop FILE.html` record one.")


def _button(step: Step, inside: str, label: str = "") -> str:
    named = f' aria-label="{label}"' if label else ""
    kind = "" if step.ok else "failed"
    return f'<button data-step="{step.number}" class="{kind}"{named}>{inside}</button>'


def _thumbnail(step: Step) -> str:
    inside = f'<span class="picture p{step.picture}"></span>{step.number}'
    return "" if step.picture is None else _button(step, inside, f"Step {step.number}")


def _row(step: Step) -> str:
    facts = " · ".join(filter(None, [f"{step.seconds * 1000:,.0f} ms", step.counts]))
    mark = "" if step.ok else "✗ "
    inside = f"<b>{step.number}</b><code>{mark}{escape(step.command)}</code><small>{facts}</small>"
    return _button(step, inside)


def _section(step: Step) -> str:
    parts = [
        f"<h2>{escape(step.command)}</h2><p>{escape(step.tab or 'Session')}, {step.timing}</p>"
    ]
    for title, lines in step.sections.items():
        rows = "".join(f'<div class="{_tone(title, it)}">{escape(it)}</div>' for it in lines)
        parts.append(f'<h3>{title}</h3><div class="lines">{rows}</div>')
    label = 'role="img" aria-label="The page just after this step"'
    picture = "" if step.picture is None else f'<div class="picture p{step.picture}" {label}></div>'
    return f'<section data-step="{step.number}">{picture}<div>{"".join(parts)}</div></section>'


def _tone(title: str, line: str) -> str:
    if title == "Snapshot":
        return {"+": "good", "-": "bad"}.get(line[:1], "")
    is_refused = title == "Requests" and re.search(r" ([45]\d\d|net::\w+)( |$)", line)
    if title == "Failure" or is_refused or line.startswith("[error]"):
        return "bad"
    return "late" if title == "Requests" and LATE in line else ""
