"""Real processes on loopback: Redis, and the `impostor` command."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx
import psutil
import pytest
from redis import Redis, RedisError

ROOT = Path(__file__).parents[2]
COMMAND = (sys.executable, "-m", "app.command")


def program(*names):
    """The first of these on PATH. Without one the test skips, which in CI is a failure."""
    search = os.environ["PATH"] + os.pathsep + "/usr/sbin"
    for name in names:
        if path := shutil.which(name, path=search):
            return path
    pytest.skip(f"needs {names[0]}: install it, for example with `apt-get install {names[0]}`")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(check, seconds=20):
    """Returns the first true result. The limit is patience, not a speed to meet."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


class RedisServer:
    def __init__(self, folder, *options, port=None):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = port or free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = Redis.from_url(self.url, socket_timeout=5)
        self._command = [
            program("redis-server", "valkey-server"),
            *("--port", str(self.port), "--bind", "127.0.0.1", "--save", "", "--appendonly", "yes"),
            *options,
        ]

    def start(self):
        self.process = subprocess.Popen(self._command, cwd=self.folder, stdout=subprocess.DEVNULL)
        eventually(self._answers)
        return self

    def _answers(self):
        with suppress(RedisError):
            return self.client.ping()

    def has_caught_up_with(self, master):
        written = master.client.info("replication")["master_repl_offset"]
        own = self.client.info("replication")
        return own["master_link_status"] == "up" and own["slave_repl_offset"] >= written

    def kill(self):
        self.client.close()
        self.process.kill()
        self.process.wait()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()


class Game:
    """The command. Keywords in capitals are its environment; `log` holds all that it printed."""

    def __init__(self, folder, *, workers=2, port=None, command=COMMAND, cwd=ROOT, **env):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = self.folder / "log.txt"
        self._cwd = cwd
        self._command = [
            *command,
            *("--host", "127.0.0.1", "--port", str(self.port), "--workers", str(workers)),
            *("--data-dir", str(self.folder / "data")),
        ]
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("IMPOSTOR", "REDIS"))}
        self._env = {**inherited, **env}

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self._command,
                cwd=self._cwd,
                env=self._env,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        eventually(self._answers, 60)
        return self

    def _answers(self):
        assert self.process.poll() is None, self.log.read_text()
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/healthz", verify=False, trust_env=False).is_success

    def refusal(self):
        """For a command that cannot start: its one line."""
        done = subprocess.run(
            self._command, cwd=self._cwd, env=self._env, capture_output=True, text=True, timeout=60
        )
        assert (done.returncode, done.stdout) == (1, ""), done.stderr
        (line,) = done.stderr.splitlines()
        return line

    @property
    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    @property
    def workers(self):
        return self.children

    def kill(self):
        """kill -9 on the command and its workers."""
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def stop(self):
        """Ctrl-C. Returns the exit code."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGINT)
        try:
            return self.process.wait(20)
        except subprocess.TimeoutExpired:
            self.kill()
            raise

    __enter__ = start

    def __exit__(self, *_):
        self.stop()
