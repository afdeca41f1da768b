"""The leader's report: how each word went, the hardest first, and each member's points."""

from collections import defaultdict
from collections.abc import Sequence

from app.game.rules.room import Room
from app.game.rules.table import Play
from app.game.views.base import View
from app.game.words.text import plain
from app.game.words.word import Dialect, Word, own_word
from app.groups.rules.dealing import as_it_stands
from app.groups.rules.state import Group

_HARDEST = 20


class WordRow(View, frozen=True):
    word: Word
    rounds: int  # that counted
    impostor_wins: int
    unknown_to: int
    guesses: tuple[str, ...]

    @property
    def setbacks(self) -> int:
        return self.impostor_wins + self.unknown_to


class MemberRow(View, frozen=True):
    name: str
    points: int
    rounds: int


class Report(View, frozen=True):
    words: tuple[WordRow, ...]
    members: tuple[MemberRow, ...]
    language: Dialect

    @property
    def hardest(self) -> tuple[Word, ...]:
        """Words that are spelled alike are one word in a list."""
        words = {row.word.key: row.word for row in self.words if row.setbacks}
        return tuple(words.values())[:_HARDEST]


def report_of(group: Group, rooms: Sequence[Room]) -> Report:
    """A word that is still secret at its table is left out until its round is over."""
    group, plays = as_it_stands(group, rooms), defaultdict(list)
    for play in group.plays:
        plays[play.word].append(play)
    words = sorted(map(_row, plays.values()), key=_hardest_first)
    members = sorted(group.members, key=lambda member: (-member.points, plain(member.name)))
    rows = (MemberRow(member.name, member.points, member.rounds) for member in members)
    return Report(tuple(words), tuple(rows), group.settings.language)


def _hardest_first(row: WordRow) -> tuple[int, bool, int, str]:
    """A word whose round was cut short says nothing about the class, so it comes last."""
    return -row.setbacks, not (row.setbacks or row.rounds), row.rounds, row.word.key


def _row(plays: list[Play]) -> WordRow:
    fullest = max(plays, key=lambda play: bool(play.meaning))
    return WordRow(
        own_word(fullest.word, fullest.hint, meaning=fullest.meaning, similar=fullest.similar),
        rounds=sum(play.winner != "none" for play in plays),
        impostor_wins=sum(play.winner == "impostor" for play in plays),
        unknown_to=sum(play.unknown_to for play in plays),
        guesses=tuple(play.guess for play in plays if play.guess),
    )
