import itertools
import random

import pytest

from cdp_repl.commands import run
from cdp_repl.devtools.css.properties import is_inherited
from cdp_repl.errors import UsageError
from tests.support.bundlers import build_shop


def brief(rows, *keys):
    return [tuple(row[key] for key in keys) for row in rows]


def test_the_winner_comes_first_and_places_are_in_the_sass(page, site):
    page.open(site.folder(build_shop()) + "index.html")
    page.eval("document.querySelector('.total').textContent = 12")
    page.eval("document.styleSheets[0].insertRule('p { color: blue }', 0)")
    assert brief(page.css(".total", "color"), "state", "selector", "place") == [
        ("wins", ".cart .total", "src/style.scss:7"),
        ("overridden", "p", "(script)"),
    ]
    assert (
        brief(page.css(".cart", "padding"), "value", "place") == [("4px", "src/style.scss:4")] * 4
    )


def test_variables_conditions_inheritance_and_mistakes_are_shown(show, session):
    page = show("""<!doctype html>
<style>
  :root { --brand: red; --accent: var(--brand) }
  @layer base { @media (width > 1px) { main { color: var(--accent) } } }
  @media print { main { color: black } }
  b { colour: blue; width: var(--nothing) }
  b::before { content: "x"; color: green }
</style><main><details open><b>Oak</b></details><svg fill=teal><g><rect /></g></svg></main>""")
    color, printed, accent, brand = page.css("b", "color")
    assert brief([printed], "state", "value", "place") == [("inactive", "black", "page1:5")]
    assert brief([color], "value", "computed", "inheritedFrom", "conditions") == [
        ("red", "rgb(255, 0, 0)", "main", "@layer base @media (width > 1px)")
    ]
    assert brief([color, accent, brand], "property", "place") == [
        ("color", "page1:4"), ("--accent", "page1:3"), ("--brand", "page1:3")
    ]  # fmt: skip
    invalid = {row["property"] for row in page.css("b") if row["state"] == "invalid"}
    assert invalid == {"colour", "width"}
    assert page.css("rect", "fill")[0]["inheritedFrom"] == "svg"
    assert page.css("b", "color", pseudo="before")[0]["value"] == "green"
    assert "var(--accent) = rgb(255, 0, 0)" in run(session, ["css", "b", "color"]).text
    with pytest.raises(UsageError, match="no CSS property"):
        page.css("b", "colr")
    with pytest.raises(UsageError, match="::before"):
        page.css("b", pseudo="after")


@pytest.mark.parametrize("cross", [False, True])
def test_an_element_in_a_frame(show, site, cross):
    inner = site.page(
        "<style>\nbutton { color: red }</style><button>Go</button>", "/in", cross=cross
    )
    page = show(f"<iframe src={inner}></iframe>")
    button = page.locator("iframe").content_frame.locator("button")
    assert brief(page.css(button, "color")[:1], "value", "place") == [("red", "in:2")]


def test_animations_and_transitions_take_their_rank(show):
    page = show("""<style>@keyframes grow { from, to { width: 7px; height: 7px } }
      p { animation: grow 99s; width: 1px; height: 1px !important; transition: order 99s step-end;
          order: 1 !important } p.on { order: 2 !important }</style><p>Oak""")
    page.eval("p = document.querySelector('p'); getComputedStyle(p).order; p.className = 'on'")
    winners = [page.css("p", name)[0] for name in ("width", "height", "order")]
    assert brief(winners, "selector", "value") == [
        ("(animation grow)", "7px"), ("p", "1px"), ("(transition)", "1")
    ]  # fmt: skip


def test_what_a_script_has_changed_is_read_as_it_now_is(show):
    page = show("<style>p { order: 1 }\np { width: 1px }</style><p style='top: 1px'>Oak")
    page.eval("""{
      document.styleSheets[0].cssRules[0].style.order = 2;
      document.querySelector("p").style.top = "2px";
      const sheet = new CSSStyleSheet();
      sheet.replaceSync("p { left: 2px }");
      document.adoptedStyleSheets = [sheet];
    }""")
    winners = [page.css("p", name)[0] for name in ("order", "top", "left")]
    assert brief(winners, "value", "place") == [
        ("2", "page1 (changed by a script)"), ("2px", None), ("2px", "(script)")
    ]  # fmt: skip


