"""The viewer shows the page that is there, and does what a person at a browser expects.

The tests share one session and one viewer of it.
"""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import cdp_repl
from cdp_repl import commands
from cdp_repl.commands.confirmations import Confirmations
from cdp_repl.page.input.keys import CONTROL
from tests.support.person import Person
from tests.support.stream import BLUE, GREEN, RED, coloured
from tests.support.waiting import until

COUNTS = "<script>var presses = 0; onmousedown = onkeydown = () => presses++</script>"
BOXES = """<input maxlength=1 id=first><input maxlength=1><input maxlength=1><input maxlength=1>
<textarea id=plain></textarea><script>
const boxes = [...document.querySelectorAll("input")];
first.onpaste = (event) => {
  event.preventDefault();
  [...event.clipboardData.getData("text")].forEach((digit, index) => boxes[index].value = digit);
};
</script>"""
FILE = "<input type=file id=file>"
# Each task is long, so that input and our commands wait side by side, and input goes first.
BUSY = """<script>var busy = setInterval(() => {
  for (const end = Date.now() + 150; Date.now() < end; );
})</script>"""


@pytest.fixture(scope="module")
def session(_own_home):
    with cdp_repl.launch(args=["--site-per-process", "--disable-gpu"]) as own:
        yield own


@pytest.fixture(scope="module")
def person(session, second_browser):
    tab = second_browser.new_tab(session.view().data["url"])
    yield Person(tab)
    second_browser.close_tab(tab)


@pytest.fixture
def view(show, person):
    def open_view(html):
        page = show(f"<!doctype html>{html}<style>html {{ background: rgb{GREEN} }}</style>")
        person.reads(".cdp-address", page.url)
        person.finds_state("live")
        person.sees(GREEN)
        return page

    return open_view


@pytest.fixture
def hanging(site):
    released = threading.Event()
    yield site.route("/hangs", lambda request: released.wait(60))
    released.set()


def is_loading(person):
    return person.ask(".cdp-viewer", "it.ariaBusy") == "true"


def go_to(person, url):
    person.click(".cdp-address")
    person.page.Input.insertText(text=url)
    person.press("Enter")


def test_an_old_picture_is_not_live_and_takes_no_input(site, view, person, refused_starts):
    page = view("<p>Old")
    with refused_starts():
        page.open(site.page(coloured(RED) + COUNTS, cross=True))
        person.finds_state("loading")
        person.click(person.spot(0.5, 0.5))
        person.press("a")
        person.reads(".cdp-toast", "earlier page")
    person.sees(RED)  # with no further navigation to set it off
    person.finds_state("live")
    person.click(person.spot(0.5, 0.5))
    assert until(lambda: page.eval("presses")) == 1


@pytest.mark.parametrize("trips", [2, pytest.param(20, marks=pytest.mark.wide)])
def test_the_picture_follows_an_animated_page_to_another_site(site, view, person, trips):
    moves = """<p id=text></p><script>let count = 0; const step = () => {
      text.textContent = ++count;
      if (count < 15) requestAnimationFrame(step); else setTimeout(() => location = NEXT, DELAY);
    }; onclick = step</script>"""
    for trip in range(trips):
        after = site.page(coloured(RED), cross=True)
        view(moves.replace("NEXT", repr(after)).replace("DELAY", str(300 + 15 * trip)))
        person.click(person.spot(0.5, 0.5))
        person.sees(RED)
        person.finds_state("live")


def test_a_paste_reaches_the_pages_handler_or_else_the_field(view, person):
    page = view(BOXES)
    page.clipboard_write("its own")
    person.page.clipboard_write("4821")
    for field in ("#first", "#plain"):
        person.click(person.spot_of(page, field))
        person.press("v", modifiers=CONTROL)
    assert until(lambda: page.eval("plain.value")) == "4821"
    assert page.eval("boxes.map(box => box.value)") == [*"4821"]
    assert page.clipboard_read() == "its own"


def test_a_quick_click_on_a_busy_page_opens_the_file_chooser(session, view, person):
    session.new_tab()  # one that no earlier click has prepared
    page = view(FILE + BUSY)
    x, y = person.spot_of(page, "#file")
    click = {"x": x, "y": y, "button": "left", "clickCount": 1}
    person.page.Input.dispatchMouseEvent(type="mousePressed", **click)
    time.sleep(0.03)
    person.page.Input.dispatchMouseEvent(type="mouseReleased", **click)
    person.reads(".cdp-chooser", "asks for a file")
    page.eval("clearInterval(busy)")
    person.press("Escape")


