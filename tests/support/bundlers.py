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
