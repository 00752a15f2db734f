import pytest

from cdp_repl.commands import run
from cdp_repl.devtools.a11y.axe_source import PACKAGE
from cdp_repl.errors import Error, UsageError
from tests.support import npm

GOOD = "<!doctype html><html lang=en><title>Shop</title><main><h1>Shop</h1>{}</main>"


@pytest.fixture
def axe(npm_package):
    return npm_package("axe-core@4") / "axe-core"


def test_every_frame_and_shadow_root_is_audited_and_refs_work(show, site, axe):
    inner = site.page("<button id=inner onclick='this.textContent = `Hit`'></button>")
    outer = site.page(f"<input id=outer><iframe title=In src={inner}></iframe>", cross=True)
    body = f"""<img id=top src=x><iframe title=Out src={outer}></iframe>
      <iframe title=Boxed sandbox srcdoc="<input id=boxed>"></iframe>
      <p><span><template shadowrootmode=closed><button id=closed></button></template></span>"""
    page = show(GOOD.format(body), headers={"Content-Security-Policy": "script-src 'none'"})
    found = page.a11y(tags="wcag2a", axe=axe)
    by_id = {page.get_attr(row["ref"], "id"): row for row in found}
    assert {name: row["rule"] for name, row in by_id.items()} == {
        "top": "image-alt",
        "outer": "label",
        "boxed": "label",
        "inner": "button-name",
        "closed": "button-name",
    }
    assert (by_id["inner"]["frame"], found.skipped_frames) == (inner, [])
    page.click(by_id["inner"]["ref"])
    assert len(page.a11y(tags="wcag2a", axe=axe)) == 4
    assert [row["rule"] for row in page.a11y(selector="p", axe=axe)] == ["button-name"]
    assert page.eval("typeof axe") == "undefined"


def test_what_was_not_checked_is_said(show, session, site, axe):
    site.route("/drop", lambda request: request.connection.shutdown(2))
    text = "<p style='background: linear-gradient(red, blue)'>Sale today"
    show(GOOD.format(f"<iframe id=ad title=Ad src=/drop></iframe>{text}"))
    outcome = run(session, ["a11y", "--axe", str(axe / "axe.min.js")])
    assert outcome.data["violations"] == []
    assert "color-contrast" in [row["rule"] for row in outcome.data["incomplete"]]
    assert [session.page.get_attr(ref, "id") for ref in outcome.data["skippedFrames"]] == ["ad"]
    assert "Not audited" in outcome.text


def test_a_wrong_tag_or_file_is_refused(show, axe, tmp_path):
    page = show(GOOD.format(""))
    with pytest.raises(UsageError, match="Did you mean wcag2a"):
        page.a11y(tags="wcag2", axe=axe)
    (tmp_path / "other.js").write_text("let other = 1")
    with pytest.raises(Error, match="not axe-core"):
        page.a11y(axe=tmp_path / "other.js")
    assert page.a11y(axe=axe) == []


def test_npm_installs_it_once(show, monkeypatch, tmp_path):
    assert npm.pinned("axe-core@4") == PACKAGE
    page = show(GOOD.format("<input>"))
    monkeypatch.chdir(tmp_path)
    with monkeypatch.context() as patch, pytest.raises(Error, match="npm is not on the PATH"):
        patch.setenv("PATH", "")
        page.a11y()
    assert len(page.a11y()) == 1
    monkeypatch.setenv("PATH", "")
    assert len(page.a11y()) == 1
