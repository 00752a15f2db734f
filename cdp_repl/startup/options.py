"""The options of `launch` and `connect`, each declared once, as a field.

The keywords in Python, the flags that go with any verb, help, the check of a running browser, an
export and a relaunch all derive from these classes. Every session imports this module.
"""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, fields, replace
from os import PathLike
from typing import Annotated, Any, Concatenate, Literal, ParamSpec, Self, TypeVar

from cdp_repl.commands.parameters import (
    File,
    Milliseconds,
    NotExported,
    NotForModels,
    Parameter,
    PathOrData,
    PythonOnly,
    Secret,
    read_parameters,
)
from cdp_repl.files import StrPath, user_path


@dataclass(frozen=True, kw_only=True, repr=False)
class SessionOptions:
    """What applies to any browser, whether it is launched or connected to.

    Args:
        state: A state file to start with.
        restore: Start with the state kept under the session's name, and keep it on closing.
        init_script: A JavaScript file to run in each document before its own scripts.
        enable: Put the hook that the `react` verbs need in each document.
        user_agent: The user agent that pages and servers are told.
        ignore_https_errors: Accept any certificate.
        device: Act as this phone or tablet; `devices` has the names.
        color_scheme: What pages are told that the user prefers.
        confirm_actions: What waits for a person: navigate, click, fill, interact, eval,
            download, upload, network, state, or a verb. It applies until `none` is given.
    """

    state: Annotated[StrPath | Mapping[str, Any] | None, PathOrData] = None
    restore: bool = False
    init_script: Sequence[StrPath] = ()
    enable: Sequence[Literal["react-devtools"]] = ()
    user_agent: str | None = None
    ignore_https_errors: bool = False
    device: str | None = None
    color_scheme: Literal["dark", "light", "no-preference"] | None = None
    confirm_actions: Annotated[Sequence[str], NotForModels] = ()

    def given(self) -> dict[str, Any]:
        """The options that differ from their defaults, as keywords."""
        values = ((each, getattr(self, each.name)) for each in fields(self))
        return {each.name: value for each, value in values if value != each.default}

    def resolved(self) -> Self:
        """Checked, and with absolute paths, so that they mean the same in any folder."""
        given = self.given()
        known = read_parameters(type(self), skip_first=False) if given else []
        values = {x.name: _resolved(x, given[x.name]) for x in known if x.name in given}
        return replace(self, **values)


@dataclass(frozen=True, repr=False)
class ConnectOptions(SessionOptions):
    """Which running browser, or which Node, Deno or workerd, to attach to.

    Args:
        ws_url: A port, or a ws://, wss:// or http:// URL.
        target: A part of the title or URL of the tab, or of the runtime's target, to start on.
        host: The host that a port is on.
        profile_dir: The profile folder of a browser that has debugging on.
        headers: HTTP headers for a remote browser.
        timeout: How long to wait, as for a click on Allow.
    """

    ws_url: Annotated[str | int | None, Secret] = None
    _: KW_ONLY
    port: Annotated[int | None, PythonOnly] = None
    target: str | None = None
    host: str = "127.0.0.1"
    profile_dir: StrPath | None = None
    headers: Annotated[dict[str, str] | None, Secret] = None
    timeout: Annotated[float | None, Milliseconds] = None

    @property
    def takes_newest(self) -> bool:
        """Whether they name no browser."""
        return self.ws_url is None and self.port is None and self.profile_dir is None


