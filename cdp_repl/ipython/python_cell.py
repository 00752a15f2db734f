"""The Python in a `%%cdp` cell, where a domain's bare name means that domain.

The names are rewritten rather than put in the namespace. So no variable of the user's is touched,
and a function defined in the cell still finds them when it is called later.
"""

import ast
import inspect
import io
import tokenize
from collections.abc import Container
from types import CodeType
from typing import Any

from cdp_repl import schema

_HOST = "get_ipython().magics_manager.registry['CDPMagics'].host({tab!r})"


class PythonCell:
    def __init__(self, shell: Any, body: str, tab: str | None) -> None:
        self._namespaces = shell.user_global_ns, shell.user_ns
        # The lines that transform_cell drops are put back, so that line numbers match the cell's.
        blank_lines = body[: len(body) - len(body.lstrip())].count("\n")
        source = "# %%cdp\n" + "\n" * blank_lines + shell.transform_cell(body)
        filename = shell.compile.cache(source, shell.execution_count - 1, raw_code=source)
        tree = shell.transform_ast(shell.compile.ast_parse(source, filename=filename))
        tree = _BareDomains(tree, shell.user_ns, _HOST.format(tab=tab)).visit(tree)
        last: ast.expr = ast.Constant(None, lineno=1, col_offset=0)
        if tree.body and isinstance(tree.body[-1], ast.Expr):
            last = last if _ends_in_semicolon(source) else tree.body.pop().value
        with shell.compile.extra_flags(ast.PyCF_ALLOW_TOP_LEVEL_AWAIT):
            self._parts: list[CodeType] = [
                shell.compile(tree, filename, "exec"),
                shell.compile(ast.Expression(last), filename, "eval"),
            ]
        self.awaits = any(map(_awaits, self._parts))

    def run(self) -> Any:
        __tracebackhide__ = True
        statements, last = self._parts
        exec(statements, *self._namespaces)
        return eval(last, *self._namespaces)

    async def run_awaiting(self) -> Any:
        __tracebackhide__ = True
        for code in self._parts:
            value = eval(code, *self._namespaces)
            value = await value if _awaits(code) else value
        return value


def _ends_in_semicolon(source: str) -> bool:
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    words = [
        each.string for each in tokens if each.string.strip() and each.type != tokenize.COMMENT
    ]
    return words[-1:] == [";"]


def _awaits(code: CodeType) -> bool:
    return bool(code.co_flags & inspect.CO_COROUTINE)


class _BareDomains(ast.NodeTransformer):
    """A name of the user's own wins, except before one of the domain's methods."""

    def __init__(self, tree: ast.AST, namespace: Container[str], host: str) -> None:
        self._host = host
        self._assigned = {_name_bound_by(node) for node in ast.walk(tree)}
        self._free = {name for name in schema.domain_names() if name not in namespace}

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id in self._free and node.id not in self._assigned:
            return self._on_host(node.id, node)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if method := self._method(node):
            return self._on_host(method, node)
        return self.generic_visit(node)

    def visit_Await(self, node: ast.Await) -> ast.AST:
        if isinstance(call := node.value, ast.Call) and (method := self._method(call.func)):
            call.func = self._on_host(f"aio.{method}", call.func)
        return self.generic_visit(node)

    def _method(self, node: ast.expr) -> str | None:
        match node:
            case ast.Attribute(ast.Name(domain), name, ast.Load()) if domain not in self._assigned:
                method = f"{domain}.{name}"
                return method if method in schema.method_names(domain) else None
        return None

    def _on_host(self, path: str, replaced: ast.expr) -> ast.expr:
        expression = ast.parse(f"{self._host}.{path}", mode="eval").body
        for node in ast.walk(expression):
            ast.copy_location(node, replaced)
        return expression


def _name_bound_by(node: ast.AST) -> str | None:
    match node:
        case ast.Name(name, ast.Store() | ast.Del()) | ast.arg(name):
            return name
        case ast.alias(name, alias):
            return alias or name
    return getattr(node, "name", None)  # a def, a class, `except ... as` or a pattern's capture
