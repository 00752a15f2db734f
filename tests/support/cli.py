"""The installed `cdp-repl` command, aimed at a session of its own."""

import json
import os
import subprocess
import sys
import uuid
from pathlib import Path

PROGRAM = Path(sys.executable).with_name("cdp-repl")


class Cli:
    program, timeout = (PROGRAM,), 90

    def __init__(self, cwd, name=None, **variables):
        self.cwd = cwd
        self.name = name or f"test-{uuid.uuid4().hex[:8]}"
        self.variables = variables
        self._spawned = []

    def _options(self, words, env=None, **options):
        return {
            "args": [*self.program, "--session", self.name, *words],
            "env": os.environ | self.variables | (env or {}),
            "cwd": self.cwd,
            "encoding": "utf-8",
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
            **options,
        }

    def __call__(self, *words, input="", **options):
        return subprocess.run(**self._options(words, **options), input=input, timeout=self.timeout)

    def ok(self, *words, **options):
        """The output of a command that must succeed, without its last newline."""
        done = self(*words, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.removesuffix("\n")

    def fails(self, *words, **options):
        """The complaint of a command that must fail."""
        done = self(*words, **options)
        assert (done.returncode, done.stdout) == (1, ""), done.stdout + done.stderr
        return done.stderr

    def spawn(self, *words, **options):
        """A command that goes on running."""
        options = {"stdin": subprocess.DEVNULL, **options}
        self._spawned.append(subprocess.Popen(**self._options(words, **options)))
        return self._spawned[-1]

    def status(self):
        return json.loads(self("--status").stdout)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        for process in self._spawned:
            with process:
                process.kill()
        self("--stop")
