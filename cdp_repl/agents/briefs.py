"""The `core` tools in few words. A client sends the whole list to its model with every request."""

# Each stands for the descriptions of a tool and of its parameters.
BRIEFS = {
    "back": "Go back.",
    "batch": 'Run commands in order, such as "click @e3". bail: stop at a failure.',
    "check": "Tick a checkbox, switch or radio button.",
    "click": "Click an element.",
    "close": "Let go of the browser.",
    "dialog_accept": "Press OK in a confirm or prompt.",
    "dialog_dismiss": "Press Cancel in a confirm or prompt.",
    "eval": "Run JavaScript in the page and give its value.",
    "extract": "Read repeated elements as rows. columns: name=h3, url=a@href. With no target, "
    "propose some. all, next: as for table.",
    "fill": "Replace the text of a field.",
    "find": "Find an element by what people see, and act on it. name: with a role. within: its "
    "row's text. text: what to fill in. For first and last, value is a selector.",
    "find_nth": "Act on one match of a selector, from 0.",
    "forward": "Go forward.",
    "get_attr": "An element's attribute.",
    "get_text": "An element's text.",
    "get_title": "The page's title.",
    "get_url": "The page's URL.",
    "get_value": "A field's value.",
    "hover": "Move the pointer onto an element.",
    "open": "Go to a URL and wait until it has loaded.",
    "press": "Press a key, such as Enter or Control+a.",
    "read": "The page as Markdown; or a url, fetched without the browser. raw: HTML. outline: "
    "headings only. llms: the site's llms.txt.",
    "reload": "Reload. hard: bypass the cache.",
    "screenshot": "A picture of the view or of an element. full: the whole page. annotate: draw "
    "refs.",
    "scroll": "Scroll the page, or the pane of a selector.",
    "select": "Choose options of a list by value or label.",
    "snapshot": "The page's elements, with refs. interactive: only controls and headings. urls: "
    "of links. selector, grep: only a part. delta: only what changed.",
    "tab": "List the tabs, or switch to one by id (t2), label, URL or title.",
    "tab_close": "Close a tab; by default the active one.",
    "tab_new": "Open a tab and switch to it.",
    "table": "Read a table or grid as rows. all: scroll for every row. next: the selector of a "
    "pager to follow, for at most `pages`.",
    "type": "Type key by key, after a field's text.",
    "uncheck": "Clear a checkbox or switch.",
    "upload": "Give files, by path, to a file input or its button.",
    "wait": "Wait for an element (or target in ms), a text, part of a url, truthy JavaScript (fn) "
    "or a load state. timeout: ms.",
}
# Seldom needed, and so taken but not listed.
UNLISTED = {
    "click": ("count", "modifiers", "position", "force", "new_tab"),
    "extract": ("csv", "limit", "last"),
    "fill": ("commit",),
    "hover": ("modifiers", "position", "force"),
    "open": ("headers",),
    "select": ("index",),
    "tab_new": ("context",),
    "table": ("limit", "last"),
}
