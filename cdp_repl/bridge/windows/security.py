"""Making a kernel object that only this user can open, and asking who owns one."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import byref, c_int, c_ulong, c_void_p, c_wchar_p
from typing import Any

assert sys.platform == "win32"

_advapi32 = ctypes.WinDLL("advapi32", use_last_error=True)
_kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)

_CURRENT_PROCESS = c_void_p(-1)
_TOKEN_QUERY = 8
_TOKEN_USER, _TOKEN_INTEGRITY_LEVEL = 1, 25
_SE_KERNEL_OBJECT = 6
_OWNER_SECURITY_INFORMATION = 1
_SDDL_REVISION = 1


class _SecurityAttributes(ctypes.Structure):
    _fields_ = (("length", c_ulong), ("descriptor", c_void_p), ("inherit", c_int))


def _check(succeeded: int) -> None:
    if not succeeded:
        raise ctypes.WinError(ctypes.get_last_error())


@contextmanager
def _freed(pointer: Any) -> Iterator[Any]:
    """For memory that a call allocates for us."""
    try:
        yield pointer
    finally:
        _kernel32.LocalFree(pointer)


def _sid_text(sid: c_void_p) -> str:
    with _freed(c_wchar_p()) as text:
        _check(_advapi32.ConvertSidToStringSidW(sid, byref(text)))
        return str(text.value)


def _token_sid(kind: int) -> str:
    token, answer, size = c_void_p(), ctypes.create_string_buffer(256), c_ulong()
    _check(_advapi32.OpenProcessToken(_CURRENT_PROCESS, _TOKEN_QUERY, byref(token)))
    try:
        _check(_advapi32.GetTokenInformation(token, kind, answer, len(answer), byref(size)))
        return _sid_text(c_void_p.from_buffer(answer))  # both kinds start with a pointer to it
    finally:
        _kernel32.CloseHandle(token)


def is_ours(handle: int) -> bool:
    """Whether this user owns the object."""
    owner = c_void_p()
    with _freed(c_void_p()) as descriptor:
        asked = c_void_p(handle), _SE_KERNEL_OBJECT, _OWNER_SECURITY_INFORMATION
        if code := _advapi32.GetSecurityInfo(
            *asked, byref(owner), None, None, None, byref(descriptor)
        ):
            raise ctypes.WinError(code)
        return bool(owner) and _sid_text(owner) == _token_sid(_TOKEN_USER)


@contextmanager
def owner_only() -> Iterator[int]:
    """The address of SECURITY_ATTRIBUTES that admit this user alone.

    The integrity label keeps the user's ordinary programs out of an elevated session.
    """
    user, level = _token_sid(_TOKEN_USER), _token_sid(_TOKEN_INTEGRITY_LEVEL)
    rules = f"O:{user}D:P(A;;FA;;;{user})S:(ML;;NWNR;;;{level})"
    parse = _advapi32.ConvertStringSecurityDescriptorToSecurityDescriptorW
    with _freed(c_void_p()) as descriptor:
        _check(parse(rules, _SDDL_REVISION, byref(descriptor), None))
        attributes = _SecurityAttributes(ctypes.sizeof(_SecurityAttributes), descriptor, False)
        yield ctypes.addressof(attributes)
