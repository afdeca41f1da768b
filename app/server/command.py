"""The `impostor` command."""

import os
import signal
import socket
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from importlib.util import find_spec

import click

from app.config import Config, ConfigError, variable
from app.game.words.packs import PackError, load_packs
from app.server import banner, find_redis, serve
from app.terminal import translated


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--host", help="Address to listen on.  [default: 0.0.0.0]")
@click.option("--port", metavar="NUMBER", help="Port to listen on.  [default: 8000]")
@click.option("--workers", metavar="NUMBER", help="Worker processes.  [default: 2]")
@click.option("--data-dir", type=click.Path(), help="Where a private Redis keeps the rooms.")
@click.version_option(package_name="el-impostor")
def main(**flags: object) -> None:
    """Starts El Impostor. Each option can also be set as IMPOSTOR_HOST and so on."""
    given = {variable(name): str(value) for name, value in flags.items() if value is not None}
    try:
        _run(Config.from_env({**os.environ, **given}))
    except (ConfigError, PackError) as error:
        raise click.ClickException(translated(error)) from None


def _run(config: Config) -> None:
    load_packs(config.packs_dir)  # a bad pack is one line here, and a crash in each worker there
    _require_free_port(config)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # so that an early one still cleans up
    with _cleanup() as cleanup:
        url, revive = cleanup.enter_context(find_redis.find(config))
        config = replace(config, redis_url=url, workers=config.workers if url else 1)
        config = replace(config, max_streams=serve.streams_that_fit(config.max_streams))
        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            folder = tempfile.TemporaryDirectory(prefix="impostor-", ignore_cleanup_errors=True)
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = cleanup.enter_context(folder)
        has_gunicorn = sys.platform != "win32" and find_spec("gunicorn")
        (serve.with_gunicorn if has_gunicorn else serve.with_gevent)(config, banner.show, revive)


@contextmanager
def _cleanup() -> Iterator[ExitStack]:
    """Workers are forks that leave through this same code, and must not stop Redis on their way."""
    master, stack = os.getpid(), ExitStack()
    try:
        yield stack
    except SystemExit as leaving:
        if os.getpid() != master:
            os._exit(leaving.code if isinstance(leaving.code, int) else 0)
        raise
    finally:
        if os.getpid() == master:
            stack.close()


def _require_free_port(config: Config) -> None:
    family = socket.AF_INET6 if ":" in config.host else socket.AF_INET
    try:
        socket.create_server((config.host, config.port), family=family).close()
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "unknown host"
        raise ConfigError(
            f"cannot listen on {config.host}, port {config.port}: {reason}. "
            "Choose another with --port or --host."
        ) from None
