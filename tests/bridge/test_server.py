"""The socket as any program sees it."""

import os
import random
import socket
import stat
from pathlib import Path

import psutil
import pytest

from cdp_repl import Error, __version__
from cdp_repl.bridge import link
from cdp_repl.bridge.client import Client
from cdp_repl.bridge.server import MAX_COMMANDS
from cdp_repl.bridge.unix_socket import peer_uid
from tests.support.waiting import until


def dial(daemon):
    connection = socket.socket(socket.AF_UNIX)
    connection.settimeout(20)
    connection.connect(link.socket_path(daemon.name))
    return connection


def exchange(daemon, data, finish=True):
    with dial(daemon) as connection:
        link.send(connection, data)
        if finish:
            connection.shutdown(socket.SHUT_WR)
        return connection.recv(2**16, socket.MSG_WAITALL) + b"".join(rest(connection))


def rest(connection):
    try:
        yield from iter(lambda: connection.recv(2**16), b"")
    except ConnectionResetError:  # it hung up without reading all that we sent
        return


def test_plain_source_gets_a_plain_answer_after_the_sending_side_closes(daemon):
    source = b"import time; time.sleep(0.3); print('a'); plain = 6 * 7; plain\n"
    assert exchange(daemon, source) == b"a\n42\n"
    assert daemon.ok("plain") == "42"


def test_the_frames_are_as_documented(daemon):
    reply = exchange(daemon, b"\0cdp1" + b"z\0\0\0\1?" + b"w\0\0\0\x031+1" + b"r\0\0\0\0")
    assert reply == b"O\0\0\0\x022\n" + b"X\0\0\0\x010"


def test_garbage_gets_an_error_and_harms_nothing(daemon):
    seeded = random.Random(3)
    for start in (b"\0", b"\xff", link.GREETING, link.GREETING + b"c\0\0\0\2"):
        for _ in range(20):
            reply = exchange(daemon, start + seeded.randbytes(seeded.randrange(1, 200)))
            assert b"The request " in reply or b"not UTF-8" in reply
            assert b"Traceback" not in reply
    assert b"does not speak" in exchange(daemon, b"\0cdp2")
    assert daemon.ok("1 + 1") == "2"


def test_half_a_request_runs_nothing(daemon):
    exchange(daemon, link.request(link.RUN, ["half_ran = 1"])[: -link.HEADER])
    assert "NameError" in daemon.fails("half_ran")


def test_a_silent_connection_holds_up_nobody(daemon):
    with dial(daemon):
        assert daemon.ok("1 + 1") == "2"


def test_a_request_over_the_limit_is_refused_before_it_is_sent(daemon):
    header = link.GREETING + link.WORD + (link.MAX_REQUEST + 1).to_bytes(4)
    assert b"over the limit of 16 MB" in exchange(daemon, header, finish=False)


def test_endless_input_is_refused(daemon):
    assert b"over the limit" in exchange(daemon, b"#" * (2 * link.MAX_REQUEST), finish=False)
    with Path("/dev/zero").open("rb") as endless:
        refused = daemon.spawn(stdin=endless)
    assert "over the limit of 16 MB" in refused.communicate()[1]
    assert refused.returncode == 1


def test_a_command_past_the_limit_is_refused_and_status_still_answers(daemon):
    daemon.ok("import threading; hold = threading.Event()")
    held = [dial(daemon) for _ in range(MAX_COMMANDS)]
    for each in held:
        each.sendall(link.request(link.RUN, ["hold.wait(0.01)\nwhile not hold.wait(0.2): pass"]))
    until(lambda: daemon.status()["running"] == MAX_COMMANDS)
    assert f"already has {MAX_COMMANDS} commands" in daemon.fails("1")
    for each in held:
        each.close()
    until(lambda: daemon.status()["running"] == 0)


def test_another_version_is_reported_and_still_served(daemon, monkeypatch):
    monkeypatch.setattr(link, "__version__", "99.0")
    reply = Client(daemon.name).run(["1 + 1"])
    assert (reply.status, reply.stdout) == (0, "2\n")
    assert f"runs version {__version__}, and this command is version 99.0" in reply.stderr


@pytest.mark.wide
def test_5000_calls_leave_memory_descriptors_and_threads_flat(daemon):
    client, process = Client(daemon.name), psutil.Process(daemon.status()["pid"])

    def call(count):
        for number in range(count):
            source = f"print({number}); {number}" if number % 10 else f"{number} / 0"
            assert client.run([source], start=False).status == (number % 10 == 0)

    call(500)
    descriptors, threads, memory = (
        process.num_fds(),
        process.num_threads(),
        process.memory_info().rss,
    )
    call(5000)
    until(lambda: process.num_fds() <= descriptors and process.num_threads() <= threads)
    assert process.memory_info().rss - memory < 2 * 2**20


def test_only_the_owner_can_reach_the_socket_and_no_port_is_open(daemon):
    status = daemon.status()
    path = Path(status["socket"])
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert stat.S_IMODE(path.parent.stat().st_mode) == 0o700
    assert psutil.Process(status["pid"]).net_connections("inet") == []


def test_the_system_names_the_user_of_a_peer():
    ours, theirs = socket.socketpair()
    with ours, theirs:
        assert peer_uid(ours) == os.geteuid()


def test_a_peer_who_is_another_user_is_refused(cli, tmp_path):
    cli.ok(f"import os; os.geteuid = lambda: {os.geteuid() + 1}")
    assert "belongs to another user" in cli.fails("open('ran', 'w')")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("flaw", ["open", "link", "foreign"])
def test_a_folder_that_is_not_private_is_not_used(tmp_path, monkeypatch, flaw):
    monkeypatch.setenv("CDP_REPL_HOME", str(tmp_path))
    (tmp_path / "real").mkdir(0o700)
    if flaw == "link":
        (tmp_path / "run").symlink_to("real")
    else:
        (tmp_path / "real").rename(tmp_path / "run").chmod(0o755 if flaw == "open" else 0o700)
    monkeypatch.setattr(link, "socket_path", lambda name: "run/a.sock")
    monkeypatch.chdir(tmp_path)
    with socket.socket(socket.AF_UNIX) as planted:
        planted.bind("run/a.sock")
        planted.listen()
        if flaw == "foreign":
            another = os.geteuid() + 1
            monkeypatch.setattr(os, "geteuid", lambda: another)
        assert link.dial("a") is None
        with pytest.raises(Error, match="not a folder that only you can enter"):
            Client("a")
