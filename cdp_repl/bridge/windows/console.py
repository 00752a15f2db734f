"""The standard streams on Windows, made to behave as the command expects them to on Unix."""

import ctypes
import errno
import io
import msvcrt
import sys
from typing import BinaryIO, cast

assert sys.platform == "win32"

_kernel32 = ctypes.WinDLL("kernel32")
_ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4


def _handle(descriptor: int) -> ctypes.c_void_p:
    return ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))


def _mode(descriptor: int) -> int | None:
    mode = ctypes.c_ulong()
    try:
        return (
            mode.value
            if _kernel32.GetConsoleMode(_handle(descriptor), ctypes.byref(mode))
            else None
        )
    except OSError:  # it is not open
        return None


def is_terminal(descriptor: int) -> bool:
    """`os.isatty` is also true of NUL."""
    return _mode(descriptor) is not None


def set_up() -> None:
    """Have a console obey colour codes, and pipes carry UTF-8 whatever the code page."""
    for descriptor in (1, 2):
        if (mode := _mode(descriptor)) is not None:
            mode |= _ENABLE_VIRTUAL_TERMINAL_PROCESSING
            _kernel32.SetConsoleMode(_handle(descriptor), mode)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)


def read(size: int) -> bytes:
    """Python's own streams turn a console's text into UTF-8 and back; the descriptors do not."""
    assert isinstance(sys.stdin.buffer, io.BufferedReader)
    return sys.stdin.buffer.read1(size)


def write(descriptor: int, data: bytes) -> None:
    if stream := sys.__stdout__ if descriptor == 1 else sys.__stderr__:
        rest, buffer = memoryview(data), cast(BinaryIO, stream.buffer)
        try:
            while rest:  # with PYTHONUNBUFFERED, a console takes a part
                rest = rest[buffer.write(rest) :]
            stream.flush()
        except OSError as error:  # a pipe whose reader has left gives EINVAL
            raise BrokenPipeError if error.errno == errno.EINVAL else error from None
