"""Files that never become downloads, and pages that ask for files without an input."""

import pytest

from tests.support import npm

PDF = (
    b"%PDF-1.1\n%\xe2\xe3\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
    b"2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
    b"3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF\n"
)
AS_PDF = {"Content-Type": "application/pdf"}
BLOB = f"""<script>url = URL.createObjectURL(
    new Blob([new Uint8Array({list(PDF)})], {{type: "application/pdf"}}))</script>"""


def once(site, cross=False):
    """The address of a PDF that can be had one time."""
    answers = [(PDF, 200, AS_PDF | {"Content-Disposition": "inline; filename=bill.pdf"})]
    return site.route(
        "/once", lambda got: got.reply(*answers.pop() if answers else ("", 410)), cross
    )


@pytest.mark.parametrize(
    "html",
    [
        "<a id=go href=URL>Bill</a>",
        "<a id=go href=URL target=_blank>Bill</a>",
        "<form method=post action=URL><button id=go>Bill</button></form>",
        "<iframe id=f></iframe><button id=go onclick=\"f.src = 'URL'\">Bill</button>",
        "<button id=go onclick=\"w = top.open(); setTimeout(() => w.location = 'URL')\">B",
    ],
)
def test_a_pdf_that_would_open_in_the_viewer_is_saved_from_its_one_request(
    show, site, tmp_path, html
):
    page = show(html.replace("URL", once(site, cross=True)))
    result = page.download("#go", tmp_path)
    assert (tmp_path / "bill.pdf").read_bytes() == PDF
    assert (result.downloads, result.navigation, page.is_visible("#go")) == ([], None, True)


@pytest.mark.parametrize(
    "script",
    [
        "window.open(url); URL.revokeObjectURL(url)",
        "location = url",
        "f.src = url",
        "f.outerHTML = `<embed type=application/pdf src=${url}>`",
    ],
)
def test_a_pdf_that_the_page_makes_is_saved(show, tmp_path, script):
    page = show(f'{BLOB}<iframe id=f></iframe><button onclick="{script}">Bill</button>')
    page.download("button", tmp_path / "out.pdf")
    assert (tmp_path / "out.pdf").read_bytes() == PDF


def test_a_file_that_is_already_shown_is_saved(show, site, tmp_path, fails):
    url = site.page(PDF, "/a.pdf", headers=AS_PDF)
    page = show(f"<iframe src={url}></iframe><embed src={url}><object data={url}></object>")
    for tag in ("iframe", "embed", "object"):
        page.download(tag, tmp_path / tag)
        assert (tmp_path / tag).read_bytes() == PDF
    page.open(site.page(b"caf\xe9", "/b.txt", headers={"Content-Type": "text/plain"}))
    page.download("body", tmp_path)
    assert (tmp_path / "b.txt").read_bytes() == b"caf\xe9"
    answers = [(PDF, 200, AS_PDF | {"Cache-Control": "no-store"})]
    page.open(site.route("/c", lambda got: got.reply(*answers.pop() if answers else ["Sign in"])))
    with fails("no longer gives one", "download_failed"):
        page.download("body", tmp_path / "c.pdf")


def test_files_open_in_the_viewer_again_afterwards(show, site, tmp_path):
    url = site.page("{}", headers={"Content-Type": "application/json"})
    page = show(f"<a href={url}>Data</a>")
    page.download("a", tmp_path / "data.json")
    assert (tmp_path / "data.json").read_text() == "{}"
    assert page.click("a").navigation.url == url


def test_what_a_page_writes_through_the_save_picker(show, tmp_path, fails):
    page = show("""<button id=save>Save</button><button id=quit>Quit</button><script>
        const writable = async () =>
            (await showSaveFilePicker({suggestedName: "../a.csv"})).createWritable();
        save.onclick = async () => {
            const out = await writable();
            await out.write("a,b;tail"); await out.truncate(3); await out.seek(2);
            await out.write(new Uint8Array([255]));
            await out.write({type: "write", position: 4, data: "z"});
            await new Blob(["!"]).stream().pipeTo(out);
        };
        quit.onclick = async () => { const out = await writable(); out.abort() };
        </script>""")
    page.download("#save", tmp_path)
    assert (tmp_path / "a.csv").read_bytes() == b"a,\xff\0z!"
    with fails("aborted it", "download_failed"):
        page.download("#quit", tmp_path / "b.csv")
    assert "[native code]" in page.eval("String(showSaveFilePicker)")


def test_a_real_library_opens_a_file_and_saves_it_again(show, site, tmp_path, fails):
    source = """import { fileOpen, fileSave, supported } from "browser-fs-access";
        let file;
        pick.onclick = async () => { file = await fileOpen();
            log.push(supported, await file.text()) };
        save.onclick = () => fileSave(new Blob([file, " edited"]), {}, file.handle);"""
    built = npm.bundle(source, "browser-fs-access@0.38")
    script = site.page(built, headers={"Content-Type": "text/javascript"})
    page = show(
        f"<button id=pick>Open</button><button id=save>Save</button><script src={script}></script>"
    )
    (given := tmp_path / "note.txt").write_text("Draft")
    with fails("a single file"):
        page.upload("#pick", given, given)
    page.upload("#pick", given)
    page.wait(fn="log.length")
    assert page.eval("log") == [True, "Draft"]
    page.download("#save", tmp_path / "out.txt")
    assert ((tmp_path / "out.txt").read_text(), given.read_text()) == ("Draft edited", "Draft")
