"""The classes that give Session its verbs. Only type checkers and codegen import this."""

from cdp_repl.api.confirming import Confirming
from cdp_repl.api.contexts import Contexts
from cdp_repl.api.lifecycle import Lifecycle
from cdp_repl.api.many import ManyPages
from cdp_repl.api.namespaces import Namespaces
from cdp_repl.api.recording import TimelineNamespace
from cdp_repl.api.tabs import Tabs
from cdp_repl.features.state.service_workers import ServiceWorkerVerbs
from cdp_repl.stream.verbs import Viewing
from cdp_repl.testing.export import Exporting


class SessionParts(
    Confirming,
    Contexts,
    Exporting,
    Lifecycle,
    ManyPages,
    ServiceWorkerVerbs,
    Tabs,
    TimelineNamespace,
    Viewing,
    Namespaces,
):
    """At run time, each of these is loaded when one of its members is first used."""
