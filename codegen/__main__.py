"""Write the generated files, check that they are current, or update the protocol."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from codegen import (
    ROOT,
    Files,
    bindings,
    bundle,
    index,
    protocol,
    reference,
    schema_data,
    signatures,
    target_methods,
    twins,
    viewers,
)
from codegen.source import stand_in_for

# In this order: the later ones import the package, with what the earlier ones have written.
GENERATORS: list[Callable[[], Files]] = [
    schema_data.generate,
    bindings.generate,
    bundle.generate,
    viewers.generate,
    index.generate,
    target_methods.generate,
    signatures.generate,
    twins.generate,
    reference.generate,
]
# Nothing else lives in these, so a file that no generator names is left over.
GENERATED_FOLDERS = [schema_data.FOLDER, bindings.FOLDER, bundle.FOLDER, viewers.FOLDER]


def outdated(files: Files, root: Path = ROOT) -> dict[Path, str | None]:
    """The files that differ from what they should hold, which is None for a left-over one."""
    wanted: dict[Path, str | None] = {
        path: None
        for folder in GENERATED_FOLDERS
        for path in (root / folder).glob("[!.]*")
        if path.is_file()
    }
    wanted |= {root / name: text for name, text in files.items()}
    return {
        path: text
        for path, text in wanted.items()
        if not path.exists() or path.read_text("utf-8") != text
    }


def _write(changes: dict[Path, str | None]) -> None:
    for path, text in changes.items():
        if text is None:
            path.unlink()
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8", newline="\n")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m codegen", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if out of date")
    update = parser.add_subparsers(dest="action").add_parser("update", help="fetch the protocol")
    update.add_argument("version", nargs="?", default="latest", help="of devtools-protocol")
    arguments = parser.parse_args()
    if arguments.action == "update":
        if arguments.check:
            parser.error("--check writes nothing, so it cannot go with update")
        protocol.update(arguments.version)

    stand_in_for(twins.HANDLES, twins.ELEMENT, *(each.module for each in target_methods.MIXINS))
    files: Files = {}
    changes: dict[Path, str | None] = {}
    for generate in GENERATORS:
        files |= generate()
        is_last = generate is GENERATORS[-1]  # only then is it known what is left over
        found = {path: text for path, text in outdated(files).items() if text or is_last}
        changes |= found
        if not arguments.check:
            _write(found)
    if arguments.check and changes:
        listed = "".join(f"  {path.relative_to(ROOT)}\n" for path in changes)
        print(f"Out of date:\n{listed}Run `python -m codegen`.", file=sys.stderr)
        return 1
    print(f"Protocol {protocol.version()}; generated files changed: {len(changes)}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
