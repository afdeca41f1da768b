"""The terminal shows the game's address and its QR code."""

import io

import segno

from app.command.output import say
from app.config import Config
from app.game.store.file_url import path_in
from app.lan import is_everywhere, is_loopback, lan_address, netloc
from app.terminal import _


def show(config: Config, tunnel: str = "", *, may_sleep: bool = False) -> None:
    host = (lan_address() or "localhost") if is_everywhere(config.host) else config.host
    _show_address(tunnel or config.public_url or f"http://{netloc(host, config.port)}")
    if tunnel:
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
    if may_sleep:
        say(_("The game cannot keep this computer awake. If it is a laptop, turn its sleep off."))
    say(_("Ctrl-C stops the game."))


def show_tunnel_change(address: str) -> None:
    if address:
        _show_address(address)
        say(_("The public address has changed. Rooms carry on: send their new links."))
    else:
        say(_("The tunnel has closed. Asking cloudflared for another..."))


def _show_address(url: str) -> None:
    picture = io.StringIO()
    segno.make_qr(url).terminal(picture, compact=True, border=2)
    say(f"\n{picture.getvalue()}")
    say(f"El Impostor: {url}", bold=True)
