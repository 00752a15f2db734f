"""The other Pythons that `make test-wide` runs the checkout in, kept in .cache/pythons."""

import hashlib
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / ".cache" / "pythons"
PYPROJECT = ROOT / "pyproject.toml"
UV = ROOT / ".venv" / "bin" / "uv"
WINDOWS_PYTHON = "3.12"

_TEST_TOOLS = ["hypothesis", "nbclient", "pexpect", "psutil", "pyte", "pytest", "pytest-timeout"]
_NOTEBOOK = ["-e", f"{ROOT}[heap,pandas,view]", *_TEST_TOOLS]
PACKAGES = {
    "ipython7": ["ipython==7.34.0", "ipykernel==6.17.1", *_NOTEBOOK],  # as Colab pins them
    "ipython8": ["ipython==8.*", "ipykernel==6.*", *_NOTEBOOK],
    "marimo": ["marimo", "-e", str(ROOT)],
    "qt": ["PySide6==6.8.3"],  # its Qt WebEngine is Chromium 122
    "windows": ["-r", str(PYPROJECT), "--extra", "mcp"],  # it finds the checkout by PYTHONPATH
}


def install(name: str) -> None:
    """Make one of them, unless it is there with today's dependencies."""
    packages = PACKAGES[name]
    folder = HOME / name
    digest = hashlib.sha256(repr(packages).encode() + PYPROJECT.read_bytes()).hexdigest()
    stamp = folder / "installed"
    if stamp.exists() and stamp.read_text() == digest:
        return
    print(f"Installing {folder.relative_to(ROOT)} ...", flush=True)
    if name == "windows":
        if not (folder / "python.exe").exists():
            if not shutil.which("micromamba"):
                print("The tests of Windows will fail until you install micromamba.")
                return
            create = ["micromamba", "create", "-qy", "--platform", "win-64", "-c", "conda-forge"]
            subprocess.run([*create, "-p", folder, f"python={WINDOWS_PYTHON}"], check=True)
        where = ["--python-platform", "windows", "--python-version", WINDOWS_PYTHON]
        where += ["--target", str(folder / "Lib" / "site-packages")]
    else:
        subprocess.run([UV, "venv", "-q", "--allow-existing", folder], check=True)
        where = ["--python", str(folder / "bin" / "python")]
    subprocess.run([UV, "pip", "install", "-q", *where, *packages], check=True)
    stamp.write_text(digest)


if __name__ == "__main__":
    for each in PACKAGES:
        install(each)
