"""The same lines, run through Playwright and through cdp_repl on the same pages."""

import re
from datetime import timedelta
from pathlib import Path

import pytest
from playwright import sync_api as playwright

import cdp_repl

FAILS = "fails"

SHOP = """<!doctype html><title>Tea  shop</title><style>.caps { text-transform: uppercase }
.new::before { content: "New"; color: rgb(0, 128, 0) }</style>
<h1 id=top class="big title">Teas</h1><h2>Set-up<a href=#a>&#8203;</a></h2>
<p id=declined class=caps>Card declined<b>!</b></p><p id=soft>Pay&shy;ment failed</p>
<p id=mixed>Total <span hidden>secret</span></p><p id=lines>
  One<br>Two
</p><p id=price><s>$40</s> $30</p><p id=gone hidden>Gone</p><div id=blank> </div><i class=new></i>
<ul><li class="row first">Oak <b>a</b><b>b</b><li class=row>Ash <b>c</b><b>d</b></ul>
<button class=caps>Save</button><button disabled>Pay</button>
<button aria-expanded=false>Menu</button>
<label class=caps>Email <input id=email value=a@b.c></label>
<label>Name <span aria-hidden=true>*</span><input id=name></label>
<input id=locked readonly value=x><input id=off disabled><textarea></textarea>
<div id=editor contenteditable>Note</div>
<input type=checkbox id=gift checked><input type=checkbox id=some><input type=checkbox id=news>
<select id=sizes multiple><option value=s selected>Small<option value=m selected>Medium
<option value=l>Large</select><select id=one><option>a<option>b</select>
<div id=pad style="width: 80px; height: 40px"
  onclick="this.textContent = `${event.shiftKey} ${event.offsetX < 20}`"></div>
<table><tr><th>Tea<tr><td><input type=checkbox aria-label=Choose> Sencha<td><form>Sold out</form>
</table><a href=#date><span title="Pick a date" style="padding: 9px"></span></a>
<div inert><p role=status>Saved</p></div>
<div id=host></div><iframe srcdoc="<b>In</b><i>frame</i>"></iframe>
<p id=far style="margin-top: 4000px">Far</p>
<script>some.indeterminate = true; email.onblur = () => (document.title = "Left");
host.attachShadow({ mode: "open" }).innerHTML = "<em>Shadow</em>"</script>"""

