"""A group's table keeps count, for the group's scores and its leader's report."""

from collections import Counter

from app.game.rules.room import IN_ROUND, Room
from app.game.rules.table import PLAYS_KEPT, GroupTable, Play


def note_play(room: Room, *, unknown_to: int = 0) -> Room:
    """Notes how this deal's word has gone so far. Any other room is returned as it is."""
    mark, round_ = room.table, room.round
    if mark is None or round_ is None or round_.is_surprise:
        return room
    if round_.settings.clue_kind.pairs:  # questions are no words
        return room
    plays = mark.plays
    if not (plays and plays[-1].deal == room.deal):
        plays = (*plays, _new_play(room))[-PLAYS_KEPT:]
    play = plays[-1].but(
        unknown_to=plays[-1].unknown_to + unknown_to,
        winner=round_.winner or "none",
        guess=round_.guess,
    )
    return room.but(table=mark.but(plays=(*plays[:-1], play)))


def _new_play(room: Room) -> Play:
    dealt = room.current.word
    # A card in similar-word mode has no meaning, but its row in the list does.
    rows = (row for row in room.setup.own_list.words if row.text == dealt.text)
    word = next(rows, dealt)
    text = word.form(room.current.settings.language)
    return Play(text, word.meaning, word.hint, word.similar, room.deal)


def tally_of(room: Room) -> GroupTable:
    """Returns the table's mark, with the game in play added in but for a word that is secret."""
    mark = room.table
    assert mark is not None
    points, rounds = Counter(mark.points), Counter(mark.rounds)
    for recap in room.history:
        points.update(recap.points)
        rounds.update(recap.points.keys())
    plays = (play for play in mark.plays if play.deal != room.deal or room.phase not in IN_ROUND)
    return mark.but(points=dict(points), rounds=dict(rounds), plays=tuple(plays))
