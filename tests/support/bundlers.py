"""The TypeScript and Sass app in shop/, as real bundlers build it."""

import hashlib
import shutil
import subprocess
from pathlib import Path

from filelock import FileLock

from tests.support import npm

SHOP = Path(__file__).with_name("shop")
BUNDLERS = {
    "esbuild": ["esbuild@0.28"],
    "vite": ["vite@6"],
    "webpack": ["webpack@5", "esbuild-loader@4"],
}


def build_shop(bundler="esbuild"):
    """A folder to serve: index.html, and a minified app.js and app.css with their maps."""
    modules = npm.install(*BUNDLERS[bundler], "sass@1")
    files = sorted(each for each in SHOP.rglob("*") if each.is_file())
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:12]
    folder = modules.parent / f"shop-{digest}"
    with FileLock(modules.parent / "shop.lock"):
        if not (folder / "dist" / "index.html").exists():
            shutil.rmtree(folder, ignore_errors=True)
            shutil.copytree(SHOP, folder)
            (folder / "node_modules").symlink_to(modules)
            subprocess.run(["node", "build.mjs", bundler], cwd=folder, check=True, timeout=120)
            shutil.copy(SHOP / "index.html", folder / "dist")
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
