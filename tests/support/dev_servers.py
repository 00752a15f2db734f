"""One small counter on real development servers: Vite with React or Svelte, and Next.js."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from tests.support import npm
from tests.support.programs import free_port, wait_for_port
from tests.support.site import Site

APPS = Path(__file__).with_name("counters")
REACT = ["react@19", "react-dom@19"]
VITE = ["vite", "--host", "127.0.0.1", "--strictPort"]
SERVERS = {
    "react": (["vite@6", "@vitejs/plugin-react@4", *REACT], VITE),
    "svelte": (["vite@6", "@sveltejs/vite-plugin-svelte@6", "svelte@5"], VITE),
    "next": (["next@16", *REACT], ["next", "dev", "--hostname", "127.0.0.1"]),
}


class DevServer(NamedTuple):
    url: str
    folder: Path

    def edit(self, name, *replacements):
        """Save a file with each `(old, new)` applied."""
        text = (self.folder / name).read_text()
        for old, new in replacements:
            assert old in text
            text = text.replace(old, new)
        (self.folder / name).write_text(text)


@contextmanager
def dev_server(app, *flags):
    packages, (program, *arguments) = SERVERS[app]
    modules, port = npm.install(*packages), free_port()
    # Beside node_modules, as Turbopack follows no link out of its root.
    beside = tempfile.TemporaryDirectory(prefix="app-", dir=modules.resolve().parent)
    with beside as folder, Site() as registry:
        shutil.copytree(APPS / app, folder, dirs_exist_ok=True)
        command = [modules / ".bin" / program, *arguments, *flags, "--port", str(port)]
        # Next.js asks the registry for its newest version.
        env = os.environ | {"NEXT_TELEMETRY_DISABLED": "1", "npm_config_registry": registry.url()}
        options = {"cwd": folder, "env": env, "stdin": subprocess.PIPE, "start_new_session": True}
        with subprocess.Popen(command, **options) as server:
            try:
                wait_for_port(port)
                yield DevServer(f"http://127.0.0.1:{port}/", Path(folder))
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(server.pid, signal.SIGKILL)
