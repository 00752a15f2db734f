import pytest

from cdp_repl.commands import run
from tests.support.waiting import until

GO = 'id=go onclick="log.push(event.isTrusted)"'
TALL = '<div style="height: 3000px"></div>'
BAR = "position: fixed; left: 0; right: 0; background: gray"

REACHABLE = {
    "in nested scrollers": f"""{TALL}<div style="height: 200px; overflow: auto">{TALL}
        <div style="width: 200px; overflow: auto"><div style="width: 3000px; text-align: right">
        <button {GO}>Go</button></div></div></div>""",
    "clipped by a pane in view": f"""<div style="height: 50px; overflow: auto">
        <div style="height: 200px"></div><button {GO}>Go</button></div>""",
    "under a sticky header": f"""<div style="{BAR}; top: 0; height: 60vh"></div>
        {TALL}<button {GO}>Go</button>{TALL}""",
    "under a sticky footer": f"""<div style="{BAR}; bottom: 0; height: 90vh"></div>
        <div style="height: 300px"></div><button {GO}>Go</button>{TALL}""",
    "between tall bars": f"""<div style="{BAR}; top: 0; height: 60vh"></div>
        <div style="{BAR}; bottom: 0; height: 15vh"></div>{TALL}<button {GO}>Go</button>{TALL}""",
    "a link that wraps": f"""<p style="width: 30ch; font: 16px/3 monospace">
        aaaaaaaaaaaaaaaaaaaaaaaaaa <a href="#" {GO}>bb cc</a> ddddddddddddddddddddddd</p>""",
    "with its middle covered": f"""<button {GO} style="width: 200px; height: 60px">Go</button>
        <div style="position: absolute; left: 80px; top: 0; width: 60px; height: 90px"></div>""",
    "taller than the view": f'<div {GO} style="height: 5000px">Go</div>',
    "display: contents": f'<a {GO} style="display: contents"><b>Go</b></a>',
    "around a float": f'<a {GO}><span style="float: right">Go</span></a>',
    "rotated": f'<button {GO} style="margin: 99px; width: 200px; rotate: 45deg">Go</button>',
    "zoomed": f'<body style="zoom: 2.5">{TALL}<button {GO}>Go</button>',
    "the text of a button": """<button onclick="log.push(true)">
        <span id=go style="pointer-events: none">Go</span></button>""",
    "a ring in an svg": f"""<svg width=200 height=200><circle {GO} cx=100 cy=100 r=80
        fill=none stroke=red stroke-width=20 /></svg>""",
    "a thin diagonal line": f"""<svg width=400 height=300><path {GO} d="M3 290 Q 20 20 390 7"
        fill=none stroke=red stroke-width=2 /></svg>""",
    "an image map": f"""<img usemap=#m width=200 height=200 src="data:image/svg+xml,
        <svg xmlns='http://www.w3.org/2000/svg'/>"><map name=m>
        <area {GO} href="#" coords="150,150,190,190"></map>""",
    "under a veil that lets it through": f"""<button {GO}>Go</button>
        <div style="position: fixed; inset: 0; pointer-events: none"></div>""",
    "transparent": f'<button {GO} style="opacity: 0">Go</button>',
    "pulsing for ever": f"""<style>@keyframes p {{ to {{ scale: 1.3 }} }}</style>
        <button {GO} style="margin: 40px; animation: p .4s infinite alternate">Go</button>""",
    "in content that is skipped": f"""{TALL}{TALL}<section style="content-visibility: auto">
        {TALL}<button {GO}>Go</button></section>""",
    "in a modal dialog": f"""<dialog id=d><button {GO}>Go</button></dialog>
        <script>d.showModal()</script>""",
    "a card around a button": f"""<div role=button {GO} style="width: 300px; text-align: center">
        <button onclick="event.stopPropagation(); log.push('delete')">Delete</button></div>""",
    "on a page that breaks builtins": f"""<button {GO}>Go</button><script>
        requestAnimationFrame = setTimeout = document.elementFromPoint = Promise = null</script>""",
    "on a page that hides presses": f"""<button {GO}>Go</button><script>
        for (const type of ['pointerdown', 'mousedown'])
          addEventListener(type, (e) => e.stopImmediatePropagation(), true)</script>""",
    "shifted by the press": f"""<input autofocus onblur="note.hidden = false">
        <p id=note hidden style="height: 90px">Required</p><div><button {GO}>Go</button></div>""",
    "drawn anew on hover": """<div id=box onmouseenter="this.innerHTML += ''">
        <button id=go onclick="log.push(true)">Go</button></div>""",
    "moved by its own scrolling": f"""<div id=ad></div>{TALL}<button {GO}>Go</button>{TALL}<script>
        document.body.style.overflowAnchor = 'none'; onscroll = () => ad.style.height = '200px'
        </script>""",
    "a skip link that shows with the focus": f"""<style>#go:not(:focus) {{ position: absolute;
        left: -9999px }}</style><a href="#" {GO}>Skip</a><script>go.focus()</script>""",
}

