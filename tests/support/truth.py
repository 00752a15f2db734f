"""Holding a snapshot to Chrome's own accessibility tree."""

from cdp_repl.page.dom.handle import elements_of_nodes

# Chrome builds these of parts that are not in the page.
WHOLES = {"Date", "DateTime", "InputTime", "ColorWell", "Video", "Audio"}
ROLES = WHOLES - {"Video", "Audio"} | {
    *("button", "checkbox", "combobox", "heading", "link", "listbox", "menuitem", "option"),
    *("menuitemcheckbox", "menuitemradio", "radio", "searchbox", "slider", "spinbutton", "switch"),
    *("tab", "textbox", "treeitem", "doc-backlink", "doc-biblioref", "doc-noteref"),
    *("DisclosureTriangle", "DisclosureTriangleGrouped"),
}


def chromes_controls(page):
    """The role and name of each control and heading, by backend node id."""
    nodes = page.Accessibility.getFullAXTree()["nodes"]
    by_id = {node["nodeId"]: node for node in nodes}
    found, waiting = {}, [nodes[0]]
    while waiting:
        node = waiting.pop()
        role = None if node["ignored"] else node["role"]["value"]
        if role in ROLES:
            found[node["backendDOMNodeId"]] = role, node["name"]["value"].strip(" \n")
        if role not in WHOLES:
            waiting += [by_id[child] for child in reversed(node["childIds"]) if child in by_id]
    return found


def compare(page):
    """How many controls and headings either side has, and a line for each that differs."""
    rows = page.snapshot(interactive=True)
    ours = {row.ref: (row.role, row.name) for row in rows if row.role in ROLES}
    for row in rows:
        if "aria-hidden" in row.states:  # which we list on purpose
            ours.pop(row.ref, None)
    controls = chromes_controls(page)
    elements = elements_of_nodes(page._tab.main_frame, list(controls))
    chromes = {elements[node].ref: described for node, described in controls.items()}
    refs = list(chromes | ours)
    return len(refs), [
        f"Chrome {chromes.get(ref)}, we {ours.get(ref)}: {page.eval(_HTML, page.query(ref))}"
        for ref in refs
        if chromes.get(ref) != ours.get(ref)
    ]


_HTML = "(element) => element.outerHTML.slice(0, 150)"
