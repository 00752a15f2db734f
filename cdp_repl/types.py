"""The types that public methods give, for annotations and `isinstance`.

The commonest, such as Page and Element, are in `cdp_repl` itself, and the awaitable ones in
`cdp_repl.aio`. `View` can be imported by name, with the extra `view`.
"""

from typing import TYPE_CHECKING

from cdp_repl.api.history import Events
from cdp_repl.api.many.visits import Visit, Visits
from cdp_repl.api.raw import Expected
from cdp_repl.browser.discover import DetectedBrowser
from cdp_repl.commands.batch import Batch, Step
from cdp_repl.devtools.a11y import Violations
from cdp_repl.devtools.console.listing import Messages
from cdp_repl.devtools.console.record import Message as ConsoleMessage
from cdp_repl.devtools.coverage import Coverage
from cdp_repl.devtools.coverage.results import CoverageReport, FileCoverage
from cdp_repl.devtools.debugger import Debug
from cdp_repl.devtools.debugger.results import Stop
from cdp_repl.devtools.heap import Heap, HeapClasses
from cdp_repl.devtools.performance.profiler import CpuProfiler
from cdp_repl.devtools.performance.timings import Timings, TraceTimings
from cdp_repl.devtools.performance.trace import Tracer
from cdp_repl.devtools.performance.vitals import Vitals
from cdp_repl.devtools.react.results import Component, ComponentTree, Renders
from cdp_repl.devtools.react.verbs import React
from cdp_repl.devtools.sources import Excerpt
from cdp_repl.features.data.proposals import Proposal, Proposals
from cdp_repl.features.data.reading import Reading
from cdp_repl.features.data.sheet import Sheet
from cdp_repl.features.diff.lines import SnapshotDiff
from cdp_repl.features.diff.pages import PageDiff
from cdp_repl.features.diff.pixels import ScreenshotDiff
from cdp_repl.features.diff.verbs import Differ
from cdp_repl.features.emulation.clock import Clock
from cdp_repl.features.emulation.devices import Device
from cdp_repl.features.emulation.verbs import Emulate
from cdp_repl.features.network.blocked_cookies import BlockedCookie
from cdp_repl.features.network.details import Details
from cdp_repl.features.network.listing import Requests
from cdp_repl.features.network.recorded import Message as NetworkMessage
from cdp_repl.features.network.response import Response
from cdp_repl.features.network.socket_routes import WebSocketRoute
from cdp_repl.features.network.verbs import Network
from cdp_repl.features.state.cookies import Cookies
from cdp_repl.features.state.site_data import SiteData
from cdp_repl.features.state.storage import LocalStorage, SessionStorage
from cdp_repl.features.state.verbs import State
from cdp_repl.features.vault.verbs import Auth
from cdp_repl.page.dom.geometry import Box
from cdp_repl.page.input.results import ActionResult, Loaded
from cdp_repl.page.objects.init_scripts import ExposedFunction, InitScript
from cdp_repl.page.objects.jsobject import JSObject
from cdp_repl.page.objects.preview import Preview
from cdp_repl.page.snapshot.rows import Node
from cdp_repl.page.verbs.dialogs import DialogStatus
from cdp_repl.page.verbs.screenshot import Screenshot
from cdp_repl.render import Column, Done, Result, Table, Text
from cdp_repl.stream.pick import Picked
from cdp_repl.stream.recording import Video
from cdp_repl.stream.screencast import Frame as ScreencastFrame
from cdp_repl.stream.verbs import Record, Stream, StreamStatus
from cdp_repl.testing.assertions import LocatorAssertions, PageAssertions
from cdp_repl.testing.captured import Download, ReceivedResponse, SentRequest
from cdp_repl.testing.export.verbs import Export
from cdp_repl.timeline.steps import Step as TimelineStep
from cdp_repl.timeline.verbs import Timeline, Timelines
from cdp_repl.wire.events import Event, Subscription

__all__ = [
    "ActionResult",
    "Auth",
    "Batch",
    "BlockedCookie",
    "Box",
    "Clock",
    "Column",
    "Component",
    "ComponentTree",
    "ConsoleMessage",
    "Cookies",
    "Coverage",
    "CoverageReport",
    "CpuProfiler",
    "Debug",
    "Details",
    "DetectedBrowser",
    "Device",
    "DialogStatus",
    "Differ",
    "Done",
    "Download",
    "Emulate",
    "Event",
    "Events",
    "Excerpt",
    "Expected",
    "Export",
    "ExposedFunction",
    "FileCoverage",
    "Heap",
    "HeapClasses",
    "InitScript",
    "JSObject",
    "Loaded",
    "LocalStorage",
    "LocatorAssertions",
    "Messages",
    "Network",
    "NetworkMessage",
    "Node",
    "PageAssertions",
    "PageDiff",
    "Picked",
    "Preview",
    "Proposal",
    "Proposals",
    "React",
    "Reading",
    "ReceivedResponse",
    "Record",
    "Renders",
    "Requests",
    "Response",
    "Result",
    "ScreencastFrame",
    "Screenshot",
    "ScreenshotDiff",
    "SentRequest",
    "SessionStorage",
    "Sheet",
    "SiteData",
    "SnapshotDiff",
    "State",
    "Step",
    "Stop",
    "Stream",
    "StreamStatus",
    "Subscription",
    "Table",
    "Text",
    "Timeline",
    "TimelineStep",
    "Timelines",
    "Timings",
    "TraceTimings",
    "Tracer",
    "Video",
    "Violations",
    "Visit",
    "Visits",
    "Vitals",
    "WebSocketRoute",
]

if TYPE_CHECKING:
    from cdp_repl.stream.widget import View as View
else:

    def __getattr__(name):
        if name != "View":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from cdp_repl.stream.widget import View

        return View
