"""The forms that every screen is full of. As Jinja macros they were a fifth of its rendering."""

from typing import NamedTuple

from markupsafe import Markup

from app.game.rules.actions import ACTIONS
from app.web.compiler import escape


class At(NamedTuple):
    """What every form needs to know."""

    url: str
    deal: int
    seat: str


def opening(at: At, action: str) -> Markup:
    """A form's start tag and hidden fields; the template closes it."""
    return Markup(_opening(at, action, at.seat, ""))


def button(
    at: At,
    action: str,
    label: str,
    style: str = "",
    enabled: bool = True,
    seat: str = "",
    request: str = "",
) -> Markup:
    # Not `disabled`: pressing it tells the player what is missing.
    state = "" if enabled else ' aria-disabled="true"'
    return Markup(
        f"{_opening(at, action, seat or at.seat, request)}"
        f'<button class="button {style}"{state}>{escape(label)}</button></form>'
    )


def _opening(at: At, action: str, seat: str, request: str) -> str:
    """Nothing here is typed by players. The id keeps a morph from turning one form into another."""
    name, hidden = action, ""
    if ACTIONS[action].per_deal:
        name, hidden = f"{action}-{at.deal}", f'<input type="hidden" name="deal" value="{at.deal}">'
    if seat:
        hidden += f'<input type="hidden" name="seat" value="{seat}">'
    if request:
        hidden += f'<input type="hidden" name="request" value="{request}">'
    return f'<form id="{name}{seat}{request}" method="post" action="{at.url}/{action}">{hidden}'