# A line with ! must fail, and any other must give the same value. L is `page.locator`, F a frame.
QUESTIONS = r"""
expect(page).to_have_title("Tea shop")
! expect(page).not_to_have_title(re.compile("shop"))
expect(page).to_have_url(re.compile("/SHOP$"), ignore_case=True)
! expect(page).to_have_url("/other")
! expect(L("text=/declined/i")).to_be_hidden()
! expect(L("text=Oak >> nth=0")).to_be_hidden()
! expect(L('text="Card declined"')).to_be_hidden()
expect(L("#declined")).to_have_text("Card declined!")
! expect(L("#declined")).not_to_contain_text("declined")
expect(L("#declined")).to_contain_text("CARD", use_inner_text=True)
expect(L("#declined")).to_have_text("card DECLINED!", ignore_case=True)
! expect(L("#declined")).to_have_text(re.compile("^cArd", re.I), ignore_case=False)
! expect(L("#soft")).not_to_contain_text("Payment failed")
expect(L("h2")).to_have_text("Set-up")
expect(L("#mixed")).to_have_text("Total secret")
! expect(L("#mixed")).not_to_contain_text("secret")
expect(L("#mixed")).not_to_contain_text("secret", use_inner_text=True)
expect(L("#lines")).to_have_text("OneTwo")
expect(L("#lines")).to_have_text(re.compile(r"\n  One"))
expect(L("#price")).to_have_text("$40 $30")
expect(L("#host")).to_have_text("Shadow")
! expect(L("#none")).not_to_have_text("x")
expect(L("li")).to_have_text(["Oak ab", re.compile("Ash")])
! expect(L("li")).to_have_text(["Oak ab"])
expect(L("li")).to_contain_text(["ash"], ignore_case=True)
! expect(L("li")).to_contain_text(["Ash", "Oak"])
! expect(L("li")).to_contain_text("Oak")
expect(L("#none")).to_have_text([])
expect(L("#gone")).to_be_attached()
expect(L("#none")).to_be_attached(attached=False)
expect(L("#none")).not_to_be_attached()
! expect(L("li")).to_be_attached()
! expect(L("li")).not_to_be_visible()
expect(L("#gone")).to_be_visible(visible=False)
expect(L("#blank")).to_be_empty()
expect(L("textarea")).to_be_empty()
! expect(L("#email")).to_be_empty()
! expect(L("#gone")).to_be_empty()
! expect(L("#none")).not_to_be_empty()
expect(L("#email")).to_be_editable()
expect(L("#editor")).to_be_editable()
expect(L("#locked")).to_be_editable(editable=False)
! expect(L("#off")).to_be_editable()
! expect(L("h1")).not_to_be_editable()
expect(L("#off")).to_be_enabled(enabled=False)
! expect(L("#gift")).to_be_checked(checked=False)
expect(L("#some")).to_be_checked(indeterminate=True)
! expect(L("#gift")).to_be_checked(indeterminate=True)
! expect(L("h1")).not_to_be_checked()
expect(L("h1")).to_be_in_viewport(ratio=1)
! expect(L("#far")).to_be_in_viewport()
! expect(L("body")).to_be_in_viewport(ratio=0.5)
expect(L("#none")).not_to_be_in_viewport()
expect(L("h1")).to_have_class("big title")
! expect(L("h1")).to_have_class("big")
expect(L("h1")).to_have_class(re.compile(r"\bbig"))
expect(L("li")).to_have_class(["row first", "row"])
expect(L("h1")).to_contain_class("title big")
! expect(L("h1")).to_contain_class("tit")
expect(L("li")).to_contain_class(["first", "row"])
! expect(L("li")).to_contain_class(["row"])
expect(L("#declined")).to_have_css("text-transform", "uppercase")
! expect(L("#declined")).to_have_css("color", "black")
expect(L(".new")).to_have_css("color", "rgb(0, 128, 0)", pseudo="before")
expect(L("h1")).to_have_id("top")
expect(L("h2")).not_to_have_id(re.compile("."))
expect(L("h1")).to_have_attribute("id", "TOP", ignore_case=True)
! expect(L("h1")).to_have_attribute("id", "TOP")
expect(L("#sizes")).to_have_values(["s", re.compile("m")])
! expect(L("#sizes")).to_have_values(["s"])
! expect(L("#one")).not_to_have_values(["b"])
expect(L("h1")).to_have_role("heading")
! expect(L("#gift")).to_have_role("button")
expect(L("button.caps")).to_have_accessible_name("Save")
! expect(L("button.caps")).not_to_have_accessible_name("Save")
expect(L("#name")).to_have_accessible_name("name", ignore_case=True)
! expect(L("h1"), "A message").to_have_count(2)
page.get_by_role("button", name="Save", exact=True).count()
! expect(page.get_by_role("status")).to_be_hidden()
page.get_by_role("row", name="Choose Sencha Sold out", exact=True).count()
! expect(page.get_by_role("cell", name="Sold out")).to_be_hidden()
! expect(page.get_by_role("link", name="Pick a date")).to_be_hidden()
expect(L("tr").last).to_have_accessible_name("Choose Sencha Sold out")
page.get_by_role("button", expanded=False).count()
page.get_by_label("Email", exact=True).count()
page.get_by_label("Name *").count()
page.get_by_text("Payment failed").count()
page.get_by_text(re.compile(r"\n  One")).count()
L("ul").locator(":scope > li").count()
L("div:has(em)").count()
! L("li").is_visible()
page.is_visible("li")
L("#gone").is_hidden(), L("#none").is_hidden(), L("h1").is_hidden()
L("#off").is_disabled(), L("#email").is_disabled()
L("#email").is_editable(), L("#locked").is_editable(), L("#off").is_editable()
! L("h1").is_editable()
L("#mixed").text_content(), L("#lines").text_content()
! L("li").text_content()
L("#price").inner_text(), L("#lines").inner_text(), L("#declined").inner_text()
L("li").all_text_contents(), L("li").all_inner_texts(), L("#none").all_text_contents()
L("li").or_(L("h1")).all_text_contents()
L("#none").or_(L("h1")).or_(L("h1")).first.text_content()
L("li").last.or_(L("li").first).all_text_contents()
L("li").and_(L(".first")).all_text_contents()
page.get_by_role("button").and_(page.get_by_text("Pay")).count()
L("li").locator(L("b").first).all_text_contents()
L("li").locator(L("b").last.or_(L("h1"))).all_text_contents()
L("li").filter(has=L("h1").or_(page.get_by_text("d", exact=True))).all_text_contents()
F.locator("i").or_(F.locator("b")).all_text_contents()
"""

