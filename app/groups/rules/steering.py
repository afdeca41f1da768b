"""The leader moves one person to another table, or makes them their table's host."""

from collections.abc import Sequence

from app.game.rules.move import Move, World
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.rules.room import MAX_PLAYERS, Room
from app.game.rules.round.tally import tally_of
from app.game.rules.seats.hosting import set_host
from app.groups.rules.dealing import as_at_tables
from app.groups.rules.door import target
from app.groups.rules.refusals import GroupRefusal
from app.groups.rules.state import Group


def move_member(group: Group, *, move: Move, rooms: Sequence[Room]) -> Group:
    """Their points stay in their old table's tally, which the group collects like any other."""
    member = target(as_at_tables(group, rooms), move)
    table = group.table_with_code(move.get("table"))
    if table is None or table.is_closing:
        raise Refusal(GroupRefusal.NO_TABLE)
    if member.table == table.serial:
        return group
    require(not member.has_left, GroupRefusal.NOT_AT_TABLE)
    require(len(group.members_at(table)) < MAX_PLAYERS, GroupRefusal.TABLE_FULL)
    tallies = (tally for tally in map(tally_of, rooms) if member.id in tally.points)
    left_behind = {tally.serial: tally.points[member.id] for tally in tallies}
    words = next((seat.words for room in rooms if (seat := room.player(member.id))), member.words)
    return group.with_member(member.but(table=table.serial, left_behind=left_behind, words=words))


def make_host(room: Room, world: World, *, seat: str) -> Room:
    player = room.player(seat)
    if player is None:
        raise Refusal(GroupRefusal.NOT_AT_TABLE)
    require(not player.resting, RoomRefusal.HOST_MUST_PLAY)
    return set_host(room, player.id)
