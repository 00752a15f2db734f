import gzip

import pytest

import cdp_repl
from cdp_repl import Error, Timeout, UsageError, commands
from cdp_repl.features.data.fetch import MAX_BYTES

GZIP = {"Content-Encoding": "gzip"}
TABLE = """<table><caption>Prices</caption><tr><th rowspan=2>Tea<th colspan=2>Price
<tr><th>Net<th>Gross<tr><td rowspan=2><a href=/a>A|B</a><td>1<td><tr><td colspan=2>free</table>"""
TABLE_TEXT = """Prices

| Tea | Price / Net | Price / Gross |
| --- | --- | --- |
| [A\\|B]({0}) | 1 |  |
| [A\\|B]({0}) | free | free |"""


@pytest.fixture
def read():
    """With no browser."""
    unconnected = cdp_repl.Session()
    yield unconnected.page.read
    assert not unconnected.connected


def test_the_page_is_read_as_it_is_drawn(show, site):
    inner = site.page("<h2>Framed</h2><iframe srcdoc='deeper'></iframe>", cross=True)
    page = show(f"""<title>T</title><h1>Shop</h1><p hidden>no</p><p style="visibility:hidden">no</p>
        <x-y><template shadowrootmode=closed>before <slot></slot> after</template><b>slot</b></x-y>
        <div style="display:flex"><span>one</span><span>two</span></div>
        <iframe src={inner}></iframe><iframe hidden srcdoc=no></iframe>
        <pre><code class=language-py>if a:\n    b</code></pre><ol start=3><li>x<li>y</ol>
        <p>&lt;img src=x> <a href="javascript:go()">go</a> snake_case <input type=password value=s3>
        <div role=grid><p role=row><b role=columnheader>G</b><p role=row><i role=cell>1</i></div>
        {TABLE}<script>document.querySelector("h1").append(" today")</script>""")
    reading = page.read()
    assert reading.text.split("\n\n") == [
        *("# Shop today", "before **slot** after", "one", "two", "## Framed", "deeper"),
        *("```py\nif a:\n    b\n```", "3. x\n4. y", "\\<img src=x> go snake_case ••••••"),
        "| G |\n| --- |\n| 1 |",
        *TABLE_TEXT.format(site.url("/a")).split("\n\n"),
    ]
    assert (reading.title, reading.url) == ("T", page.url)
    assert page.read(outline=True).text == "# Shop today\n## Framed"
    raw = page.read(raw=True).text
    assert "<h1>Shop today</h1>" in raw
    assert "s3" not in raw.replace(inner, "")


def test_a_table_that_arranges_the_page_keeps_its_headings(show, site, read):
    page = show("<table><tr><td><h1>News</h1><td><table><tr><td>a<td>b</table></table>")
    assert page.read().text == read(page.url).text == "# News\n\n|  |  |\n| --- | --- |\n| a | b |"


def test_a_frame_that_failed_is_named(show, site):
    refused = site.page("no", headers={"X-Frame-Options": "DENY"}, cross=True)
    assert "failed to load" in show(f"<iframe src={refused}></iframe>").read().text


def test_a_url_is_asked_for_markdown(read, site):
    text = "---\ntitle: x\n---\n# One\n```\n# no\n```\n[Two](/2) `b`\n---\n"

    def negotiate(request):
        assert request.headers["Accept"].startswith("text/markdown")
        request.reply(text, headers={"Content-Type": "text/markdown"})

    url = site.route("/doc", negotiate)
    assert read(url).text == text
    assert commands.run(cdp_repl.Session(), ["read", url, "--outline"]).text == "# One\n## Two b"


def test_html_gives_its_readable_part_with_whole_links(read, site):
    around = "<title>T</title><header>top</header><nav>menu</nav>{}<footer>end</footer>"
    for body in (TABLE, f"<p>advert</p><main>{TABLE}<script>x</script></main>"):
        site.page(gzip.compress(around.format(body).encode()), "/café 1", 200, GZIP)
        moved = site.page("", status=302, headers={"Location": "/caf%C3%A9%201"})
        reading = read(moved)
        assert (reading.title, reading.text) == ("T", TABLE_TEXT.format(site.url("/a")))
    assert read(site.url("/café 1"), raw=True).text == around.format(body)


