"""Where a page's time goes: traces, CPU profiles and Web Vitals."""

from cdp_repl.devtools.performance.profiler import CpuProfiler
from cdp_repl.devtools.performance.trace import Tracer
from cdp_repl.devtools.performance.vitals import MeasuringVitals

__all__ = ["CpuProfiler", "MeasuringVitals", "Tracer"]
