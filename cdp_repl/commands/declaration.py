"""All that the rest of the package may know of a verb."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, get_args

from cdp_repl.browser import lightpanda
from cdp_repl.commands.groups import Profile
from cdp_repl.commands.handle import Handle, PageHandle
from cdp_repl.commands.parameters import File, Parameter, Selector, read_parameters
from cdp_repl.redaction import Redactor

# act       takes the tab's lock; fails at once if the tab is blocked
# watch     the same without the lock, for a verb that waits while others act
# evaluate  as watch, but it also runs while our debugger has the page paused
# navigate  as act, but it may leave a crashed, paused or hung page
# open      as navigate, and it first gets a browser and a tab if there is none
# tab       is given its tab, but never queues or asks whether the page can answer
# free      needs no tab; the default outside a PageHandle
# steps     runs other verbs, each with its own deadline and its own entry in the log
Guard = Literal["act", "watch", "evaluate", "navigate", "open", "tab", "free", "steps"]
# What a model must be allowed: this machine's files, or the user's logins, browser and clipboard.
Permission = Literal["files", "vault"]
# The effects that `--confirm-actions` can list. A key can press a button, so keys are clicks too.
# "eval" is also a verb that gives an address at which the browser can be driven past the verbs.
Kind = Literal[
    "navigate", "click", "fill", "interact", "download", "upload", "network", "state", "eval"
]
# read    changes nothing; a kind beside it says what it reads
# change  changes something that no kind names, such as the active tab or a file
# answer  is a person's answer to a confirmation, and so never waits for one
Effect = Kind | Literal["read", "change", "answer"]
KINDS: tuple[Kind, ...] = get_args(Kind)
EFFECTS: tuple[Effect, ...] = (*KINDS, "read", "change", "answer")

SNAPSHOT = Parameter(
    "snapshot",
    "Add what changed since the last `snapshot -i`, once the page has settled.",
    frozenset({bool}),
    flags=("--snapshot",),
    default=False,
)

declared: list["Verb"] = []


def has_snapshot_field(result: object) -> bool:
    """Whether a result, or its class, has a place for `--snapshot`'s rows."""
    return SNAPSHOT.name in getattr(result, "__dataclass_fields__", ())


@dataclass(eq=False)
class Verb:
    """One declaration. See `verb` for the fields."""

    path: str
    aliases: tuple[str, ...]
    group: str
    does: frozenset[Effect]
    does_with: Mapping[str, Effect]
    acts_as: Callable[[Mapping[str, Any]], str] | None
    function: Callable[..., Any]
    key: str
    text: Callable[[Any], str] | None
    local: bool
    chosen_guard: Guard | None
    redactor: Redactor
    needs: lightpanda.Capability | None
    needs_page: bool
    profile: Profile
    also_in: Profile | None
    touches: Permission | None
    loads_url: bool
    replayed: bool
    brief: str | None
    unlisted: tuple[str, ...]
    owner: type[Handle] | None = None

    @property
    def guard(self) -> Guard:
        on_page = self.owner and issubclass(self.owner, PageHandle)
        return self.chosen_guard or ("act" if on_page else "free")

    @cached_property
    def signature(self) -> inspect.Signature:
        return inspect.signature(self.function)

    @property
    def takes_session(self) -> bool:
        return not self.owner and next(iter(self.signature.parameters), "") == "session"

    @property
    def has_own_timeout(self) -> bool:
        return "timeout" in self.signature.parameters

    @cached_property
    def takes_snapshot(self) -> bool:
        """Its result has a place for one, or it runs a verb whose result may."""
        return has_snapshot_field(self.signature.return_annotation) or bool(self.acts_as)

    @cached_property
    def parameters(self) -> list[Parameter]:
        own = read_parameters(inspect.unwrap(self.function), bool(self.owner or self.takes_session))
        return [*own, SNAPSHOT] if self.takes_snapshot else own

    @cached_property
    def selectors(self) -> frozenset[str]:
        """The names of the parameters that take a SEL."""
        return frozenset(each.name for each in self.parameters if each.marked(Selector))

    @property
    def is_on_element(self) -> bool:
        """It acts on one element or asks about it, which is never a long job."""
        return self.group in ("Act", "Ask", "Find") and bool(self.selectors)

    @cached_property
    def urls(self) -> tuple[str, ...]:
        """The names of the parameters whose URL is loaded."""
        names = (each.name for each in self.parameters if self.loads_url)
        return tuple(name for name in names if "url" in name.split("_"))

    @cached_property
    def argument_effects(self) -> Mapping[str, Effect]:
        """What else it does when given an argument. A URL is opened, and a path may be written."""
        effects: dict[str, Effect] = {x.name: "change" for x in self.parameters if x.marked(File)}
        effects.update(dict.fromkeys(self.urls, "navigate"))
        return {**effects, **self.does_with}

    @property
    def read_only(self) -> bool:
        """It changes nothing, whatever its arguments."""
        return "read" in self.does and not (self.argument_effects or self.acts_as)

    @cached_property
    def gets_browser(self) -> bool:
        """It launches or connects, and so takes the flags that limit a session as its own."""
        return any(each.name == "confirm_actions" for each in self.parameters)

    @property
    def can_wait(self) -> bool:
        """Whether `--confirm-actions` applies to it."""
        return self.guard != "steps" and "answer" not in self.does

    @property
    def description(self) -> str:
        """The docstring, without its list of arguments."""
        return (inspect.getdoc(self.function) or "").partition("\nArgs:")[0].strip()

    @property
    def summary(self) -> str:
        return " ".join(self.description.partition("\n\n")[0].split())
