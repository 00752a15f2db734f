"""The chunks of our in-page code, which `python -m codegen` builds from `page/js/`."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path

BUNDLE_URL = "cdp-repl://page/bundle.js"
"""What stack traces and profiles call our in-page code."""
GENERATED_JS = Path(__file__).parents[1] / "js" / "generated"


@cache
def _chunks() -> list[str]:
    return (GENERATED_JS / "bundle.js").read_text("utf-8").split("\n// chunk\n")[1:]


@cache
def entry_points() -> dict[str, list[int]]:
    """The chunks that each function of `api` needs. Under "" are those of every document."""
    index: dict[str, list[int]] = json.loads((GENERATED_JS / "bundle.json").read_text("utf-8"))
    return index


def loader(chunks: Iterable[int]) -> str:
    """A function that adds these chunks to `this`, which is `api`. A repeat does no harm."""
    code = "\n".join(_chunks()[number] for number in sorted(chunks))
    return (
        f'function () {{\n"use strict";\nconst api = this, chunks = (api.chunks ??= {{}});\n'
        f"{code}\nreturn api;\n//# sourceURL={BUNDLE_URL}\n}}"
    )
