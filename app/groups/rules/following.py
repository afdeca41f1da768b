"""How a table's room follows its group. Each rule can be applied again, by anyone, at any time."""

from app.game.rules.move import World
from app.game.rules.room import Farewell, Notice, Player, Room
from app.game.rules.round.tally import note_play, tally_of
from app.game.rules.seats.in_group import replace_absent_host, set_clock
from app.game.rules.seats.leaving import expel, send_elsewhere
from app.game.rules.seats.moving import move_seat
from app.game.rules.seats.names import with_face
from app.game.rules.seats.petitions import record_unseated, welcome
from app.game.rules.seats.sitting import free_look
from app.game.rules.setup import Setup
from app.game.rules.table import GroupTable
from app.groups.rules.naming import with_group_names
from app.groups.rules.state import Group, Member, Table


def is_room_of(group: Group, table: Table, room: Room) -> bool:
    """If it is not, something else had the table's code first."""
    mark = room.table
    return mark is not None and (mark.group, mark.serial) == (group.code, table.serial)


def empty_room(group: Group, table: Table, setup: Setup, tally: GroupTable | None = None) -> Room:
    """`tally` is the last that a table with this number reported, in case its room has expired."""
    mark = GroupTable(group.code, table.serial, table.number, table.share)
    if tally and tally.serial == table.serial:
        plays = tuple(play.but(deal=0) for play in tally.plays)
        mark = mark.but(points=tally.points, rounds=tally.rounds, plays=plays)
    return Room(table.code, setup, table=mark, used_before=group.used)


def follow(room: Room, group: Group, table: Table, world: World) -> Room:
    """Gives the room the group's people, names and pause, unless it has followed a later group."""
    before, mark = room, room.table
    assert mark is not None
    if mark.is_over or mark.followed >= group.version:
        return room
    for player in (*room.players, *room.away):
        room = _brought_up_to_date(room, player, group.member(player.id), table, world)
    members = group.members_at(table)
    for member in sorted(members, key=lambda member: member.id != table.host):
        if not room.kept(member.id):
            room = _seated(room, member, is_late=bool(mark.followed))
    room = replace_absent_host(with_group_names(room, group))
    if group.is_paused != mark.is_paused:
        room = set_clock(_marked(room, is_paused=group.is_paused), world.now)
    if room == before:
        return before
    brought = {m.id: points for m in members if (points := _points_elsewhere(m, table))}
    return _marked(room, followed=group.version, brought=brought)


def _marked(room: Room, **changes: object) -> Room:
    assert room.table is not None
    return room.but(table=room.table.but(**changes))


def _points_elsewhere(member: Member, table: Table) -> int:
    return member.points + sum(n for at, n in member.left_behind.items() if at != table.serial)


def _seated(room: Room, member: Member, *, is_late: bool) -> Room:
    player = Player(member.id, member.name, free_look(room), member.device, words=member.words)
    player = player.but(
        ready=not member.is_resting, resting=member.is_resting, score=room.score_of(member.id)
    )
    room = with_face(welcome(room, member.device), player.face)  # they may have sat here before
    room = room.but(players=(*room.players, player), host=room.host or player.id)
    return room.with_notice(Notice("joined", member.name, member.id)) if is_late else room


def _brought_up_to_date(
    room: Room, player: Player, member: Member | None, table: Table, world: World
) -> Room:
    belongs = member is not None and member.table == table.serial
    if member and belongs and member.device == player.device:
        return room
    if player in room.away:
        others = tuple(other for other in room.away if other != player)
        if member and belongs:
            away = (*others, player.but(device=member.device))
            return record_unseated(room.but(away=away), member.device, "left")
        why: Farewell = "moved" if member else "removed"
        return record_unseated(room.but(away=others), player.device, why)
    seat = room.seated(player.id)
    if member is None:
        return expel(room, seat, world)
    return move_seat(room, seat, member.device) if belongs else send_elsewhere(room, seat, world)


def point_to(room: Room, world: World, *, group: str) -> Room:
    """Tells a room that its host has gone on to lead a group."""
    return room.with_notice(Notice("to_group", group, "group"))


def close(room: Room, world: World) -> Room:
    """All that is left is its tally, and the way to the group. A round in play gives no points."""
    if room.is_over:
        return room
    resting = tuple(player.id for player in room.players if player.resting)
    mark = tally_of(note_play(room).but(phase="result")).but(is_over=True, resting=resting)
    mark = mark.but(unplayed={p.id: p.words for p in (*room.players, *room.away) if p.words})
    for player in room.players:
        room = record_unseated(room, player.device, "moved")
    over = Room(room.code, Setup(room.settings), table=mark)
    return over.but(farewells=room.farewells, used=room.used)
