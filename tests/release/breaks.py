"""Deliberate breaks: the line that a check reports, and words of its step in CHANGELOG.md."""

BREAKS = {}
BREAKS |= dict.fromkeys(
    (
        "Locator: name is gone",
        "Locator: exact is gone",
        "Locator.value: a method became an attribute, or the reverse",
        "Locator.nth: a method became an attribute, or the reverse",
    ),
    "no longer has its arguments as attributes",
)
# `View` has these still. It leads to `Locator`, whose breaks make `Done` seem the closer match.
BREAKS |= {
    f"View: {name} is gone": "no longer has its arguments as attributes"
    for name in ("current", "close", "picked")
}
