"""`@verb`, and what every verb gets from it: a deadline, its tab, the guards and the log."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial, wraps
from typing import Any, TypeVar, cast

from cdp_repl.browser import lightpanda
from cdp_repl.browser.browser import Browser
from cdp_repl.browser.file_roots import FileFence, may_be_file, model_roots
from cdp_repl.browser.stack_mapper import StackMapper
from cdp_repl.browser.tab import Tab, page_waits_for_caller
from cdp_repl.commands.actions import Action, ActionLog, running
from cdp_repl.commands.confirmations import Confirmations
from cdp_repl.commands.declaration import (
    EFFECTS,
    Effect,
    Guard,
    Permission,
    Verb,
    declared,
    has_snapshot_field,
)
from cdp_repl.commands.groups import GROUPS, Profile
from cdp_repl.commands.handle import (
    Handle,
    PageHandle,
    browser_of,
    on_tab,
    own_context,
    pinned_tab,
    tab_of,
)
from cdp_repl.commands.navigated import across_navigations
from cdp_repl.commands.parameters import PathOrData, Typed
from cdp_repl.commands.playwright_names import call_error
from cdp_repl.commands.table import verb_table
from cdp_repl.errors import Cancelled, CDPError, Error, JavaScriptError, Timeout, UsageError
from cdp_repl.redaction import DATA, DEFAULT, Redactor
from cdp_repl.wire.connection import is_lacking
from cdp_repl.wire.deadline import (
    TICK,
    Deadline,
    as_seconds,
    bind_context_var,
    block,
    checked_seconds,
    deadline,
    optional_deadline,
    renewed_deadline,
)

Function = TypeVar("Function", bound=Callable[..., Any])


def verb(
    path: str,
    *aliases: str,
    group: str,
    does: Effect | tuple[Effect, ...],
    does_with: Mapping[str, Effect] | None = None,
    acts_as: Callable[[Mapping[str, Any]], str] | None = None,
    key: str = "result",
    text: Callable[[Any], str] | None = None,
    redactor: Redactor = DATA,
    guard: Guard | None = None,
    local: bool = False,
    needs: lightpanda.Capability | None = None,
    needs_page: bool | None = None,
    profile: Profile | None = None,
    also_in: Profile | None = None,
    touches: Permission | None = None,
    loads_url: bool = True,
    replayed: bool | None = None,
    brief: str | None = None,
    unlisted: tuple[str, ...] = (),
) -> Callable[[Function], Function]:
    """Make a method of a Handle, or a function, a verb at every front end.

    A function whose first parameter is `session` is given the session. Every verb takes a
    `timeout=` in seconds as its deadline; it may declare that parameter to read it. One whose
    result has a `snapshot` takes `snapshot=True` too.

    Args:
        path: The words that name it, such as "get title".
        group: The heading that help lists it under.
        does: What it may do, from `Effect`. Confirmations, batches and MCP clients go by this.
        does_with: What else it does when it is given one of these arguments.
        acts_as: Gives, from its arguments, the name of another verb that it runs and counts as.
        key: Where `--json` puts a value that is no Result.
        text: How a shell prints such a value, if not bare or as compact JSON.
        redactor: What is hidden in such a value. By default it is passwords, and not tokens.
        guard: What it needs of its tab; "act" on a PageHandle.
        local: It needs no session, and a shell runs it without a daemon.
        needs: What the engine must have. Lightpanda has none of these, and is refused.
        needs_page: False if it also works on Node, Deno and workerd; by default as its group.
        profile: The set of tools in which a model is offered it; by default its group's.
        also_in: A second set that has it.
        touches: The permission that a model needs for it. A parameter that is a path says so
            itself, and is only left out of the tool.
        loads_url: False if its `url` is only matched or stored, so that a `file:` one is harmless.
        replayed: Whether `export` repeats it; by default as its group.
        brief: For a model that has only the `core` tools, this replaces the descriptions of the
            verb and its parameters. A client sends the list of tools with every request.
        unlisted: Rare parameters that the brief tool takes but does not list.
    """
    effects = frozenset((does,) if isinstance(does, str) else does)
    if not effects or not effects.union((does_with or {}).values()) <= set(EFFECTS):
        hint = f"`does` takes one or more of: {', '.join(EFFECTS)}."
        raise UsageError(f"The verb `{path}` does not say what it may do.", hint)

    def declare(function: Function) -> Function:
        @wraps(function)
        def guarded(*args: Any, **kwargs: Any) -> Any:
            if (timeout := kwargs.get("timeout")) is not None:
                read = checked_seconds if declaration.is_on_element else as_seconds
                kwargs["timeout"] = read(timeout)
            if "timeout" in kwargs and not declaration.has_own_timeout:
                with optional_deadline(kwargs.pop("timeout")):
                    return guarded(*args, **kwargs)
            if declaration.guard == "steps" or not (declaration.owner or declaration.takes_session):
                return function(*args, **kwargs)
            wants_snapshot = declaration.takes_snapshot and kwargs.pop("snapshot", False)
            run = _with_snapshot(function) if wants_snapshot else function
            try:
                given = declaration.signature.bind(*args, **kwargs).arguments
            except TypeError as error:
                name, signature = function.__name__, declaration.signature
                raise call_error(name, signature, kwargs, str(error)) from None
            try:
                return _perform(declaration, run, given, args, kwargs)
            except Error as error:  # it may not have started, as with no browser
                log = browser_of(args[0]).state(ActionLog)
                log.refuse(_action_of(declaration, given, None), error)
                raise

        declaration = Verb(
            path,
            aliases,
            group,
            effects,
            does_with or {},
            acts_as,
            guarded,
            key,
            text,
            local,
            guard,
            redactor=redactor,
            needs=needs,
            needs_page=GROUPS[group].needs_page if needs_page is None else needs_page,
            profile=profile or GROUPS[group].profile,
            also_in=also_in,
            touches=touches,
            loads_url=loads_url,
            replayed=GROUPS[group].replayed if replayed is None else replayed,
            brief=brief,
            unlisted=unlisted,
        )
        declared.append(declaration)
        vars(guarded)["verb"] = declaration
        return cast(Function, guarded)

    return declare


def _with_snapshot(action: Callable[..., Any]) -> Callable[..., Any]:
    def run(handle: Handle, *args: Any, **kwargs: Any) -> Any:
        result = action(handle, *args, **kwargs)
        if not has_snapshot_field(result):  # `find` only read
            return result
        snapshot, tab = verb_table()["snapshot"], pinned_tab(handle)
        assert snapshot.owner and issubclass(snapshot.owner, PageHandle)
        page = snapshot.owner(browser_of(handle), tab if tab and not tab.gone else None)
        try:
            with renewed_deadline():
                result.snapshot = snapshot.function(page, interactive=True, delta=True, settle=True)
        except Cancelled:
            raise
        except Error as error:  # the action itself is done, and must not look failed
            result.notes.append(f"No snapshot: {error.message}")
        return result

    return run


def _perform(
    verb: Verb,
    function: Callable[..., Any],
    given: dict[str, Any],
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
) -> Any:
    handle, browser = args[0], browser_of(args[0])
    if verb.needs and browser.is_lightpanda:
        raise lightpanda.refusal(f"`{verb.path}`", lightpanda.LACKS[verb.needs])
    if verb.needs_page and (runtime := browser.runtime):
        runtime.check_open()
        raise runtime.refusal(f"`{verb.path}`")
    with (
        _confirmed(handle, verb, given),
        deadline(given.get("timeout"), browser.settings.timeout) as until,
        _file_fence(browser, verb, given),
    ):
        tab = None
        if verb.guard != "free":
            browser.check_owner()
            tab = None if verb.guard == "open" else tab_of(handle)
            tab = tab or pinned_tab(handle) or browser.ensure_tab()
            handle = on_tab(handle, tab)
        with (
            _logged(browser, verb, given, tab) as action,
            _naming_lack(browser, verb if action else None),
            _checking_link(browser, until if action else None),
            mapping_stack(tab if action else None),
            _guarding(tab, verb.guard, until),
        ):
            run = partial(function, handle, *args[1:], **kwargs)
            result = across_navigations(verb, given, tab, run) if action and tab else run()
            if action:
                action.result = result
            return result


def _confirmed(handle: Handle, verb: Verb, given: dict[str, Any]) -> AbstractContextManager[None]:
    """Before the deadline and the tab's lock, as a person takes their time."""
    browser = browser_of(handle)
    if not (confirmations := browser.state(Confirmations)).kinds:
        return nullcontext()
    return confirmations.around_verb(verb, given, pinned_tab(handle) or browser.active)


