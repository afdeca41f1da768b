"""Sets up Flask's Jinja environment: translations, filters and what every template may use."""

from collections.abc import MutableMapping
from typing import Any

from flask import Flask
from flask.templating import Environment
from jinja2 import StrictUndefined
from werkzeug.local import LocalProxy

from app.game.rules.actions import ACTIONS
from app.game.rules.game_cards import GAME_CARDS, game_of
from app.game.rules.refusals import N_
from app.game.rules.settings import OPTIONS
from app.game.views.word_cards import suited_count, word_cards
from app.game.words.lists.limits import MAX_KB
from app.languages import LANGUAGES
from app.web.invites import origin
from app.web.posted_list import text_for_box
from app.web.render import filters, translation
from app.web.render.fragments import fragment
from app.web.services import Services
from app.web.visitor import visitor


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a ChainMap, and walking it takes a quarter of a screen's time."""
        return {**self.globals, **(d or {})}


def init_app(app: Flask, services: Services) -> None:
    app.jinja_environment = _Environment
    app.jinja_options = {
        "extensions": ["jinja2.ext.i18n"],
        "trim_blocks": True,
        "lstrip_blocks": True,
        "undefined": StrictUndefined,
    }
    jinja = app.jinja_env
    jinja.install_gettext_callables(translation.gettext, translation.ngettext, newstyle=True)  # type: ignore[attr-defined]
    jinja.filters.update(
        ago=filters.ago,
        clock=filters.clock,
        code=filters.code,
        faces=filters.faces,
        fit=filters.fit,
        in_turns=filters.in_turns,
        names=filters.names,
        sentence=translation.sentence,
        titled=filters.titled,
        who=filters.who,
    )
    jinja.globals.update(
        N_=N_,
        fragment=fragment,
        render_in=translation.render_in,
        locale=LocalProxy(lambda: visitor().locale),
        origin=LocalProxy(origin),
        refusal=None,
        actions=ACTIONS,
        all_options=OPTIONS,
        assets=services.assets,
        box_text=text_for_box,
        game_cards=GAME_CARDS,
        game_of=game_of,
        languages=LANGUAGES,
        list_kb=MAX_KB,
        packs=services.rooms.packs,
        suited_count=suited_count,
        word_cards=word_cards,
    )
