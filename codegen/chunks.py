"""Splits the in-page modules into chunks, so that a document gets only those that it uses.

esbuild decides the chunks, and writes ES modules. An isolated world cannot import any, so each
becomes a statement that keeps its exports in `chunks`, where later ones find them.
"""

import re
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from codegen.esbuild import SOURCES, esbuild

_IMPORT = re.compile(r'^import (?:\{([^}]*)\} from )?"([^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export \{([^}]*)\};\n", re.MULTILINE)
_MODULE_COMMENT = re.compile(r"^// (\S+\.js)$", re.MULTILINE)


@dataclass
class Chunk:
    """`needs` names the chunks that it imports from."""

    needs: list[str]
    statement: str


def imports_of(module: str) -> list[tuple[str, dict[str, str]]]:
    """Each path that esbuild's output imports, with the exported name of each local one."""
    return [
        (path, {local: exported for exported, local in _renamings(names)})
        for names, path in _IMPORT.findall(module)
    ]


def split(entries: Iterable[str]) -> dict[str, Chunk]:
    """The chunks by name. Each of these modules has one of its own name, with its exports."""
    with tempfile.TemporaryDirectory() as folder:
        flags = "--bundle", "--splitting", "--format=esm", "--outbase=.", f"--outdir={folder}"
        esbuild(*entries, *flags)
        built = {
            file.relative_to(folder).as_posix(): file.read_text("utf-8")
            for file in Path(folder).rglob("*.js")
        }
    # esbuild names a shared chunk by a hash, which would change with every edit.
    names = {
        path: "+" + [path, *_MODULE_COMMENT.findall(code)][-1]
        for path, code in built.items()
        if path.startswith("chunk-")
    }
    sources = "".join(file.read_text("utf-8") for file in SOURCES.glob("*/*.js"))
    variables = set(re.findall(r"^export let (\w+)", sources, re.MULTILINE))
    chunks = {
        names.get(path, path): _chunk(names.get(path, path), code, names, variables)
        for path, code in built.items()
    }
    return dict(sorted(chunks.items()))


def _chunk(name: str, module: str, names: dict[str, str], variables: set[str]) -> Chunk:
    def is_variable(exported: str) -> bool:
        return exported.rstrip("0123456789") in variables or exported in variables

    imports = sorted((names[Path(path).name], bound) for path, bound in imports_of(module))
    lines, live = [], {}
    for source, bound in imports:
        constants = []
        for local, exported in bound.items():
            if is_variable(exported):  # it may change, so each use must read it anew
                lines.append(f'const ${local} = chunks["{source}"];')
                live[local] = f"${local}.{exported}"
            else:
                constants.append(_property(exported, local))
        if constants:
            lines.append(f'const {{ {", ".join(constants)} }} = chunks["{source}"];')
    exports = [
        f"get {exported}() {{ return {live.get(local, local)}; }}"
        if is_variable(exported)
        else _property(exported, local)
        for local, exported in _renamings("".join(_EXPORT.findall(module)))
    ]
    code = _EXPORT.sub("", _IMPORT.sub("", module)).strip()
    if live:
        code = esbuild(*(f"--define:{local}={live[local]}" for local in live), source=code).strip()
    body = "\n".join(filter(None, [*lines, code, f"return {{ {', '.join(exports)} }};"]))
    statement = f'chunks["{name}"] ??= (() => {{\n{body}\n}})();\n'
    return Chunk([source for source, _ in imports], statement)


def _renamings(names: str) -> list[tuple[str, str]]:
    """The pairs of `a, b as c`, which are (a, a) and (b, c)."""
    return [(words[0], words[-1]) for each in names.split(",") if (words := each.split())]


def _property(key: str, value: str) -> str:
    return key if key == value else f"{key}: {value}"
