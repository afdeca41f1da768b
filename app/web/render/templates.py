"""One Jinja environment a language. They need no request, as streams render outside any."""

import io
import re
from collections.abc import Iterable
from functools import lru_cache, partial
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import get_args

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from app.config import Config
from app.game.rules.refusals import Refusal
from app.game.rules.room import Face
from app.game.rules.round.polls import GUESS_MS
from app.game.rules.word import Packs
from app.game.views.base import Language
from app.game.views.roster import Roster
from app.web.buttons import button, opening
from app.web.compiler import LeanEnvironment, escape
from app.web.render.assets import Assets

_APP = Path(__file__).parents[2]
_SOUNDS_LIKE_I = re.compile(r"<bdi>h?[ií](?![aeou])", re.IGNORECASE)


class _OneLine(FileSystemLoader):
    """Drops indentation and line breaks, each of which would cost a `data:` line in a stream."""

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:  # type: ignore[override]
        source, path, _ = super().get_source(environment, template)
        between_tags = re.sub(r"(?<=[>}])\s*\n\s*(?=[<{])", "", source)
        return re.sub(r"\s*\n\s*", " ", between_tags).strip(), path, None


class Templates:
    def __init__(self, assets: Assets, packs: Packs, config: Config) -> None:
        self._catalogues = {language: _catalogue(language) for language in get_args(Language)}
        self._environments = {
            language: _environment(language, catalogue)
            for language, catalogue in self._catalogues.items()
        }
        for environment in self._environments.values():
            environment.globals.update(assets=assets, packs=packs, max_kb=config.max_request_kb)
        self.roster = lru_cache(maxsize=256)(self._roster)

    def render(self, name: str, language: Language, /, **values: object) -> str:
        return self._environments[language].get_template(name).render(values)

    def _roster(self, roster: Roster, language: Language) -> Markup:
        return Markup(self.render("room/roster.html", language, roster=roster))

    def sentence(self, refusal: Refusal, language: Language) -> str:
        return self._catalogues[language].gettext(refusal.why.text) % refusal.details


def _catalogue(language: Language) -> NullTranslations:
    if language == "en":  # the language of the source
        return NullTranslations()
    compiled = io.BytesIO()
    with (_APP / "translations" / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)


def _environment(language: Language, catalogue: NullTranslations) -> Environment:
    environment = LeanEnvironment(
        catalogue,
        loader=_OneLine(_APP / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
    )
    environment.globals.update(
        language=language, guess_seconds=GUESS_MS // 1000, button=button, opening=opening
    )
    environment.filters.update(
        who=_who, names=partial(_names, language), clock=_clock, fit=_fit, code=_code
    )
    return environment


def _who(person: Face | str) -> Markup:
    """Isolated, so that a right-to-left name does not reorder the sentence around it."""
    return Markup(_isolated(person))


def _isolated(person: Face | str) -> str:
    return f"<bdi>{escape(person if isinstance(person, str) else person.name)}</bdi>"


def _names(language: Language, people: Iterable[Face | str]) -> Markup:
    *others, last = map(_isolated, people)
    if not others:
        return Markup(last)
    joiner = "and" if language == "en" else "e" if _SOUNDS_LIKE_I.match(last) else "y"
    return Markup(f"{', '.join(others)} {joiner} {last}")


def _code(code: str) -> Markup:
    halves = f"<span>{escape(code[:3])}</span> <span>{escape(code[3:])}</span>"
    return Markup(f'<b class="code" translate="no">{halves}</b>')


def _clock(ms: int) -> str:
    minutes, seconds = divmod(-(-ms // 1000), 60)
    return f"{minutes}:{seconds:02}"


def _fit(text: str) -> str:
    """The size class that keeps a word whole on a narrow card."""
    longest = max(map(len, text.split()), default=0)
    return (
        "long" if longest > 12 or len(text) > 24 else "mid" if longest > 8 or len(text) > 16 else ""
    )