@dataclass(frozen=True, kw_only=True, repr=False)
class LaunchOptions(SessionOptions):
    """Which browser to start, and how.

    Args:
        headed: Show the launched browser's window.
        profile: A folder in which the browser keeps its data; by default a temporary one.
            A name that `profiles` lists gets a copy of that profile.
        executable_path: The browser to launch; by default CDP_REPL_BROWSER, or one found.
        args: More flags for the browser, separated by commas.
        engine: Chrome's headless shell is quicker, but has no windows, extensions or PDF viewer.
            Lightpanda is smaller still, but has one tab and draws nothing.
        provider: Rent the browser from a cloud; `plugin list` has the names.
        proxy: Send requests through it, as in http://user:password@host:8080.
        proxy_bypass: Hosts to reach without the proxy, separated by commas.
        extension: The folder of an unpacked extension to load.
        download_path: The folder for the files that pages download.
        allowed_domains: The only hosts that pages and verbs may reach, as in
            example.com,*.example.org. It applies until another list or * is given.
    """

    headless: Annotated[bool | None, PythonOnly, NotExported] = None
    headed: Annotated[bool, NotExported] = False
    profile: StrPath | None = None
    executable_path: Annotated[StrPath | None, NotForModels, NotExported] = None
    args: Annotated[Sequence[str], NotForModels] = ()
    engine: Literal["chrome", "headless-shell", "lightpanda"] = "chrome"
    provider: str | None = None
    proxy: Annotated[str | None, Secret] = None
    proxy_bypass: str | None = None
    extension: Annotated[Sequence[StrPath], NotForModels] = ()
    download_path: StrPath | None = None
    allowed_domains: Annotated[Sequence[str], NotForModels] = ()

    def resolved(self) -> Self:
        from cdp_repl.browser.executable import find_executable
        from cdp_repl.startup.chromium import resolved_flags
        from cdp_repl.startup.profiles import named_profile

        # These two may be names as well as paths.
        options, program = super().resolved(), self.executable_path
        original = named_profile(self.profile) if self.profile else None
        return replace(
            options,
            headless=None,
            headed=self.headed or self.headless is False,
            profile=original.full_name if original else options.profile,
            executable_path=find_executable(str(program)) if program else None,
            args=resolved_flags(options.args) or (),
        )


@dataclass
class StartedWith:
    """Kept as `targets.state(StartedWith)`: the resolved options of that connection."""

    options: SessionOptions | None = None


def _resolved(parameter: Parameter, value: Any) -> Any:
    def one(item: Any) -> Any:
        if parameter.choices:
            return parameter.convert(str(item))
        if not (parameter.marked(File) and item and isinstance(item, str | PathLike)):
            return item
        path = user_path(item)  # links stay where they can: /dev/stdin leads to no path
        return str(path.resolve() if ".." in path.parts else path)

    if value is None:
        return parameter.default
    if not parameter.many:
        return one(value)
    return [one(item) for item in ([value] if isinstance(value, str | PathLike) else value)]


Arguments = ParamSpec("Arguments")
Options = TypeVar("Options", bound=SessionOptions)
Owner = TypeVar("Owner")
Returned = TypeVar("Returned")


def takes(
    kind: Callable[Arguments, Options],
) -> Callable[
    [Callable[[Owner, Options], Returned]], Callable[Concatenate[Owner, Arguments], Returned]
]:
    """Give a method the fields of a class of options as its parameters, with their help."""

    def decorate(
        method: Callable[[Owner, Options], Returned],
    ) -> Callable[Concatenate[Owner, Arguments], Returned]:
        def spread(self: Owner, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Returned:
            return method(self, kind(*args, **kwargs))

        signature, shared = inspect.signature(method), inspect.get_annotations(SessionOptions)
        own_first = sorted(
            inspect.signature(kind).parameters.values(), key=lambda each: each.name in shared
        )
        helps = (str(inspect.getdoc(each)).partition("Args:")[2] for each in (kind, SessionOptions))
        # Not by `wraps`, as whatever unwraps it would find the method's own parameters.
        for name in ("__module__", "__name__", "__qualname__"):
            setattr(spread, name, getattr(method, name))
        spread.__doc__ = f"{inspect.getdoc(method)}\n\nArgs:{''.join(helps)}\n"
        spread.__annotations__ = {each.name: each.annotation for each in own_first}
        spread.__annotations__["return"] = signature.return_annotation
        parameters = [signature.parameters["self"], *own_first]
        vars(spread)["__signature__"] = signature.replace(parameters=parameters)
        return spread

    return decorate