def _file_fence(
    browser: Browser, verb: Verb, given: dict[str, Any]
) -> AbstractContextManager[None]:
    """Keep a model's local pages to its roots. The user may still open any file."""
    if roots := model_roots.get():
        urls = (str(given.get(name) or "") for name in verb.urls)
        browser.state(FileFence).keep_to(roots, opens_file=any(map(may_be_file, urls)))
    elif "navigate" in verb.does or any(map(given.get, verb.urls)):
        return browser.state(FileFence).lifted()
    return nullcontext()


@contextmanager
def mapping_stack(tab: Tab | None) -> Iterator[None]:
    """Give a JavaScriptError the original names and places of its stack."""
    try:
        yield
    except JavaScriptError as error:
        if tab and error.stack and not tab.gone:
            mapped = tab.browser.state(StackMapper).stack(tab, error.stack)
            error.message = error.message.replace(DEFAULT.text(error.stack), mapped)
            error.stack = mapped
        raise


@contextmanager
def _naming_lack(browser: Browser, verb: Verb | None) -> Iterator[None]:
    """An old or embedded Chromium lacks some commands. Say so, in the words of the verb."""
    try:
        yield
    except CDPError as error:
        if not (verb and is_lacking(error)):
            raise
        message = f"`{verb.path}` does not work in {browser.product}, which lacks {error.method}."
        hint = "A current Chrome has it, and `launch` starts one."
        raise Error(message, hint, code="unsupported") from error


