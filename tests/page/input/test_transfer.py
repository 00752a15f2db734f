import time

import pytest

from cdp_repl.commands import run

ATTACHMENT = {"Content-Disposition": 'attachment; filename="report.csv"'}
REPORT = "onchange = async (e) => log.push(...await Promise.all([...e.target.files].map(read)))"
READ = "read = async (file) => `${file.name}:${await file.text()}`"


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a é.txt").write_text("A")
    (tmp_path / "b.txt").write_text("B")
    return tmp_path


def test_upload_reaches_an_input_however_it_is_hidden(show, files):
    for html in [
        "<input id=go type=file hidden>",
        "<input id=f type=file hidden><label id=go for=f>Choose</label>",
        "<div id=go>Drop here<input type=file hidden></div>",
        "<input id=f type=file hidden><button id=go onclick='f.click()'>Choose</button>",
        """<button id=go onclick="Object.assign(document.createElement('input'),
           {type: 'file', onchange: window.onchange}).click()">Choose</button>""",
    ]:
        page = show(f"{html}<script>{READ}; {REPORT}</script>")
        page.upload("#go", "a é.txt")
        page.wait(fn="log.length")
        assert page.eval("log") == ["a é.txt:A"], html


def test_upload_refuses_what_the_input_cannot_take(show, files, fails):
    page = show("<input id=one type=file><input id=many type=file multiple><input id=text>")
    for target, given, said in [
        ("#many", ["b.txt", "c.txt"], "c.txt does not exist"),
        ("#one", ["b.txt", "a é.txt"], "a single file"),
        ("#one", ["."], "takes files"),
        ("#text", ["b.txt"], "not a file input"),
    ]:
        with fails(said):
            page.upload(target, *given)
    assert page.eval("one.files.length + many.files.length") == 0
    page.query("#many").upload("b.txt", files / "a é.txt")
    assert page.eval("many.files.length") == 2


def test_upload_works_in_a_cross_site_frame(framed, files):
    page = framed("<input type=file>")
    page.upload("input", "b.txt")
    assert page.get_value("input") == "b.txt"


def trickle(request, complete=True):
    request.send_response(200)
    request.send_header("Content-Disposition", ATTACHMENT["Content-Disposition"])
    request.send_header("Content-Type", "text/csv")
    request.send_header("Content-Length", "4000")
    request.end_headers()
    request.wfile.write(b"a" * 2000)
    time.sleep(0.3)
    request.wfile.write(b"b" * 2000 * complete)
    request.close_connection = True


def test_download_saves_the_whole_file_however_it_starts(show, site, files):
    url = site.route("/report", trickle)
    for html, path, saved in [
        (f"<a href={url}>Get</a>", "new/folder/r.csv", "new/folder/r.csv"),
        (f"<a href={url} target=_blank>Get</a>", ".", "report.csv"),
        (f"<a onclick=\"setTimeout(() => location = '{url}', 100)\">Get</a>", "b.txt", "b.txt"),
    ]:
        result = show(html).download("a", path)
        assert (files / saved).read_bytes() == b"a" * 2000 + b"b" * 2000, html
        assert (result.data["name"], result.downloads, result.tabs) == ("report.csv", [], [])


def test_a_download_that_fails_or_never_begins_keeps_the_old_file(show, site, files, fails):
    page = show(f"<a href={site.route('/r', lambda got: trickle(got, False))}>Get</a><p>Text")
    with fails("failed", "download_failed"):
        page.download("a", "b.txt")
    with fails("no download began", within=1):
        page.download("p", "b.txt")
    assert (files / "b.txt").read_text() == "B"


def test_a_plain_click_or_open_reports_a_download(show, site, session):
    session.Browser.setDownloadBehavior(behavior="deny")
    url = site.page("a,b", headers=ATTACHMENT)
    page = show(f"<a id=a href={url}>a</a> <a id=b href=data:,x download=x.txt>b</a>")
    assert page.click("#a").downloads == [{"name": "report.csv", "url": url}]
    assert page.click("#b").downloads[0]["name"] == "x.txt"
    assert 'Download began: "report.csv"' in str(page.open(url))


def test_pdf_prints_the_page(show, session, files):
    show("<title>Invoice</title><p>Total</p>")
    run(session, "pdf out/page.pdf")
    printed = (files / "out/page.pdf").read_bytes()
    assert printed.startswith(b"%PDF") and b"Invoice" in printed
