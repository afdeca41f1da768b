"""Makes a move of a post. Two actions have work to do before their rule: a list, and a save."""

from msgspec.structs import replace

from app.game.rules.actions import ACTIONS, authorise
from app.game.rules.move import Move
from app.game.rules.options import Fields
from app.game.rules.room import Room
from app.game.rules.seats.choosing import require_no_round, setup_digest, setup_to_keep
from app.web.invites import own_address
from app.web.my_setups import save_as_mine
from app.web.posted_list import posted_list
from app.web.services import services
from app.web.visitor import visitor


def move_of(room: Room, action: str, fields: Fields) -> Move | None:
    """Returns None if the post turns out to ask for nothing."""
    who = visitor()
    if ACTIONS[action].is_entry:
        who.accept_entry_form()
    move = Move(action, who.device, fields, dialect=who.locale.dialect, address=own_address())
    if not ACTIONS[action].prepares:
        return move
    authorise(room, move)
    require_no_round(room)
    if ACTIONS[action].prepares == "link":
        return _saved(room, move)
    own_list = posted_list(room.setup, fields)
    return None if own_list is None else replace(move, own_list=own_list)


def _saved(room: Room, move: Move) -> Move | None:
    # A slow second tap comes from a form whose title has been cleared.
    if room.saved and not move.get("title") and services().setups.peek(room.saved):
        return None
    setup, digest = setup_to_keep(room).shared, setup_digest(room)
    return replace(move, saved=save_as_mine(setup, move.get("title"), digest), saved_digest=digest)
