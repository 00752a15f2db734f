"""The dashboard: one page for every running session, served by a process of its own."""

from typing import Annotated

from cdp_repl.commands import verb
from cdp_repl.commands.parameters import NotForModels
from cdp_repl.render import Done
from cdp_repl.stream.address import Address

PORT = 4848


@verb("dashboard start", group="Live", does="change", local=True)
def start_dashboard(
    *,
    port: int | None = None,
    allowed_origins: str | None = None,
    can_confirm: Annotated[bool, NotForModels] = False,
) -> Done:
    """Serve a page on which to watch and steer every running session, and give its address.

    It shows the daemons, and the kernels that have run `bridge start`.

    Args:
        port: By default 4848; 0 takes any that is free.
        allowed_origins: Where a reverse proxy serves it, such as https://ops.example/cdp/; several
            with commas.
        can_confirm: Give an address that can also answer for --confirm-actions, in place of any
            such address before.
    """
    from cdp_repl.dashboard import answers, process, proxies

    running = process.start(port, PORT, proxies.parse_addresses(allowed_origins or ""))
    url = running["url"] + (f"&key={answers.new_key()}" if can_confirm else "")
    proxied = [f"{each}?{url.partition('?')[2]}" for each in running.get("proxies", ())]
    message = "\nand at ".join([f"The dashboard is at {url}", *proxied])
    return Address(message, url=url, port=running["port"], proxied=proxied)


@verb("dashboard stop", group="Live", does="change", local=True)
def stop_dashboard() -> Done:
    """End the dashboard. The sessions go on."""
    from cdp_repl.dashboard import process

    stopped = process.stop()
    said = "Stopped the dashboard." if stopped else "The dashboard was not running."
    return Done(said, stopped=stopped)
