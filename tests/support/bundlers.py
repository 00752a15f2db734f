"""The TypeScript and Sass app in shop/ and the React app in todo/, as real bundlers build them."""

import hashlib
import shutil
import subprocess
from pathlib import Path

from filelock import FileLock

from tests.support import npm

SHOP = Path(__file__).with_name("shop")
TODO = Path(__file__).with_name("todo")
BUNDLERS = {
    "esbuild": ["esbuild@0.28"],
    "vite": ["vite@6"],
    "webpack": ["webpack@5", "esbuild-loader@4"],
}


def build_shop(bundler="esbuild"):
    """A folder to serve: index.html, and a minified app.js and app.css with their maps."""
    modules = npm.install(*BUNDLERS[bundler], "sass@1")
    return _built(SHOP, modules, ["node", "build.mjs", bundler])


def build_todo():
    """A folder to serve: React in a minified main.js, a chunk that loads late, and a worker."""
    modules = npm.install("react@19", "react-dom@19", "esbuild@0.28")
    flags = "--bundle --minify --sourcemap --splitting --format=esm --jsx=automatic --outdir=dist"
    entries = ["src/main.jsx", "src/count.js", "--log-level=error"]
    return _built(TODO, modules, [modules / ".bin" / "esbuild", *entries, *flags.split()])


def _built(app, modules, command):
    files = sorted(each for each in app.rglob("*") if each.is_file())
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:12]
    folder = modules.parent / f"{app.name}-{digest}"
    with FileLock(modules.parent / f"{app.name}.lock"):
        if not (folder / "dist" / "index.html").exists():
            shutil.rmtree(folder, ignore_errors=True)
            shutil.copytree(app, folder)
            (folder / "node_modules").symlink_to(modules)
            subprocess.run(command, cwd=folder, check=True, timeout=120)
            shutil.copy(app / "index.html", folder / "dist")
    return folder / "dist"


def encoded_mappings(lines):
    """A map's `mappings`, from each generated line's segments as lists of absolute numbers."""
    digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
    last = [0] * 5

    def number(field, value):
        step, last[field] = value - last[field], value
        rest, text = abs(step) << 1 | (step < 0), ""
        while rest > 31:
            text, rest = text + digits[rest & 31 | 32], rest >> 5
        return text + digits[rest]

    def line(segments):
        last[0] = 0
        return ",".join("".join(map(number, range(5), each)) for each in segments)

    return ";".join(map(line, lines))
