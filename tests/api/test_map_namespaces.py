"""`map` on workers that share no loopback with the client, as on other machines."""

import os
import subprocess
import sys
import uuid

import pytest

pytestmark = [
    pytest.mark.wide,
    pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="needs root on Linux"),
]
NEAR, FAR = "10.213.0.1", "10.213.0.2"
# It runs in the near namespace, so that nothing listens on an address of the machine itself.
CLIENT = f"""
import os, subprocess, sys, threading, cdp_repl
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from distributed import Client, LocalCluster

class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Set-Cookie", "user=ada" if self.path == "/in" else "other=1")
        self.end_headers()
        known = "user=ada" in self.headers.get("Cookie", "")
        self.wfile.write(f"<title>{{self.client_address[0]}} {{known}}</title>".encode())

server = ThreadingHTTPServer(("{NEAR}", 0), Handler)
threading.Thread(target=server.serve_forever, daemon=True).start()
base = f"http://{NEAR}:{{server.server_port}}"
with LocalCluster(n_workers=0, host="{NEAR}", dashboard_address=None) as cluster:
    command = ["-m", "distributed.cli.dask_worker", cluster.scheduler_address, "--no-nanny"]
    elsewhere = ["ip", "netns", "exec", sys.argv[1], sys.executable]
    worker = subprocess.Popen([*elsewhere, *command, "--no-dashboard"])
    try:
        with Client(cluster) as client, cdp_repl.launch() as session:
            session.page.open(base + "/in")
            urls = [f"{{base}}/{{number}}" for number in range(3)]
            print(*session.map(cdp_repl.Page.get_title, urls, executor=client).values, sep=",")
    finally:
        worker.terminate()
        worker.wait()
"""


@pytest.fixture
def namespaces():
    near, far = names = [f"cdp-{side}-{uuid.uuid4().hex[:6]}" for side in ("near", "far")]
    lines = [f"netns add {name}" for name in names]
    lines.append(f"link add link0 netns {near} type veth peer name link0 netns {far}")
    for name, address in zip(names, (NEAR, FAR), strict=True):
        lines += [f"-n {name} addr add {address}/30 dev link0"]
        lines += [f"-n {name} link set {device} up" for device in ("lo", "link0")]
    try:
        for line in lines:
            subprocess.run(["ip", *line.split()], check=True)
        yield names
    finally:
        for name in names:
            subprocess.run(["ip", "netns", "delete", name], check=False)


def test_a_worker_elsewhere_visits_with_the_sessions_login(namespaces):
    near, far = namespaces
    command = ["ip", "netns", "exec", near, sys.executable, "-c", CLIENT, far]
    variables = {name: it for name, it in os.environ.items() if "proxy" not in name.lower()}
    done = subprocess.run(command, capture_output=True, text=True, timeout=170, env=variables)
    assert done.stdout.strip() == ",".join([f"{FAR} True"] * 3), done.stderr[-3000:]