HINDERED = {
    "not_visible": (f"<button {GO} hidden>Go</button>", "not visible"),
    "disabled": (f"<fieldset disabled><button {GO}>Go</button></fieldset>", "disabled"),
    "covered": (
        f'<button {GO}>Go</button><div id=consent style="position: fixed; inset: 0"><p>Cookies?',
        'covered by <div id="consent"> "Cookies',
    ),
    "inert": (
        f"<button {GO}>Go</button><dialog id=d>Sure?</dialog><script>d.showModal()</script>",
        'blocked by the modal <dialog id="d">',
    ),
    "no_pointer": (f'<button {GO} style="pointer-events: none">Go</button>', "no pointer events"),
    "out_of_view": (f'<button {GO} style="position: fixed; left: -300px">Go</button>', "outside"),
    "moving": (
        f"""<style>@keyframes m {{ to {{ translate: 600px }} }}</style>
        <button {GO} style="animation: m 3s linear infinite">Go</button>""",
        "keeps moving",
    ),
}


def test_a_click_reaches_an_element_that_is(show):
    for name, html in REACHABLE.items():
        page = show(html)
        page.mouse_move(900, 500)
        page.click("#go")
        assert page.eval("log") == [True], name


@pytest.mark.parametrize("code", HINDERED)
def test_a_click_names_its_obstacle_and_touches_nothing(show, fails, code):
    html, said = HINDERED[code]
    page = show(f"{html}<script>onmousedown = () => log.push('press')</script>")
    with fails(said, code):
        page.click("#go")
    assert page.eval("log") == []


@pytest.mark.parametrize(
    "start",
    [
        "go.animate({translate: ['0', '400px']}, {duration: 400, fill: 'both'}).onfinish = end",
        "x = 0; (function f() { go.style.translate = `${x += 20}px`; x < 400 ? raf(f) : end() })()",
    ],
    ids=["css", "frames"],
)
def test_a_click_waits_until_its_element_is_still(show, start):
    page = show(f"""<button onclick="{start}" id=start>Start</button>
        <p><button id=go style="width: 600px" onclick="log.push('click')">Go</button>
        <script>raf = (f) => requestAnimationFrame(f);
        end = () => log.push('still')</script>""")
    page.click("#start")
    page.click("#go")
    assert page.eval("log") == ["still", "click"]


def test_an_obstacle_is_waited_out_until_the_deadline(show, fails):
    page = show(f"<button {GO} disabled>Go</button>")
    page.query("#go")
    with fails("is disabled; waited 1 s", within=1):
        page.click("#go")


def test_a_veil_that_falls_at_the_last_moment_gets_no_click(show):
    page = show(f"""<button {GO}>Go</button>
        <div id=veil hidden style="position: fixed; inset: 0" onclick="log.push('veil')"></div>
        <script>addEventListener('pointerdown', () => {{
          veil.hidden = false; setTimeout(() => veil.hidden = true, 200);
        }}, {{ capture: true, once: true }})</script>""")
    page.click("#go")
    assert page.eval("log") == [True]


def test_a_tooltip_that_the_pointer_holds_open_is_left_behind(show):
    page = show(f"""<style>#tip {{ display: none; position: fixed; inset: 40px 0 0 }}
        #i:hover + #tip {{ display: block }}</style><b id=i>i</b><div id=tip></div>
        <p style="margin: 80px"><button {GO}>Go</button>""")
    page.hover("#i")
    page.click("#go")
    assert page.eval("log") == [True]


def test_a_hover_menu_stays_open_for_the_click(show):
    page = show(f"""<style>#menu:not(:hover) button {{ display: none }}</style>{TALL}
        <div id=menu>Menu<br><button {GO}>Go</button></div>{TALL}""")
    page.hover("#menu")
    page.click("#go")
    assert page.eval("log") == [True]


def test_the_events_are_those_of_a_mouse(show):
    page = show("""<button>Go</button><script>
        for (const type of ['mousedown', 'mouseup', 'click', 'dblclick', 'contextmenu'])
          addEventListener(type, (e) => log.push(`${type} ${e.detail} ${e.buttons} ${+e.shiftKey}`))
        </script>""")
    page.dblclick("button")
    assert page.eval("log.splice(0)") == [
        *("mousedown 1 1 0", "mouseup 1 0 0", "click 1 0 0"),
        *("mousedown 2 1 0", "mouseup 2 0 0", "click 2 0 0", "dblclick 2 0 0"),
    ]
    page.keydown("Shift")
    page.query("button").click()
    page.keyup("Shift")
    assert page.eval("log.splice(0)")[-1] == "click 1 0 1"
    page.click("button", button="right")
    assert "contextmenu 0 2 0" in page.eval("log")


