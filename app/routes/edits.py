"""What each of the editor's forms does. It returns the set-up to show next, if there is one."""

import secrets
from collections.abc import Callable

from app.game.rules.move import Move
from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.saved_setup import MAX_TITLE, SavedSetup, read_title
from app.game.store.setups import size_of
from app.game.words import text
from app.web.my_setups import is_owner, save_as_mine
from app.web.posted_list import posted_list
from app.web.render.translation import gettext as _
from app.web.services import services
from app.web.visitor import visitor


def is_stale(saved: SavedSetup, form: Move) -> bool:
    return form.get("version") not in ("", str(saved.version))


def _retitle(saved: SavedSetup, form: Move) -> SavedSetup:
    title = read_title(form.get("title"))
    require(title, RoomRefusal.TITLE_BLANK)
    return _replace(saved, saved.but(title=title), form)


def _change_settings(saved: SavedSetup, form: Move) -> SavedSetup:
    setup, refusals = saved.setup.changed_by(form.fields, services().rooms.packs)
    if refusals and (is_stale(saved, form) or not form.get("partly")):
        raise next(iter(refusals.values()))
    return _replace(saved, saved.but(setup=setup), form)


def _replace_words(saved: SavedSetup, form: Move) -> SavedSetup:
    own_list = posted_list(saved.setup, form.fields)
    setup = saved.setup if own_list is None else saved.setup.with_list(own_list)
    return _replace(saved, saved.but(setup=setup), form)


def _replace(saved: SavedSetup, edited: SavedSetup, form: Move) -> SavedSetup:
    if edited == saved:  # as after the first half of a double tap
        return saved
    require(not is_stale(saved, form), RoomRefusal.SETUP_CHANGED)
    app = services()
    app.limits.setup_resized(size_of(saved.setup), size_of(edited.setup))
    return app.setups.replace(edited)


def _copy(saved: SavedSetup, form: Move) -> SavedSetup:
    require(not is_stale(saved, form), RoomRefusal.SETUP_CHANGED)
    visitor().accept_entry_form()
    title = saved.title and _("%(title)s (copy)") % {"title": saved.title}
    copy_id = save_as_mine(
        saved.setup if is_owner(saved) else saved.setup.shared,
        title if text.length(title) <= MAX_TITLE else saved.title,
        f"{saved.id} {saved.version} {form.get('once') or secrets.token_urlsafe()}",
    )
    return services().setups.open(copy_id)


def _delete(saved: SavedSetup, form: Move) -> None:
    require(not is_stale(saved, form), RoomRefusal.SETUP_CHANGED)
    services().setups.delete(saved)


EDITS: dict[str, Callable[[SavedSetup, Move], SavedSetup | None]] = {
    "title": _retitle,
    "settings": _change_settings,
    "words": _replace_words,
    "copy": _copy,
    "delete": _delete,
}
