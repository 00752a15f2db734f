"""Files that users name: where they are, and reading and writing them with clear errors."""

import os
import sys
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import BinaryIO

from cdp_repl.errors import Error

StrPath = str | os.PathLike[str]

_USUAL_WRITERS = 8  # of one file at once; every write looks for the partial files of so many
_MAX_WRITERS = 1000
_SHARING_RETRIES = 100

# Set while serving a client whose working directory is not this process's.
caller_directory: ContextVar[Path | None] = ContextVar("caller_directory", default=None)


def user_path(path: StrPath) -> Path:
    """The absolute path that the caller means."""
    return (caller_directory.get() or Path.cwd()) / os.path.expanduser(path)  # noqa: PTH111


def read_bytes(path: StrPath) -> bytes:
    """The content of a user's file."""
    path = user_path(path)
    try:
        return path.read_bytes()
    except OSError as error:
        message = f"Cannot read {path}: {error.strerror}."
        raise Error(message, "Check the path.", code="file") from None


def read_text(path: StrPath) -> str:
    """The text of a user's UTF-8 file, with or without a byte-order mark."""
    try:
        return read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError:
        message = f"{user_path(path)} is not UTF-8 text."
        raise Error(message, "Save it again with the UTF-8 encoding.", code="file") from None


def write_file(path: StrPath, content: bytes | Iterable[bytes], *, private: bool = False) -> Path:
    """Replace a file whole or not at all, making its folder. A private file has mode 0600."""
    path = user_path(path)
    try:
        if path.exists() and not path.is_file():
            raise OSError(0, "it is not a regular file")
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700 if private else 0o777)
        with _replacing(path.resolve(), 0o600 if private else 0o666) as file:
            file.writelines([content] if isinstance(content, bytes) else content)
    except Error:  # from the maker of the chunks; a Timeout is an OSError too
        raise
    except OSError as error:
        message = f"Cannot write {path}: {error.strerror}."
        raise Error(message, "Choose another path.", code="file") from None
    return path


def remove_file(path: Path) -> None:
    """Remove a file, if it is there, that other processes may be reading."""
    _once_closed(lambda: path.unlink(missing_ok=True))


def _once_closed(change: Callable[[], object]) -> None:
    """Windows neither replaces nor removes a file that a reader, or a virus scanner, has open."""
    for _ in range(_SHARING_RETRIES if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            change()
            return
        time.sleep(0.01)
    change()


@contextmanager
def _replacing(target: Path, mode: int) -> Iterator[BinaryIO]:
    """A partial file that takes the target's place if the block succeeds."""
    partial, descriptor = _new_partial(target, mode)
    own = os.fstat(descriptor)
    with ExitStack() as held:
        if sys.platform != "win32":  # which renames no open file
            held.callback(os.close, os.dup(descriptor))  # the lock lasts until the name is free
        try:
            with os.fdopen(descriptor, "wb") as file:
                yield file
            _once_closed(lambda: partial.replace(target))
        except BaseException:
            if _is_at(partial, own):  # Ctrl-C may come after the rename, when the name is another's
                partial.unlink()
            raise


def _new_partial(target: Path, mode: int) -> tuple[Path, int]:
    """Create and lock a partial file, and remove those of writers that were killed.

    Their names follow from the target's, so they are found without listing a large folder.
    """
    stem = f".{zlib.crc32(os.fsencode(target.name)):08x}"
    flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
    for number in range(_USUAL_WRITERS):
        _remove_if_abandoned(target.with_name(f"{stem}-{number}.partial"))
    for number in range(_MAX_WRITERS):
        partial = target.with_name(f"{stem}-{number}.partial")
        if number >= _USUAL_WRITERS:
            _remove_if_abandoned(partial)
        try:
            descriptor = os.open(partial, flags, mode)
        except FileExistsError:
            continue
        # Until it is locked, another writer may take it for abandoned.
        if _lock(descriptor) is not False and _is_at(partial, os.fstat(descriptor)):
            return partial, descriptor
        os.close(descriptor)
    raise OSError(0, f"{_MAX_WRITERS} partial files ({stem}-*.partial) are in the way")


def _remove_if_abandoned(partial: Path) -> None:
    with suppress(OSError), ExitStack() as held:  # mostly, there is none
        if sys.platform == "win32":
            partial.unlink()  # refused while its writer has it open
        else:
            descriptor = os.open(partial, os.O_WRONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
            held.callback(os.close, descriptor)
            if _lock(descriptor) and _is_at(partial, os.fstat(descriptor)):
                partial.unlink()


def _lock(descriptor: int) -> bool | None:
    """Take a lock that ends with the process. False if it is held; None where there are none."""
    if sys.platform == "win32":
        return None
    import fcntl

    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return False if isinstance(error, BlockingIOError) else None
    return True


def _is_at(path: Path, file: os.stat_result) -> bool:
    try:
        return os.path.samestat(path.lstat(), file)
    except FileNotFoundError:
        return False
