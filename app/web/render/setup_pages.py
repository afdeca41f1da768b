"""The pages of a set-up's owner: the list of this device's, and the editor of one."""

import secrets

from flask import Response, request

from app.game.rules.refusals import Refusal
from app.game.rules.saved_setup import SavedSetup
from app.game.views.chooser import chooser_of
from app.game.views.options import list_panel
from app.web.my_setups import my_setups
from app.web.render.form_context import FormContext, Typed
from app.web.render.pages import page
from app.web.visitor import visitor
from app.web.way_back import own_group


def my_setups_page(refusal: Refusal | None = None) -> Response:
    who, once = visitor(), secrets.token_urlsafe(6)
    who.set_device_cookie()
    return page(
        "my_setups/list.html",
        refusal,
        setups=my_setups(),
        name=who.last_name,
        once=once,
        own_group=own_group(),
    )


def editor_screen(
    saved: SavedSetup, refusal: Refusal | None = None, typed: Typed | None = None
) -> Response:
    """Returns the whole page or, for htmx, just the screen."""
    who = visitor()
    who.set_device_cookie()  # an owner's must last
    return page(
        "my_setups/reply.html" if who.is_htmx else "my_setups/editor.html",
        refusal,
        saved=saved,
        chooser=chooser_of(saved.setup),
        list_panel=list_panel(saved.setup),
        form=FormContext(typed=typed, opened=request.args.get("open", "")[:20], with_list=True),
        once=secrets.token_urlsafe(6),
    )