ACTIONS = """
L("#email").clear(); L("#email").input_value()
L("#email").fill("x"); L("#email").blur(); expect(page).to_have_title("Left")
! expect(L("#email")).to_be_focused()
L("#news").set_checked(True); L("#gift").set_checked(False); L(":checked[id]").get_attribute("id")
L("#sizes").select_option(label=["Small", "Large"]); expect(L("#sizes")).to_have_values(["s", "l"])
L("#pad").click(position={"x": 5, "y": 5}, modifiers=["Shift"]); L("#pad").text_content()
! L("li").click()
"""

TRAFFIC = """<!doctype html><button id=save onclick="save()">Save</button>
<a id=help href=/help target=_blank>Help</a><a id=file href=/report.csv download>Report</a>
<script>fetch("/api/orders/1");
async function save() {
  await fetch("/api/orders/1/log");
  fetch("/api/orders/1", { method: "POST", body: '{"tea": 2}', headers: { "x-from": "page" } });
}</script>"""

BLOCKS = [
    """with page.expect_response("**/api/orders/*") as got: L("#save").click()
r = got.value; r.status, r.ok, r.json(), r.headers["x-from"], r.request.method""",
    """with page.expect_response(lambda r: r.request.method == "POST") as got: L("#save").click()
got.value.text()""",
    """with page.expect_request(re.compile(r"/1$")) as got: L("#save").click()
r = got.value; r.method, r.post_data, r.post_data_json, r.headers["x-from"]""",
    """with page.expect_request("**/log") as got: L("#save").click()
got.value.post_data, got.value.url""",
    """with page.expect_popup() as got: L("#help").click()
expect(got.value.locator("h1")).to_have_text("Help"); got.value.url""",
    """with page.expect_download() as got: L("#file").click()
d = got.value; d.suggested_filename, d.url, d.failure(), Path(d.path()).read_text()""",
]

OVERLAY = """<!doctype html><button id=buy onclick="this.textContent = event.shiftKey">Buy</button>
<div id=banner style="position: fixed; inset: 0; background: white">
<button onclick="banner.hidden = true">Accept</button></div>"""

HANDLERS = [
    """page.add_locator_handler(L("#banner"), lambda it: it.get_by_role("button").click(), times=1)
L("#buy").click(modifiers=["Shift"]); L("#buy").text_content()""",
    """page.add_locator_handler(L("#banner"), lambda: L("#banner button").click())
expect(L("#banner")).to_be_hidden()
page.remove_locator_handler(L("#banner"))""",
    """! expect(L("#banner")).to_be_hidden()""",
]

# Whatever Playwright finds here by role, we must find too, or `to_be_hidden` would pass.
ROLES = """<!doctype html><header>h</header><nav><a href=#>a</a></nav><main><h1>t</h1>
<article><p>p <em>e</em> <strong>s</strong> <code>c</code> <del>d</del> <ins>i</ins> <mark>m</mark>
<sub>1</sub><sup>2</sup><time>3</time><dfn>f</dfn></p><blockquote>q</blockquote><hr></article>
<aside>a</aside><section aria-label=s>s</section><search>s</search><ul><li>l</ul><dl><dt>t<dd>d</dl>
<figure><img alt=i width=9 height=9><figcaption>c</figcaption></figure>
<table><caption>c</caption><thead><tr><th>h<th>i<tbody><tr><th scope=row>r<td>c</table>
<form aria-label=f><fieldset><legend>l</legend><input><input type=search><input type=number>
<input type=range><input type=checkbox><input type=radio><button>b</button><output>o</output>
<select><option>o</select><select size=2><option>p</select><progress></progress><meter></meter>
</fieldset></form><div role=alert>Declined</div></main><footer>f</footer><dialog>d</dialog>"""
SINGLES = [
    "<table><tr><td>a<td>b</table>",
    "<input type=file>",
    "<input type=password>",
    "<input type=image alt=i>",
    "<input list=l><datalist id=l><option>a</datalist>",
    "<svg width=9 height=9><title>i</title></svg>",
    "<svg width=9 height=9><circle r=4 /></svg>",
    "<img src=/none width=9 height=9>",
    "<details open><summary>s</summary>d</details>",
    "<ul style='list-style: none'><li>l</ul>",
    "<div role=listitem>l</div><div role=option>o</div><div role=treeitem>t</div>",
    "<div role=row><div role=cell>c</div></div><div role=tab>t</div><div role=menuitem>m</div>",
    "<div role=region>r</div><div role=form>f</div>",
    "<div inert><button>b</button></div>",
    "<div role=listbox style='height: 0; overflow: hidden'><p role=option>o</div>",
    "<math><mi>x</mi></math>",
    "<table role=grid><tr><td>a</table>",
]


