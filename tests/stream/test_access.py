"""Who may use a stream that has no token."""

import os
import socket
import subprocess
import sys

import pytest

import cdp_repl
from cdp_repl.stream import socket_owner

CLIENT = """
import os, sys, encodings.idna, http.client
os.setuid(int(sys.argv[1]))
connection = http.client.HTTPConnection("127.0.0.1", int(sys.argv[2]), timeout=20)
connection.request("GET", sys.argv[3])
print(connection.getresponse().status)
"""
OPENS = """new Promise(done => Object.assign(new WebSocket(%r),
    {onopen: () => done(true), onerror: () => done(false)}))"""


def status_for(user, port, path="/"):
    return int(subprocess.check_output([sys.executable, "-c", CLIENT, str(user), str(port), path]))


@pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="needs a second user")
def test_another_user_needs_a_token(session, monkeypatch):
    port = session.stream.enable().port
    assert (status_for(0, port), status_for(54321, port)) == (200, 403)
    session.stream.disable()
    monkeypatch.setenv("CDP_REPL_STREAM_TOKEN", "word")
    assert status_for(54321, session.stream.enable().port, "/?token=word") == 200


def test_a_page_from_loopback_needs_a_token(session, show, monkeypatch):
    page, port = show("<p>Under test"), session.stream.enable().port
    assert page.eval(OPENS % f"ws://127.0.0.1:{port}/") is False
    session.stream.disable()
    monkeypatch.setenv("CDP_REPL_STREAM_TOKEN", "word")
    port = session.stream.enable().port
    assert page.eval(OPENS % f"ws://127.0.0.1:{port}/?token=word") is True


def test_the_streams_own_viewer_connects_and_cannot_be_framed(session, page):
    port = session.stream.enable().port
    page.open(f"http://127.0.0.1:{port}/")
    assert page.eval(OPENS % f"ws://127.0.0.1:{port}/") is True
    policy = page.network.requests()[0].response_headers["content-security-policy"]
    assert "frame-ancestors 'none'" in policy


def test_a_system_that_cannot_tell_asks_for_a_token(session, monkeypatch, tmp_path):
    monkeypatch.setattr(socket_owner, "TABLES", tmp_path)
    with pytest.raises(cdp_repl.Error, match="CDP_REPL_STREAM_TOKEN"):
        session.stream.enable()
    assert not session.stream.status().enabled
    monkeypatch.setenv("CDP_REPL_STREAM_TOKEN", "word")
    assert session.stream.enable().enabled


@pytest.mark.parametrize("host", ["127.0.0.1", "::ffff:127.0.0.1"])
def test_a_socket_is_ours_only_while_we_have_it_open(host):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        try:
            client = socket.create_connection((host, listener.getsockname()[1]))
        except OSError:
            pytest.skip("this machine has no IPv6")
        accepted, address = listener.accept()
        with accepted:
            assert socket_owner.is_our_users(address, listener.getsockname())
            client.close()
            assert not socket_owner.is_our_users(address, listener.getsockname())
