"""The sample verb of docs/architecture.md, added to a copy of the project as that page says."""

import re
import shutil
import subprocess
import sys
import textwrap

import pytest

from codegen import ROOT

USE = """
import asyncio, sys
import cdp_repl
from cdp_repl import commands
from cdp_repl.agents.toolbox import Toolbox
from cdp_repl.ipython.completion.route import complete

with cdp_repl.connect(sys.argv[1]) as session:
    page = session.use(sys.argv[2])
    assert page.get_lang(timeout=30) == "pt-BR"
    assert asyncio.run(page.aio.get_lang(short=True)) == "pt"
    assert commands.run(session, "get lang --short --json").data == {"lang": "pt"}
    assert page.batch("no-such-verb", "get lang")[1].value == "pt-BR"
    assert Toolbox({"debug"}, session=session).call("get_lang", {"short": True}).text == "pt"
    assert "Without the region." in commands.run(session, "help get lang").text
    assert "lang" in dict(complete("%cdp get la", {}, session).matches())
"""


def edit(path, change):
    path.write_text(change(path.read_text("utf-8")), "utf-8")


@pytest.mark.wide
def test_the_sample_verb_reaches_every_front_end(tmp_path, host, page, show):
    for path in ROOT.iterdir():
        if path.name in ("cdp_repl", "codegen", "docs"):
            shutil.copytree(path, tmp_path / path.name)
        else:
            (tmp_path / path.name).symlink_to(path)
    guide = (ROOT / "docs/architecture.md").read_text("utf-8").partition("## Add a verb")[2]
    script, method = re.findall(r"```(?:js|python)\n(.*?)```", guide, re.DOTALL)[:2]
    module, entry_points, verbs = (tmp_path / x for x in re.findall(r"`(cdp_repl/\S+)`", guide)[:3])
    imported = 'import { getLang } from "./dom/document.js";\n'
    edit(module, lambda text: text + script)
    edit(entry_points, lambda text: imported + text.replace("api = {", "api = {\n  getLang,"))
    head = "class GetterVerbs(PageHandle):\n"
    edit(verbs, lambda text: text.replace(head, head + textwrap.indent(method, "    ") + "\n"))
    subprocess.run([sys.executable, "-m", "codegen"], cwd=tmp_path, check=True)
    assert "`get lang [--short]`" in (tmp_path / "docs/verbs.md").read_text("utf-8")
    show("<script>document.documentElement.lang = 'pt-BR'</script>")
    command = [sys.executable, "-c", USE, host.ws_url, page.target_id]
    subprocess.run(command, cwd=tmp_path, check=True, timeout=120)
