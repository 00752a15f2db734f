"""What users can import, and what a type checker makes of it."""

import inspect
import re
import subprocess
import sys
from functools import cached_property
from pathlib import Path

import cdp_repl
from cdp_repl import aio, plugin, types
from cdp_repl.commands import Handle
from tests.release.python_api import Graph, returned_by

ROOT = Path(__file__).parents[2]

PROGRAM = """\
import cdp_repl
from cdp_repl.aio import AsyncPage
from cdp_repl.types import ActionResult


async def main(session: cdp_repl.Session) -> None:
    page: AsyncPage = session.aio.page
    clicked: ActionResult = await page.click("#go", button="right")
    title: str = await session.page.aio.get_title()
    url: str = page.url
    lengths: list[int] = (await session.aio.map(lambda it: len(it.url), ["a"])).values
    element = await page.query("#go")
    assert element
    element.fill("text", timeout=2)
    session.page.click("#go", timeout=2)
    session.page.read(timeout=2)
    await page.click("#go", timeout=2)
    await page.click("#go", timeout="2")  # arg-type
    await element.aio.fill("text")
    await page.network.requests()
    await page.Page.reload(ignoreCache=True)
    await page.clik("#go")  # attr-defined
    await page.click("#go", button="third")  # arg-type
    await page.click()  # call-arg
    await page.network.requets()  # attr-defined
    await session.aio.new_tab(lable="a")  # call-arg
    await element.aio.fill(1)  # arg-type
    element.fill(1)  # arg-type
    page.reload()  # unused-coroutine
    number: int = await page.get_title()  # assignment
    number = page.url  # assignment
    cdp_repl.launch(headed=True, restore=True).connect(9222, device="iPhone 15")
    cdp_repl.launch(headed="yes")  # arg-type
    session.launch(heded=True)  # call-arg
    await session.aio.connect(color_scheme="blue")  # arg-type
"""


def reachable():
    """Each class of ours that the annotations of public members lead to."""
    return Graph().classes


def test_every_name_of_the_root_loads():
    names = {}
    exec("from cdp_repl import *", names)
    assert {"Request", "KeywordError"} <= names.keys() >= set(cdp_repl.__all__)
    assert all(names[name].__name__ == name for name in cdp_repl.__all__ if name != "CDP")


def test_every_type_that_a_public_member_gives_can_be_imported():
    modules = (cdp_repl, aio, plugin, types)
    public = [getattr(module, name) for module in modules for name in module.__all__]
    assert types.Screenshot in (found := reachable())
    assert [kind for kind in found if kind not in [*public, types.View]] == []


def test_every_handle_that_a_method_returns_has_a_twin():
    returned = {
        kind
        for owner in reachable()
        for name, method in inspect.getmembers_static(owner, inspect.isfunction)
        if not name.startswith("_")
        for kind in returned_by(method)
        if issubclass(kind, Handle)
    }
    assert cdp_repl.Page in returned
    for kind in returned:
        assert isinstance(getattr(kind, "aio", None), cached_property | property), kind


def test_mypy_checks_awaited_calls(tmp_path):
    (program := tmp_path / "program.py").write_text(PROGRAM)
    command = [sys.executable, "-m", "mypy", str(program)]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    found = re.findall(r"program\.py:(\d+): error: .*\[([\w-]+)\]$", said, re.MULTILINE)
    lines = enumerate(PROGRAM.splitlines(), 1)
    assert found == [(str(n), line.split("  # ")[1]) for n, line in lines if "  # " in line], said
