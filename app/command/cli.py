"""These are the `impostor` command's flags and subcommands."""

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager

import click

from app import __version__
from app.command import data_file
from app.command.data_folder import has_store
from app.command.output import say
from app.command.start import start
from app.config import Config, ConfigError
from app.game.rules.codes import read_code
from app.game.words.packs import PackError
from app.terminal import _, translated

_help = click.help_option("-h", "--help", help=translated(_("Show this and exit.")))
_data_dir = click.option(
    "--data-dir", type=click.Path(), help=translated(_("Where rooms are kept, without REDIS_URL."))
)


@click.group(
    invoke_without_command=True,
    subcommand_metavar="[close CODE | copy-to REDIS_URL]",
    help=translated(
        _("Starts El Impostor. Each option can also be set as IMPOSTOR_HOST and so on.")
    ),
)
@click.option("--host", help=translated(_("Address to listen on.  [default: 0.0.0.0]")))
@click.option("--port", metavar="NUMBER", help=translated(_("Port to listen on.  [default: 8000]")))
@click.option("--workers", metavar="NUMBER", help=translated(_("Worker processes.  [default: 2]")))
@_data_dir
@click.option(
    "--share", is_flag=True, help=translated(_("Make the game public, with cloudflared."))
)
@click.option("--open", is_flag=True, help=translated(_("Open the game in the browser.")))
@click.version_option(__version__, help=translated(_("Show the version and exit.")))
@_help
@click.pass_context
def main(context: click.Context, /, **flags: object) -> None:
    context.obj = _given(flags)
    if not context.invoked_subcommand:
        with _in_one_line():
            start(Config.from_env(**context.obj))


@main.command(help=translated(_("Closes a room for good, given its code or its link.")))
@click.argument("parts", metavar="CODE", nargs=-1, required=True)  # screens show it in two halves
@_data_dir
@_help
@click.pass_obj
def close(main_flags: dict[str, str], /, parts: tuple[str, ...], **flags: object) -> None:
    with _in_one_line():
        code = " ".join(parts)
        found = read_code(code)
        if not found:
            raise ConfigError(_("'%(typed)s' is not a room's code or link", typed=code))
        _close(Config.from_env(**main_flags | _given(flags)), found)
    say(_("Room %(code)s is closed.", code=found))


@main.command(help=translated(_("Copies the data folder's rooms and set-ups to a Redis.")))
@click.argument("url", metavar="REDIS_URL")
@_data_dir
@_help
@click.pass_obj
def copy_to(main_flags: dict[str, str], /, url: str, **flags: object) -> None:
    from app.command import copying  # a command that serves must not load redis-py this early

    with _in_one_line():
        copying.copy_to(url, Config.from_env(**main_flags | _given(flags)).data_dir)


def _close(config: Config, code: str) -> None:
    folder = config.data_dir
    # A Redis is not checked first: it may be full, and that may be the reason to close.
    url = config.redis_url or (has_store(folder) and data_file.ready(folder))
    if not (url and _close_in(url, code)):
        place = "REDIS_URL" if config.redis_url else folder
        raise ConfigError(_("there is no room %(code)s in %(place)s", code=code, place=place))


def _close_in(url: str, code: str) -> bool:
    # Imported late: a command that serves must not load redis-py before gevent's patch.
    from app.command.closing import close_room
    from app.game.store.backends import StoreDown
    from app.game.store.urls import connect

    try:
        with closing(connect(url)) as backend:
            return close_room(backend, code)
    except (StoreDown, ValueError) as error:
        raise ConfigError(_("the room was not closed: %(reason)s", reason=error)) from None


def _given(flags: Mapping[str, object]) -> dict[str, str]:
    return {name: str(value) for name, value in flags.items() if value not in (None, False)}


@contextmanager
def _in_one_line() -> Iterator[None]:
    try:
        yield
    except (ConfigError, PackError) as error:
        raise click.ClickException(translated(error)) from None
