"""The `set` verbs."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, Literal

from cdp_repl.browser import lightpanda
from cdp_repl.commands import Secret, Words, verb
from cdp_repl.errors import CDPError, UsageError
from cdp_repl.features.emulation.clock import clock_of, end_clock
from cdp_repl.features.emulation.conditions import (
    NETWORKS,
    NO_CONDITIONS,
    change_conditions,
    conditions_in,
)
from cdp_repl.features.emulation.devices import DEVICES, find_device
from cdp_repl.features.namespace import Namespace
from cdp_repl.features.network.destination import (
    ANY_ORIGIN,
    Credentials,
    Destination,
    SecretHeaders,
    is_credential,
)
from cdp_repl.features.network.headers import checked_headers
from cdp_repl.features.network.intercept import credentials_in, set_credentials
from cdp_repl.render import Column, Done, Table
from cdp_repl.text import counted, quoted
from cdp_repl.urls import origin_of, web_origin

if TYPE_CHECKING:
    from cdp_repl.features.emulation.devices import Device

MAX_PIXELS = 16_384
MAX_CPU_SLOWDOWN = 20  # the most that DevTools offers
_DEVICE_COLUMNS = (
    Column("name", "key"),
    *(Column(name, "number") for name in ("width", "height", "scale")),
    Column("system"),
)


def _as_typed(row: dict[str, Any]) -> str:
    value = row["value"]
    if isinstance(value, list | tuple):
        return " ".join(map(str, value))
    return "on" if value is True else str(value)


_SETTING_COLUMNS = (Column("setting", "key"), Column("value", show=_as_typed))


@verb("devices", group="Emulate", does="read", local=True)
def devices() -> "Table[Device]":
    """List the devices that `set device` knows."""

    return Table(DEVICES, _DEVICE_COLUMNS, noun="device")


class Emulate(Namespace):
    """What is set holds across navigations, in frames, workers and new tabs of its context."""

    devices = staticmethod(devices)

    @verb("set", group="Emulate", does="read", guard="free", replayed=False)
    def show(self) -> Table[dict[str, Any]]:
        """List what is being emulated."""
        scopes = (self._current_tab or self._context).scopes if self._browser.connected else []
        conditions = conditions_in(scopes)
        now = vars(conditions) | {"headers": list(conditions.headers or ()), "secret_headers": None}
        if secret := conditions.secret_headers:  # no header's value is shown
            now["headers"] = [*(conditions.headers or ()), *secret.values]
            now["secret headers go to"] = str(secret.destination)
        if login := credentials_in(scopes):
            now |= {"credentials": login.username, "credentials go to": str(login.destination)}
        now["clock"] = self._browser.connected and clock_of(self._context)
        rows = [{"setting": name, "value": value} for name, value in now.items() if value]
        return Table(rows, _SETTING_COLUMNS, noun="setting")

    @verb("set viewport", group="Emulate", does="change", guard="free")
    def viewport(self, width: int, height: int, scale: float = 1) -> Done:
        """Give pages a desktop window of this size. It ends `set device`.

        Args:
            width: In CSS pixels.
            height: In CSS pixels.
            scale: Device pixels to a CSS pixel; 2 for a retina screen.
        """
        if not (
            width > 0 and height > 0 and scale > 0 and max(width, height) * scale <= MAX_PIXELS
        ):
            hint = f"Each is above 0, and a side has at most {MAX_PIXELS:,} device pixels."
            raise UsageError(f"A viewport cannot be {width}x{height} at scale {scale:g}.", hint)
        self._change(viewport=(width, height, scale), device=None)
        message = f"The viewport is {width}x{height} at scale {scale:g}."
        return Done(message, width=width, height=height, scale=scale)

    @verb("set device", group="Emulate", does="change", guard="free", needs="emulation")
    def device(self, name: Annotated[str, Words], *, landscape: bool = False) -> Done:
        """Act as a phone or a tablet: its screen, touch and user agent.

        Args:
            name: One that `devices` lists, such as "iPhone 15".
            landscape: Turn it on its side.
        """

        found = find_device(name)
        width, height = (found.height, found.width) if landscape else (found.width, found.height)
        self._change(viewport=(width, height, found.scale), device=found.name, user_agent=None)
        message = f"Acting as {found.name}: {width}x{height} at scale {found.scale:g}, with touch."
        if (tab := self._current_tab) and tab.url.startswith("http"):
            message += " Run `reload` so that the open page loads as on that device."
        return Done(message, device=found.name, width=width, height=height, scale=found.scale)

    @verb(
        "set geo",
        "set geolocation",
        group="Emulate",
        does="change",
        guard="free",
        needs="emulation",
    )
    def geo(self, latitude: float, longitude: float, *, accuracy: float = 10) -> Done:
        """Give pages a position, and the permission to ask for it.

        Args:
            latitude: Degrees north, from -90 to 90.
            longitude: Degrees east, from -180 to 180.
            accuracy: In metres.
        """
        if not (abs(latitude) <= 90 and abs(longitude) <= 180 and accuracy >= 0):
            hint = "Latitude is from -90 to 90, longitude from -180 to 180, and accuracy 0 or more."
            raise UsageError(f"{latitude}, {longitude} is not a position.", hint)
        before = conditions_in([self._scope]).geo
        self._change(geo=(latitude, longitude, accuracy))
        try:
            self._permit_geolocation("granted")
        except CDPError:  # an embedded browser leaves permissions to its application
            self._change(geo=before)
            raise
        message = f"The position is {latitude}, {longitude}."
        return Done(message, latitude=latitude, longitude=longitude)

    @verb(
        "set offline",
        group="Emulate",
        does="change",
        guard="free",
        needs="emulation",
        profile="network",
    )
    def offline(self, offline: bool = True) -> Done:
        """Cut pages off from the network, or let them back on."""
        self._change(offline=offline)
        return Done("Offline." if offline else "Online.", offline=offline)

    @verb(
        "set network",
        group="Emulate",
        does="change",
        guard="free",
        needs="emulation",
        also_in="debug",
    )
    def network(self, preset: Literal["slow-3g", "slow-4g", "fast-4g", "off"]) -> Done:
        """Throttle the network with one of DevTools' presets."""
        if preset == "off":
            self._change(network=None)
            return Done("The network is not throttled.", network=None)
        if preset not in NETWORKS:
            hint = f"Use {', '.join(NETWORKS)} or off."
            raise UsageError(f"There is no network preset {preset!r}.", hint)
        self._change(network=preset)
        latency, down, up = NETWORKS[preset]
        speeds = f"{latency:,g} ms of latency, {down:,} kbit/s down, {up:,} kbit/s up"
        return Done(f"The network is {preset}: {speeds}.", network=preset)

    @verb(
        "set cpu", group="Emulate", does="change", guard="free", needs="emulation", also_in="debug"
    )
    def cpu(self, slowdown: float) -> Done:
        """Throttle the main thread of pages.

        Args:
            slowdown: How many times slower: 4 is like a mid-range phone, and 1 ends it.
        """
        if not 1 <= slowdown <= MAX_CPU_SLOWDOWN:
            hint = f"Give a number from 1, which is full speed, to {MAX_CPU_SLOWDOWN}."
            raise UsageError(f"The CPU cannot be {slowdown:g} times slower.", hint)
        self._change(cpu=slowdown if slowdown > 1 else None)
        state = f"{slowdown:g} times slower" if slowdown > 1 else "not throttled"
        return Done(f"The CPU is {state}.", cpu=slowdown)

    @verb("set headers", group="Emulate", does="network", guard="free", profile="network")
    def headers(
        self, headers: Annotated[Mapping[str, str], Secret], *, origin: str | None = None
    ) -> Done:
        """Add HTTP headers to requests, in place of those set before.

        A credential, such as Authorization, goes to one origin. Other headers go to every site.

        Args:
            headers: A JSON object; {} for none.
            origin: Where credentials go, or '*' for any. By default the tab's origin or, on a
                blank tab, the next one opened.
        """
        checked, destination = checked_headers(headers), self._destination(origin)
        secret = {name: value for name, value in checked.items() if is_credential(name, value)}
        if not secret or destination.origin == ANY_ORIGIN:
            self._change(headers=checked, secret_headers=None)
            message = f"Requests to any site carry {counted(len(checked), 'extra header')}."
            return Done(message, headers=list(checked), origin=ANY_ORIGIN)
        if self._browser.is_lightpanda:
            what = "A secret header without --origin '*'"
            raise lightpanda.refusal(what, "cannot restrict headers to one origin")
        plain = {name: value for name, value in checked.items() if name not in secret}
        self._change(headers=plain, secret_headers=SecretHeaders(secret, destination))
        message = f"Only requests to {destination} carry {', '.join(secret)}."
        if plain:
            message += f" Requests to any site carry {', '.join(plain)}."
        return Done(message, headers=list(checked), origin=destination.origin)

    @verb(
        "set credentials",
        "set auth",
        group="Emulate",
        does="network",
        guard="free",
        profile="network",
    )
    def credentials(
        self, username: str, password: Annotated[str, Secret], *, origin: str | None = None
    ) -> Done:
        """Answer a server that asks for HTTP authentication.

        Args:
            origin: The one that is answered, or '*' for any. By default the tab's origin or, on
                a blank tab, the next one opened.
        """
        destination = self._destination(origin)
        set_credentials(self._scope, Credentials(username, password, destination))
        message = f"Signing in as {quoted(username)} when {destination} asks."
        return Done(message, username=username, origin=destination.origin)

    @verb("set media", group="Emulate", does="change", guard="free", needs="emulation")
    def media(
        self, *features: Literal["dark", "light", "reduced-motion", "print", "no-preference"]
    ) -> Done:
        """Set what CSS media queries match. What is not named goes back to the browser's own."""
        known = {"dark", "light", "reduced-motion", "print", "no-preference"}
        if not features or not known.issuperset(features) or {"dark", "light"} <= {*features}:
            hint = "Add reduced-motion or print if you like; no-preference ends them all."
            raise UsageError("`set media` takes dark or light.", hint)
        self._change(media=features)
        return Done(f"Media: {', '.join(features)}.", media=features)

    @verb("set timezone", group="Emulate", does="change", guard="free", needs="emulation")
    def timezone(self, name: str) -> Done:
        """Put pages in a time zone.

        Args:
            name: Its IANA name, such as Asia/Tokyo.
        """
        self._change(timezone=name)
        return Done(f"The time zone is {name}.", timezone=name)

    @verb("set locale", group="Emulate", does="change", guard="free", needs="emulation")
    def locale(self, tag: str) -> Done:
        """Set the language that pages and servers are told, and the format of numbers and dates.

        Args:
            tag: Such as de-DE.
        """
        tag = tag.replace("_", "-")
        if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z\d]{1,8})*", tag):
            raise UsageError(f"{quoted(tag)} is not a language tag.", "Give one such as de-DE.")
        self._change(locale=tag)
        return Done(f"The locale is {tag}.", locale=tag)

    @verb("set user-agent", group="Emulate", does="change", guard="free", needs="emulation")
    def user_agent(self, user_agent: Annotated[str, Words]) -> Done:
        """Set the user agent that pages and servers are told."""
        self._change(user_agent=checked_headers({"User-Agent": user_agent})["User-Agent"])
        return Done(f"The user agent is {quoted(user_agent)}.", userAgent=user_agent)

    @verb("set reset", group="Emulate", does="change", guard="free")
    def reset(self) -> Done:
        """End everything that `set` began."""
        if self._browser.connected:
            covered = [self._context.scopes, *(tab.scopes for tab in self._context.tabs)]
            if not self._pinned and any(conditions_in(each).geo for each in covered):
                self._permit_geolocation("prompt")  # or pages would learn the real position
            self._change(**NO_CONDITIONS)
            set_credentials(self._scope, None)
            end_clock(self._context)
        return Done("Nothing is emulated.")

    def _destination(self, origin: str | None) -> Destination:
        named = origin if origin in (None, ANY_ORIGIN) else origin_of(origin or "")
        self._need_browser()
        tab = self._current_tab
        return Destination(named or (web_origin(tab.url) if tab else None))

    def _change(self, **changes: Any) -> None:
        self._need_browser()
        change_conditions(self._scope, **changes)

    def _permit_geolocation(self, setting: str) -> None:
        asked = {"permission": {"name": "geolocation"}, "setting": setting}
        self._browser.live.control.call("Browser.setPermission", asked | self._context.params)
