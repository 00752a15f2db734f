# Generated from the verbs' declarations by `python -m codegen`. Do not edit.
"""The types of the awaitable twins, which `aio` gives."""

from cdp_repl.api._twins import (
    AsyncAuth,
    AsyncContext,
    AsyncCookies,
    AsyncCoverage,
    AsyncCpuProfiler,
    AsyncDebug,
    AsyncDiffer,
    AsyncEmulate,
    AsyncHeap,
    AsyncLocalStorage,
    AsyncNetwork,
    AsyncPage,
    AsyncReact,
    AsyncRecord,
    AsyncSession,
    AsyncSessionStorage,
    AsyncState,
    AsyncStream,
    AsyncTracer,
)
from cdp_repl.page.verbs._element_twin import AsyncElement, AsyncLocator

__all__ = [
    "AsyncAuth",
    "AsyncContext",
    "AsyncCookies",
    "AsyncCoverage",
    "AsyncCpuProfiler",
    "AsyncDebug",
    "AsyncDiffer",
    "AsyncElement",
    "AsyncEmulate",
    "AsyncHeap",
    "AsyncLocalStorage",
    "AsyncLocator",
    "AsyncNetwork",
    "AsyncPage",
    "AsyncReact",
    "AsyncRecord",
    "AsyncSession",
    "AsyncSessionStorage",
    "AsyncState",
    "AsyncStream",
    "AsyncTracer",
]