@pytest.mark.parametrize(
    ("kind", "body", "text"),
    [
        ("text/html; charset=shift_jis", "<meta charset=utf-8>日本語".encode("sjis"), "日本語"),
        ("text/html", "<meta charset=windows-1251>чай".encode("cp1251"), "чай"),
        ("text/html; charset=iso-8859-1", "“é”".encode("cp1252"), "“é”"),
        ("text/html; charset=iso-8859-1", "é".encode("utf-8-sig"), "é"),
        ("text/html; charset=nonsense", "é".encode(), "é"),
        ("text/plain", "é\r\n".encode("utf-16"), "é\r\n"),
        ("text/markdown", "é <meta charset=koi8-r>".encode(), "é <meta charset=koi8-r>"),
    ],
)
def test_the_declared_encoding_is_used(read, site, kind, body, text):
    assert read(site.page(body, headers={"Content-Type": kind})).text == text


def test_the_nearest_llms_txt_is_found(read, site, page):
    plain = {"Content-Type": "text/plain"}
    site.page("# Root", "/llms.txt", headers=plain)
    site.page("# Docs", "/docs/llms.txt", headers=plain)
    site.page("<p>Any address gives this", "/docs/api/llms.txt")
    assert read(site.url("/docs/api/a.html?x=1"), llms="index").text == "# Docs"
    page.open(site.page("x", "/blog/post"))
    assert page.read(llms="index").text == "# Root"
    with pytest.raises(Error, match=r"no llms-full\.txt"):
        read(site.url("/docs"), llms="full")


def test_what_cannot_be_read_says_why(read, site):
    def cut_short(request):
        request.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n<p>half")
        request.close_connection = True

    for url, said in [
        (site.url("/missing"), "HTTP 404"),
        (site.page("", "/loop", 302, {"Location": "/loop"}), "too many redirects"),
        (site.page("", status=302, headers={"Location": "data:,x"}), "no http or https"),
        (site.page(b"%PDF-1.7", headers={"Content-Type": "application/pdf"}), "not text"),
        (site.page("<div id=app></div><script>go()</script>"), "Its scripts may add"),
        (site.page(gzip.compress(b" " * (MAX_BYTES + 1)), headers=GZIP), "over the limit"),
        (site.page("", headers={"Content-Encoding": "gzip, gzip"}), "compressed more than once"),
        (site.route("/cut", cut_short), "ended before"),
        ("http://127.0.0.1:port/", "not a valid URL"),
    ]:
        with pytest.raises(Error, match=said):
            read(url)
    with pytest.raises(UsageError, match="not file"):
        read("./page.html")


def test_a_login_in_the_url_goes_to_its_own_address_alone(read, site, monkeypatch):
    monkeypatch.setenv("http_proxy", site.url(cross=True))  # would get the whole URL as its path
    moved = site.page("", "/in", 302, {"Location": site.page("there", cross=True)})
    assert read(moved.replace("//", "//me:p%40ss@")).text == "there"
    sent = [(each.path, each.headers["Authorization"]) for each in site.requests]
    assert sent == [("/in", "Basic bWU6cEBzcw=="), ("/page1", None)]


def test_the_body_of_a_redirect_is_not_read(read, site):
    def endless(request):
        request.wfile.write(b"HTTP/1.1 302 Found\r\nLocation: /there\r\n\r\n")
        site.closing.wait()

    site.page("there", "/there")
    assert read(site.route("/moved", endless)).text == "there"


def test_a_server_that_drips_meets_the_deadline(site):
    def drip(request):
        request.wfile.write(b"HTTP/1.1 200 OK\r\nX: ")
        while not site.closing.wait(0.05):
            request.wfile.write(b"x")

    unconnected = cdp_repl.Session()
    with pytest.raises(Timeout, match=r"0\.3 s"), unconnected.deadline(0.3):
        unconnected.page.read(site.route("/drip", drip))


def test_the_main_part_has_its_headline_and_says_what_it_left_out(show, read):
    story = "".join(f"<p>{'The ferry sailed today, as it has for years. ' * 6}" for _ in range(6))
    teasers = "".join(f"<li><a href=/{n}>Another story that is number {n}</a>" for n in range(30))
    page = show(f"""<title>Ferry ends - The Bugle</title><div><a href=/>Bugle</a></div>
        <div><div><h1>Ferry ends</h1><p>After 90 years</div><div class=story>{story}</div></div>
        <div><ul>{teasers}</ul></div>""")
    for main in (read(page.url), page.read(main=True)):
        assert main.text.startswith("# Ferry ends\n\nAfter 90 years\n\nThe ferry sailed")
        assert (main.text.count("sailed"), main.text.count("Another")) == (36, 0)
        assert str(main).startswith("(The main part, without 181 words")
    for whole in (read(page.url, whole=True), page.read()):
        assert (whole.text.count("Another"), whole.note) == (30, "")
