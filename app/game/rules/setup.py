"""What will be played: the settings and the host's own words. It needs no room to be checked."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Self

from app.game.rules.game_cards import GAME_CARDS, game_of, without_what_was_brought
from app.game.rules.list_notes import ListNote
from app.game.rules.options import Fields, one_of
from app.game.rules.own_list import NO_LIST, OwnList
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.rules.settings import OPTIONS, Settings
from app.game.state import State
from app.game.words.word import CUSTOM, EVERYONE, Dialect, Packs, Pair, Word

GENERAL = "*"  # in place of a pack: all the default ones


class Setup(State, frozen=True):
    settings: Settings
    own_list: OwnList = NO_LIST
    before_game: Settings | None = None  # as they were until a game's card brought its own

    @classmethod
    def default(cls, language: Dialect, packs: Packs) -> Self:
        return cls(Settings(language=language, categories=default_categories(packs)))

    def with_settings(self, **changes: object) -> Self:
        return self.but(settings=self.settings.but(**changes))

    def changed_by(self, form: Fields, packs: Packs) -> tuple[Self, dict[str, Refusal]]:
        """Returns it with those of a form's choices that can be played, and why not the others.

        A tapped card, which is sent as `game`, `only` or `part`, wins over the form's options.
        """
        if only := form.get("only"):
            form = {**form, "categories": default_categories(packs) if GENERAL in only else only}
        elif part := form.get("part"):
            form = {
                **form,
                "categories": self._filtered(form.get("categories", ()), part[0], packs),
            }
        setup, refusals = self._with_options(form, packs)
        if game := form.get("game"):
            try:
                setup = setup._with_game(game[0], packs)
            except Refusal as refusal:
                refusals["game"] = refusal
        return setup, refusals

    def _filtered(self, ticked: Sequence[str], part: str, packs: Packs) -> list[str]:
        """A card's filter changes only that card in a mix. One that is in none is played alone."""
        cards = ([whole, *parts_of(whole, packs, self.settings.words_in)] for whole in packs)
        card = next((ids for ids in cards if len(ids) > 1 and part in ids), [])
        others = [category for category in ticked if category not in card]
        return [*others, part] if len(others) < len(ticked) else [part]

    def _with_game(self, name: str, packs: Packs) -> Self:
        card = GAME_CARDS[one_of(name, GAME_CARDS)]
        if card == game_of(self.settings):
            setup = self.with_settings(**card.marks)
        else:
            own = without_what_was_brought(self.settings, self.before_game)
            setup = self.but(
                settings=own.but(**card.values), before_game=own if card.brings else None
            )
        return setup.checked_for_pairs(packs)

    def checked_for_pairs(self, packs: Packs) -> Self:
        if why := self._lacks_pairs(packs):
            raise Refusal(why)
        return self

    def _with_options(self, form: Fields, packs: Packs) -> tuple[Self, dict[str, Refusal]]:
        values, refusals = {}, {}
        for name, option in OPTIONS.items():
            try:
                values[name] = option.read(form.get(name), getattr(self.settings, name))
            except Refusal as refusal:
                refusals[name] = refusal
        setup = self.with_settings(**values)
        try:
            setup = setup.with_settings(categories=setup._checked_categories(packs))
        except Refusal as refusal:
            refusals["categories"] = refusal
            setup = setup.with_settings(categories=self.settings.categories)
        if why := setup._lacks_pairs(packs):
            before = {name: getattr(self.settings, name) for name in ("categories", "mode")}
            blamed = "categories" if before["mode"] == setup.settings.mode else "mode"
            refusals[blamed] = Refusal(why)
            setup = setup.with_settings(**{blamed: before[blamed]})
            if setup._lacks_pairs(packs):
                setup = setup.with_settings(**before)
        return setup, refusals

    def _checked_categories(self, packs: Packs) -> tuple[str, ...]:
        known = [*packs, CUSTOM, EVERYONE]
        ticked = {one_of(category, known) for category in self.settings.categories}
        require(ticked, RoomRefusal.NO_CATEGORY)
        require(self.own_list.words or CUSTOM not in ticked, RoomRefusal.NO_OWN_WORDS)
        return tuple(category for category in known if category in ticked)

    def _lacks_pairs(self, packs: Packs) -> RoomRefusal | None:
        if self.settings.mode == "classic" or EVERYONE in self.settings.categories:
            return None
        if CUSTOM in self.settings.categories:
            return None if self.own_list.has_pairs else RoomRefusal.SIMILAR_OWN
        return None if families(self.pack_words(packs).values()) else RoomRefusal.NO_FAMILIES

    def with_list(self, new: OwnList) -> Self:
        """Whoever brings a list expects to play it, with its hints, and is told what that took."""
        old, settings, notes = self.own_list, self.settings, list(new.notes)
        if CUSTOM not in settings.categories:
            settings = settings.but(categories=(CUSTOM,))
        if settings.mode != "classic" and not new.has_pairs:
            settings = settings.but(mode="classic")
            notes.append(ListNote("set_classic"))
        were_turned_off = old.has_hints and old.is_mostly_in(new.source)
        if new.has_hints and settings.hint != "word" and not were_turned_off:
            settings = settings.but(hint="word")
            notes.append(ListNote("hints_on"))
        elif old.has_hints and not new.has_hints and settings.hint == "word":
            settings = settings.but(hint="none") if len(settings.categories) == 1 else settings
        is_repeat = settings == self.settings and new == old.but(notes=new.notes)
        noted = new.but(notes=tuple(notes))
        return self if is_repeat else self.but(settings=settings, own_list=noted)

    def playable(self, packs: Packs) -> Self:
        """Drops the categories that are no longer there, and a mode that needed their pairs."""
        there = [*packs, EVERYONE, CUSTOM] if self.own_list.words else [*packs, EVERYONE]
        left = tuple(category for category in self.settings.categories if category in there)
        setup = self.with_settings(categories=left or default_categories(packs))
        return setup.with_settings(mode="classic") if setup._lacks_pairs(packs) else setup

    @property
    def shared(self) -> Self:
        """A link gives only the words in play: an unused column may hold what is private."""
        is_played = CUSTOM in self.settings.categories
        return type(self)(self.settings, OwnList(self.own_list.words) if is_played else NO_LIST)

    @property
    def as_played(self) -> Self:
        return self.but(settings=self.settings.as_played())

    @property
    def pairs(self) -> Sequence[Pair]:
        """These come ready made, with the kind of clue or the own list."""
        of_kind = self.settings.clue_kind.pairs
        return of_kind(self.settings.words_in) if of_kind else self.own_pairs

    @property
    def own_pairs(self) -> tuple[Pair, ...]:
        is_played = CUSTOM in self.settings.categories and self.settings.mode != "classic"
        return self.own_list.pairs if is_played else ()

    @property
    def own_cards(self) -> tuple[Word, ...]:
        """The own words that can be dealt."""
        if CUSTOM in self.settings.categories and self.settings.mode == "classic":
            return self.own_list.words
        return tuple(chain.from_iterable(self.own_pairs))

    @property
    def own_rows_in_play(self) -> int:
        played = self.as_played
        return len(played.own_pairs or played.own_cards)

    def chosen_packs(self, packs: Packs) -> Packs:
        # An operator may have withdrawn a pack since it was chosen.
        return {name: packs[name] for name in self.settings.categories if name in packs}

    def pack_words(self, packs: Packs) -> dict[str, Word]:
        """By key, so each concept once."""
        words: dict[str, Word] = {}
        for pack in self.chosen_packs(packs).values():
            words.update(pack.words(self.settings.words_in))
        if self.settings.skip_hard:
            words = {key: word for key, word in words.items() if not word.is_hard}
        return self._suited_to_the_clues(words) or words

    def _suited_to_the_clues(self, words: dict[str, Word]) -> dict[str, Word]:
        """Returns nothing if no round could be dealt from them."""
        suits = self.settings.clue_kind.suits
        suited = {key: word for key, word in words.items() if suits(word)} if suits else {}
        return suited if self.settings.mode == "classic" or families(suited.values()) else {}


def families(words: Iterable[Word]) -> list[list[Word]]:
    """The groups that can give a word and a similar one."""
    groups: dict[tuple[str, str], list[Word]] = defaultdict(list)
    for word in words:
        groups[word.pack, word.family].append(word)
    return [group for group in groups.values() if len(group) > 1]


def parts_of(whole: str, packs: Packs, language: str) -> list[str]:
    """Returns the packs that are named after this one, and have only words of it."""
    named = (name for name in packs if name.startswith(f"{whole}-"))
    return [
        n for n in named if packs[n].words(language).keys() <= packs[whole].words(language).keys()
    ]


def default_categories(packs: Packs) -> tuple[str, ...]:
    return tuple(pack.id for pack in packs.values() if pack.default)
