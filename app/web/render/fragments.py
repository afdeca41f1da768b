"""The fragment cache: a template that is given equal views is drawn once for all who read it."""

from functools import lru_cache

from flask import render_template, request
from markupsafe import Markup

from app.web.render.form_context import FormContext
from app.web.render.translation import language

_MAX_FRAGMENTS = 8192  # a room in play has about twenty


def fragment(template: str, **views: object) -> Markup:
    """Like `include`, but the template sees only these views, which are the cache's key.

    Of the request, it may depend only on the language and on `url_for`.
    """
    form = views.get("form")
    if isinstance(form, FormContext) and form.typed:  # a refused form is shown once, and not kept
        return Markup(render_template(template, **views))
    return _cached(template, language(), request.script_root, **views)


@lru_cache(maxsize=_MAX_FRAGMENTS)
def _cached(template: str, language: str, script_root: str, /, **views: object) -> Markup:
    return Markup(render_template(template, **views))
