"""The end of a group's game."""

from operator import attrgetter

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


def podium_of(group: Group, *, is_projected: bool) -> Podium:
    members = sorted(group.members, key=lambda member: -member.points)
    scores = sorted({member.points for member in members}, reverse=True)
    name_of = shown_name if is_projected else attrgetter("name")
    ranking = (Ranked(m.id, name_of(m), m.points, scores.index(m.points) + 1) for m in members)
    return Podium(tuple(ranking), group.words, group.settings.language)
