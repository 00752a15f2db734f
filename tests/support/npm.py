"""npm packages for tests and benchmarks, at exact versions."""

import re
import subprocess
from pathlib import Path

from filelock import FileLock

CACHE = Path(__file__).parents[2] / ".cache" / "npm"
# What is asked for, and the version that it gets. A package's own dependencies are npm's choice.
VERSIONS = {
    "@codemirror/view@6": "6.44.3",
    "@dnd-kit/core@6": "6.3.1",
    "@dnd-kit/sortable@10": "10.0.0",
    "@emotion/react@11": "11.14.0",
    "@emotion/styled@11": "11.14.1",
    "@jridgewell/trace-mapping@0.3": "0.3.31",
    "@lexical/rich-text@0.38": "0.38.2",
    "@memlab/heap-analysis@2": "2.0.7",
    "@mui/material@9": "9.6.0",
    "@sveltejs/vite-plugin-svelte@6": "6.2.3",
    "@tanstack/react-virtual@3": "3.15.4",
    "@vitejs/plugin-react@4": "4.6.0",
    "ace-builds@1": "1.45.2",
    "ag-grid-community@36": "36.3.0",
    "agent-browser": "0.41.2",
    "antd@6": "6.7.4",
    "axe-core@4": "4.14.1",
    "bootstrap@5": "5.3.9",
    "browser-fs-access@0.38": "0.38.0",
    "choices.js@11": "11.2.4",
    "codemirror@5": "5.65.21",
    "deno@2": "2.9.6",
    "dexie@4": "4.2.1",
    "esbuild-loader@4": "4.5.0",
    "esbuild@0.28": "0.28.2",
    "har-validator@5": "5.1.5",
    "inputmask@5": "5.0.10",
    "jquery@3": "3.8.0",
    "lazysizes@5": "5.3.2",
    "lexical@0.38": "0.38.2",
    "next@16": "16.5.3",
    "node@26": "26.15.1",
    "quill@2": "2.0.3",
    "react-dom@18": "18.3.1",
    "react-dom@19": "19.3.1",
    "react-select@5": "5.10.2",
    "react-window@2": "2.5.6",
    "react@18": "18.3.1",
    "react@19": "19.3.1",
    "sass@1": "1.93.2",
    "select2@4": "4.1.0",
    "svelte@5": "5.63.1",
    "tsx@4": "4.23.18",
    "vite@6": "6.3.6",
    "web-vitals@6": "6.2.3",
    "webpack@5": "5.114.3",
    "workerd@1": "1.20261217.1",
    "workbox-precaching@7": "7.4.1",
}


def pinned(package):
    """`name@version`, for a key of VERSIONS."""
    if not re.fullmatch(r"\d+\.\d+\.\d+(-[\w.]+)?", VERSIONS.get(package, "")):
        raise LookupError(f"Give {package} an exact version in VERSIONS, in {__file__}.")
    return f"{re.match('@?[^@]+', package)[0]}@{VERSIONS[package]}"


def install(*packages):
    """Install npm packages once into .cache/, and give their node_modules folder."""
    specs = [pinned(package) for package in packages]
    folder = CACHE / "+".join(specs).replace("/", "_")
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        if not (folder / "done").exists():
            flags = ["--silent", "--no-audit", "--no-fund", "--no-package-lock", "--prefix", folder]
            subprocess.run(["npm", "install", *flags, *specs], check=True, timeout=150)
            (folder / "done").touch()
    return folder / "node_modules"


def bundle(source, *packages, minify=False):
    """One script from JavaScript or JSX that imports npm packages."""
    modules = install(*packages, "esbuild@0.28")
    command = [modules / ".bin" / "esbuild", "--bundle", "--loader=jsx", *["--minify"] * minify]
    options = {"cwd": modules.parent, "stdout": subprocess.PIPE, "check": True}
    return subprocess.run(command, input=source.encode(), **options).stdout
