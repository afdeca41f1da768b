"""What the leader can do to the whole group."""

from collections.abc import Sequence

from app.game.rules.room import Room
from app.game.views.base import View
from app.groups.rules.dealing import table_counts
from app.groups.rules.nudging import nudge_for
from app.groups.rules.state import Group

_SQUEEZE = 3  # people over the chosen size, at which a mix is suggested


class Controls(View, frozen=True):
    code: str
    mix: int
    splits: tuple[tuple[int, int], ...]  # each size, and how many tables it would make
    hidden_names: int
    last: int  # the latest member's number
    is_paused: bool
    may_start: bool
    is_crowded: bool


def controls_of(group: Group, rooms: Sequence[Room]) -> Controls:
    members = group.members
    return Controls(
        code=group.code,
        mix=group.mix,
        splits=tuple(table_counts(group.present).items()),
        hidden_names=sum(not member.is_shown for member in members),
        last=members[-1].number if members else 0,
        is_paused=group.is_paused,
        may_start=any(nudge_for(room) == "start" for room in rooms),
        is_crowded=any(len(room.players) >= group.size + _SQUEEZE for room in rooms),
    )
