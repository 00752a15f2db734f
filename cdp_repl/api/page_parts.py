"""The classes that give Page its verbs. Only type checkers and codegen import this."""

from typing import TYPE_CHECKING

from cdp_repl.api.devtools import DevToolsNamespaces
from cdp_repl.api.expecting import Expecting
from cdp_repl.api.namespaces import Namespaces
from cdp_repl.commands.batch import Batching
from cdp_repl.devtools.a11y import A11yVerbs
from cdp_repl.devtools.console import ReadingConsole
from cdp_repl.devtools.css import CssVerbs
from cdp_repl.devtools.issues.verbs import IssueVerbs
from cdp_repl.devtools.listeners import ListenerVerbs
from cdp_repl.devtools.performance import MeasuringVitals
from cdp_repl.devtools.sources.verbs import SourceVerbs
from cdp_repl.devtools.window import InspectVerbs
from cdp_repl.features.data import Extracting
from cdp_repl.features.network.fetch_verb import Fetching
from cdp_repl.page.verbs.combined import PageVerbs
from cdp_repl.page.verbs.locator_handlers import LocatorHandlers
from cdp_repl.stream.casting import Casting

if TYPE_CHECKING:
    from cdp_repl.api._signatures import Signatures
else:

    class Signatures:
        """To a type checker, the verbs with their `timeout`."""


class PageParts(
    Signatures,
    A11yVerbs,
    Batching,
    Casting,
    CssVerbs,
    Expecting,
    Extracting,
    Fetching,
    InspectVerbs,
    IssueVerbs,
    ListenerVerbs,
    LocatorHandlers,
    PageVerbs,
    MeasuringVitals,
    ReadingConsole,
    SourceVerbs,
    Namespaces,
    DevToolsNamespaces,
):
    """At run time, each of these is loaded when one of its members is first used."""