def test_an_element_that_leaves_on_the_press_is_pressed_once(show):
    page = show("<p onmousedown=\"log.push(1); this.outerHTML += ''\">Option</p>")
    assert "before any click" in str(page.click("p"))
    assert page.eval("log") == [1]


def test_a_button_that_the_press_disables_was_not_clicked(show, fails):
    page = show(f"<input onblur='go.disabled = true'><button {GO}>Go</button>")
    page.focus("input")
    with fails("became disabled", "no_click"):
        page.click("#go")
    assert page.eval("log") == []


def test_a_double_click_that_a_dialog_cuts_short_fails(show, fails):
    page = show("<button onclick='confirm(1)' ondblclick='log.push(2)'>Go</button>")
    with fails("not clicked as often as asked", "no_click"):
        page.dblclick("button")
    page.dialog_dismiss()
    assert page.eval("log") == []


def test_a_press_that_the_browser_drops_is_no_click(show, session, fails):
    page = show(f"<button {GO}>Go</button>")
    session.Input.setIgnoreInputEvents(ignore=True)
    with fails("did not deliver", "no_click"):
        page.click("#go")


def test_a_row_that_is_reused_as_the_list_scrolls_is_not_clicked(show, fails):
    page = show(f"""{TALL}<button {GO}>Delete 1</button>
        <script>onscroll = () => go.textContent = 'Delete 2'</script>""")
    page.snapshot(interactive=True)
    with fails("is stale"):
        page.click("@" + page.query("#go").ref)
    assert page.eval("log") == []


def test_an_open_menu_of_the_browsers_takes_no_click_away(show):
    page = show(f"<select><option>a</select><button {GO} style='margin: 200px'>Go</button>")
    page.batch("click select", "click #go", "click #go --button right", "click #go")
    assert page.eval("log") == [True, True]


def test_a_click_reaches_the_corner_of_a_page_too_wide_for_a_phone(session, show):
    run(session, "set device iPhone 14")
    page = show(f"""<meta name=viewport content="width=device-width, initial-scale=1">{TALL}
        <div style="width: 1500px; text-align: right"><button {GO}>Go</button></div>""")
    page.click("#go")
    page.tap("#go")
    assert page.eval("log") == [True, True]


def test_a_click_finds_its_way_into_a_turned_frame(framed):
    style = "margin: 99px; rotate: 30deg; transform: scale(.7, -1); zoom: 1.5"
    page = framed("<button onclick='tell(1)' style='margin-left: 200px'>Go</button>", style=style)
    page.click("button")
    page.frame("main")
    assert until(lambda: page.eval("log")) == [1]


@pytest.mark.parametrize("cross", [False, True], ids=["same-site", "cross-site"])
def test_a_click_finds_its_way_into_a_scaled_frame_far_down(framed, cross):
    page = framed(
        f"{TALL}<button onclick=\"tell('go')\">Go</button>{TALL}",
        cross,
        around=f"<html style='scroll-behavior: smooth'>{TALL}{{}}{TALL}",
        style="border: 30px solid; padding: 20px; scale: .6; height: 2000px",
    )
    page.click("button")
    page.frame("main")
    assert until(lambda: page.eval("log")) == ["go"]


def test_what_covers_a_frame_covers_its_buttons(framed, fails):
    veil = '<div id=veil style="position: fixed; inset: 0" onclick="log.push(0)"></div>'
    page = framed("<button onclick='tell(1)'>Go</button>", around="{}" + veil)
    with fails('button "Go".* covered by <div id="veil">'):
        page.click("button")
    page.frame("main")
    assert page.eval("log") == []


def test_a_frame_without_scripts_takes_input(framed):
    page = framed("<input type=checkbox><input id=a>", attributes="sandbox")
    page.check("[type=checkbox]")
    page.fill("#a", "x")
    assert (page.is_checked("[type=checkbox]"), page.get_value("#a")) == (True, "x")


def test_a_tab_that_is_not_in_front_takes_clicks(show, session):
    behind = session.tab(show(f"{TALL}<button {GO}>Go</button>").id)
    session.new_tab()
    behind.click("#go")
    assert behind.eval("log") == [True]


