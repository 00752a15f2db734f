"""Facts about CSS properties that the protocol does not give."""

import re

# tests/devtools/test_css.py holds this to the browser's own behaviour.
_INHERITED = re.compile(
    r"""(-webkit-)?(
    accent-color | app-region | border-(collapse|(horizontal|vertical)-spacing) | box-direction
    | caption-side | caret-.* | clip-rule | color(-interpolation.*|-rendering|-scheme)? | cursor
    | direction | dominant-baseline | dynamic-range-limit | empty-cells | fill(-.*)? | font-.*
    | forced-color-adjust | hanging-punctuation | hyphen.* | image-(animation|orientation|rendering)
    | interactivity | interpolate-size | letter-spacing | line-(break|height) | list-style-.*
    | locale | marker-.* | math-.* | orphans | overflow-wrap | paint-order | pointer-events
    | print-color-adjust | quotes | rtl-ordering | ruby-.* | scrollbar-color | shape-rendering
    | speak | stroke(-.*)? | tab-size | tap-highlight-color | user-(modify|select) | visibility
    | text-(?!box|overflow|decoration(-(color|inset|line|style|thickness))?$).*
    | white-space-collapse | widows | word-(break|spacing) | writing-mode
    )""",
    re.VERBOSE,
)
_OPPOSITE = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}


def is_inherited(name: str) -> bool:
    return name.startswith("--") or bool(_INHERITED.fullmatch(name))


def is_reset_by_all(name: str) -> bool:
    return not name.startswith("--") and name not in ("direction", "unicode-bidi")


def physical(name: str, writing_mode: str, direction: str) -> str:
    """The property that a logical one competes with, as margin-left for margin-inline-start."""
    if name.startswith("--") or not re.search("block|inline|start|end", name):
        return name
    upright = writing_mode == "horizontal-tb"
    block = "top" if upright else "right" if writing_mode.endswith("rl") else "left"
    inline = "left" if upright else "bottom" if writing_mode == "sideways-lr" else "top"
    starts = {"block": block, "inline": _OPPOSITE[inline] if direction == "rtl" else inline}

    def side(axis: str, end: str) -> str:
        return starts[axis] if end == "start" else _OPPOSITE[starts[axis]]

    if found := re.search(r"(block|inline)-(start|end)", name):
        return name.replace(found[0], side(*found.groups())).removeprefix("inset-")
    if found := re.search(r"(start|end)-(start|end)", name):
        sides = [side("block", found[1]), side("inline", found[2])]
        return name.replace(found[0], "-".join(sides if upright else sides[::-1]))
    if found := re.search(r"(block|inline)(-size)?$", name):
        choices = ("height", "width") if found[2] else ("y", "x")
        return name.replace(found[0], choices[(found[1] == "inline") == upright])
    return name
