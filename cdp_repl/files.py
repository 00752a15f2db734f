"""Files that users name: where they are, and reading and writing them with clear errors."""

import errno
import itertools
import os
import stat
import sys
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import IO, BinaryIO

from cdp_repl.errors import Error

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

StrPath = str | os.PathLike[str]

_USUAL_WRITERS = 8  # of one file at once; every write looks for the partial files of so many
_MAX_WRITERS = 1000
_SHARING_RETRIES = 100
_CHUNK = 1 << 20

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


def write_file(
    path: StrPath, content: bytes | Iterable[bytes], *, private: bool = False, replace: bool = True
) -> Path:
    """Write a file whole or not at all, making its folder. It is on the disk when this returns.

    Args:
        private: Give it mode 0600. Otherwise a file that is replaced keeps its mode.
        replace: With False, a name that is taken gets a number. Use the path that is returned.
    """
    path = user_path(path)
    try:
        if replace and path.exists() and not path.is_file():
            raise OSError(0, "it is not a regular file")
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700 if private else 0o777)
        target = path.resolve() if replace else path
        old = target.stat() if replace and target.exists() else None
        with _partial_file(target, 0o600 if private or old else 0o666) as (partial, file):
            with file:
                file.writelines([content] if isinstance(content, bytes) else content)
                file.flush()
                if old and not private:
                    _copy_access(old, file.fileno())
                os.fsync(file.fileno())
            if replace:
                _once_closed(lambda: partial.replace(target))
            else:
                path = rename_to_unused(partial, target)
        _sync_folder(target.parent)
    except Error:  # from the maker of the chunks; a Timeout is an OSError too
        raise
    except OSError as error:
        raise cannot_write(path, error) from None
    return path


def cannot_write(path: Path, error: OSError) -> Error:
    hint = "Choose another path."
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        hint = "Free some space, or choose another disk."
    return Error(f"Cannot write {path}: {error.strerror}.", hint, code="file")


def chunks_of(file: IO[bytes]) -> Iterator[bytes]:
    """An open file from its start, as content for `write_file`."""
    file.seek(0)
    return iter(lambda: file.read(_CHUNK), b"")


def plain_name(suggested: str) -> str:
    """A name that a site chose, as that of a file in our folder, and not a hidden one."""
    return Path(suggested.replace("\\", "/")).name.lstrip(".") or "download"


def rename_to_unused(source: Path, wanted: Path) -> Path:
    """Rename a file to `wanted`, or if that is taken to "name (1).ext" and so on."""
    path = wanted
    for number in itertools.count(1):
        with suppress(FileExistsError):
            path.touch(exist_ok=False)  # claims the name, also against another process
            break
        path = wanted.with_stem(f"{wanted.stem} ({number})")
    try:
        _once_closed(lambda: source.replace(path))
    except OSError:
        path.unlink()
        raise
    return path


def _copy_access(old: os.stat_result, descriptor: int) -> None:
    if sys.platform != "win32":
        # Only root can give a file away, and some file systems have neither owners nor modes.
        for owner in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.fchown(descriptor, *owner)
        with suppress(OSError):
            os.fchmod(descriptor, stat.S_IMODE(old.st_mode) & 0o777)


def _sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut. Windows and some network disks cannot."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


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
def _partial_file(target: Path, mode: int) -> Iterator[tuple[Path, BinaryIO]]:
    """A file beside the target, for the block to close and rename. A failure removes it."""
    partial, descriptor = _new_partial(target, mode)
    own = os.fstat(descriptor)
    with ExitStack() as held:
        if sys.platform != "win32":  # which renames no open file
            held.callback(os.close, os.dup(descriptor))  # the lock lasts until the name is free
        try:
            yield partial, os.fdopen(descriptor, "wb")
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
    """None where a partial file has no lock: on Windows, and on some network disks."""
    with suppress(OSError):
        return None if sys.platform == "win32" else try_lock(descriptor)
    return None


def try_lock(descriptor: int) -> bool:
    """Take a lock that ends with the process, unless it is held. `locked` waits for one."""
    # Not by `filelock`, whose import would delay the start of every daemon and its browser.
    # On Windows, which error a held lock gives depends on the C runtime.
    with suppress(OSError if sys.platform == "win32" else BlockingIOError):
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return True
    return False


def unlock(descriptor: int) -> None:
    if sys.platform == "win32":
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)
    else:
        fcntl.flock(descriptor, fcntl.LOCK_UN)


def _is_at(path: Path, file: os.stat_result) -> bool:
    try:
        return os.path.samestat(path.lstat(), file)
    except FileNotFoundError:
        return False