def test_rules_with_a_false_condition_are_listed_as_inactive(show, site):
    remote = site.page(
        "/* { */\n@media (width < 9px) { a, p:is(.x, .y) { content: '}'; order: 1 !important } }",
        "/remote.css",
        headers={"Content-Type": "text/css"},
        cross=True,
    )
    page = show(f"""<!doctype html><link rel=stylesheet href={remote}>
<style media=print>p {{ order: 2 }}</style><style>
main {{ container: box / inline-size; display: flex; .x {{ @supports (no: way) {{ order: 3 }} }} }}
@container box (width<9px) {{ p {{ order: 4 }} }}
@container box (width>9px) {{ p {{ order: 5 }} }}
@media print {{ b {{ order: 6 }} p::before {{ order: 7 }} }} p::before {{ content: "" }}
</style><main><p class=x>Oak</p><div><template shadowrootmode=open>
<style>@media print {{ p {{ order: 8 }} }}</style><p id=in>Ash</p></template></div></main>""")
    page.eval("""{
      const sheet = new CSSStyleSheet();
      sheet.replaceSync("@media print { .x { order: 9 } }");
      document.adoptedStyleSheets = [sheet];
    }""")
    winner, *rest = page.css(".x", "order")
    assert (winner["state"], winner["value"]) == ("wins", "5")
    assert {row["state"] for row in rest} == {"inactive"}
    assert sorted(brief(rest, "value", "conditions", "selector", "place")) == [
        ("1", "@media (width < 9px)", "p:is(.x, .y)", "remote.css:2"),
        ("2", "@media print", "p", "page1:2"),
        ("3", "@supports (no: way)", "main { .x", "page1:3"),
        ("4", "@container box (width<9px)", "p", "page1:4"),
        ("9", "@media print", ".x", "(script)"),
    ]
    assert brief(page.css(".x", "order", pseudo="before"), "value") == [("initial",), ("7",)]
    assert brief(page.css("#in", "order"), "value") == [("initial",), ("8",)]


def test_a_state_is_forced_only_while_it_is_read(show, session):
    page = show("""<style>a { order: 1; transition: order 99s } li:hover a { order: 2 }
      a:focus-visible { order: 3 } a:active { order: 4 !important }</style><li><a href=#>Oak</a>""")
    page.eval("document.body.style.marginTop = '99px'")  # away from the pointer
    for state, value in {"hover": "2", "focus": "3", "active": "4"}.items():
        (winner, *_) = run(session, f"css a order --state {state}").value
        assert (winner["value"], winner["computed"]) == (value, value)
        now = "[getComputedStyle(document.links[0]).order, document.getAnimations().length]"
        assert page.eval(now) == ["1", 0]


def test_a_declaration_with_no_effect_says_why(show):
    page = show("""<span style="inline-size: 9px; height: 9px; z-index: 1">Oak</span>
      <img style="width: 9px"><div style="display: flex"><p style="z-index: 1; gap: 1px">Ash""")
    text = str(page.css("span"))
    assert "height, width have no effect: its display is inline; use inline-block" in text
    assert "z-index has no effect: its position is static" in text
    asked = ("span", "width"), ("p", "row-gap"), ("img", "width"), ("p", "z-index")
    states = [page.css(*each)[0]["state"] for each in asked]
    assert states == ["no effect", "no effect", "wins", "wins"]


# Two values of each property, which differ in any box that the property applies to.
CHANGES = {
    **dict.fromkeys(("width", "height", "min-width", "min-height"), ("70px", "170px")),
    **dict.fromkeys(("max-width", "max-height", "flex-basis"), ("3px", "150px")),
    **dict.fromkeys(("top", "left", "bottom", "row-gap", "column-gap"), ("1px", "31px")),
    **dict.fromkeys(("margin-top", "margin-left", "padding-top", "translate"), ("1px", "31px")),
    **dict.fromkeys(("z-index", "order"), ("-1", "5")),
    **dict.fromkeys(("flex-grow", "flex-shrink"), ("0", "9")),
    **dict.fromkeys(("aspect-ratio", "scale", "grid-column-start"), ("1", "3")),
    **dict.fromkeys(("align-items", "align-self", "justify-self"), ("start", "end")),
    "justify-content": ("start", "end"),
    "vertical-align": ("baseline", "30px"),
    "flex-direction": ("row", "column"),
    "flex-wrap": ("nowrap", "wrap-reverse"),
    "grid-template-columns": ("9px", "40px 40px"),
    "grid-auto-rows": ("9px", "60px"),
    "overflow-x": ("visible", "scroll"),
    "clear": ("none", "both"),
    "float": ("left", "right"),
}
DISPLAYS = [
    *("inline", "inline", "inline", "block", "block", "inline-block", "flex", "inline-flex"),
    *("grid", "contents", "table", "table-row", "table-cell", "list-item", "flow-root"),
    *("-webkit-box", "revert"),
]
HABITS = [
    *("position: relative", "position: absolute", "position: sticky", "position: fixed"),
    *("float: left", "columns: 2", "writing-mode: vertical-rl", "height: 90px", "width: 120px"),
]
# The properties whose change moves a box, or alters which box is on top.
MOVERS = """(id, changes) => {
  const { style } = document.getElementById(id), before = style.cssText;
  const layout = (name, value) => {
    style.cssText = `${before}; ${name}: ${value} !important`;
    const boxes = [...document.querySelectorAll("body *")].flatMap((x) => [...x.getClientRects()]);
    const top = (box) => document.elementsFromPoint(box.x + 2, box.y + 2).map((x) => x.id);
    return JSON.stringify([boxes, name === "z-index" && boxes.map(top)]);
  };
  const moves = ([name, [a, b]]) => layout(name, a) !== layout(name, b);
  const found = Object.entries(changes).filter(moves).map(([name]) => name);
  style.cssText = before;
  return found;
}"""


