"""Which verbs a model is offered, in named sets that keep its list of tools short."""

from typing import get_args

from cdp_repl.commands.groups import Profile
from cdp_repl.errors import UsageError, did_you_mean
from cdp_repl.text import quoted

PROFILES = (*(name for name in get_args(Profile) if name != "none"), "python")


def listed(text: str, choices: tuple[str, ...], flag: str) -> set[str]:
    """The names in a flag's comma-separated value."""
    names = text.replace(",", " ").split()
    for name in names:
        if name not in choices:
            hint = f"{did_you_mean(name, choices)} Choose from: {', '.join(choices)}."
            raise UsageError(f"{flag} has no {quoted(name)}.", hint.strip())
    return set(names)


def chosen_profiles(text: str) -> set[str]:
    """The profiles that --tools names. `all` is every one but `python`."""
    names = listed(text, (*PROFILES, "all"), "--tools")
    if not names:
        raise UsageError("--tools needs at least one profile.", "As in: --tools core,network")
    return (names | set(PROFILES) - {"python"}) - {"all"} if "all" in names else names
