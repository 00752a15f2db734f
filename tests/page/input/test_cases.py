"""Pages on which browser tools have been reported to fail, or to claim a false success."""

import json
import re
from pathlib import Path

import pytest

from cdp_repl.commands import run
from tests.support.waiting import until

FOLDER = Path(__file__).with_name("cases")
CASES = json.loads((FOLDER / "cases.json").read_text(encoding="utf-8"))


def resolved(page, word, kept):
    """`ref:ROLE:NAME` is the ref in a new snapshot, and `old:ROLE:NAME` that in the kept one."""
    if not word.startswith(("ref:", "old:")):
        return word
    kind, role, name = word.split(":", 2)
    snapshot = str(page.snapshot(interactive=True)) if kind == "ref" else kept
    label = f'{role} "{name}"' if name else role
    return "@" + re.search(rf"- {re.escape(label)} \[.*?ref=(e\d+)", snapshot)[1]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case, session, page, site, fails, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    expect, kept = case["expect"], ""
    page.open(site.folder(FOLDER / "pages") + case["page"])
    for number, step in enumerate(case["steps"], 1):
        words = [resolved(page, word, kept) for word in step]
        if "error" in expect and number == len(case["steps"]):
            with fails(f"(?i){expect['error']}"):
                run(session, words)
        else:
            text = run(session, words).text
            kept = text if step[0] == "snapshot" else kept
    until(lambda: page.eval(expect["js"]) == expect["equals"], 5)
