"""The tests of the extension and the bridge, again in each older IPython with its ipykernel."""

import os
import subprocess

import pytest

from scripts.other_pythons import HOME, ROOT

pytestmark = [pytest.mark.wide, pytest.mark.timeout(1500)]

FILES = ["tests/ipython", "tests/bridge/test_kernel.py", "tests/bridge/test_snippet.py"]
NEEDS_JUPYTERLAB = "--ignore=tests/ipython/test_lab_completion.py"


@pytest.mark.parametrize("major", [7, 8])
def test_magics_completion_display_and_the_bridge_work(major, tmp_path):
    programs = HOME / f"ipython{major}" / "bin"
    env = os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    version = subprocess.check_output([programs / "ipython", "--version"], text=True)
    assert version.startswith(f"{major}.")
    options = ["-q", "-p", "no:cacheprovider", f"--basetemp={tmp_path}", NEEDS_JUPYTERLAB]
    command = [programs / "python", "-m", "pytest", *options, *FILES]
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-8000:] + done.stderr
