"""The end of a group's game."""

from app.game.views.base import View
from app.game.words.word import Dialect
from app.groups.rules.state import Group, Member


class Ranked(View, frozen=True):
    id: str
    name: str  # empty while it is kept off the board
    score: int
    place: int


class Podium(View, frozen=True):
    ranking: tuple[Ranked, ...]
    words: tuple[str, ...]
    language: Dialect

    @property
    def steps(self) -> list[list[Ranked]]:
        steps = ([r for r in self.ranking if r.place == n and r.score] for n in (1, 2, 3))
        return [step for step in steps if step]


def shown_name(member: Member) -> str:
    return member.name if member.is_shown else ""


def podium_of(group: Group, viewer: Member | None = None) -> Podium:
    """A name that the leader has not shown is there only for its owner."""
    members = sorted(group.members, key=lambda member: -member.points)
    scores = sorted({member.points for member in members}, reverse=True)
    names = {m.id: m.name if m == viewer else shown_name(m) for m in members}
    ranking = (Ranked(m.id, names[m.id], m.points, scores.index(m.points) + 1) for m in members)
    words = dict.fromkeys(play.word for play in group.plays)
    return Podium(tuple(ranking), tuple(words), group.settings.language)
