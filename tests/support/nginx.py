"""A real nginx on loopback that ends TLS, for names that the viewer's browser maps to it."""

import shutil
import socket
import subprocess
from contextlib import contextmanager

import trustme

from tests.support.waiting import is_listening, until

NAMES = ("ops.test", "hub.test", "other.test")
BROWSER_FLAGS = [
    "--disable-gpu",
    "--ignore-certificate-errors",
    "--no-proxy-server",
    "--host-resolver-rules=" + ", ".join(f"MAP {name} 127.0.0.1" for name in NAMES),
]
_CONFIG = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
  access_log off; client_max_body_size 0;
  client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp;
  uwsgi_temp_path tmp; scgi_temp_path tmp;
  map $http_upgrade $connection_upgrade {{ default upgrade; '' close; }}
  server {{
    listen 127.0.0.1:{port} ssl; ssl_certificate site.pem; ssl_certificate_key site.pem;
    proxy_http_version 1.1;
    proxy_set_header Host {host};
    proxy_set_header X-Forwarded-Proto $scheme;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection $connection_upgrade;
    {locations}
  }}
}}"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def nginx(folder, port, routes, host="$host"):
    """`routes` has the `proxy_pass` of each location, and `host` is the header that it sends."""
    certificate = trustme.CA().issue_cert(*NAMES)
    certificate.private_key_and_cert_chain_pem.write_to_path(folder / "site.pem")
    locations = "".join(f"location {at} {{ proxy_pass {to}; }}" for at, to in routes.items())
    (folder / "nginx.conf").write_text(_CONFIG.format(port=port, host=host, locations=locations))
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            until(lambda: is_listening(port))
            yield
        finally:
            process.terminate()
