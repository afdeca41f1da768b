"""Everyone's words: players add their own between rounds, and each is played once."""

from app.game.rules.move import Move, World, actor
from app.game.rules.refusals import N_, Kind, Reason, RoomRefusal, require
from app.game.rules.room import IN_ROUND, MIN_PLAYERS, Player, Room
from app.game.state import Face
from app.game.words import text
from app.game.words.word import EVERYONE, LONGEST_WORD, AddedWord, Word, own_word

MAX_WORDS = 10  # of each player


class WordRefusal(Reason):
    WORD_BLANK = Kind.BAD_VALUE, N_("Type a word first.")
    WORD_LONG = Kind.BAD_VALUE, N_("That word is too long. Use %(most)s characters at most.")
    WORD_PLAYED = Kind.BAD_VALUE, N_("That word has already been played. Think of another.")
    WORD_ALIKE = Kind.BAD_VALUE, N_("That counts as “%(word)s”, which you already have.")
    TOO_MANY_WORDS = Kind.UNTIMELY, N_("You already have %(most)s words. Drop one to add another.")
    NEEDS_WORDS = Kind.UNTIMELY, N_("There is no word to play. Everyone, add some more.")


def add_word(room: Room, move: Move, world: World) -> Room:
    player, typed = _writer(room, move), text.clean(move.get("word"))
    require(text.length(typed) <= LONGEST_WORD, WordRefusal.WORD_LONG, most=LONGEST_WORD)
    key = text.fold(typed)
    if not typed and move.get("done"):
        return room
    require(key, WordRefusal.WORD_BLANK)
    if had := next((word.text for word in player.readable_words if word.key == key), ""):
        require(had.casefold() == typed.casefold(), WordRefusal.WORD_ALIKE, word=had)
        return room
    require(all(recap.word.key != key for recap in room.history), WordRefusal.WORD_PLAYED)
    require(len(player.words) < MAX_WORDS, WordRefusal.TOO_MANY_WORDS, most=MAX_WORDS)
    return room.with_player(player.but(words=(*player.words, AddedWord(key, typed, move.device))))


def drop_word(room: Room, move: Move, world: World) -> Room:
    player, key = _writer(room, move), text.fold(move.get("word"))
    dropped = [word for word in player.readable_words if word.key == key]
    return room.with_player(player.but(words=tuple(w for w in player.words if w not in dropped)))


def _writer(room: Room, move: Move) -> Player:
    require(room.phase not in IN_ROUND, RoomRefusal.BETWEEN_ROUNDS)
    return actor(room, move)


def is_asking_for_words(room: Room) -> bool:
    return room.phase not in IN_ROUND and EVERYONE in room.as_played.categories


def lacks_words(room: Room) -> bool:
    """Says whether the next deal must wait until someone adds a word."""
    if not is_asking_for_words(room) or len(room.settings.categories) > 1:
        return False
    if len(room.active) < MIN_PLAYERS:  # who can be an impostor is not known yet
        return not any(player.words for player in room.players)
    return not _playable(room)


def _playable(room: Room) -> list[AddedWord]:
    """Returns each word once, without those that leave too few who could be an impostor."""
    words = {word.key: word for player in room.players for word in player.words}
    written = [{word.key for word in player.words} for player in room.active]
    impostors = room.settings.as_played(len(written)).impostors
    return [w for w in words.values() if sum(w.key not in keys for keys in written) >= impostors]


def draw_added(room: Room, world: World) -> tuple[Room, Word, tuple[Face, ...]] | None:
    """Returns the room without the word, the word and its authors; None leaves it to the packs."""
    categories = room.settings.as_played().categories
    if EVERYONE not in categories:
        return None
    if not (playable := _playable(room)):
        require(len(categories) > 1, WordRefusal.NEEDS_WORDS)
        return None
    drawn = world.dice.choice(playable)

    def without_it(player: Player) -> Player:
        return player.but(words=tuple(word for word in player.words if word.key != drawn.key))

    authors = tuple(player.face for player in room.players if without_it(player) != player)
    players, away = (tuple(map(without_it, seats)) for seats in (room.players, room.away))
    return room.but(players=players, away=away), own_word(drawn.text), authors
