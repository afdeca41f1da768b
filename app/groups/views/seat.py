"""One person's place, and where the leader can move them. It may be on the projector."""

from collections.abc import Sequence

from app.game.rules.refusals import Refusal
from app.game.rules.room import IN_ROUND, MAX_PLAYERS, Room
from app.game.views.base import View
from app.groups.rules.refusals import GroupRefusal
from app.groups.rules.state import Group
from app.groups.views.podium import shown_name


class Destination(View, frozen=True):
    code: str
    number: int
    headcount: int


class Seat(View, frozen=True):
    id: str
    name: str  # empty until the leader shows it
    table: int = 0  # its number; 0 if they are at none
    is_host: bool = False
    is_resting: bool = False
    is_in_round: bool = False
    destinations: tuple[Destination, ...] = ()


def seat_of(group: Group, rooms: Sequence[Room], member_id: str) -> Seat:
    member = group.member(member_id)
    if member is None:
        raise Refusal(GroupRefusal.NO_MEMBER)
    tables = list(zip(group.tables, rooms, strict=True))
    destinations = tuple(
        Destination(table.code, table.number, len(room.players))
        for table, room in tables
        if table.serial != member.table and len(group.members_at(table)) < MAX_PLAYERS
    )
    for table, room in tables:
        if player := room.player(member.id):
            return Seat(
                member.id,
                shown_name(member),
                table.number,
                is_host=room.host == member.id,
                is_resting=player.resting,
                is_in_round=room.phase in IN_ROUND and member.id in room.current.cast,
                destinations=destinations,
            )
    return Seat(member.id, shown_name(member))
