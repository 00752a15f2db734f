"""A notebook, three shells and an MCP client work in one session at once."""

import threading
from concurrent.futures import ThreadPoolExecutor

from tests.support.kernel import Kernel
from tests.support.mcp_client import Host

SHELLS = ("shell1", "shell2", "shell3")
CLIENTS = ("notebook", "agent", *SHELLS)
ROUNDS = 6
# Each button notes what its own field holds, so input that strayed would show.
PAGE = "<script>notes = {}</script>" + "".join(
    f"""<p><input id={name}><button id={name}_note
        onclick="(notes.{name} ??= []).push({name}.value)">Note</button>"""
    for name in CLIENTS
)


def test_each_gets_its_own_answers_and_no_input_is_lost(cli, site, session):
    all_ready = threading.Barrier(len(CLIENTS), timeout=90)

    def work(name, fill, click, read):
        answers = []
        for number in range(ROUNDS):
            all_ready.wait()
            fill(f"#{name}", f"{name}-{number}")
            click(f"#{name}_note")
            answers.append(read(f"#{name}"))
        return answers

    def in_notebook(target):
        [shown] = kernel.run(f"print(page.get_value({target!r}), end='')")
        return shown["text"]

    def from_shell(*verb):
        return lambda *words: cli.ok(*verb, *words)

    session.page.open(site.page(PAGE))
    with Kernel() as kernel:
        kernel.run("%load_ext cdp_repl")
        kernel.run(f"session.connect({session.ws_url!r}); session.use({session.page.target_id!r})")
        kernel.run(f"%cdp bridge start --session {cli.name}")
        with Host(cli, "mcp") as agent, ThreadPoolExecutor(len(CLIENTS)) as pool:
            ways = {
                "notebook": (
                    lambda target, text: kernel.run(f"%cdp fill {target} {text}"),
                    lambda target: kernel.run(f"await page.aio.click({target!r})"),
                    in_notebook,
                ),
                "agent": (
                    lambda target, text: agent.ok("fill", target=target, text=text),
                    lambda target: agent.ok("click", target=target),
                    lambda target: agent.ok("get_value", target=target),
                ),
                "shell1": (from_shell("fill"), from_shell("click"), from_shell("get", "value")),
                "shell2": (from_shell("fill"), from_shell("click"), from_shell("get", "value")),
                "shell3": (
                    lambda target, text: cli.ok("-c", f"page.fill({target!r}, {text!r})"),
                    lambda target: cli.ok("-c", f"page.click({target!r})"),
                    lambda target: cli.ok("-c", f"print(page.get_value({target!r}))"),
                ),
            }
            running = {name: pool.submit(work, name, *ways[name]) for name in CLIENTS}
            for each in running.values():
                each.add_done_callback(lambda done: done.exception() and all_ready.abort())
            assert [each.exception() for each in running.values()] == [None] * len(CLIENTS)
    typed = {name: [f"{name}-{number}" for number in range(ROUNDS)] for name in CLIENTS}
    assert {name: each.result() for name, each in running.items()} == typed
    assert session.page.eval("notes") == typed
