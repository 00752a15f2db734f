"""Methods that pass their object to a verb as its target: `element.click()`, for `click SEL`."""

import ast
import builtins
import inspect
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from codegen import Files
from codegen.source import Module, path_of, tidied

if TYPE_CHECKING:
    from cdp_repl.commands import Verb
    from cdp_repl.commands.parameters import Parameter

_TIMEOUT = "Duration | None"


@dataclass(frozen=True)
class Mixin:
    """A class to generate. The class that inherits it gives `_page`, the verbs of its tab.

    Attributes:
        base: The dotted name of its base, which must be a `Target`.
        left_out: The paths of verbs that make no sense on it.
    """

    module: str
    name: str
    base: str
    left_out: tuple[str, ...] = ()

    def methods(self) -> dict[str, "Verb"]:
        """By method name, each verb of a page that needs a target before anything else."""
        from cdp_repl.commands.parameters import Selector
        from cdp_repl.page.verbs.combined import PageVerbs

        return {
            name.removeprefix("get_"): verb
            for name, member in inspect.getmembers(PageVerbs, inspect.isfunction)
            if (verb := getattr(member, "verb", None))
            and not name.startswith("_")
            and verb.path not in self.left_out
            and any(first.required and first.marked(Selector) for first in verb.parameters[:1])
        }

    def source(self) -> str:
        module = Module("The methods that only pass their object to a verb.")
        base = module.add_import(*self.base.rsplit(".", 1))
        module.add_import("cdp_repl.page.verbs.combined", "PageVerbs", for_types=True)
        methods = ["@property\ndef _page(self) -> PageVerbs:\n    raise NotImplementedError"]
        methods += [_method(name, verb, module) for name, verb in sorted(self.methods().items())]
        body = textwrap.indent("\n\n".join(methods), "    ")
        return module.source([f"class {self.name}({base}):\n{body}"])


ELEMENT = Mixin(
    "cdp_repl.page.verbs._element_methods",
    "ElementMethods",
    "cdp_repl.page.dom.handle.ElementBase",
    left_out=("get count", "frame"),
)
LOCATOR = Mixin(
    "cdp_repl.page.verbs._locator_methods",
    "LocatorMethods",
    "cdp_repl.page.dom.chain.LocatorBase",
    left_out=("frame",),
)
MIXINS = [ELEMENT, LOCATOR]


def generate() -> Files:
    return tidied({path_of(each.module): each.source() for each in MIXINS})


def definition(verb: "Verb") -> ast.FunctionDef:
    """The source of a verb, with the `snapshot` and `timeout` that `@verb` gives it."""
    node = ast.parse(textwrap.dedent(inspect.getsource(inspect.unwrap(verb.function)))).body[0]
    assert isinstance(node, ast.FunctionDef)
    if verb.takes_snapshot:
        node.args.kwonlyargs.append(ast.arg("snapshot", ast.Name("bool")))
        node.args.kw_defaults.append(ast.Constant(False))
    if not verb.has_own_timeout:
        node.args.kwonlyargs.append(ast.arg("timeout", ast.parse(_TIMEOUT, mode="eval").body))
        node.args.kw_defaults.append(ast.Constant(None))
    return node


def signature_of(node: ast.FunctionDef, verb: "Verb", module: Module) -> str:
    """A definition's parameters and result, whose names the module now imports."""
    assert node.returns
    text = f"def f({ast.unparse(_Plain().visit(node.args))}) -> {ast.unparse(_plain(node.returns))}"
    tree, origin = ast.parse(f"{text}: ..."), inspect.unwrap(verb.function).__module__
    for each in ast.walk(tree):
        if isinstance(each, ast.Name) and not hasattr(builtins, each.id):
            each.id = module.add_type(_home(each.id, origin), each.id)
    return ast.unparse(tree).removeprefix("def f").rpartition(":")[0]


def _method(name: str, verb: "Verb", module: Module) -> str:
    function, node = inspect.unwrap(verb.function), definition(verb)
    del node.args.args[1]
    signature = signature_of(node, verb, module)
    call = f"self._page.{function.__name__}(self, {', '.join(_passed_on(node.args))})"
    body = f'"""{docstring_of(verb, verb.parameters[1:])}"""\nreturn {call.replace(", )", ")")}'
    return f"def {name}{signature}:\n{textwrap.indent(body, '    ')}"


def _passed_on(arguments: ast.arguments) -> Iterator[str]:
    yield from (each.arg for each in arguments.args[1:])
    if arguments.vararg:
        yield f"*{arguments.vararg.arg}"
    yield from (f"{each.arg}={each.arg}" for each in arguments.kwonlyargs)
    if arguments.kwarg:
        yield f"**{arguments.kwarg.arg}"


def docstring_of(verb: "Verb", parameters: "list[Parameter]") -> str:
    described = [f"{each.name}: {each.help}" for each in parameters if each.help]
    parts = [textwrap.fill(each, 88) for each in verb.description.split("\n\n")]
    if described:
        wrapper = textwrap.TextWrapper(92, initial_indent=" " * 4, subsequent_indent=" " * 8)
        lines = map(wrapper.fill, described)
        parts.append("\n".join(["Args:", *lines]))
    text = "\n\n".join(parts).replace("\\", "\\\\")
    return text + "\n" * ("\n" in text or text.endswith('"'))


class _Plain(ast.NodeTransformer):
    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg, node.annotation and _plain(node.annotation))


def _plain(annotation: ast.expr) -> ast.expr:
    """Without quotes, and without the marks that only the verb grammar reads."""
    match annotation:
        case ast.Constant(str(text)):
            return _plain(ast.parse(text, mode="eval").body)
        case ast.Subscript(ast.Name("Annotated"), ast.Tuple([kind, *_])):
            return _plain(kind)
    return annotation


def _home(name: str, module_name: str) -> str:
    """The module that another imports a name from, or else that other itself."""
    if name == "Duration":  # of the `timeout` that we add
        return "cdp_repl.wire.deadline"
    for node in ast.walk(ast.parse(inspect.getsource(sys.modules[module_name]))):
        if isinstance(node, ast.ImportFrom) and any(each.name == name for each in node.names):
            return node.module or module_name
    return module_name
