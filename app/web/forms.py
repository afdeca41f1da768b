"""Reads a posted form, within the size limit."""

from flask import g, request
from werkzeug.exceptions import RequestEntityTooLarge

from app.config import Config
from app.game.rules.refusals import Refusal, RoomRefusal
from app.game.words.lists.limits import MAX_KB
from app.web.bodies import read_whole_body
from app.web.services import services

# Percent-encoding can triple a list. The reader then holds it to its true limit.
_LIST_BYTES = (3 * MAX_KB + 64) * 1024


def posted(*, is_list: bool = False) -> dict[str, list[str]]:
    if "posted" not in g:
        g.posted = _read_form(is_list)
    return dict(g.posted)


def _read_form(is_list: bool) -> dict[str, list[str]]:
    most = services().config.max_request_kb
    # An operator who has lowered the limit means it for lists too.
    if is_list and most >= Config.max_request_kb:
        most = MAX_KB
        request.max_content_length = request.max_form_memory_size = _LIST_BYTES
    try:
        read_whole_body()
        return request.form.to_dict(flat=False)
    except RequestEntityTooLarge:
        raise Refusal(RoomRefusal.TOO_BIG, most=most) from None
