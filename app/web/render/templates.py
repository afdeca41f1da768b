"""One Jinja environment a language. They need no request, as streams render outside any."""

import re
from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from types import CodeType
from typing import Any

from jinja2 import BytecodeCache, Environment, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket
from jinja2.ext import Extension
from markupsafe import Markup, escape

from app.config import Config
from app.game.rules.actions import ACTIONS
from app.game.rules.presets import presets
from app.game.rules.refusals import N_, Refusal
from app.game.rules.round.guess import GUESS_MS
from app.game.rules.settings import OPTIONS
from app.game.words.lists.reading import MAX_KB
from app.game.words.lists.upload import box_text
from app.game.words.word import Packs
from app.languages import LANGUAGES
from app.languages.texts import catalogue_of
from app.web.render import filters
from app.web.render.assets import Assets
from app.web.render.regions import CODE, INSIDE

_APP = Path(__file__).parents[2]


class _OneLine(Extension):
    """Drops indentation and line breaks, each of which would cost a `data:` line in a stream."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        between_tags = re.sub(r"(?<=[>}])\s*\n\s*(?=[<{])", "", source)
        return re.sub(r"\s*\n\s*", " ", between_tags).strip()


class _Compiled(BytecodeCache):
    """A template compiles to the same code in every language."""

    def __init__(self) -> None:
        self._code: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, bucket.checksum] = bucket.code


_COMPILED = _Compiled()


class Templates:
    """A language is loaded when someone first reads it."""

    def __init__(self, assets: Assets, packs: Packs, config: Config) -> None:
        shared = {
            "assets": assets,
            "packs": packs,
            "presets": presets(packs),
            "contact": config.contact,
        }
        self._environment = cache(partial(_environment, shared=shared))
        self.macros = cache(self._macros)

    def render(self, name: str, language: str, /, **values: object) -> str:
        return self._environment(language).get_template(name).render(values)

    def _macros(self, language: str) -> Callable[[str], Any]:
        """Gives the macros of a template, by its name."""
        return cache(lambda name: self._environment(language).get_template(name).module)

    def sentence(self, refusal: Refusal, language: str) -> str:
        return catalogue_of(language).gettext(refusal.why.text) % refusal.details


def _filled(text: str, blanks: Mapping[str, object]) -> Markup:
    """Texts are ours and trusted; what fills their blanks is not."""
    return Markup(text % {name: escape(value) for name, value in blanks.items()})


def _environment(language: str, shared: Mapping[str, object]) -> Environment:
    catalogue = catalogue_of(language)

    @cache
    def translated(text: str) -> Markup:
        return Markup(catalogue.gettext(text))

    def gettext(text: str, /, **blanks: object) -> Markup:
        return _filled(catalogue.gettext(text), blanks) if blanks else translated(text)

    def ngettext(one: str, many: str, num: int, /, **blanks: object) -> Markup:
        return _filled(catalogue.ngettext(one, many, num), {"num": num, **blanks})

    environment = Environment(
        loader=FileSystemLoader([_APP / "templates", _APP / "groups/templates"]),
        extensions=[_OneLine],
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        bytecode_cache=_COMPILED,
    )
    environment.globals.update(
        shared,
        _=gettext,
        N_=N_,
        inside=INSIDE,
        room_code=CODE,
        ngettext=ngettext,
        language=language,
        languages=LANGUAGES,
        guess_seconds=GUESS_MS // 1000,
        all_options=OPTIONS,
        box_text=box_text,
        list_kb=MAX_KB,
        stepped_actions=frozenset(name for name, action in ACTIONS.items() if action.in_step),
    )
    environment.filters.update(
        titled=partial(filters.titled, language),
        who=filters.who,
        names=partial(filters.names, language),
        clock=filters.clock,
        fit=filters.fit,
        code=filters.code,
        in_one_line=filters.in_one_line,
    )
    return environment