def test_an_upload_survives_a_click_and_says_if_its_page_went(site, view, person, tmp_path):
    (tmp_path / "a.txt").write_text("tea")
    page = view(FILE)
    hold = """() => { const read = FileReader.prototype.readAsDataURL;
      FileReader.prototype.readAsDataURL = function (blob) {
        FileReader.prototype.readAsDataURL = read;
        window.goOn = () => read.call(this, blob);
      } }"""

    def start_slow_upload():
        person.page.eval(f"({hold})()")
        person.click(person.spot_of(page, "#file"))
        person.reads(".cdp-chooser", "asks for a file")
        person.page.upload(".cdp-chooser .cdp-primary", tmp_path / "a.txt")
        person.reads(".cdp-chooser", "Sending a.txt")

    start_slow_upload()
    person.click(person.spot(0.9, 0.1))
    person.reads(".cdp-toasts", "still on its way")
    page.pushstate("/moved")
    person.reads(".cdp-address", "/moved")
    person.page.eval("goOn()")
    assert until(lambda: page.eval("file.files[0]?.text()")) == "tea"
    start_slow_upload()
    page.open(site.page("<p>Elsewhere"))
    person.reads(".cdp-toasts", "did not get the file")


def test_the_loading_bar_ends_after_back(site, view, person):
    page = view("<script>onpageshow = (event) => window.restored = event.persisted</script>")
    page.open(site.page(coloured(RED), cross=True))
    person.sees(RED)
    person.click("[title=Back]")
    person.sees(GREEN)
    assert until(lambda: page.eval("window.restored"))  # from the back-forward cache
    until(lambda: not is_loading(person))


def test_a_hanging_address_gives_way_to_stop_and_to_the_next(session, site, view, person, hanging):
    page = view("<p>Here")
    session.timeout, usual = 100, session.timeout  # longer than the person waits
    try:
        go_to(person, hanging)
        until(lambda: is_loading(person))
        person.click("[title=Stop]")
        until(lambda: not is_loading(person))
        assert page.get_text("p") == "Here"
        go_to(person, hanging)
        until(lambda: is_loading(person))
        go_to(person, site.page(coloured(BLUE)))
        person.sees(BLUE)
    finally:
        session.timeout = usual
    assert "Cannot open" not in person.ask(".cdp-toasts", "it.innerText")


def test_a_half_typed_address_stays_until_the_person_leaves_it(view, person):
    page = view("<title>Here</title>")
    person.click(".cdp-address")
    person.press(*"half")
    page.eval("history.pushState(null, '', '/moved'); document.title = 'Moved'")
    person.reads(".cdp-tabs", "Moved")
    time.sleep(2.2)  # a pause for thought
    assert person.ask(".cdp-address", "it.value") == "half"
    person.press("Escape")
    person.reads(".cdp-address", "/moved")


def test_a_persons_own_answers_need_no_confirmation(session, view, person):
    page = view("""<select id=tea onchange="document.title = confirm('Sure?') && value">
      <option>Assam<option>Sencha</select>""")
    spot, confirmations = person.spot_of(page, "#tea"), session._browser.state(Confirmations)
    commands.run(session, "--confirm-actions click,fill get title")
    try:
        person.click(spot)
        person.is_in(".cdp-chooser select")
        person.press("s", "Enter")
        person.reads(".cdp-notice", "Sure?")
        person.click(".cdp-notice .cdp-primary")
        person.reads(".cdp-tabs", "Sencha")
        assert confirmations.kinds and not confirmations.waiting
    finally:
        confirmations.kinds = frozenset()


def test_a_wait_goes_on_while_a_person_answers_a_confirm(session, view, person):
    page = view("""<button onclick="if (confirm('Stay signed in?')) this.after('Welcome')">Go""")
    spot = person.spot_of(page, "button")
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(page.wait, text="Welcome")
        person.click(spot)
        person.reads(".cdp-notice", "Stay signed in?")
        time.sleep(0.3)  # a few of the wait's checks
        person.click(".cdp-notice .cdp-primary")
        assert "Welcome" in str(waiting.result())
    page.eval("setTimeout(() => confirm('Anyone?'), 300)")
    with pytest.raises(cdp_repl.DialogOpen, match="Anyone"):
        page.wait(text="Never", timeout=2)
    commands.run(session, "dialog dismiss")
