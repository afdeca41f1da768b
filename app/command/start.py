"""The command gets ready all that the game needs, serves it, and cleans up."""

import errno
import os
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from app import create_app
from app.background import finish_writing
from app.command import awake, banner, tunnel
from app.command.process import streams_that_fit
from app.command.stores import store_url
from app.config import Config, ConfigError, bad_setting
from app.game.store.file_url import path_in
from app.game.words.packs import load_packs
from app.lan import own_url
from app.terminal import _

if TYPE_CHECKING:
    from flask import Flask

_METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
# Windows has no text for these numbers, and no system has it in the operator's language.
_CANNOT_LISTEN = {
    errno.EADDRINUSE: _("it is already in use"),
    errno.EACCES: _("the system does not allow it"),
    errno.EADDRNOTAVAIL: _("this computer has no such address"),
}


def start(config: Config) -> None:
    load_packs(config.packs_dir)  # a bad pack is one line here, and a crash in each worker there
    _require_free_port(config)
    _require_metrics_folder()
    cloudflared = tunnel.find_program(config) if config.share else ""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # so that an early one still cleans up
    with _cleanup() as cleanup:
        url = cleanup.enter_context(store_url(config))
        config = replace(config, redis_url=url, workers=1 if path_in(url) else config.workers)
        config = replace(config, max_streams=streams_that_fit(config.max_streams))
        folder = tempfile.TemporaryDirectory(prefix="impostor-", ignore_cleanup_errors=True)
        scratch = Path(cleanup.enter_context(folder))
        os.environ[_METRICS_FOLDER] = os.environ.get(_METRICS_FOLDER) or str(scratch)
        shared = tunnel.Tunnel(scratch / "public-address")
        if cloudflared:
            cleanup.enter_context(shared.opened(cloudflared, own_url(config.host, config.port)))
        _serve(config, shared.address if cloudflared else str)


def _serve(config: Config, find_tunnel: Callable[[], str]) -> None:
    def load() -> "Flask":
        app = create_app(config)
        app.extensions["invites"].find_tunnel = find_tunnel
        awake.stay_awake_while_played(app)
        return app

    def announce() -> None:
        banner.show(config, find_tunnel(), may_sleep=not awake.can_stay_awake())
        if config.open:
            _open_browser(own_url(config.host, config.port))

    if sys.platform != "win32" and find_spec("gunicorn"):
        from app.command.serve import serve
    else:
        from app.command.lone_server import serve
    serve(config, load, announce)


def _open_browser(url: str) -> None:
    """In a process apart: some browsers make their caller wait, and Ctrl-C must not close one."""
    subprocess.Popen(
        [sys.executable, "-I", "-m", "webbrowser", "-t", url],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )


@contextmanager
def _cleanup() -> Iterator[ExitStack]:
    """Workers are forks that leave through this same code, and must clean up nothing."""
    master, stack = os.getpid(), ExitStack()
    try:
        yield stack
    except SystemExit as leaving:
        if os.getpid() != master:
            finish_writing()
            os._exit(leaving.code if isinstance(leaving.code, int) else 0)
        raise
    finally:
        if os.getpid() == master:
            stack.close()


def _require_metrics_folder() -> None:
    if folder := os.environ.get(_METRICS_FOLDER):
        try:
            Path(folder).mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            expected = _("a folder that can be written to")
            raise bad_setting(_METRICS_FOLDER, expected, folder) from None


def _require_free_port(config: Config) -> None:
    family = socket.AF_INET6 if ":" in config.host else socket.AF_INET
    try:
        address = socket.getaddrinfo(config.host, config.port, family)[0][4]
        socket.create_server(address, family=family).close()
    except (socket.gaierror, UnicodeError):
        reason: object = _("unknown host")
    except OSError as error:
        reason = _CANNOT_LISTEN.get(error.errno or 0) or error.strerror
    else:
        return
    raise ConfigError(
        _(
            "cannot listen on %(host)s, port %(port)s: %(reason)s. "
            "Choose another with --port or --host.",
            host=config.host,
            port=config.port,
            reason=reason,
        )
    )
