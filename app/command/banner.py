"""What the terminal shows once the game is up."""

import io
from collections.abc import Callable
from contextlib import suppress

import click
import segno

from app.config import Config
from app.game.store.file_url import path_in
from app.lan import is_everywhere, is_loopback, lan_address, netloc
from app.terminal import _, say


class Banner:
    def __init__(self, config: Config, find_tunnel: Callable[[], str] = str) -> None:
        self._config = config
        self._find_tunnel = find_tunnel
        self._tunnel = find_tunnel()

    def show(self) -> None:
        config = self._config
        host = (lan_address() or "localhost") if is_everywhere(config.host) else config.host
        _show_address(self._tunnel or config.public_url or f"http://{netloc(host, config.port)}")
        if self._tunnel:
            say(_("The game is now public: anyone who has this address can open it."))
            say(_("A new address may take a minute to start working."))
        elif config.public_url:
            say(_("Open it, or scan the code."))
        elif is_loopback(host):
            say(_("Only this computer can open it. Phones need a network and --host 0.0.0.0."))
        else:
            say(_("Open it, or scan the code, on phones that are on the same Wi-Fi."))
        if path_in(config.redis_url):
            say(_("Rooms are kept in %(folder)s.", folder=config.data_dir))
        say(_("Ctrl-C stops the game."))

    def follow_tunnel(self) -> None:
        before, self._tunnel = self._tunnel, self._find_tunnel()
        if self._tunnel == before:
            return
        with suppress(OSError):  # a closed terminal must not end the game
            if self._tunnel:
                _show_address(self._tunnel)
                say(_("The public address has changed. Rooms carry on: send their new links."))
            else:
                say(_("The tunnel has closed. Asking cloudflared for another..."))


def _show_address(url: str) -> None:
    picture = io.StringIO()
    segno.make_qr(url).terminal(picture, compact=True, border=2)
    with suppress(UnicodeEncodeError):  # a console that has no block characters
        click.echo(f"\n{picture.getvalue()}")
    say(f"El Impostor: {url}", bold=True)
