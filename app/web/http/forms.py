"""Reads a posted form, within the size limit."""

from flask import request
from werkzeug.exceptions import RequestEntityTooLarge

from app.game.rules.refusals import Refusal, Why
from app.web.services import services


def posted() -> dict[str, list[str]]:
    try:
        fields = request.form.to_dict(flat=False)
        if request.content_length is None:
            request.stream.read(1)  # a chunked body is cut at the limit, and raises only past it
    except RequestEntityTooLarge:
        raise Refusal(Why.TOO_BIG, most=services().config.max_request_kb) from None
    return fields
