"""The privacy page. Its durations are the ones that the stores and the cookies use."""

import re

from flask import Response

from app.game.store import played, room_store, setups
from app.web.limits import LONGEST_SECONDS
from app.web.render.pages import page
from app.web.services import services
from app.web.visitor import COOKIE_SECONDS

_HOUR = 60 * 60
_DAY = 24 * _HOUR


def privacy_page() -> Response:
    config = services().config
    return page(
        "privacy.html",
        room_hours=room_store.LIFETIME_MS // 1000 // _HOUR,
        group_hours=room_store.GROUP_LIFETIME_MS // 1000 // _HOUR,
        played_days=played.LIFETIME_MS // 1000 // _DAY,
        setup_days=setups.LIFETIME_MS // 1000 // _DAY,
        address_hours=LONGEST_SECONDS // _HOUR if config.rate_limits else 0,
        cookie_days=COOKIE_SECONDS // _DAY,
        is_shared=config.share,
        contact=config.contact,
        contact_link=_link_to(config.contact),
    )


def _link_to(contact: str) -> str:
    if re.fullmatch(r"(https?://|mailto:)\S+", contact):
        return contact
    return f"mailto:{contact}" if re.fullmatch(r"[\w.+-]+@[\w.-]+", contact) else ""
