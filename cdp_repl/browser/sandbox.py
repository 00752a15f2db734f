"""Why Chromium finds no sandbox on Linux, and how to give it one."""

import re
from contextlib import suppress
from pathlib import Path

from cdp_repl.errors import ConnectError

_COMPLAINT = re.compile(
    r"No usable sandbox|SUID sandbox helper binary|Failed to move to new namespace"
)
_APPARMOR_SWITCH = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
_APPARMOR = """\
AppArmor denies it user namespaces, as on Ubuntu 23.10 and later. Install Google Chrome's .deb, \
which is allowed them, or allow this one program. As root, write /etc/apparmor.d/cdp-repl-chrome:
  abi <abi/4.0>,
  profile cdp-repl-chrome "{program}" flags=(unconfined) {{
    userns,
  }}
Then run `sudo apparmor_parser -r /etc/apparmor.d/cdp-repl-chrome`."""
_ELSEWHERE = (
    "It needs user namespaces, which a container's seccomp profile may deny, or a setuid helper, "
    "such as that of Debian's chromium-sandbox or Google Chrome's .deb."
)
_LAST_RESORT = (
    "`--args --no-sandbox` also starts it, "
    "but a page that exploits the browser then has all your permissions."
)


def _apparmor_restricts() -> bool:
    with suppress(OSError):
        return _APPARMOR_SWITCH.read_bytes().strip() == b"1"
    return False


def sandbox_failure(program: str, log: str) -> ConnectError | None:
    """The error for a browser whose log says that it lacks a sandbox."""
    if not _COMPLAINT.search(log):
        return None
    path = Path(program).resolve()
    way_out = _APPARMOR.format(program=path) if _apparmor_restricts() else _ELSEWHERE
    message = f"{program} did not start, because its sandbox is not available on this system."
    return ConnectError(message, f"{way_out}\n{_LAST_RESORT}", code="launch_failed")
