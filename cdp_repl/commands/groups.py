"""The headings that verbs are listed under, and what a verb takes from its own by default."""

from typing import Literal, NamedTuple

# The sets of tools that a model can be offered. "none" keeps a verb from models.
Profile = Literal[
    "core", "network", "state", "debug", "devtools", "tabs", "react", "mobile", "cdp", "none"
]


class Group(NamedTuple):
    profile: Profile
    replayed: bool = True
    needs_page: bool = True


# In the order of the manual.
GROUPS = {
    "Navigate": Group("core"),
    "See": Group("core"),
    "Act": Group("core"),
    "Ask": Group("debug"),
    "Find": Group("core"),
    "Wait": Group("core"),
    "Tabs": Group("tabs"),
    "Batch": Group("core", needs_page=False),
    "Network": Group("network"),
    "Emulate": Group("mobile"),
    "State": Group("state"),
    "Debug": Group("debug"),
    "DevTools": Group("devtools", replayed=False),
    "Live": Group("debug", replayed=False),
    "Protocol": Group("cdp", replayed=False, needs_page=False),
    # The person who starts an agent sets up the machine and its sessions.
    "Session": Group("none", replayed=False, needs_page=False),
    "Agents": Group("none", replayed=False, needs_page=False),
    "Set-up": Group("none", replayed=False, needs_page=False),
    "Plugins": Group("core", needs_page=False),
}
