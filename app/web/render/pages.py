"""A template as a response."""

from flask import Response, render_template, request

from app.game.rules.refusals import Refusal
from app.web.services import services


def page(template: str, refusal: Refusal | None = None, /, **values: object) -> Response:
    """With a refusal, the page has its status and says why."""
    html = render_template(template, refusal=refusal, **values)
    response = Response(html, refusal.why.kind.value if refusal else 200)
    if template.startswith("door/") and request.method == "POST":
        # Kept for the history: without JavaScript, going back to it would ask to post it again.
        response.headers["Cache-Control"] = "private, no-cache"
    return response


def framed_page(template: str, /, **values: object) -> Response:
    """Like `page`, but the game's own pages may show it in a frame."""
    response = Response(render_template(template, **values))
    policy = services().assets.policy.replace("frame-ancestors 'none'", "frame-ancestors 'self'")
    response.headers["Content-Security-Policy"] = policy
    return response
