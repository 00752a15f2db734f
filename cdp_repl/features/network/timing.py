"""Where a request's time went."""

from cdp_repl.features.network.recorded import RecordedRequest

MARKS = ("requestTime", "dnsStart", "connectStart", "sendStart", "sendEnd", "receiveHeadersEnd")


def unused_phases(request: RecordedRequest) -> list[str]:
    """Those that it did not go through, as on a connection that was open already."""
    return [name for name in ("dns", "connect") if request.timing.get(f"{name}Start", -1) < 0]


def phases(request: RecordedRequest) -> dict[str, float]:
    """Milliseconds of each phase in order, under HAR's names. They add up to its duration."""
    timing, total = request.timing, (request.duration or 0) * 1000
    if not timing:
        return {"blocked": 0, "dns": 0, "connect": 0, "send": 0, "wait": total, "receive": 0}
    queued: float = (timing["requestTime"] - request.clock) * 1000

    def first(*marks: str) -> float:
        return queued + float(next((timing[m] for m in marks if timing.get(m, -1) >= 0), 0))

    ends = {
        "blocked": first("dnsStart", "connectStart", "sendStart"),
        "dns": first("connectStart", "sendStart"),
        "connect": first("sendStart"),
        "send": first("sendEnd"),
        "wait": first("receiveHeadersEnd"),
        "receive": total,
    }
    limit = total if request.duration is not None else ends["wait"]
    lengths, at = {}, 0.0
    for phase, end in ends.items():
        lengths[phase] = max(0.0, min(end, limit) - at)
        at += lengths[phase]
    return lengths
