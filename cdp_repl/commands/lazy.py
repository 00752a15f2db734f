"""Classes whose methods are imported at their first use, from the index that codegen writes."""

import inspect
import threading
from functools import cache, cached_property
from importlib import import_module
from itertools import accumulate
from types import ModuleType
from typing import Any

from cdp_repl.commands._index import PARTS

_lazy_classes: dict[str, type] = {}
_including = threading.Lock()


@cache
def load(module: str) -> ModuleType:
    """Import a module that the index names."""
    # Packages first: two threads that take import locks in opposite orders can deadlock.
    return [import_module(each) for each in accumulate(module.split("."), "{}.{}".format)][-1]


class Deferred:
    """Stands for a member of a part, until the part is loaded."""

    def __init__(self, module: str, part: str, name: str) -> None:
        self._module, self._part, self._name = module, part, name

    def member(self) -> Any:
        part = getattr(load(self._module), self._part)
        _include(part)
        return inspect.getattr_static(part, self._name)

    def __get__(self, instance: object, owner: type) -> Any:
        member = self.member()
        return member.__get__(instance, owner) if hasattr(member, "__get__") else member


class DeferredProperty(Deferred, cached_property[Any]):  # type: ignore[misc]
    """The same for a member that is no method. Code that inspects the class sees a property."""

    attrname = None


class PartType(type):
    """The metaclass of parts. A page is an instance of each of its parts, loaded or not."""

    def __instancecheck__(cls, instance: object) -> bool:
        _include(cls)
        return super().__instancecheck__(instance)


def lazy_class(name: str, base: type) -> type:
    """What type checkers know as the class `name`, which inherits from many parts.

    It has a placeholder for each public member. A part becomes its base class when first needed.
    """
    placeholders = {
        member: (Deferred if is_method else DeferredProperty)(module, part, member)
        for (module, part), members in PARTS.get(name, {}).items()
        for member, is_method in members.items()
    }
    bases = (type("Placeholders", (base,), placeholders),)
    return _lazy_classes.setdefault(name, type(name, bases, {}))


def _include(part: type) -> None:
    """Make a class a base of the lazy classes that it is a part of, if any."""
    for name, lazy in _lazy_classes.items():
        members = PARTS.get(name, {}).get((part.__module__, part.__name__))
        if members is not None and not issubclass(lazy, part):
            with _including:
                if not issubclass(lazy, part):
                    placeholders = lazy.__bases__[-1]
                    lazy.__bases__ = (part, *lazy.__bases__)
                    for member in vars(placeholders).keys() & members:
                        delattr(placeholders, member)
