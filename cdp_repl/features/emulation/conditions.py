"""The conditions that are emulated, and the commands that they come to in each frame and worker."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import partial
from typing import Any

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.contexts import Context
from cdp_repl.browser.overrides import Command
from cdp_repl.browser.state import HoldsState
from cdp_repl.browser.tab import Tab
from cdp_repl.browser.targets import Targets
from cdp_repl.commands import Action, ActionLog
from cdp_repl.errors import CDPError, UsageError
from cdp_repl.features.network.destination import SecretHeaders
from cdp_repl.wire.connection import Json

Commands = dict[str, Json]

_ONLINE = {"offline": False, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1}
# DevTools' presets: milliseconds of latency for each request, and kbit/s down and up.
NETWORKS = {
    "slow-3g": (2000, 400, 400),
    "slow-4g": (562.5, 1440, 675),
    "fast-4g": (165, 8100, 1350),
}
_UNDO: dict[str, tuple[str, Json]] = {
    "Emulation.setDeviceMetricsOverride": ("Emulation.clearDeviceMetricsOverride", {}),
    "Emulation.setGeolocationOverride": ("Emulation.clearGeolocationOverride", {}),
    **{
        method: (method, params)
        for method, params in dict[str, Json](
            {
                "Emulation.setTouchEmulationEnabled": {"enabled": False},
                "Emulation.setEmulatedMedia": {"media": "", "features": []},
                "Emulation.setTimezoneOverride": {"timezoneId": ""},
                "Emulation.setLocaleOverride": {},
                "Emulation.setCPUThrottlingRate": {"rate": 1},
                "Network.setUserAgentOverride": {"userAgent": ""},
                "Network.setExtraHTTPHeaders": {"headers": {}},
                "Network.emulateNetworkConditions": _ONLINE,
            }
        ).items()
    },
}


@dataclass(frozen=True)
class Conditions:
    """What pages are told. None leaves a thing as the browser has it."""

    viewport: tuple[int, int, float] | None = None
    device: str | None = None
    user_agent: str | None = None
    geo: tuple[float, float, float] | None = None
    offline: bool | None = None
    headers: dict[str, str] | None = None
    secret_headers: SecretHeaders | None = None  # added as requests are intercepted
    media: tuple[str, ...] | None = None
    timezone: str | None = None
    locale: str | None = None
    network: str | None = None
    cpu: float | None = None


NO_CONDITIONS: dict[str, Any] = {each.name: None for each in fields(Conditions)}


class _Changes(dict[str, Any]):
    """The conditions in which a context or a tab differs from what is around it."""


class ThrottlingChange:
    """The loader id of the page that a tab showed when its throttling last changed."""

    during: str | None = None


class StartingUserAgent:
    """That of `--user-agent`, kept on the connection: it outlasts a reset."""

    value: str | None = None


def install_emulation(browser: Browser) -> None:
    browser.overrides.settings.append(_commands)
    browser.listen_to_browser("Target.detachedFromTarget", lambda _: _restore_offline(browser))
    browser.new_tab_hooks.append(_inherit_from_opener)
    browser.state(ActionLog).observers += (partial(_after_action, browser),)


def conditions_in(scopes: Iterable[HoldsState]) -> Conditions:
    changes = (change for scope in scopes for change in scope.state(_Changes).copy().items())
    return Conditions(**dict(changes))


def start_with_conditions(targets: Targets, conditions: dict[str, Any]) -> None:
    """Those of every context of a new connection. They are sent with the next change."""
    targets.state(_Changes).update(conditions)


def change_conditions(scope: Context | Tab, **changes: Any) -> None:
    """Change the conditions of a tab or a whole context, or nothing if the browser refuses."""
    inner = scope.tabs if isinstance(scope, Context) else []
    before = {each: each.state(_Changes).copy() for each in (scope, *inner)}
    throttled = {
        tab: _throttling(tab) for tab in (inner if isinstance(scope, Context) else [scope])
    }
    scope.state(_Changes).update(changes)
    for tab in inner:
        for name in changes:
            tab.state(_Changes).pop(name, None)
    overrides = scope.targets.browser.overrides
    try:
        overrides.apply(scope)
    except CDPError as refusal:
        for each, own in before.items():
            each.state(_Changes).clear()
            each.state(_Changes).update(own)
        overrides.apply(scope)
        reason = refusal.message.partition(": ")[2].removesuffix(".")
        raise UsageError(f"The browser refused: {reason}.", "Nothing was changed.") from None
    for tab, throttling in throttled.items():
        if tab.frames and _throttling(tab) != throttling:
            tab.state(ThrottlingChange).during = tab.main_frame.loader_id


def _throttling(tab: Tab) -> tuple[str | None, float | None]:
    now = conditions_in(tab.scopes)
    return now.network, now.cpu


def _after_action(browser: Browser, action: Action) -> None:
    if action.name == "Network.disable" and action.success:
        _restore_offline(browser)


def _restore_offline(browser: Browser) -> None:
    # navigator.onLine is shared by a process's sessions, and any one's `disable` or end resets it.
    if browser.connected:
        browser.overrides.repeat("Network.emulateNetworkConditions")


def _inherit_from_opener(tab: Tab) -> None:
    if opener := tab.opener:
        tab.state(_Changes).update(opener.state(_Changes))


def _commands(channel: TargetChannel) -> list[Command]:
    if not (scopes := channel.scopes):
        return []
    now = conditions_in(scopes)
    commands: Commands = {}
    if identity := _identity(now, channel):
        commands["Network.setUserAgentOverride"] = identity
    if now.headers:
        commands["Network.setExtraHTTPHeaders"] = {"headers": now.headers}
    if now.offline:
        commands["Network.emulateNetworkConditions"] = _ONLINE | {"offline": True}
    elif now.network:
        latency, down, up = NETWORKS[now.network]
        speeds = {"downloadThroughput": down * 1000 / 8, "uploadThroughput": up * 1000 / 8}
        commands["Network.emulateNetworkConditions"] = _ONLINE | speeds | {"latency": latency}
    if channel.shows_documents:
        commands |= _for_documents(now)
    if now.viewport and channel.kind in ("page", "webview"):
        width, height, scale = now.viewport
        metrics: Json = {"width": width, "height": height, "deviceScaleFactor": scale}
        metrics |= {"screenWidth": width, "screenHeight": height, "mobile": bool(now.device)}
        if now.device:
            kind, angle = ("landscape", 90) if width > height else ("portrait", 0)
            metrics["screenOrientation"] = {"type": f"{kind}Primary", "angle": angle}
        commands["Emulation.setDeviceMetricsOverride"] = metrics
    return [Command(method, params, _UNDO[method]) for method, params in commands.items()]


def _identity(now: Conditions, channel: TargetChannel) -> Json:
    identity: Json = {}
    if user_agent := now.user_agent or channel.context.targets.state(StartingUserAgent).value:
        identity = {"userAgent": user_agent}
    if now.device and not now.user_agent:
        from cdp_repl.features.emulation.devices import find_device

        identity = find_device(now.device).identity(channel.browser.product.partition("/")[2])
    if now.locale:
        identity = {"userAgent": "", **identity, "acceptLanguage": now.locale}
    return identity


def _for_documents(now: Conditions) -> Commands:
    commands: Commands = {}
    if now.device:
        commands["Emulation.setTouchEmulationEnabled"] = {"enabled": True, "maxTouchPoints": 5}
    if now.geo:
        place = dict(zip(("latitude", "longitude", "accuracy"), now.geo, strict=True))
        commands["Emulation.setGeolocationOverride"] = place
    if now.media:
        features = [
            {"name": "prefers-color-scheme", "value": scheme}
            for scheme in ("dark", "light")
            if scheme in now.media
        ]
        if "reduced-motion" in now.media:
            features.append({"name": "prefers-reduced-motion", "value": "reduce"})
        kind = "print" if "print" in now.media else ""
        commands["Emulation.setEmulatedMedia"] = {"media": kind, "features": features}
    if now.cpu:
        commands["Emulation.setCPUThrottlingRate"] = {"rate": now.cpu}
    if now.timezone:
        commands["Emulation.setTimezoneOverride"] = {"timezoneId": now.timezone}
    if now.locale:
        commands["Emulation.setLocaleOverride"] = {"locale": now.locale}
    return commands