def random_boxes(seed):
    """A page, and how many numbered boxes it has. Each declares all of CHANGES."""
    draw, numbers = random.Random(seed), itertools.count()
    # Declared, but as good as unset, so that only the box's habits shape it.
    declared = "".join(f"{name}: initial;" for name in CHANGES)

    def box(depth):
        special = ["button", "canvas", "fieldset", "svg"] if depth < 2 else []
        tag = draw.choice(["div", "span", "span", "x-y", *special])
        habits = draw.sample(HABITS, draw.choice([0, 0, 1, 2]))
        style = "; ".join([f"display: {draw.choice(DISPLAYS)}", *habits])
        start = f'<{tag} id=b{next(numbers)} style="{style}">'
        is_parent = depth and tag not in ("canvas", "svg", "button")
        inside = box(depth - 1) + box(depth - 1) if is_parent else "<i>oak</i> <i>ash</i>"
        return f"{start}{inside}</{tag}>"

    body = f"{box(2)} elm {box(2)}"
    return f"<!doctype html><style>[id] {{ {declared} }}</style>{body}", next(numbers)


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(each, marks=pytest.mark.wide) for each in range(3, 30))]
)
def test_changing_a_value_that_has_no_effect_moves_nothing(show, seed):
    html, count = random_boxes(seed)
    page, claims = show(html), 0
    for box in (f"b{number}" for number in range(count)):
        rows = [row for row in page.css(f"#{box}") if row["state"] == "no effect"]
        idle = {
            row["property"]: CHANGES[row["property"]] for row in rows if row["property"] in CHANGES
        }
        assert page.eval(MOVERS, box, idle) == [], f"{box}\n{html}"
        claims += len(idle)
    assert claims > count


def test_asking_does_not_disturb_coverage(page, site):
    page.open(site.folder(build_shop()) + "index.html")
    page.coverage.start()
    assert page.css(".cart", "padding") == page.css(".cart", "padding")
    page.eval("document.querySelector('.total').className = 'never'; document.body.offsetTop")
    lcov = page.coverage.stop().to_lcov().partition("style.scss")[2].partition("end_of_record")[0]
    assert "DA:11,1" in lcov


def test_bootstraps_button_leads_to_its_sass_and_variables(page, site, npm_package):
    site.folder(npm_package("bootstrap@5") / "bootstrap" / "dist" / "css")
    page.open(
        site.page("<link rel=stylesheet href=bootstrap.min.css><a class='btn btn-primary'>Go")
    )
    winners = [row for row in page.css("a", "background-color") if row["state"] == "wins"]
    assert brief(winners, "property", "selector") == [
        ("background-color", ".btn"), ("--bs-btn-bg", ".btn-primary")
    ]  # fmt: skip
    files = [row["place"].partition(":")[0] for row in winners]
    assert files == ["scss/mixins/_gradients.scss", "scss/mixins/_buttons.scss"]


def test_we_know_which_properties_inherit(show):
    page = show("<div><i></i></div>")
    inherits = page.eval("""{
      const values = `3px 3 red none hidden right center both nowrap all bold italic square rtl
        round pointer uppercase collapse contain exact anywhere manual dark evenodd
        isolate`.split(/\\s+/);
      const [outer, inner] = document.querySelectorAll("div, i"), found = {};
      for (const name of getComputedStyle(inner)) {
        const read = (own) => {
          inner.style.cssText = `${name}: ${own}`;
          return getComputedStyle(inner).getPropertyValue(name);
        };
        for (const value of values) {
          outer.style.cssText = `${name}: ${value}`;
          if (read("inherit") !== read("initial")) found[name] = read("unset") === read("inherit");
        }
      }
      found
    }""")
    assert len(inherits) > 200
    assert {name: is_inherited(name) for name in inherits} == inherits


