"""Windows Python under Wine, running this checkout."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from scripts.other_pythons import HOME, ROOT
from tests.support.cli import Cli

PYTHON = ["wine", str(HOME / "windows" / "python.exe")]


def windows_path(path):
    return "Z:" + str(Path(path).absolute()).replace("/", "\\")


def _add_process_prng(prefix):
    """Wheels made with Rust need this function, which Wine 8 has only under its older name."""
    library = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
    if not library.exists():
        exports = prefix / "bcryptprimitives.def"
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        link = ["ld", "-m", "i386pep", "--shared", "--entry=0", "-o", library, exports]
        subprocess.run(link, check=True)


@contextmanager
def windows(prefix):
    """Gives the variables for a Windows of its own, all of whose processes end with the block."""
    variables = {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"}
    # Without .NET and a browser, which it would download, and WMI, which crashes `platform`.
    variables |= {"WINEDLLOVERRIDES": "mscoree,mshtml,wbemprox=", "PYTHONPATH": windows_path(ROOT)}
    variables |= {"CDP_REPL_HOME": "", "CDP_REPL_BROWSER": "", "IPYTHONDIR": r"C:\ipython"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    try:
        # Or Wine's own processes would hold the pipes of the first command.
        for command in (["wineserver", "--persistent"], ["wine", "wineboot"]):
            subprocess.run(command, env=os.environ | variables, check=True, timeout=150, **quiet)
        _add_process_prng(prefix)
        yield variables
    finally:
        subprocess.run(["wineserver", "--kill"], env=os.environ | variables, **quiet)


class WindowsCli(Cli):
    program, timeout = (*PYTHON, "-m", "cdp_repl"), 240

    def __call__(self, *words, input="", **options):
        # Wine leaves its standard error open in every process that is started from it.
        reader, writer = os.pipe()
        with os.fdopen(reader, "rb", buffering=0) as errors, os.fdopen(writer, "wb"):
            os.set_blocking(reader, False)
            done = super().__call__(*words, input=input, stderr=writer, **options)
            done.stderr = (errors.read(2**16) or b"").decode()
        return done

    def spawn(self, *words, **options):
        return super().spawn(*words, stdin=subprocess.PIPE, **options)  # it takes only pipes

    def python(self, source, **options):
        """The output of a script."""
        return self.ok(args=[*PYTHON, "-c", source], **options)
