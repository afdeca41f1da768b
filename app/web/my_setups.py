"""The set-ups of the device that is asking."""

from contextlib import suppress
from secrets import compare_digest

from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.saved_setup import SavedSetup, read_title
from app.game.rules.setup import Setup
from app.game.store.backends import StoreDown
from app.game.store.setups import Listed, size_of
from app.web.services import services
from app.web.visitor import visitor


def my_setups() -> list[Listed]:
    """Returns the last used first."""
    who = visitor()
    return [] if who.is_new else services().setups.owned_by(who.device)


def has_setups() -> bool:
    """The home page asks this, and opens even while the store is down."""
    with suppress(StoreDown):
        return bool(my_setups())
    return False


def save_as_mine(setup: Setup, title: str, once: str) -> str:
    """Returns the new set-up's id. Both halves of a double tap bring the same `once`."""
    app, who, title = services(), visitor(), read_title(title)
    app.limits.setup_saved(size_of(setup))
    who.set_device_cookie()
    return app.setups.add(setup, title, who.device, f"{once} {title}")


def is_owner(saved: SavedSetup) -> bool:
    return services().setups.is_owner(visitor().device, saved)


def require_owner(saved: SavedSetup) -> None:
    require(is_owner(saved), RoomRefusal.NOT_OWNER)


def take_key(saved: SavedSetup, key: str) -> None:
    """With the right key, this device becomes an owner."""
    app, who = services(), visitor()
    if saved.key and compare_digest(key.encode(), saved.key.encode()) and not is_owner(saved):
        app.limits.setup_saved(0)  # a keyring takes space too
        app.setups.add_owner(who.device, saved)
        who.set_device_cookie()
