"""A real JupyterLab, or Notebook 7, on loopback."""

import itertools
import json
import os
import secrets
import subprocess
import sys

import nbformat

from tests.support.waiting import is_listening, patiently, until

_OFFLINE = [
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]
_IDLE = "jupyterapp.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'"


class Lab:
    def __init__(self, folder, app="jupyterlab", base="/"):
        self._documents = base + ("doc/tree" if app == "jupyterlab" else "notebooks")
        self.folder, self.token = folder, secrets.token_hex()
        self._numbers = itertools.count(1)
        own = folder / ".jupyter"
        places = {f"JUPYTER_{kind}_DIR": str(own / kind) for kind in ("CONFIG", "DATA", "RUNTIME")}
        settings = own / "CONFIG/lab/user-settings/@jupyterlab/apputils-extension"
        settings.mkdir(parents=True)  # or a question about news covers a corner of the page
        (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')
        flags = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", *_OFFLINE]
        flags += ["--expose-app-in-browser", "--ServerApp.allow_remote_access=True"]
        flags += [f"--ServerApp.base_url={base}", "--ServerApp.trust_xheaders=True"]
        with (folder / ".log").open("w") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-m", app, *flags],
                cwd=folder,
                env=os.environ | places | {"JUPYTER_TOKEN": self.token},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        self._record = own / "RUNTIME" / f"jpserver-{self._process.pid}.json"

    @property
    def port(self):
        record = until(lambda: self._record.exists() and self._record.read_text(), 90)
        port = json.loads(record)["port"]
        until(lambda: is_listening(port), 90)  # the record is written first
        return port

    def run(self, page, host, *cells, name=None):
        """Open a new notebook of these cells, and start them all. `host` may be a whole origin."""
        name = name or f"notebook{next(self._numbers)}"
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        code = [nbformat.v4.new_code_cell(cell) for cell in cells]
        notebook = nbformat.v4.new_notebook(cells=code, metadata=kernel)
        nbformat.write(notebook, self.folder / f"{name}.ipynb")
        self.open(page, host, name)
        self.command(page, "notebook:run-all-cells")

    def open(self, page, host, name):
        origin = host if "://" in host else f"http://{host}:{self.port}"
        page.open(f"{origin}{self._documents}/{name}.ipynb?token={self.token}", wait="commit")
        until(lambda: patiently(lambda: page.eval(f"window.jupyterapp && {_IDLE}")), 120)

    def command(self, page, name, **arguments):
        page.eval("(...args) => void jupyterapp.commands.execute(...args)", name, arguments)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._process.terminate()
        self._process.wait(60)
