import pytest

from cdp_repl.commands import ActionLog, run
from cdp_repl.page.input.formats import is_reformatted

FIELDS = [
    ("<input id=f value=old>", "new  text "),
    ("<input id=f type=email value=a@b.c>", "x@y.z"),
    ("<input id=f type=number value=7>", "-12.5"),
    ("<input id=f type=number value=7>", ""),
    ("<input id=f type=password value=old>", "s3cret"),
    ("<input id=f type=month>", "2031-07"),
    ("<input id=f type=week>", "2031-W29"),
    ("<input id=f type=datetime-local>", "2031-07-19T18:45"),
    ("<input id=f type=date value=2020-01-01>", ""),
    ("<input id=f type=color>", "#ff8800"),
    ("<input id=f type=range max=10>", "7"),
    ("<textarea id=f>old\nlines</textarea>", "one\n\ttwo\n"),
    ("<input id=f readonly onfocus='this.readOnly = false'>", "x"),
    ("<input id=f value=old onfocus='setTimeout(() => this.setSelectionRange(3, 3))'>", "x"),
    ("<input id=f value=old onkeydown='return false'>", ""),
    ("<div id=f contenteditable><p>old</p><p><b>text</b></p></div>", "new"),
    ("<div id=f contenteditable><p>old</p><p><b>text</b></p></div>", ""),
    ("<div id=f contenteditable=plaintext-only>old</div>", "one\ntwo"),
    ("<div contenteditable><p id=keep>kept</p><p id=f>old</p></div>", "new"),
]


def test_fill_replaces_the_text_of_every_kind_of_field_and_of_no_other(show):
    for html, text in FIELDS:
        page = show(f"<input id=other value=mine autofocus>{html}")
        page.eval("() => { oninput = () => log[0] = 1 }")
        page.fill("#f", text)
        held = page.eval("f.value ?? f.innerText.trim()")
        assert (held, page.eval("[other.value, log]")) == (text, ["mine", [1]]), html


REFUSED = [
    ("<input id=f type=number value=1>", "ten", "not a valid value"),
    ("<input id=f type=date value=2020-01-01>", "19/07/2031", "such as 2031-07-19"),
    ("<input id=f type=range max=10 value=1>", "11", "from 0 to 10"),
    ("<input id=f type=color>", "bright", "such as #ff8800"),
    ("<input id=f maxlength=3 value=a>", "abcd", "at most 3 characters"),
    ("<input id=f value=a>", "one\ntwo", "line break"),
    ("<input id=f type=checkbox>", "x", "Use `check`"),
    ("<select id=f><option>a<option>x</select>", "x", "Use `select`"),
    ("<button id=f value=a>Go</button>", "x", "not a text field"),
    ("<input id=f value=a onbeforeinput='return false'>", "x", "unchanged"),
    ("<input id=f value=a oninput='value = `a`'>", "x", "unchanged"),
    (
        "<input id=f type=date value=2020-01-01 oninput='value = defaultValue'>",
        "2031-07-19",
        "unch",
    ),
]


def test_fill_refuses_what_a_field_cannot_hold_and_leaves_it_alone(show, fails):
    for html, text, said in REFUSED:
        page = show(f"<input id=other autofocus>{html}")
        before = page.eval("f.value")
        with fails(said):
            page.fill("#f", text)
        assert page.eval("[f.value, other.value]") == [before, ""], html


@pytest.mark.parametrize(
    ("html", "said"),
    [
        ("<input id=f onfocus='other.focus()'>", 'focus, which is on <input id="other">'),
        ("<input id=f onfocus='setTimeout(() => other.focus())'>", "focus"),
        ("<input id=f hidden>", "not visible"),
        ("<div inert><input id=f></div>", "inert"),
    ],
)
def test_text_never_spills_into_the_field_that_has_the_focus(show, fails, html, said):
    page = show(f"<input id=other autofocus>{html}")
    with fails(said):
        page.fill("#f", "x")
    assert page.eval("[f.value, other.value]") == ["", ""]


def test_a_field_that_formats_its_text_is_reported_and_one_that_drops_some_fails(show, fails):
    page = show(r"""<input oninput="value = value.replace(/\D/g, '').replace(/^.../, '($&) ')">""")
    assert 'The page made it "(555) 0100".' in str(page.fill("input", "555-0100"))
    with fails('it holds "12"', "value_rejected"):
        page.fill("input", "a1b2")
    with fails("did not take", "value_rejected"):
        page.type("input", "xy")


def test_a_text_in_the_pages_own_format_counts_as_taken():
    for text, held in [
        *[("abc", "ABC"), ("de89 3704", "DE89-3704"), ("", "(___) ___"), ("1231", "12 / 31")],
        *[("555010", "+1 (555) 010"), ("555.010.1", "555-010-1"), ("007", "0 0 7")],
        *[("1234", "$1,234.00"), ("1234.5", "1.234,50 €"), ("-5", "-$5"), ("12", "12 kg")],
        *[("", "+1 (___)"), ("1,234", "1234"), (".5", "0.50")],
    ]:
        assert is_reformatted(held, text), text


