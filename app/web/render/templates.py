"""One Jinja environment a language. They need no request, as streams render outside any."""

import re
from collections.abc import Callable, Mapping
from functools import cache, partial
from gettext import NullTranslations
from pathlib import Path
from typing import Any, get_args

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup, escape

from app.catalogues import catalogue_of
from app.config import Config
from app.game.rules.actions import ACTIONS
from app.game.rules.presets import presets
from app.game.rules.refusals import N_, Refusal
from app.game.rules.round.guess import GUESS_MS
from app.game.rules.settings import OPTIONS
from app.game.rules.word import Packs
from app.game.views.base import Language
from app.game.words.bringing import box_text
from app.game.words.lists import MOST_KB
from app.web.render import filters
from app.web.render.assets import Assets
from app.web.render.regions import CODE, INSIDE

_APP = Path(__file__).parents[2]


class _OneLine(Extension):
    """Drops indentation and line breaks, each of which would cost a `data:` line in a stream."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        between_tags = re.sub(r"(?<=[>}])\s*\n\s*(?=[<{])", "", source)
        return re.sub(r"\s*\n\s*", " ", between_tags).strip()


class Templates:
    def __init__(self, assets: Assets, packs: Packs, config: Config) -> None:
        self._catalogues = {language: catalogue_of(language) for language in get_args(Language)}
        self._environments = {
            language: _environment(language, catalogue)
            for language, catalogue in self._catalogues.items()
        }
        for environment in self._environments.values():
            environment.globals.update(
                assets=assets, packs=packs, presets=presets(packs), contact=config.contact
            )
        self.macros = cache(self._macros)

    def render(self, name: str, language: Language, /, **values: object) -> str:
        return self._environments[language].get_template(name).render(values)

    def _macros(self, language: Language) -> Callable[[str], Any]:
        """Gives the macros of a template, by its name."""
        return cache(lambda name: self._environments[language].get_template(name).module)

    def sentence(self, refusal: Refusal, language: Language) -> str:
        return self._catalogues[language].gettext(refusal.why.text) % refusal.details


def _filled(text: str, blanks: Mapping[str, object]) -> Markup:
    """Texts are ours and trusted; what fills their blanks is not."""
    return Markup(text % {name: escape(value) for name, value in blanks.items()})


def _environment(language: Language, catalogue: NullTranslations) -> Environment:
    @cache
    def translated(text: str) -> Markup:
        return Markup(catalogue.gettext(text))

    def gettext(text: str, /, **blanks: object) -> Markup:
        return _filled(catalogue.gettext(text), blanks) if blanks else translated(text)

    def ngettext(one: str, many: str, num: int, /, **blanks: object) -> Markup:
        return _filled(catalogue.ngettext(one, many, num), {"num": num, **blanks})

    environment = Environment(
        loader=FileSystemLoader(_APP / "templates"),
        extensions=[_OneLine],
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
    )
    environment.globals.update(
        _=gettext,
        N_=N_,
        inside=INSIDE,
        room_code=CODE,
        ngettext=ngettext,
        language=language,
        guess_seconds=GUESS_MS // 1000,
        all_options=OPTIONS,
        box_text=box_text,
        list_kb=MOST_KB,
        stepped_actions=frozenset(name for name, action in ACTIONS.items() if action.in_step),
    )
    environment.filters.update(
        who=filters.who,
        names=partial(filters.names, language),
        clock=filters.clock,
        fit=filters.fit,
        code=filters.code,
        in_one_line=filters.in_one_line,
    )
    return environment
