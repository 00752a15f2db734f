"""The TypeScript program in service/, run by real Node, Deno and workerd with their inspectors."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support import npm
from tests.support.programs import free_port, running, wait_for_port

SERVICE = Path(__file__).with_name("service")
WORKERD = """using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  services = [(name = "shop", worker = .worker), (name = "stock", worker = .worker)],
  sockets = [(name = "http", address = "127.0.0.1:{port}", http = (), service = "shop")]);
const worker :Workerd.Worker = (
  modules = [(name = "dist/worker.js", esModule = embed "dist/worker.js")],
  compatibilityDate = "2025-01-01");
"""


def kinds(*names):
    """As parameters of a test. Only the first is in the default suite."""
    return [names[0], *(pytest.param(each, marks=pytest.mark.wide) for each in names[1:])]


def build(folder):
    """Copy the program, and bundle it: minified, with maps beside it, as ESM and as CommonJS."""
    shutil.copytree(SERVICE, folder, dirs_exist_ok=True)
    esbuild = [_program("esbuild@0.28"), "--bundle", "--minify", "--sourcemap", "--log-level=error"]
    for entry, output in (("main", "main.mjs"), ("main", "main.cjs"), ("worker", "worker.js")):
        kind = "cjs" if output.endswith("cjs") else "esm"
        flags = [f"{entry}.ts", f"--format={kind}", f"--outfile=dist/{output}"]
        subprocess.run([*esbuild, *flags], cwd=folder, check=True)
    for name in ("main", "prices"):  # a file for each module, as tsc writes them
        source = (folder / f"{name}.ts").read_text().replace("./prices.ts", "./prices.js")
        flags = ["--format=cjs", "--loader=ts", "--sourcemap", f"--sourcefile=../{name}.ts"]
        with (folder / "dist" / f"{name}.js").open("w") as output:
            subprocess.run([esbuild[0], *flags], input=source.encode(), stdout=output, check=True)
    return folder


def _program(package):
    name = package.partition("@")[0]
    modules = npm.install(package)
    # Deno's entry in .bin is a script, whose child would outlive it.
    return modules / "deno" / "deno" if name == "deno" else modules / ".bin" / name


def _command(kind, inspect, folder, http_port):
    if kind == "workerd":
        (folder / "config.capnp").write_text(WORKERD.format(port=http_port))
        return [_program("workerd@1"), "serve", "config.capnp", inspect]
    if kind == "deno":
        return [_program("deno@2"), "run", "--no-remote", inspect, "main.ts"]
    if kind == "node-26":
        return [_program("node@26"), inspect, "--enable-source-maps", "dist/main.mjs"]
    if kind == "tsx":
        return [
            "node",
            inspect,
            "--import",
            npm.install("tsx@4") / "tsx/dist/loader.mjs",
            "main.ts",
        ]
    entry = {"node": "main.mjs", "node-cjs": "main.cjs", "node-modules": "main.js"}[kind]
    return ["node", inspect, f"dist/{entry}"]


@contextmanager
def started(kind, folder, flag="--inspect"):
    """The process, with its inspector's `port` and, for workerd, its `url`."""
    port, http_port = free_port(), free_port()
    inspect = f"{'--inspector-addr' if kind == 'workerd' else flag}=127.0.0.1:{port}"
    env = os.environ | {"DENO_NO_UPDATE_CHECK": "1", "DENO_DIR": str(folder / ".deno")}
    output = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with running(*_command(kind, inspect, folder, http_port), cwd=folder, env=env, **output) as run:
        wait_for_port(port)
        if kind == "workerd":
            wait_for_port(http_port)
        elif flag == "--inspect":
            run.stdout.readline()  # the first order, in the same task as the rest of its start
        run.port, run.url = port, f"http://127.0.0.1:{http_port}/"
        yield run


def run_by_itself(page, process, js):
    """Have the program run some code as its own work, once `eval` has returned."""
    page.eval(f"void process.stdin.on('end', () => {js}).resume()")
    process.stdin.close()
