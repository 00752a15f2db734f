"""The providers by name: those of plugins, and the built-in ones."""

import math
import os
import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from importlib import metadata
from typing import NamedTuple

from cdp_repl.commands import plugins
from cdp_repl.commands.plugins import Plugin, RemoteBrowser
from cdp_repl.errors import ConnectError, Error, UsageError, missing_extra
from cdp_repl.providers import services
from cdp_repl.providers.rental import Rental
from cdp_repl.providers.vercel import vercel_sandbox
from cdp_repl.settings import environment, number_from_env
from cdp_repl.text import shortened, without_secrets

LIMIT_VARIABLE = "CDP_REPL_RENTAL_SECONDS"
_USUAL_LIMIT = 900
_SECRET_VARIABLE = re.compile("KEY|TOKEN|SECRET|PASSWORD")


class _BuiltIn(NamedTuple):
    """A provider of ours.

    Attributes:
        sdk: The distribution that the extra of the provider's name installs.
        longest: The most seconds that the service rents a browser for, on any plan.
    """

    rent: Callable[[int], AbstractContextManager[RemoteBrowser]]
    sdk: str | None
    longest: float = math.inf


_BUILT_IN = {
    "agentcore": _BuiltIn(services.agentcore, "boto3", 28_800),
    "browserbase": _BuiltIn(services.browserbase, "browserbase", 21_600),
    "browserless": _BuiltIn(services.browserless, None),
    "kernel": _BuiltIn(services.kernel, "kernel"),
    "steel": _BuiltIn(services.steel, "steel-sdk"),
    "vercel-sandbox": _BuiltIn(vercel_sandbox, "vercel-sandbox"),
}


def _built_in() -> dict[str, _BuiltIn]:
    """A plugin of the same name comes first, as it may be older than ours."""
    taken = plugins.names("providers")
    return {name: each for name, each in _BUILT_IN.items() if name not in taken}


def _missing_sdk(name: str) -> Error | None:
    sdk = _BUILT_IN[name].sdk
    if sdk and not any(metadata.distributions(name=sdk)):
        return missing_extra(name, f"The provider {name}")
    return None


def built_in_providers() -> list[Plugin]:
    """As rows of `plugin list`. It imports no SDK."""
    missing = {name: _missing_sdk(name) for name in _built_in()}
    return [
        Plugin(name, "providers", "built in", problem=error.hint if error else None)
        for name, error in missing.items()
    ]


def rental_from(name: str) -> Rental:
    """A rental that has not begun."""
    if name not in (built_in := _built_in()):
        return Rental(name, plugins.provided_browser(name, others=built_in), None)
    if error := _missing_sdk(name):
        raise error
    seconds, longest = _limit(), built_in[name].longest
    if seconds > longest:
        message = f"{LIMIT_VARIABLE} is {seconds}, and {name} allows at most {longest}."
        raise UsageError(message, "Set it lower. Nothing was rented.")
    return Rental(name, _explained(name, seconds), seconds)


def rental_after_refusal(name: str, refusal: ConnectError) -> Rental | None:
    """Browserless refuses the socket if its time limit is over the plan's, which we cannot know.

    Our default then gives way to the plan's limit. If the user set it, the hint says so.
    """
    if name != "browserless" or name not in _built_in() or "(HTTP 400)" not in refusal.message:
        return None
    if environment().get(LIMIT_VARIABLE, "").strip():
        refusal.hint = f"{LIMIT_VARIABLE} is {_limit()}, and your plan may allow less."
        return None
    return Rental(name, services.browserless(None), _USUAL_LIMIT)


def _limit() -> int:
    return math.ceil(number_from_env(LIMIT_VARIABLE, _USUAL_LIMIT, environment()))


@contextmanager
def _explained(name: str, seconds: int) -> Iterator[RemoteBrowser]:
    """A built-in provider, with its SDK's errors made into ours."""
    is_rented = False
    try:
        with _BUILT_IN[name].rent(seconds) as remote:
            is_rented = True
            yield remote
    except Error:
        raise
    except Exception as error:
        keys = [value.strip() for key, value in os.environ.items() if _SECRET_VARIABLE.search(key)]
        cause = shortened(without_secrets(f"{type(error).__name__}: {error}", keys), 500)
        # Without the cause's traceback, which may quote a key.
        if is_rented:
            hint = f"End it in the service's dashboard, or it may cost money for up to {seconds} s."
            message = f"The provider {name} did not confirm the end of its browser. {cause}"
            raise Error(message, hint, code="not_released") from None
        hint = f"Check the credentials, and the account's limits. {LIMIT_VARIABLE} is {seconds}."
        raise ConnectError(f"The provider {name} gave no browser. {cause}", hint) from None
