"""The set-ups of the device that is asking."""

from app.game.rules.saved_setup import read_title
from app.game.rules.setup import Setup
from app.game.store.setups import Listed, size_of
from app.web.services import services
from app.web.visitor import visitor


def my_setups() -> list[Listed]:
    """Returns the last used first."""
    who = visitor()
    return [] if who.is_new else services().setups.owned_by(who.device)


def save_as_mine(setup: Setup, title: str, once: str) -> str:
    """Returns the new set-up's id. Both halves of a double tap bring the same `once`."""
    app, who, title = services(), visitor(), read_title(title)
    app.limits.setup_saved(size_of(setup))
    who.set_device_cookie()
    return app.setups.add(setup, title, who.device, f"{once} {title}")
