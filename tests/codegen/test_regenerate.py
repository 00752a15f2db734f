import shutil
import subprocess
import sys

import pytest

from codegen import ROOT

GENERATED = [
    "cdp_repl/aio.py",
    "cdp_repl/api/_signatures.py",
    "cdp_repl/api/_twins.py",
    "cdp_repl/cdp/_domains.py",
    "cdp_repl/commands/_index.py",
    "cdp_repl/page/verbs/_element_methods.py",
    "cdp_repl/page/verbs/_element_twin.py",
    "docs/verbs.md",
]


@pytest.mark.wide
def test_files_that_are_in_conflict_are_generated_afresh(tmp_path):
    for path in ROOT.iterdir():
        if path.name in ("cdp_repl", "codegen", "docs"):
            shutil.copytree(path, tmp_path / path.name)
        else:
            (tmp_path / path.name).symlink_to(path)
    for name in GENERATED:
        (tmp_path / name).write_text("<<<<<<< ours\n=======\n>>>>>>> theirs\n")
    subprocess.run([sys.executable, "-m", "codegen"], cwd=tmp_path, check=True)
    for name in GENERATED:
        assert (tmp_path / name).read_bytes() == (ROOT / name).read_bytes(), name
