"""A real nginx on loopback."""

import os
import socket
import subprocess
from contextlib import contextmanager

from tests.support.processes import eventually, program

MAIN = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include site.conf;
}
"""


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx(folder, port, site):
    (folder / "site.conf").write_text(site)
    (folder / "main.conf").write_text(MAIN)
    command = [program("nginx"), "-p", f"{folder}{os.sep}", "-c", "main.conf", "-e", "stderr"]
    with subprocess.Popen(command) as process:
        try:
            eventually(lambda: is_open(port))
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()
