"""What will be played: the settings and the host's own words. It needs no room to be checked."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Self

from app.game.rules.options import Fields, one_of
from app.game.rules.refusals import Why, require
from app.game.rules.settings import Settings
from app.game.rules.state import State
from app.game.rules.word import CUSTOM, Dialect, Pack, Packs, Word


class Setup(State, frozen=True):
    settings: Settings
    own_words: tuple[Word, ...] = ()

    @classmethod
    def default(cls, language: Dialect, packs: Packs) -> Self:
        return cls(Settings(language=language, categories=_default_categories(packs)))

    def changed_by(self, form: Fields, packs: Packs) -> Self:
        """With the options in a form, or a `Refusal` if that could not be played."""
        settings = self.settings.changed_by(form)
        known = [*packs, CUSTOM]
        ticked = {one_of(category, known) for category in settings.categories}
        in_order = tuple(category for category in known if category in ticked)
        setup = self.but(settings=settings.but(categories=in_order))
        setup.check(packs)
        return setup

    def check(self, packs: Packs) -> None:
        settings = self.settings
        require(settings.categories, Why.NO_CATEGORY)
        if CUSTOM in settings.categories:
            require(self.own_words, Why.NO_OWN_WORDS)
            require(settings.mode == "classic", Why.SIMILAR_OWN)
        if settings.mode != "classic":
            require(families(self.words(packs)), Why.NO_FAMILIES)

    def with_own_words(self, words: tuple[Word, ...]) -> Self:
        settings = self.settings
        if CUSTOM not in settings.categories and settings.mode == "classic":
            # Whoever brings a list expects to play it, not to meet it once in a hundred rounds.
            settings = settings.but(categories=(CUSTOM,))
        return self.but(settings=settings, own_words=words)

    def without_own_words(self, packs: Packs) -> Self:
        settings = self.settings
        if CUSTOM in settings.categories:
            settings = settings.but(categories=_default_categories(packs))
        return self.but(settings=settings, own_words=())

    @property
    def own_words_in_play(self) -> tuple[Word, ...]:
        return self.own_words if CUSTOM in self.settings.categories else ()

    def chosen_packs(self, packs: Packs) -> list[Pack]:
        # An operator may have withdrawn a pack since it was chosen.
        return [packs[category] for category in self.settings.categories if category in packs]

    def words(self, packs: Packs) -> list[Word]:
        """All that can be dealt, each concept once."""
        words = {word.key: word for pack in self.chosen_packs(packs) for word in pack.words}
        words.update((word.key, word) for word in self.own_words_in_play)
        return list(words.values())


def families(words: Iterable[Word]) -> list[list[Word]]:
    """The groups that can give a word and a similar one."""
    groups: dict[tuple[str, str], list[Word]] = defaultdict(list)
    for word in words:
        groups[word.pack, word.family].append(word)
    return [group for group in groups.values() if len(group) > 1]


def _default_categories(packs: Packs) -> tuple[str, ...]:
    return tuple(pack.id for pack in packs.values() if pack.default)