@contextmanager
def _checking_link(browser: Browser, until: Deadline | None) -> Iterator[None]:
    """A verb that ran out of time must not blame the page if the browser itself is silent."""
    try:
        yield
    except Error:
        if until and until.remaining <= TICK and (targets := browser.targets):
            targets.connection.check_alive()
        raise


def _action_of(verb: Verb, given: dict[str, Any], tab: Tab | None) -> Action:
    params = dict(list(given.items())[1:])
    handle = next(iter(given.values()))
    tab = tab or pinned_tab(handle)
    action = Action(verb.path, params, tab.id if tab else None, verb)
    if context := own_context(handle):
        action.notes["context"] = context.name
    for parameter in verb.parameters:
        value = params.get(parameter.name)
        is_data = parameter.marked(PathOrData) and isinstance(value, Mapping)
        if is_data or (parameter.is_secret and value is not None):
            action.mask(parameter.name, revealable=parameter.marked(Typed))
    return action


@contextmanager
def _logged(
    browser: Browser, verb: Verb, given: dict[str, Any], tab: Tab | None
) -> Iterator[Action | None]:
    if running.get():
        yield None
        return
    action, log = _action_of(verb, given, tab), browser.state(ActionLog)
    browser.last_activity = time.monotonic()
    if verb.guard != "tab":
        browser.hub.mark()
    with bind_context_var(running, action):
        log.start(action)
        try:
            yield action
        except BaseException as error:
            log.finish(action, error)
            raise
        log.finish(action, None)


@contextmanager
def _guarding(tab: Tab | None, guard: Guard, until: Deadline) -> Iterator[None]:
    if tab is None or guard == "tab":
        yield
        return

    leaves = guard in ("navigate", "open")
    locks = guard not in ("watch", "evaluate") and not page_waits_for_caller.get()

    if page_waits_for_caller.get() and tab.navigation_pending and not leaves:
        message = f"Tab {tab.id} has no page to use until its next document has arrived."
        raise Error(message, "In a handler, answer the request first.", code="navigating")

    # A runtime's verbs need only V8, and a profile of its start must begin in the first pause.
    runs_in_pause = guard == "evaluate" or tab is tab.targets.runtime

    def check() -> None:
        if runs_in_pause and (pause := tab.responsiveness.pause) and pause.debugger:
            return
        if not leaves:
            tab.check_usable()
        elif (blocker := tab.blocker) and blocker.kind == "dialog":  # leaving ends the others
            raise blocker.error()

    def acquire(seconds: float) -> bool:
        tab.check_open()
        check()
        return not locks or tab.lock.acquire(timeout=seconds)

    if not block(acquire, until):
        message = f"Another command kept tab {tab.id} busy for {until}."
        raise Timeout(message, "Wait for it, stop it, or work in another tab.")
    try:
        tab.attach()
        if leaves:
            tab.stop_hung_script()
        else:
            tab.responsiveness.ping()
        if not (runs_in_pause and tab.responsiveness.pause):
            tab.ready()
        check()
        yield
    finally:
        if locks:
            tab.lock.release()
