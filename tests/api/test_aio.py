import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import cdp_repl

WAIT = "new Promise(resolve => window.go = resolve)"


def run(coroutine):
    # On a thread, as another test's library may keep a loop running on the main one.
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()


def test_gathered_commands_are_truly_concurrent(session):
    async def main():
        return await asyncio.gather(
            session.aio.Runtime.evaluate(expression=WAIT, awaitPromise=True),
            session.aio.Runtime.evaluate(expression="go(5)"),
        )

    assert run(main())[0]["result"]["value"] == 5


def test_verbs_on_two_tabs_overlap(session, site):
    both = threading.Barrier(2, timeout=20)
    urls = [site.route(f"/{n}", lambda r: r.reply(f"<title>{both.wait()}</title>")) for n in "ab"]
    pages = [session.new_tab(), session.new_tab()]

    async def main():
        return await asyncio.gather(*(p.aio.open(u) for p, u in zip(pages, urls, strict=True)))

    assert {loaded.title for loaded in run(main())} == {"0", "1"}


def test_cancelling_frees_the_command_and_the_tab(session, site):
    hanging = site.route("/hang", lambda request: site.closing.wait())

    async def main():
        for work in (
            session.aio.Runtime.evaluate(expression=WAIT, awaitPromise=True),
            session.aio.page.open(hanging),
        ):
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(work, 0.2)
        return await session.page.aio.open(site.page("<title>free</title>"))

    assert run(main()).title == "free"


def test_a_deadline_holds_for_awaited_calls(session):
    async def main():
        with session.deadline(0.2):
            await session.aio.Runtime.evaluate(expression=WAIT, awaitPromise=True)

    with pytest.raises(cdp_repl.Timeout, match=r"Runtime\.evaluate"):
        run(main())


def test_blocking_calls_work_inside_a_running_loop(session, site):
    async def main():
        await session.aio.Page.navigate(url=site.page("<title>hi</title>"))
        await session.aio.wait_for("Page.loadEventFired")
        return session.page.eval("document.title")

    assert run(main()) == "hi"


def test_an_awaited_query_gives_an_element_that_blocks_and_has_a_twin(session, site):
    counter = "<button onclick='this.textContent++'>0</button>"

    async def main():
        page = await session.aio.new_tab(site.page(counter))
        button = await page.aio.query("button")
        button.click()
        await button.aio.click(button="left")
        return button.aio.role, await button.aio.text(), page.eval("document.body.innerText")

    assert run(main()) == ("button", "2", "2")


def test_namespaces_and_static_methods_can_be_awaited(session, site, monkeypatch, tmp_path):
    monkeypatch.setenv("CDP_REPL_HOME", str(tmp_path))

    async def main():
        await session.aio.page.open(site.page("<p>hi"))
        await session.page.aio.local_storage.set("colour", "red")
        return list(await session.aio.state.list())

    assert run(main()) == []
    assert session.page.eval("localStorage.colour") == "red"


def test_the_methods_of_a_subclass_can_be_awaited():
    class Shop(cdp_repl.Session):
        def thread(self):
            return threading.current_thread().name

    assert run(Shop().aio.thread()) == "cdp-repl aio"
