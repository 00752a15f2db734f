"""The manual's links lead somewhere, its commands parse, and its walk-throughs run."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import cdp_repl
from cdp_repl.bridge.words import intent_of
from cdp_repl.cli import Invocation
from tests.support.markdown import blocks, check_command
from tests.support.pytest_run import run_pytest

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
each_page = pytest.mark.parametrize(
    "file", sorted([*ROOT.glob("*.md"), *DOCS.glob("*.md")]), ids=lambda file: file.name
)


def prose(file):
    return re.sub(r"^```.*?^```", "", file.read_text("utf-8"), flags=re.S | re.M)


def anchors(file):
    headings = re.findall(r"^#+ (.*)", prose(file), re.M)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@each_page
def test_links_lead_somewhere(file):
    for path, anchor in re.findall(r'(?:\]\(|src="|srcset=")([\w./-]*)#?([\w-]*)[)"]', prose(file)):
        target = file.parent / path if path else file
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [each.name for each in DOCS.glob("*.md") if f"docs/{each.name}" not in readme] == []


def test_commands_parse():
    shown = "\n".join(
        block
        for file in [ROOT / "README.md", *DOCS.glob("*.md")]
        for block in blocks(file, "(?:sh|console)")
    )
    lines = re.findall(r"^(?:\$ )?cdp-repl (?!')([^\n<>|;]+)", shown, re.M)
    assert len(lines) > 50
    for line in lines:
        invocation = Invocation(shlex.split(line, comments=True))
        if not (invocation.control or intent_of(invocation.words).is_snippet):
            check_command(invocation.words)


@pytest.fixture
def shop(site, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return site.folder(ROOT / "notebooks" / "pages") + "teashop.html"


def test_the_readme_shows_what_its_first_lines_give(shop, page):
    (shown,) = blocks(ROOT / "README.md", "text")
    page.open(shop)
    page.wait(text="Assam")
    (add,) = [row for row in page.snapshot(interactive=True) if "Assam" in (row.context or "")]
    assert re.search(rf"^e5 +{add.role} +{add.name} +{add.context}$", shown, re.M)
    assert page.click(add.ref).to_text().replace(f"@{add.ref}", "@e5") in shown


def test_the_readme_runs(shop, cli, offline, run):
    (cell,) = blocks(ROOT / "README.md", "ipython")
    cell = cell.replace("localhost:8000/", shop.removesuffix("teashop.html"))
    cell = cell.replace("%cdp eval", "seen = %cdp eval").replace("page.table", "grid = page.table")
    run(cell.replace("bridge start", f"bridge start --session {cli.name}"))
    assert (cli.ok("seen"), cli.ok("grid.attrs['complete']")) == ("205", "true")
    assert cli.ok("get", "text", "#total") == "To pay: 205"


def test_the_tutorial_runs(shop, cli, offline, run):
    cells = blocks(DOCS / "tutorial.md", "ipython")
    for cell in cells:
        cell = cell.replace("localhost:8000/teashop.html", shop)
        run(cell.replace("bridge start", f"bridge start --session {cli.name}"))
    assert (cli.ok("get", "title"), cli.ok("len(teas)")) == ("The Tea Shop", "3")
    assert "In your basket: Assam." in Path("test_shop.py").read_text()
    assert "1 passed" in run_pytest(Path.cwd()).stdout


def test_the_consoles_examples_give_what_they_show(shop, page):
    page.open(shop.replace("teashop", "store"))
    examples = "".join(blocks(DOCS / "console.md", "pycon"))
    test = doctest.DocTestParser().get_doctest(examples, {"page": page, "js": page.js}, "", "", 0)
    assert doctest.DocTestRunner().run(test) == (0, examples.count(">>>"))


def test_the_recipes_run(shop, session, page, capsys):
    names = {"cdp_repl": cdp_repl, "session": session, "page": page, "url": shop}
    page.open(shop)
    for recipe in blocks(DOCS / "tutorial.md", "python"):
        exec(recipe, names)
    assert names["titles"] == ["The Tea Shop"] * 2
    assert capsys.readouterr().out.endswith("The Tea Shop\n")
