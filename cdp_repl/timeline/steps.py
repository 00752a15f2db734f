"""A timeline's steps as data, without secrets, and as text."""

from dataclasses import dataclass, field

from cdp_repl.text import counted, shortened

LATE = ", ended during step"


@dataclass
class Step:
    """One verb, raw command or assertion, with what followed until the next began.

    Attributes:
        at: Seconds from the start of the timeline.
        source: The file and the line of the user's program, and `code` that line.
        changes: The lines of the snapshot that went (-) and came (+).
        picture: The index of the picture of the page just after it.
    """

    number: int
    command: str
    tab: str | None
    at: float
    seconds: float = 0
    ok: bool = True
    result: str = ""
    source: str = ""
    code: str = ""
    changes: list[str] = field(default_factory=list)
    requests: list[str] = field(default_factory=list)
    messages: list[str] = field(default_factory=list)
    picture: int | None = None

    @property
    def timing(self) -> str:
        return f"at {self.at:.2f} s, for {self.seconds * 1000:,.0f} ms"

    @property
    def sections(self) -> dict[str, list[str]]:
        parts = {
            "Source": [f"{self.source}  {self.code}"] if self.source else [],
            "Result" if self.ok else "Failure": self.result.splitlines(),
            "Requests": self.requests,
            "Console": self.messages,
            "Snapshot": self.changes,
        }
        return {title: lines for title, lines in parts.items() if lines}

    @property
    def counts(self) -> str:
        lists = {"request": self.requests, "message": self.messages, "change": self.changes}
        return ", ".join(counted(len(lines), noun) for noun, lines in lists.items() if lines)

    def summary(self) -> str:
        """Its line in the list, with what a reader must not miss below it."""
        facts = ", ".join(filter(None, [f"{self.seconds * 1000:,.0f} ms", self.counts]))
        head = f"{self.number:>3} {self.at:6.2f} s  {'' if self.ok else 'FAILED '}"
        notable = [] if self.ok else self.result.splitlines()[:3]
        notable += [each for each in self.requests if LATE in each][:3]
        notable += [each for each in self.messages if each.startswith("[error]")][:3]
        lines = [f"{head}{shortened(self.command, 200)} ({facts})"]
        return "\n".join(lines + [f"{' ' * 14}{shortened(each, 300)}" for each in notable])

    def in_full(self) -> str:
        lines = [f"Step {self.number}: {self.command}", f"{self.tab or 'Session'}, {self.timing}"]
        for title, section in self.sections.items():
            lines += ["", title, *(f"  {each}" for each in section)]
        return "\n".join(lines)