class Driver:
    """Runs lines with one library's `page` and `expect`."""

    def __init__(self, page, expect, open, errors):
        self.page, self.open, self._errors = page, open, (AssertionError, *errors)
        self._names = {"page": page, "L": page.locator, "F": page.frame_locator("iframe")}
        self._names |= {"expect": expect, "re": re, "Path": Path, "timedelta": timedelta}

    def outcome(self, code):
        *before, last = re.split(r"\n|; ", code)
        try:
            exec("\n".join(before), self._names)
            return eval(last, self._names)
        except self._errors:
            return FAILS

    def judge(self, line):
        """Only an assertion that must fail gets little time, so a slow machine changes nothing."""
        wait = f"timeout=timedelta(seconds={0.05 if line[0] == '!' else 30})"
        timed = re.sub(
            r"(expect\(.*\)\.\w+\(.*)\)$", rf"\1, {wait})", line.lstrip("! "), flags=re.M
        )
        return self.outcome(timed.replace("(, ", "("))


@pytest.fixture(scope="module")
def their_browser(host):
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.connect_over_cdp(host.ws_url)
        yield browser
        browser.close()


@pytest.fixture
def both(their_browser, session):
    with their_browser.new_context() as context:
        theirs, ours = context.new_page(), session.tab(session.page.id)
        yield (
            Driver(theirs, playwright.expect, theirs.goto, [playwright.Error]),
            Driver(ours, cdp_repl.expect, ours.open, [cdp_repl.Error]),
        )


def differences(both, lines, url=None):
    found = []
    for line in lines:
        for each in both if url else ():
            each.open(url)
        theirs, ours = (each.judge(line) for each in both)
        if ours != theirs or (ours == FAILS) != line.startswith("!"):
            found.append(f"{line}\n  Playwright: {theirs!r}\n  here: {ours!r}")
    return found


@pytest.mark.parametrize("lines", [QUESTIONS, ACTIONS], ids=["questions", "actions"])
def test_a_line_has_the_same_outcome(both, site, lines):
    for each in both:
        each.open(site.page(SHOP, "/shop"))
    assert not (found := differences(both, lines.strip().splitlines())), "\n".join(found)


def test_a_block_gives_what_it_caused(both, site):
    def order(request):
        is_save = request.command == "POST"
        request.reply('{"saved": false}', 500 if is_save else 200, {"x-from": "server"})

    site.route("/api/orders/1", order)
    site.page("logged", "/api/orders/1/log")
    site.page("<h1>Help</h1>", "/help")
    site.page("tea,2", "/report.csv", headers={"Content-Type": "text/csv"})
    url = site.page(TRAFFIC)
    for block in BLOCKS:
        outcomes = []
        for each in both:
            each.open(url)
            each.outcome('page.get_by_text("Save").hover()')
            outcomes.append(each.outcome(block))
        assert outcomes[0] == outcomes[1] != FAILS, block


def test_a_handler_clears_an_overlay(both, site):
    assert not (found := differences(both, HANDLERS, site.page(OVERLAY))), "\n".join(found)


@pytest.mark.parametrize(
    "pages",
    [
        [ROLES + "<script>document.querySelector('dialog').showModal()</script>"],
        pytest.param([ROLES, *SINGLES], marks=pytest.mark.wide),
    ],
    ids=["behind-a-modal", "all"],
)
def test_no_role_that_playwright_finds_passes_for_hidden(both, site, pages):
    theirs, ours = both
    missed, compared = [], set()
    for html in pages:
        for each in both:
            each.open(site.page(html, "/roles"))
        roles = set(re.findall(r"^\s*- (\w+)", theirs.page.locator("body").aria_snapshot(), re.M))
        for role in sorted(roles - {"text"}):
            if theirs.page.get_by_role(role).count():
                compared.add(role)
                if not ours.page.get_by_role(role).count():
                    missed.append((role, html[:60]))
    assert {"alert", "rowgroup"} <= compared
    assert not missed, "\n".join(map(str, missed))