TOGGLES = {
    "hidden behind a label": "<input id=c type=checkbox hidden><label for=c>Wrap</label>",
    "under its drawn box": """<label><input id=c type=checkbox>
        <span style="position: absolute; inset: 0 auto auto 0; padding: 30px"></span></label>""",
    "under a sibling": """<input id=c type=checkbox><label for=c style="margin: 90px">Wrap</label>
        <span style="position: absolute; inset: 0 auto auto 0; padding: 30px"></span>""",
    "labelled with a link": """<input id=c type=checkbox hidden>
        <label for=c>Accept <a href="/elsewhere">the terms of this fine shop</a></label>""",
    "mixed": "<input id=c type=checkbox checked><script>c.indeterminate = true</script>",
    "a slow switch": """<b id=c role=switch aria-checked=false onclick="setTimeout(() =>
        c.ariaChecked = c.checked = c.ariaChecked == 'false', 150)">Wifi</b>""",
    "hidden in a wrapper": """<div id=c onclick="c.checked = i.checked = !i.checked">
        <input id=i type=checkbox hidden>Wrap</div>""",
    "drawn anew": """<div id=box onchange="event.target.toggleAttribute('checked');
        box.innerHTML += ''"><input id=c type=checkbox></div>""",
}


def test_check_and_uncheck_set_a_control_that_is(show):
    for name, html in TOGGLES.items():
        page = show(html)
        page.check("#c")
        assert page.eval("c.checked") is True, name
        assert "already checked" in str(page.check("#c"))
        page.uncheck("#c")
        assert page.eval("c.checked") is False, name


def test_check_goes_from_a_label_to_its_input_and_refuses_a_button(show, fails):
    page = show(f"<label><input id=c type=checkbox><b>Wrap</b></label><button {GO}>Go</button>")
    page.check("text=Wrap")
    with fails("is not a checkbox", "wrong_element"):
        page.check("#go")
    assert page.eval("[c.checked, log]") == [True, []]


def test_check_fails_if_the_page_takes_the_tick_back(show, fails):
    page = show("<input type=checkbox onchange='requestAnimationFrame(() => checked = false)'>")
    with fails("still unchecked", "unchanged"):
        page.check("input")


def test_drag_uses_the_browsers_drag_and_drop(show, fails):
    page = show(f"""<p id=a draggable=true ondragstart="event.dataTransfer.setData('text', 'fig')">
        Fig</p><p id=wall>Wall</p>{TALL}<p id=b ondragover="return false"
        ondrop="log.push(event.dataTransfer.getData('text')); return false">Basket</p>""")
    page.drag("#a", "#b")
    assert page.eval("log") == ["fig"]
    with fails("did not accept the drop"):
        page.drag("#a", "#wall")
    with fails("no drag began", "unchanged"):
        page.drag("#wall", "#a")


def test_drag_moves_a_pointer_driven_ghost_in_steps(show):
    page = show("""<p id=a style="position: absolute; margin: 0; padding: 30px">Fig</p>
        <p id=b style="margin: 300px; width: 80px">Basket</p><script>moves = 0;
        onpointermove = (e) => e.buttons && (moves++, a.style.left = `${e.x - 20}px`,
          a.style.top = `${e.y - 20}px`);
        onpointerup = (e) => log.push(moves > 3, document.elementsFromPoint(e.x, e.y).includes(b))
        </script>""")
    page.query("#a").drag("#b")
    assert page.eval("log") == [True, True]


def test_a_drag_with_no_target_leaves_the_button_up(show, fails):
    page = show("""<p id=a>Fig</p><p id=b hidden>Basket</p>
        <script>onmousedown = onmouseup = (e) => log.push(e.type)</script>""")
    with fails("not visible"):
        page.drag("#a", "#b", hold=0)
    until(lambda: page.eval("log") == ["mousedown", "mouseup"])


def test_the_mouse_verbs_keep_their_place_and_buttons(show):
    page = show(f"""{TALL}<script>onmousedown = onmouseup = (e) => log.push([e.type, e.x, e.y]);
        onmousemove = (e) => e.buttons && log.push('dragging')</script>""")
    page.batch("mouse move 10 20", "mouse down", "mouse move 30 40", "mouse up", "mouse wheel 250")
    assert page.eval("log") == [["mousedown", 10, 20], "dragging", ["mouseup", 30, 40]]
    assert page.eval("scrollY") == 250


def test_tap_and_swipe_are_touches(show):
    page = show(f"""<button {GO}>Go</button>{TALL}
        <script>addEventListener('touchstart', () => log.push('touch'))</script>""")
    page.tap("#go")
    assert page.eval("log") == ["touch", True]
    page.swipe("up")
    assert page.eval("scrollY") > 200
