"""Where a session's socket is, and a client's end of the conversation on it.

Every shell command loads this module, so it imports only what Python has loaded already, and
`_socket`: `socket`, `json` or `typing` would each cost more than the whole command.
"""

import _socket
import os
import sys

__version__ = "0.1.0"  # as in version.py, which would be one more import for every command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    if sys.platform == "win32":
        from cdp_repl.bridge.windows.named_pipe import Peer

        Connection = Peer
    else:
        Connection = _socket.socket

MAX_REQUEST = 16 * 2**20
INPUT_PART = 2**18
GREETING = b"\0cdp1"  # no Python source starts so; the digit is the protocol's version
HEADER = 5  # a frame starts with its kind in one byte and its length in four

# Frames from the client. One of the last row ends a request.
VERSION, DIRECTORY, VARIABLE, COLUMNS, KEYBOARD, IDLE = b"v", b"d", b"e", b"c", b"k", b"t"
WORD, INPUT, WANTS_PROGRESS, BY_MODEL = b"w", b"i", b"p", b"m"
RUN, STATUS, STOP, UNCLAIMED = b"r", b"s", b"q", b"u"
# Frames from the server. One of the last row ends a reply.
STDOUT, STDERR, SEND_INPUT, PROGRESS, ON_INTERRUPT = b"O", b"E", b"I", b"P", b"K"
QUESTION = b"Q"
EXIT, RUN_IT_YOURSELF = b"X", b"L"

# The flags that never reach a session as words.
CONTROLS = ("--status", "--start", "--stop", "--restart", "--logs", "--version", "--help", "-h")
SELECTORS = ("--session", "--idle-timeout")

_MAX_SOCKET_PATH = 103  # on macOS; Linux allows four more
_PLAIN = "abcdefghijklmnopqrstuvwxyz0123456789-_"


def is_terminal(descriptor: int) -> bool:
    if sys.platform == "win32":
        from cdp_repl.bridge.windows import console

        return console.is_terminal(descriptor)
    return os.isatty(descriptor)


def default_name() -> str:
    return os.environ.get("CDP_REPL_SESSION") or "default"


def _shared_folder() -> str:
    # No TMPDIR or XDG_RUNTIME_DIR: kernels, cron jobs and MCP hosts disagree about them.
    if sys.platform == "win32":
        return os.path.expanduser(r"~\AppData\Local\cdp-repl\run")
    return f"/tmp/cdp-repl-{os.geteuid()}"


def run_folder() -> str:
    """The folder of the sockets and of what is noted about them."""
    if home := os.environ.get("CDP_REPL_HOME"):
        return os.path.join(os.path.abspath(os.path.expanduser(home)), "run")
    return _shared_folder()


def _digest(text: str) -> str:
    from hashlib import sha256

    return "~" + sha256(encode(text)).hexdigest()[:20]


def file_stem(name: str) -> str:
    """A file name for any session name, distinct also where file names ignore case."""
    return name if 0 < len(name) <= 48 and not name.strip(_PLAIN) else _digest(name)


def socket_path(name: str) -> str:
    """The session's socket; on Windows, a file that holds the name of its pipe."""
    path = f"{run_folder()}{os.sep}{file_stem(name)}.sock"
    if sys.platform == "win32" or len(os.fsencode(path)) <= _MAX_SOCKET_PATH:
        return path
    return f"{_shared_folder()}/{_digest(path)}.sock"


def is_private(folder: str) -> bool:
    """Whether this is a real folder of ours that is closed to everyone else."""
    if sys.platform == "win32":  # where it is the pipe that shuts others out
        return os.path.isdir(folder)
    found = os.lstat(folder)
    return found.st_uid == os.geteuid() and found.st_mode & 0o170077 == 0o040000


def dial(name: str, timeout: float | None = None) -> "Connection | None":
    """A connection to a session, or None if nothing listens in a place that we can trust."""
    path = socket_path(name)
    if sys.platform == "win32":
        from cdp_repl.bridge.windows import named_pipe

        return named_pipe.dial(path, timeout)
    connection = _socket.socket(_socket.AF_UNIX)
    try:
        if is_private(os.path.dirname(path)):
            connection.settimeout(timeout)
            connection.connect(path)
            return connection
    except (FileNotFoundError, NotADirectoryError, PermissionError, ConnectionRefusedError):
        pass
    connection.close()
    return None


def daemon_command(name: str, *, prelaunch: bool = False) -> list[str]:
    flags = ["--prelaunch"] if prelaunch else []
    return [sys.executable, "-P", "-m", "cdp_repl.daemon", *flags, "--", name]


def daemon_environment() -> dict[str, str]:
    # Each request brings its own timeout, so this one's must not become the daemon's.
    return {key: value for key, value in os.environ.items() if key != "CDP_REPL_TIMEOUT"}


def version_notice(kind: str, of_session: str, of_client: object) -> str:
    return (
        f"cdp-repl: this session's {kind} runs version {of_session}, and this command is version "
        f"{of_client}. Restart the {kind} to match them; its state will be lost."
    )


def encode(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


def frame(kind: bytes, payload: bytes = b"") -> bytes:
    return kind + len(payload).to_bytes(HEADER - 1) + payload


def request(
    action: bytes,
    words: "Sequence[str]" = (),
    columns: int = 0,
    idle_timeout: str | None = None,
    by_model: bool = False,
    roots: str = "",
) -> bytes:
    """A whole request, with this process's directory and settings."""
    fields = [(VERSION, __version__), (COLUMNS, str(columns)), (WANTS_PROGRESS, "")]
    try:
        fields.append((DIRECTORY, os.getcwd()))
    except FileNotFoundError:  # deleted: a relative path must then fail, not land elsewhere
        fields.append((DIRECTORY, os.devnull))
    for name in os.environ:
        if name.startswith("CDP_REPL_") or name == "NO_COLOR":
            fields.append((VARIABLE, f"{name}={os.environ[name]}"))
    if is_terminal(0):
        fields.append((KEYBOARD, ""))
    if by_model:
        fields.append((BY_MODEL, roots))  # as JSON, the folders that it is kept to
    if idle_timeout is not None:
        fields.append((IDLE, idle_timeout))
    fields += [(WORD, word) for word in words]
    return b"".join(
        [GREETING, *[frame(kind, encode(text)) for kind, text in fields], frame(action)]
    )


def frames(receive: "Callable[[int], bytes]") -> "Iterator[tuple[bytes, bytes]]":
    """The kind and payload of each whole frame, until the peer hangs up."""
    pending = bytearray()
    while True:
        try:
            chunk = receive(2**16)
        except ConnectionError:
            return
        if not chunk:
            return
        pending += chunk
        while len(pending) >= (end := HEADER + int.from_bytes(pending[1:HEADER])):
            yield bytes(pending[:1]), bytes(pending[HEADER:end])
            del pending[:end]


def send(connection: "Connection", data: bytes) -> None:
    try:
        connection.sendall(data)
    except ConnectionError:
        return  # a server that refuses a request says why before it hangs up