# Each longhand, with the declarations that set it. Every value is a length that no other has.
WRITTEN = {
    "margin-left": [
        "margin-left: {}", "margin: 1px {}", "margin-inline-start: {}", "margin-inline: {}",
    ],
    "letter-spacing": ["letter-spacing: {}"],
    "--a": ["--a: {}"],
    "--own": ["--own: {}"],
}  # fmt: skip
INITIAL = {"margin-left": "0px", "letter-spacing": "normal", "--a": "", "--own": "0px"}
KEYWORDS = ["inherit", "initial", "unset", "revert", "revert-layer"]
WRAPPERS = [
    *("@layer a", "@layer b", "@layer a.c", "@layer", "@media screen", "@media print"),
    *("@container (width > 9px)", "@container (width < 9px)", "@supports (color: red)"),
    *("@scope (main)", "@scope (x-card)", "main"),
]
OUTER = [
    "*",
    "p",
    ".x",
    "#p",
    "main p",
    ":where(#p)",
    ":is(#q, p)",
    "p, #p",
    "main",
    "x-card",
    "::part(b)",
]
INNER = ["*", "b", "#b", ":host", "::slotted(p)", "::slotted(#p)", "slot", ":host(.x) b"]
# It tells where that query is true. `all: unset` on the body leaves the page with no container.
PROBE = """@property --wide { syntax: "*"; inherits: false }
  @container (width > 9px) { * { --wide: yes } }"""
IS_WIDE = "element => getComputedStyle(element).getPropertyValue('--wide')"


def random_page(seed):
    draw, lengths = random.Random(seed), iter(range(2, 9999))

    def declaration():
        name = draw.choice([*WRITTEN])
        form, value = draw.choice(WRITTEN[name]), f"{next(lengths)}px"
        if (kind := draw.random()) < 0.2:
            form, value = form.replace("1px ", ""), draw.choice(KEYWORDS)
        elif kind < 0.35 and name[0] != "-":
            value = draw.choice(["var(--a)", f"var(--none, {value})", "var(--none)", "var(--own)"])
        elif kind < 0.4 and name[0] != "-":
            value = "nonsense"
        elif kind < 0.42:
            form, value = "all: {}", draw.choice(["unset", "revert-layer"])
        return form.format(value) + " !important" * (draw.random() < 0.2)

    def block():
        return "; ".join(declaration() for _ in range(draw.randrange(4)))

    def rule(selectors):
        text = f"{draw.choice(selectors)} {{ {block()} }}"
        for wrapper in draw.sample(WRAPPERS, draw.choice([0, 0, 1, 1, 2])):
            text = f"{wrapper} {{ {text} }}"
        return text

    def sheet(selectors, count):
        rules = [rule(selectors) for _ in range(count)]
        return "<style>" + "\n".join([*rules, PROBE]) + "</style>"

    return f"""<!doctype html><style>body {{ container-type: inline-size !important }}
      @property --own {{ syntax: "<length>"; inherits: false; initial-value: 0px }}</style>
      {sheet(OUTER, 16)}<main dir={draw.choice(["ltr", "rtl"])}><x-card class=x style="{block()}">
      <template shadowrootmode=open>{sheet(INNER, 8)}<b id=b part=b style="{block()}">b</b>
      <slot></slot></template><p id=p class=x style="{block()}">p</p></x-card></main>"""


@pytest.mark.parametrize(
    "seed", [*range(6), *(pytest.param(each, marks=pytest.mark.wide) for each in range(6, 80))]
)
def test_the_winner_is_what_the_browser_computes(show, seed):
    page = show(html := random_page(seed))
    for target, name in itertools.product(("#p", "#b", "x-card"), WRITTEN):
        rows = page.css(target, name)
        ours = INITIAL[name] if rows[0]["value"] in ("initial", "unset") else rows[0]["value"]
        ours = "normal" if (name, ours) == ("letter-spacing", "0px") else ours
        assert ours == rows[0]["computed"], f"{target}\n{rows}\n{html}"
        for row in rows:
            conditions = row["conditions"] or ""
            is_false = "print" in conditions or "width < 9px" in conditions
            if "width > 9px" in conditions:
                is_false |= not page.query(row["inheritedFrom"] or target).eval(IS_WIDE)
            assert (row["state"] == "inactive") == is_false, f"{target}\n{rows}\n{html}"