def test_a_text_that_was_cut_added_to_or_changed_does_not():
    for text, held in [
        *[("1.5", "15"), ("-5", "5"), ("5", "-5"), ("10", "100"), ("1234", "$12.34"), ("007", "7")],
        *[("new", "oldnew"), ("abc", "abcabc"), ("abc", "ab"), ("", "old"), ("old", "old text")],
        *[("a.b@c.d", "abcd"), ("C++", "C"), ("hi 🙂", "hi"), ("-", ""), ("1.239", "1.24")],
    ]:
        assert not is_reformatted(held, text), text


def test_fill_goes_through_a_label_a_host_and_an_editors_frame(show):
    page = show("""<label>City <input id=a></label><x-field></x-field>
        <iframe srcdoc="<body>old<script>document.designMode = 'on'</script>"></iframe><script>
        document.querySelector('x-field').attachShadow({mode: 'open'}).innerHTML = '<input>'
        </script>""")
    page.fill("text=City", "Lima")
    page.fill("x-field", "Oslo")
    assert (page.get_value("#a"), page.get_value("x-field input")) == ("Lima", "Oslo")
    page.frame("iframe")
    page.fill("body", "new")
    assert page.get_text("body") == "new"


@pytest.mark.parametrize("domain", ["bücher.example", "xn--bcher-kva.example"])
def test_an_email_field_takes_a_domain_that_it_spells_in_punycode(show, domain):
    page = show("<input id=a type=email><input id=b type=email value=ann@>")
    page.fill("#a", f"ann@{domain}")
    assert page.eval("a.value") == "ann@xn--bcher-kva.example"
    page.type("#b", "bücher.example")
    assert page.eval("b.value") == "ann@xn--bcher-kva.example"


def test_type_appends_key_by_key(show):
    page = show("""<input id=a type=email value=a@b><div id=b contenteditable>old</div>
        <script>onkeydown = (e) => log.push(`${e.key} ${e.code} ${e.keyCode} ${+e.shiftKey}`)
        </script>""")
    page.type("#a", ".cO")
    assert page.eval("log") == [". Period 190 0", "c KeyC 67 0", "O KeyO 79 1"]
    page.query("#b").type(" é")
    assert page.eval("[a.value, b.innerText]") == ["a@b.cO", "old é"]


def test_typing_stops_when_the_page_takes_the_focus_away(show, fails):
    page = show("<input id=u><input id=p type=password oninput='value[1] && u.focus()'>")
    with fails("lost the focus", "no_focus"):
        page.type("#p", "hunter2")
    assert page.eval("[u.value, p.value]") == ["", "hu"]


def test_a_field_for_tags_may_take_its_text_away(show):
    page = show("""<input
        onkeydown="if (event.key == ',') { log.push(value); value = ''; return false }">""")
    assert "as for tags" in str(page.type("input", "ab,"))
    assert "as for tags" in str(page.type("input", "cd,e"))
    assert (page.eval("log"), page.get_value("input")) == (["ab", "cd"], "e")


def test_typing_that_does_not_fit_fails(show, session, fails):
    page = show("<input maxlength=3 value=ab>")
    for command in ("type input bb", "keyboard type x", "keyboard inserttext x"):
        with fails("did not take the text", "value_rejected"):
            run(session, command)
    assert page.get_value("input") == "abb"


def test_a_date_that_is_typed_as_its_html_value_is_that_date(show):
    page = show("<input type=date>")
    page.type("input", "2031-07-19")
    assert page.get_value("input") == "2031-07-19"


def test_fill_reports_a_suggested_ending(show):
    page = show("<input oninput='value = `Lima`; setSelectionRange(2, 4)'>")
    assert page.fill("input", "Li").notes == ['The page made it "Lima".']


def test_fill_checks_the_field_that_takes_the_place_of_its_own(show, fails):
    page = show("""<p oninput="innerHTML = `<input id=a value=${a.value}>`"><input id=a></p>
        <p oninput="innerHTML = `<input id=b>`"><input id=b></p>
        <input id=c oninput="c.remove()">""")
    assert page.fill("#a", "x").notes == []
    with fails("unchanged", "value_rejected"):
        page.fill("#b", "x")
    assert "not checked" in str(page.fill("#c", "x"))


def test_type_follows_the_focus_through_the_boxes_of_a_code(show):
    page = show("<input maxlength=1 oninput='this.nextSibling?.focus()'>" * 4)
    page.type("input:first-of-type", "7391")
    assert [box.value() for box in page.query_all("input")] == [*"7391"]


