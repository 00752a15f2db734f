"""What `lint-imports` cannot see: imports by name, and those of the package's root."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import cdp_repl
from cdp_repl.bridge import link

ROOT = Path(cdp_repl.__file__).parent
HIDDEN_IMPORT = re.compile(
    r"""import_module\(|__import__\(|sys\.modules(\.get\(|\[)f?["']cdp_repl|session: Any[,)]"""
)


def modules():
    return [path for path in ROOT.rglob("*.py") if (path.parent / "__init__.py").exists()]


def uses_root(node):
    """Whether a statement takes a name from the root, which imports the top layers."""
    if isinstance(node, ast.Import):
        return any(each.name == "cdp_repl" for each in node.names)
    if not isinstance(node, ast.ImportFrom) or node.module != "cdp_repl":
        return False
    submodules = {path.stem for path in ROOT.iterdir()}
    return any(each.name not in submodules for each in node.names)


def test_no_module_hides_an_import_from_the_layer_checker():
    found = [
        f"{path.relative_to(ROOT)}: {match[0]}"
        for path in modules()
        # These load the protocol's domains, and what the index names, on first use.
        if path not in (ROOT / "cdp/__init__.py", ROOT / "commands/lazy.py")
        for match in HIDDEN_IMPORT.finditer(path.read_text("utf-8"))
    ]
    assert found == []


def test_no_module_imports_from_the_root():
    found = [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for path in modules()
        for node in ast.walk(ast.parse(path.read_bytes()))
        if uses_root(node)
    ]
    assert found == []


def printed_by(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_importing_the_package_imports_nothing_else():
    code = "import sys; before = {*sys.modules}; import cdp_repl; print({*sys.modules} - before)"
    assert printed_by(code) == "{'cdp_repl'}\n"


def test_the_shell_client_has_the_packages_version():
    assert link.__version__ == cdp_repl.__version__


@pytest.mark.parametrize("name", ["Session", "launch"])
def test_a_script_reaches_the_verbs_of_the_top_layers(name):
    code = f"from cdp_repl import {name}; from cdp_repl.api import Session as S\n"
    assert "core" in printed_by(code + "print(S().page.batch('skills list'))")
