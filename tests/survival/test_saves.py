"""Stored files outlive a writer that is killed, and writers that meet."""

import json
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

import cdp_repl
from cdp_repl.files import write_file

# The writer sends itself SIGKILL, as no signal from outside could be timed to these moments.
ARM = """
import os, resource, signal, sys, cdp_repl

def die(*_):
    os.kill(os.getpid(), signal.SIGKILL)

def arm(moment):
    if moment == "before the rename":
        sys.addaudithook(lambda event, _: event == "os.rename" and die())
    elif moment == "in mid-write":
        signal.signal(signal.SIGXFSZ, die)
        resource.setrlimit(resource.RLIMIT_FSIZE, (40, 40))
"""
MOMENTS = ("in mid-write", "before the rename", "in mid-write")
LOGIN = "url='https://shop.test', password='made-up'"


@pytest.fixture(autouse=True)
def data(monkeypatch, tmp_path):
    monkeypatch.setenv("CDP_REPL_HOME", str(tmp_path / "home"))
    return tmp_path / "home" / "data"


def run_until_killed(code):
    done = subprocess.run([sys.executable, "-B", "-c", ARM + code], capture_output=True, timeout=90)
    assert done.returncode == -signal.SIGKILL, done.stderr


def names_in(folder):
    return sorted(file.name for file in folder.iterdir())


def cookies_in(file):
    return {each["name"]: each["value"] for each in json.loads(file.read_text())["cookies"]}


def test_kill_9_during_a_state_save(session, show, tmp_path):
    page, file = show(""), tmp_path / "saved" / "state.json"
    page.eval("document.cookie = 'age=old'")
    session.state.save(file)
    page.eval("document.cookie = 'age=new'")
    connect = f"session = cdp_repl.connect({session.ws_url!r}); session.state.dump()"
    for moment in MOMENTS:
        run_until_killed(f"{connect}; arm({moment!r}); session.state.save({str(file)!r})")
        assert cookies_in(file) == {"age": "old"}
        assert len(names_in(file.parent)) == 2  # one partial file, however many kills
        assert {each.stat().st_mode & 0o777 for each in file.parent.iterdir()} == {0o600}
    session.state.load(file)
    assert page.eval("document.cookie") == "age=old"
    session.state.save(file)
    assert names_in(file.parent) == ["state.json"]


def kill_a_vault_save(moment):
    save = f"auth.save('shop', username='new', {LOGIN})"
    run_until_killed(f"auth = cdp_repl.Session().auth; arm({moment!r}); {save}")


def test_kill_9_during_a_vault_save(data):
    auth = cdp_repl.Session().auth
    auth.save("shop", url="https://shop.test", username="old", password="made-up")
    for moment in MOMENTS:
        kill_a_vault_save(moment)
        assert [(row["name"], row["username"]) for row in auth.list()] == [("shop", "old")]
        assert len(names_in(data / "vault")) == 2
    auth.save("shop", url="https://shop.test", username="new", password="made-up")
    assert auth.show("shop").data["username"] == "new"
    assert names_in(data / "vault") == ["shop.json"]


def test_kill_9_while_the_vaults_key_is_made(data):
    for moment in MOMENTS[:2]:
        kill_a_vault_save(moment)
        assert not (data / "vault.key").exists()
    auth = cdp_repl.Session().auth
    auth.save("shop", url="https://shop.test", username="ann", password="made-up")
    assert auth.show("shop").data["username"] == "ann"
    assert not list(data.rglob("*.partial"))


def run_together(*programs, meanwhile):
    """Run each (set-up, work) in a process. All start their work at one moment."""
    with ExitStack() as stack:
        writers = []
        for set_up, work in programs:
            code = f"import cdp_repl\n{set_up}\nprint(flush=True); input()\n{work}"
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
            writers.append(
                stack.enter_context(subprocess.Popen([sys.executable, "-c", code], **pipes))
            )
            stack.callback(writers[-1].kill)
        assert all(writer.stdout.readline() for writer in writers)
        for writer in writers:
            writer.stdin.write(b"\n")
        while any(writer.poll() is None for writer in writers):
            meanwhile()
        assert [writer.returncode for writer in writers] == [0] * len(writers)


def state_of(writer):
    """The two differ in length, so that a mixture could not be read as either."""
    return {f"{writer}{number}": writer * 2000 for number in range({"a": 20, "b": 50}[writer])}


def with_cookies(writer):
    cookies = f"{list(state_of(writer))}"
    return f"for name in {cookies}: session.cookies.set(name, '{writer}' * 2000, url='http://shop.test')"


def assert_is_one_writers(file):
    assert cookies_in(file) in (state_of("a"), state_of("b"))


def test_two_writers_of_a_state_file(tmp_path):
    file = tmp_path / "saved" / "state.json"
    work = f"for _ in range(40): session.state.save({str(file)!r})\nsession.close()"
    programs = [(f"session = cdp_repl.launch()\n{with_cookies(each)}", work) for each in "ab"]
    run_together(*programs, meanwhile=lambda: file.exists() and assert_is_one_writers(file))
    assert_is_one_writers(file)
    assert names_in(file.parent) == ["state.json"]


def test_two_writers_of_a_restore_file(data):
    file = data / "state" / "default.json"
    launch = "session = cdp_repl.launch(restore=True)"
    programs = [(f"{launch}\n{with_cookies(each)}", "session.close()") for each in "ab"]
    run_together(*programs, meanwhile=lambda: file.exists() and cookies_in(file))
    assert cookies_in(file) == state_of("a") | state_of("b")
    assert names_in(file.parent) == [".lock", "default.json"]


def test_writers_of_a_new_vault_lose_no_login(data):
    auth = cdp_repl.Session().auth
    work = f"""for number in range(30):
        auth.save(f'{{me}}{{number}}', username=me, {LOGIN})
        auth.save('shared', username=me, {LOGIN})"""

    def all_open():
        assert {row["username"] for row in auth.list()} <= set("abc")

    programs = [(f"me, auth = {each!r}, cdp_repl.Session().auth", work) for each in "abc"]
    run_together(*programs, meanwhile=all_open)
    found = {row["name"]: row["username"] for row in auth.list()}
    assert found.pop("shared") in set("abc")
    assert found == {f"{each}{number}": each for each in "abc" for number in range(30)}
    assert len(names_in(data / "vault")) == 91


def test_a_slow_writers_partial_file_is_left_to_it(tmp_path):
    def chunks():
        yield b"slow, "
        write_file(tmp_path / "file", b"quick")
        yield b"and whole"

    assert write_file(tmp_path / "file", chunks()).read_bytes() == b"slow, and whole"
    assert names_in(tmp_path) == ["file"]


def test_many_threads_write_one_file(tmp_path):
    contents = [bytes([number]) * (1000 + number) for number in range(24)]

    def write_and_read(content):
        return write_file(tmp_path / "file", content).read_bytes()

    with ThreadPoolExecutor(len(contents)) as pool:
        assert set(pool.map(write_and_read, contents * 50)) <= set(contents)
    assert names_in(tmp_path) == ["file"]


def test_an_interrupted_write_leaves_the_old_file_alone(tmp_path):
    def chunks():
        yield b"half"
        raise KeyboardInterrupt

    file = write_file(tmp_path / "file", b"old")
    with pytest.raises(KeyboardInterrupt):
        write_file(file, chunks())
    assert (file.read_bytes(), names_in(tmp_path)) == (b"old", ["file"])
