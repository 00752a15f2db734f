"""On generated pages, the snapshot, selectors, `find`, locators and the generator agree."""

import itertools
import json
import random

import pytest

from cdp_repl import Locator

NAMES = "Save", "Save as", "save", "Delete", "It's >> “on”"
ARIA_ROLES = {"DisclosureTriangle": "button", "Date": "textbox"}
CONTROLS = (
    "<button {key}>{name}</button>",
    "<button {key} style='text-transform: uppercase'>{name}</button>",
    '<button {key} aria-label="{name}">×</button>',
    "<div role=button tabindex=0 {key}><b>{name}</b></div>",
    '<input type=submit {key} value="{name}">',
    "<a href=#{number} {key}>{name}</a>",
    "<a {key} class=listens>{name}</a>",
    "<a {key}>{name}</a>",
    "<details><summary {key}>{name}</summary><button>{name}</button></details>",
    "<label>{name} <input {key}></label>",
    "<label>{name} <input type=date {key}></label>",
    "<label><input type=checkbox hidden {key}>{name}</label>",
    "<label><input hidden {key}>{name}</label>",
    "<x-switch {key} tabindex=0>{name}</x-switch>",
    "<h2 {key}>{name}</h2>",
)
WRAPPERS = (
    "<div>{inner}</div>",
    "<ul><li>Invoice {number} {inner}</ul>",
    "<section aria-label='Part {number}'>{inner}</section>",
    "<table><tr><th>Row {number}<td>{inner}</table>",
    "<div><template shadowrootmode=open>{inner}</template></div>",
    "<div><template shadowrootmode=open><p>Slot {number}</p><slot></slot></template>{inner}</div>",
    "<div data-testid=box{number}><template shadowrootmode=closed>{inner}</template></div>",
    "<div hidden>{inner}</div>",
    "<div style='visibility: hidden'>{inner}</div>",
    "<div inert>{inner}</div>",
)
SCRIPT = """<script>
    for (const link of document.querySelectorAll(".listens")) link.onclick = () => {};
    customElements.define("x-switch", class extends HTMLElement {
        constructor() { super(); this.attachInternals().role = "switch"; }
    });
</script>"""


def generated_page(seed):
    chance, numbers = random.Random(seed), itertools.count(1)

    def part(depth):
        number = next(numbers)
        if depth and chance.random() < 0.6:
            inner = " ".join(part(depth - 1) for _ in range(chance.randint(1, 3)))
            return chance.choice(WRAPPERS).format(inner=inner, number=number)
        name = chance.choice(NAMES).replace(">", "&gt;")
        return chance.choice(CONTROLS).format(key=f"data-key={number}", name=name, number=number)

    return " ".join(part(2) for _ in range(9)) + SCRIPT


def keys(page, target):
    return [each.attr("data-key") for each in page.query_all(target)]


@pytest.mark.parametrize(
    "seed", [*range(2), *(pytest.param(seed, marks=pytest.mark.wide) for seed in range(2, 16))]
)
def test_every_way_to_find_an_element_agrees_with_the_snapshot(page, site, seed):
    url = site.page(generated_page(seed))
    page.open(url)
    snapshot = page.snapshot(interactive=True)
    rows = [(row, snapshot[row.ref]) for row in snapshot if row.ref and row.role != "generic"]
    shown = [(ARIA_ROLES.get(row.role, row.role), row, each.attr("data-key")) for row, each in rows]
    generated = {each.attr("data-key"): each.locator().to_python() for _, each in rows}
    assert len(shown) > 3

    page.open(url)  # a document of which no snapshot has been taken
    for role in ("link", "switch", "button", "textbox", "checkbox", "heading"):
        listed = {key for its_role, _, key in shown if its_role == role}
        found = page.get_by_role(role)
        inert = set() if listed else set(keys(page, found.and_(page.locator("[inert] *"))))
        assert set(keys(page, found)) == listed | inert, role
    for role, row, key in shown:
        found = keys(page, page.get_by_role(role, name=row.name, exact=True))
        assert keys(page, f"role={role}[name={json.dumps(row.name, ensure_ascii=False)}]") == found
        by_find = keys(page, Locator("role", row.role, name=row.name, exact=True))
        assert key in by_find and set(by_find) <= set(found)
    for name in NAMES:
        selector = f'text="{name}"' if ">>" in name else f"text={name}"
        found = page.query_all(selector)
        assert found == page.query_all(page.locator(selector))
        assert found == page.query_all(Locator("text", name, exact=">>" in name))

    page.open(url)
    for key, code in generated.items():
        assert keys(page, eval(code, {"page": page})) == [key], code


def test_an_element_has_the_snapshots_role_before_any_snapshot(show):
    page = show(f"<a class=listens>Earlier</a><x-switch>Dark</x-switch>{SCRIPT}")
    assert [page.query(css).role for css in ("a", "x-switch")] == ["link", "switch"]


def test_only_a_heading_sets_look_alikes_apart(show):
    page = show("<h2>Oak</h2><button>Buy</button><h2>Ash</h2><button>Buy</button>")
    last = page.query_all("button")[1]
    assert str(last.locator()) == 'get_by_role("button", name="Buy", exact=True, within="Ash")'
    assert last.locator().element() == last
