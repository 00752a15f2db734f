"""The awaitable twins: of Session, Element, Locator and every Handle that they lead to."""

import inspect
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from codegen import Files, target_methods
from codegen.source import Module, classes_in, path_of, returned, tidied

HANDLES = "cdp_repl.api._twins"
ELEMENT = "cdp_repl.page.verbs._element_twin"
_NEVER_BLOCK = {"deadline", "on", "on_event", "submit"}


def generate() -> Files:
    from cdp_repl import Element, Locator, Session

    session = Session()
    attributes: dict[type, dict[str, Any]] = {Session: vars(session)}
    # The generated methods are not on the class while we run; any function stands for them.
    attributes[Element] = dict.fromkeys(target_methods.ELEMENT.methods(), lambda: None)
    attributes[Locator] = dict.fromkeys(target_methods.LOCATOR.methods(), lambda: None)
    public = Module("The types of the awaitable twins, which `aio` gives.")
    sources, names = {}, []
    modules: dict[str, list[type]] = {HANDLES: [Session], ELEMENT: [Element, Locator]}
    for module, roots in modules.items():
        twins = _Twins(attributes)
        sources[module] = twins.source(*roots)
        names += [public.add_import(module, name) for name in twins.names]
    sources["cdp_repl.aio"] = public.source([f"__all__ = {names}"])
    return tidied({path_of(module): source for module, source in sources.items()})


class _Twins:
    """One module of twins. `attributes` has what cannot be read from a class."""

    def __init__(self, attributes: dict[type, dict[str, Any]]) -> None:
        self._attributes = attributes
        self._module = Module("The awaitable twins, which `aio` gives.")
        self._classes: dict[type, str] = {}

    def source(self, *roots: type) -> str:
        for root in roots:
            self._twin(root)
        return self._module.source(sorted(self._classes.values()))

    @property
    def names(self) -> list[str]:
        return [f"Async{kind.__name__}" for kind in self._classes]

    def _twin(self, kind: type) -> str:
        from cdp_repl.api.aio import AsyncRaw
        from cdp_repl.api.raw import Raw
        from cdp_repl.commands.aio import Twin

        name = f"Async{kind.__name__}"
        if kind not in self._classes:
            self._classes[kind] = ""  # its members may lead back to it
            base: type = AsyncRaw if issubclass(kind, Raw) else Twin
            head = f"class {name}({self._module.name(base)}[{self._module.name(kind)}]):"
            body = [f'"""{kind.__name__}, awaitable."""\n', *sorted(self._members(kind, base))]
            self._classes[kind] = "\n    ".join([head, *"\n".join(body).split("\n")])
        return name

    def _members(self, kind: type, base: type) -> Iterator[str]:
        from cdp_repl import Element, Locator
        from cdp_repl.commands import Handle
        from cdp_repl.commands.aio import LEFT_OUT, Forwarded, awaitable, chained, threaded

        owner = self._module.name(kind)
        members = dict.fromkeys(inspect.get_annotations(kind)) | self._attributes.get(kind, {})
        members |= inspect.getmembers_static(kind)
        for name, member in members.items():
            if name.startswith("_") or name in LEFT_OUT or hasattr(base, name):
                continue
            given = _gives(member)
            twins = [self._twin(each) for each in classes_in(given) if issubclass(each, Handle)]
            if member is Element.locator:  # with no selector, it asks the page
                yield f"{name} = {self._module.name(awaitable)}({owner}.{name})"
            elif given is Locator and inspect.isfunction(member):
                yield f"{name} = {self._module.name(chained)}({owner}.{name})"
            elif given is Locator:
                yield (
                    f'\n@property\ndef {name}(self) -> "AsyncLocator":\n'
                    f"    return self._face.{name}.aio\n"
                )
            elif inspect.isfunction(member) and name not in _NEVER_BLOCK:
                yield f"{name} = {self._module.name(awaitable)}({owner}.{name})"
            elif isinstance(member, staticmethod | classmethod):
                yield f"{name} = staticmethod({self._module.name(threaded)}({owner}.{name}))"
            elif twins and inspect.isclass(given):
                yield (
                    f'\n@property\ndef {name}(self) -> "{twins[0]}":\n'
                    f"    return {twins[0]}(self._face.{name}, self._browser)\n"
                )
            else:
                yield f"{name} = {self._module.name(Forwarded)}({owner}, lambda it: it.{name})"


def _gives(member: object) -> Any:
    if isinstance(member, property):
        return returned(member.fget)
    if isinstance(member, cached_property):
        return returned(member.func)
    return returned(member) if inspect.isfunction(member) else type(member)