def test_keys_edit_move_the_focus_and_activate(show, fails):
    page = show("<input id=a><input id=b type=checkbox><button onclick='log.push(1)'>Go</button>")
    page.focus("#a")
    page.keyboard_type("abc")
    page.batch(
        "press Backspace", "press Home", "press Shift+z", "keyboard inserttext 東", "press +"
    )
    page.batch("press Tab", "press Space", "press Tab", "press Enter", "press Shift+Tab")
    assert page.eval("[a.value, b.checked, log, document.activeElement.id]") == [
        *("Z東+ab", True, [1], "b")
    ]
    with fails("Did you mean Enter", "unknown_key"):
        page.press("Entr")
    with fails("nowhere to go"):
        page.keyboard_insert_text("x")


def test_keys_reach_a_cross_site_frame(framed):
    page = framed("<form onsubmit='tell(q.value); return false'><input id=q></form>")
    page.type("#q", "te")
    page.frame("main")
    page.keyboard_type("a")
    page.press("Enter")
    page.wait(fn="log[0] == 'tea'")


def test_focus_fails_on_what_cannot_have_it(show, fails):
    with fails("does not take the focus"):
        show("<p>Text</p>").focus("p")


def test_the_clipboard_is_shared_with_the_page(show):
    page = show("<input id=a value=mine autofocus>")
    page.clipboard_write("tea 茶")
    assert (page.clipboard_read(), page.get_value("#a")) == ("tea 茶", "mine")
    page.batch("focus #a", "press Control+a", "press Control+v")
    assert page.get_value("#a") == "tea 茶"
    page.batch("fill #a copied", "press Control+a", "press Control+c")
    assert page.clipboard_read() == "copied"


def test_a_password_reaches_no_log_result_or_error(show, session, fails):
    page = show("<input id=u><input id=p type=password><input id=s type=password maxlength=2>")
    lines = [
        *("fill #u ada", "fill #p hunter2", "type #p hunter2", "keyboard type hunter2"),
        *("keyboard inserttext hunter2", "press ü", "find first #p fill hunter2"),
        *("fill #s hunter2", "fill #p 'hunter2\nx'", "clipboard write hunter2"),
    ]
    batch = page.batch(*lines, keep_going=True)
    logged = repr([each.params for each in session._browser.state(ActionLog).history.items()])
    for told in (logged, str(batch), repr(batch.to_envelope())):
        assert "hunter2" not in told
        assert "ü" not in told
    assert "ada" in logged
    assert [step.success for step in batch] == [True] * 7 + [False, False, True]
    page.batch("press End", "press Control+v")
    assert page.eval("p.value") == "hunter2" * 2


SELECTS = """<select id=one onchange="log.push(value)"><option value=a>Apple<option value=Apple>Pie
    <optgroup disabled><option>Gone</optgroup><option value=k label=Kiwi></select>
    <select id=many multiple><option selected>a<option>b<option>c</select>
    <select id=firm onchange="selectedIndex = 0"><option>a<option>b</select>
    <p id=plain>a</p>"""


def test_select_goes_by_value_then_label(show, session):
    page = show(SELECTS)
    page.select("#one", "Apple")
    page.select("#one", "kiwi")
    page.find("role", "option", name="Apple").click()
    run(session, "select #many b c")
    assert (page.eval("log"), page.get_value("#many")) == (["Apple", "k", "a"], ["b", "c"])


def test_select_never_guesses_between_options_in_silence(show, fails):
    page = show("""<select id=s><option value=0>1<option value=1>2
        <option value=us>States<option value=usa>States</select>""")
    assert "`--label` chooses the other" in str(page.select("#s", "1"))
    assert page.select("#s", "1", label=True).data == {"values": ["0"]}
    with fails('2 options labelled "States"', "ambiguous"):
        page.select("#s", "States")
    assert page.get_value("#s") == "0"


def test_select_fails_and_keeps_the_choice(show, fails):
    page = show(SELECTS)
    with fails('"Gone", but it is disabled'):
        page.select("#one", "Gone")
    with fails('no option "x" .it has "a", "b", "c"'):
        page.select("#many", "b", "x")
    with fails("one option"):
        page.select("#one", "a", "k")
    with fails("is not a <select>"):
        page.select("#plain", "a")
    with fails("did not keep the choice"):
        page.select("#firm", "b")
    assert (page.eval("log"), page.get_value("#many")) == ([], ["a"])


def test_select_waits_for_options_that_load(show):
    page = show("<select id=s></select>")
    page.eval("setTimeout(() => s.innerHTML = '<option>a<option>b', 200)")
    assert page.query("select").select("b").data == {"values": ["b"]}


def test_every_action_works_as_the_action_of_find(show, session):
    page = show("""<label>Name<input id=n></label><label>Size<select id=s><option>S<option>L
        </select></label><label>Wrap<input id=c type=checkbox></label>
        <button ondblclick="log.push(2)" ontouchstart="log.push(1)">Go</button>""")
    for line in (
        *("label Name fill A", "label Name type da!", "label Size select L"),
        *("label Wrap check", "text Go hover", "text Go dblclick"),
    ):
        run(session, f"find {line}")
    assert page.eval("[n.value, s.value, c.checked, log]") == ["Ada!", "L", True, [2]]
