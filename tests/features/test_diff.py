from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import cdp_repl
from cdp_repl.commands import run
from cdp_repl.features.diff.lines import SnapshotDiff
from cdp_repl.page.snapshot.align import same_lines

FORM = "<h1>Café</h1><input aria-label=Name><button>Save</button>"
SQUARE = """<!doctype html><body style=margin:0>
<div id=square style="margin:20px 10px;width:30px;height:40px;background:#000">"""


def test_a_snapshot_is_compared_with_the_last_one_under_its_flags(show, session):
    page = show(f"{FORM}<p id=note>Draft")
    with pytest.raises(cdp_repl.UsageError, match="no earlier snapshot"):
        page.diff.snapshot()
    page.snapshot(interactive=True)
    page.eval("note.remove(); document.querySelector('input').value = 'Ada'")
    outcome = run(session, "diff snapshot")
    assert outcome.failed
    assert outcome.text.splitlines() == [
        *("--- last snapshot", "+++ now"),
        '  - heading "Café" [level=1, ref=e1]',
        '- - textbox "Name" [ref=e2]',
        '+ - textbox "Name" [ref=e2]: Ada',
        '  - button "Save" [ref=e3]',
        "1 line added, 1 removed, 2 unchanged.",
    ]
    assert not page.diff.snapshot().changed


@pytest.mark.parametrize("form", ["text", "windows", "json"])
def test_a_saved_snapshot_matches_a_new_load_whose_refs_are_new(show, session, tmp_path, form):
    page, file = show(FORM), tmp_path / "mön état.txt"
    outcome = run(session, "snapshot -u")
    content = {
        "text": f"{outcome.text}\n",
        "windows": "\ufeff" + outcome.text.replace("\n", " \r\n") + "\r\n\r\n",
        "json": cdp_repl.render.as_json(outcome.envelope()),
    }
    file.write_bytes(content[form].encode())
    show(FORM)
    assert not page.diff.snapshot(baseline=file, urls=True).changed
    page.eval("document.querySelector('button').disabled = true")
    [added] = page.diff.snapshot(baseline=file, urls=True).added
    assert "disabled" in added


def test_a_ref_in_a_name_or_value_is_text_that_counts():
    for line in ('- link "a [ref=e%d]" [ref=e9]', "- textbox [ref=e9]: [ref=e%d]"):
        assert SnapshotDiff(line % 1, line % 2, ("a", "b")).changed


@pytest.mark.parametrize("content", [b"", b"{}", b"<html>", b"\x89PNG\r\n\x1a\n"])
def test_a_file_that_is_no_baseline_is_refused(page, tmp_path, content):
    (file := tmp_path / "baseline.png").write_bytes(content)
    for compare in (page.diff.snapshot, page.diff.screenshot):
        with pytest.raises(cdp_repl.Error, match=r"baseline\.png (is|does) not"):
            compare(baseline=file)


def test_differing_pixels_are_counted_placed_and_marked(show, tmp_path):
    page = show(SQUARE)
    baseline = page.screenshot(tmp_path / "before.png").path
    assert not page.diff.screenshot(baseline=baseline, threshold=0).changed
    page.eval("square.style.background = '#001000'")
    assert not page.diff.screenshot(baseline=baseline).changed
    diff = page.diff.screenshot(baseline=baseline, threshold=0.01, output=tmp_path / "out.png")
    assert (diff.different_pixels, vars(diff.box)) == (1200, vars(page.get_box("#square")))
    with Image.open(diff.path) as marked:
        assert (marked.getpixel((10, 20)), marked.getpixel((9, 20))) == ((230, 20, 60), (255,) * 3)
    assert diff._repr_html_().count("<img") == 6  # it is small, so each picture is also enlarged
    with pytest.raises(cdp_repl.UsageError, match="overwrite the baseline"):
        page.diff.screenshot(baseline=baseline, output=baseline)


def test_a_change_of_size_is_a_difference(show):
    page = show(SQUARE)
    baseline = page.screenshot("#square")
    page.eval("square.style.width = '32px'")
    diff = page.diff.screenshot(baseline=baseline, selector="#square")
    assert diff.different_pixels == 80
    assert "size changed from 30×40 to 32×40" in str(diff)


def test_two_pages_are_compared_once_their_late_content_is_in(page, site):
    def shell(text):
        fill = f"fetch('{site.page(text)}').then((r) => r.text()).then((t) => out.innerText = t)"
        return site.page(f"<p id=out></p><script>onload = () => {fill}</script>")

    diff = page.diff.url(shell("Old price"), shell("<img src=x> price"), screenshot=True)
    assert "Old price" in diff.snapshot.removed[0]
    assert diff.screenshot.changed
    assert "&lt;img src=x&gt;" in diff._repr_html_()
    assert "<img src=x" not in diff._repr_html_()


def test_pages_that_differ_only_in_status_differ(page, site):
    diff = page.diff.url(site.page(FORM), site.page(FORM, status=500))
    assert (diff.changed, diff.snapshot.changed) == (True, False)
    assert str(diff).endswith("The HTTP statuses are 200 and 500.")


def test_a_shell_gets_status_1_for_a_difference(cli, host, site):
    cli.ok("connect", host.ws_url)
    cli.ok("tab", "new", site.page(FORM))
    (cli.cwd / "base.txt").write_text(cli.ok("snapshot"))
    assert cli.ok("diff", "snapshot", "-b", "base.txt").startswith("No difference")
    cli.ok("eval", "document.querySelector('h1').remove()")
    done = cli("diff", "snapshot", "-b", "base.txt")
    cli.ok("tab", "close")
    assert done.returncode == 1
    assert '- - heading "Café"' in done.stdout


LINES = st.lists(st.sampled_from("abcdefgh"), max_size=30)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(LINES, LINES)
def test_paired_lines_are_equal_and_in_order(old, new):
    pairs = list(same_lines(old, new))
    assert all(old[left] == new[right] for left, right in pairs)
    assert all(a < c and b < d for (a, b), (c, d) in pairwise(pairs))
    assert bool(pairs) == bool(set(old) & set(new))


def test_many_scattered_changes_in_a_huge_page_are_each_found():
    old = [line for n in range(25_000) for line in ("- row", f'  - cell "{n}"')]
    new = [line + "!" * (n % 20 == 1) for n, line in enumerate(old)]
    diff = SnapshotDiff("\n".join(old), "\n".join(new), ("a", "b"))
    assert (len(diff.added), len(diff.removed)) == (2500, 2500)
    assert len(diff._repr_html_()) < 100_000
