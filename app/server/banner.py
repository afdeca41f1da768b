"""What the terminal shows once the game is up."""

import io
from contextlib import suppress

import click
import segno

from app.config import IN_MEMORY, Config
from app.lan import is_loopback, lan_address
from app.terminal import _, say


def show(config: Config) -> None:
    everywhere = config.host in ("0.0.0.0", "::")
    host = (lan_address() or "localhost") if everywhere else config.host
    address = f"[{host}]" if ":" in host else host
    url = config.public_url or f"http://{address}:{config.port}"
    picture = io.StringIO()
    segno.make_qr(url).terminal(picture, compact=True, border=2)
    with suppress(UnicodeEncodeError):  # a console that has no block characters
        click.echo(f"\n{picture.getvalue()}")
    say(f"El Impostor: {url}", bold=True)
    if config.public_url:
        say(_("Open it, or scan the code."))
    elif is_loopback(host):
        say(_("Only this computer can open it. Phones need a network and --host 0.0.0.0."))
    else:
        say(_("Open it, or scan the code, on phones that are on the same Wi-Fi."))
    if not config.redis_url:
        say(IN_MEMORY)
    say(_("Ctrl-C stops the game."))
