"""The language that templates are drawn in, for Jinja's i18n extension.

Flask-Babel would need each catalogue compiled into a folder of its own before the game could start.
"""

from flask import g, render_template
from markupsafe import Markup

from app.game.rules.refusals import Refusal
from app.languages import language_of
from app.languages.texts import catalogue_of
from app.web.visitor import visitor


def language() -> str:
    return g.get("forced_language") or visitor().locale.language


def gettext(text: str) -> str:
    return catalogue_of(language()).gettext(text)


def ngettext(one: str, many: str, count: int) -> str:
    return catalogue_of(language()).ngettext(one, many, count)


def sentence(refusal: Refusal) -> str:
    return gettext(refusal.why.text) % refusal.details


def render_in(dialect: str, template: str, **values: object) -> Markup:
    """Draws a template in that language, whatever the visitor's is."""
    g.forced_language = language_of(dialect).code
    try:
        return Markup(render_template(template, **values))
    finally:
        del g.forced_language
