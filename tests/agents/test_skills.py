import ast
import shlex
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import yaml

from cdp_repl import commands
from cdp_repl.agents import guides
from cdp_repl.cli import Invocation
from tests.support.markdown import blocks, check_command

ROOT = Path(__file__).parents[2]
FILES = sorted(guides.STUB.parent.glob("*/SKILL.md"))
each_skill = pytest.mark.parametrize("file", FILES, ids=lambda file: file.parent.name)


@each_skill
def test_every_command_parses(file):
    lines = [line for block in blocks(file, "sh") for line in block.splitlines()]
    assert lines
    for line in lines:
        program, *words = shlex.split(line, comments=True)
        if program != "export":
            assert program == "cdp-repl"
            check_command(Invocation(words).words)
    for block in blocks(file, "python"):
        ast.parse(block)


@each_skill
def test_the_front_matter_is_as_agents_expect(file):
    nothing, head, _ = file.read_text("utf-8").split("---\n", 2)
    front = yaml.safe_load(head)
    assert (nothing, front["name"]) == ("", file.parent.name)
    assert 0 < len(front["description"]) <= 1024


def test_the_raw_recipes_run(session, show):
    show("<title>x</title>", cross=True)
    for block in blocks(guides.STUB.with_name("cdp") / "SKILL.md", "sh"):
        for line in block.splitlines():
            assert not commands.run(session, shlex.split(line)[1:]).failed


def test_list_get_and_path_agree():
    listed = commands.run(None, "skills list").value
    names = "core agentcore cdp debug dogfood electron remote slack vercel-sandbox"
    assert [skill.name for skill in listed] == names.split()
    core = commands.run(None, "skills get core").text
    assert core == Path(commands.run(None, "skills path core").text, "SKILL.md").read_text("utf-8")
    assert "### snapshot" in commands.run(None, "skills get core --full").text.removeprefix(core)
    assert "skills get core" in Path(commands.run(None, "skills path").text, "SKILL.md").read_text()
    with pytest.raises(ValueError, match="Did you mean core"):
        commands.run(None, "skills get ../core")


def test_they_ship_in_the_wheel(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {str(file.relative_to(ROOT)) for file in FILES} <= set(wheel.namelist())
