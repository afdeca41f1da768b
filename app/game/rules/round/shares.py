"""The tables of a group sit in one room, so each starts with words that no other is dealt."""

from random import Random

from app.game.rules.room import Room
from app.game.rules.setup import families
from app.game.words.word import Packs


def neighbours_words(room: Room, packs: Packs) -> set[str]:
    """Returns the keys of the words outside this table's share; none, if it has no share."""
    share = room.table.share if room.table else None
    if share is None:
        return set()
    lots, played = sorted(_lots(room, packs)), set(room.used_before)
    Random(share.seed).shuffle(lots)
    lots.sort(key=played.issuperset)  # so that the fresh ones are spread evenly too
    own = lots[share.first :: share.out_of]
    return set().union(*lots).difference(*own)


def _lots(room: Room, packs: Packs) -> set[tuple[str, ...]]:
    """Words that are dealt together must go to the same table."""
    setup = room.setup.as_played
    words = setup.pack_words(packs).values()
    if setup.settings.deals_pairs:
        return {tuple(word.key for word in lot) for lot in (*families(words), *setup.pairs)}
    return {(word.key,) for word in (*words, *setup.own_cards)}
