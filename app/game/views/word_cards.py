"""The packs as cards, each with its size and a few of its words."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, islice
from typing import NamedTuple

from app.game.rules.settings import Settings
from app.game.rules.setup import GENERAL, Setup, default_categories, families, parts_of
from app.game.words.text import plain
from app.game.words.word import Pack, Packs, Word

EXAMPLES = 3


class WordCard(NamedTuple):
    id: str
    icon: str
    title: str
    size: int
    examples: tuple[str, ...]
    is_chosen: bool
    filters: tuple[Pack, ...] = ()  # the whole pack, and then its parts
    is_suited: bool = True  # to the kind of clue; if not, it is dealt only for want of one that is


class WordCards(NamedTuple):
    general: WordCard  # the default packs as one
    chosen: list[WordCard]  # but for those that `general` stands for
    for_fans: list[WordCard]
    in_general: list[WordCard]


def word_cards(settings: Settings, packs: Packs, language: str) -> WordCards:
    """Titles are in the reader's language, and examples in the room's."""
    defaults = default_categories(packs)
    has_general = set(defaults) <= set(settings.categories)
    cards = WordCards(
        _general(_words(settings, defaults, packs), settings, has_general), [], [], []
    )

    parts = {name: parts_of(name, packs, settings.words_in) for name in packs}
    filtered = set(chain(*parts.values()))
    for pack in sorted(packs.values(), key=lambda pack: plain(pack.title(language))):
        if pack.id in filtered:
            continue
        card = _card(pack, [packs[part] for part in parts[pack.id]], settings, packs, language)
        if card.is_chosen and not (pack.default and has_general):
            cards.chosen.append(card)
        else:
            (cards.in_general if pack.default else cards.for_fans).append(card)
    cards.for_fans.sort(key=lambda card: not card.filters)  # the most asked for, so on first sight
    return cards


def _general(words: list[Word], settings: Settings, is_chosen: bool) -> WordCard:
    """Its examples are the first word of each of its largest packs."""
    largest = Counter(word.pack for word in words).most_common(EXAMPLES)
    firsts = (next(word for word in words if word.pack == pack) for pack, _ in largest)
    return WordCard(GENERAL, "🎲", "", len(words), _examples(firsts, settings), is_chosen)


def _card(
    whole: Pack, parts: list[Pack], settings: Settings, packs: Packs, language: str
) -> WordCard:
    chosen = [pack for pack in (whole, *parts) if pack.id in settings.categories]
    shown = chosen[0] if len(chosen) == 1 else whole
    words = _words(settings, (shown.id,), packs)
    return WordCard(
        shown.id,
        whole.icon,
        whole.title(language),
        len(words),
        _examples(sorted(words, key=lambda word: word.is_hard), settings),
        is_chosen=bool(chosen),
        filters=(whole, *parts) if parts else (),
        is_suited=_all_suit(words, settings),
    )


def suited_count(settings: Settings, packs: Packs) -> int | None:
    """Returns how many words a kind of clue leaves to deal, if it picks among all those chosen."""
    if not settings.clue_kind.suits or not set(settings.categories) <= packs.keys():
        return None
    words = _words(settings, settings.categories, packs)
    return len(words) if _all_suit(words, settings) else 0


def _all_suit(words: list[Word], settings: Settings) -> bool:
    suits = settings.clue_kind.suits
    return suits is None or all(map(suits, words))


def _words(settings: Settings, categories: tuple[str, ...], packs: Packs) -> list[Word]:
    """Those that can be dealt: with a similar word, only those that have a partner."""
    words = Setup(settings.but(categories=categories)).pack_words(packs).values()
    return list(words if settings.mode == "classic" else chain(*families(words)))


def _examples(words: Iterable[Word], settings: Settings) -> tuple[str, ...]:
    return tuple(word.form(settings.language) for word in islice(words, EXAMPLES))
