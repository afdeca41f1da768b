"""How a table's room follows its group. Each rule can be applied again, by anyone, at any time."""

from app.game.rules.move import World
from app.game.rules.room import GroupTable, Notice, Player, Room
from app.game.rules.seats.in_group import banked, set_clock
from app.game.rules.seats.leaving import expel
from app.game.rules.seats.moving import move_seat
from app.game.rules.seats.names import with_face
from app.game.rules.seats.petitions import record_unseated, welcome
from app.game.rules.seats.sitting import free_look
from app.game.rules.setup import Setup
from app.groups.rules.state import Group, Member, Table


def is_room_of(group: Group, table: Table, room: Room) -> bool:
    """Or else something else had its code first."""
    mark = room.table
    return mark is not None and (mark.group, mark.serial) == (group.code, table.serial)


def empty_room(group: Group, table: Table, setup: Setup) -> Room:
    mark = GroupTable(group.code, table.serial, table.number)
    return Room(table.code, setup, table=mark, used_before=group.used)


def follow(room: Room, group: Group, table: Table, world: World) -> Room:
    """With the group's people, names, devices and pause; unless it has followed a later group."""
    before, mark = room, room.table
    assert mark is not None
    if mark.is_over or mark.followed >= group.version:
        return room
    members = {member.id: member for member in group.members_at(table)}
    for player in (*room.players, *room.away):
        room = _brought_up_to_date(room, player, members.pop(player.id, None), world)
    for member in sorted(members.values(), key=lambda member: member.id != table.host):
        room = _seated(room, member)
        if mark.followed:
            room = room.with_notice(Notice("joined", member.name, member.id))
    if group.is_paused != mark.is_paused:
        room = set_clock(room.but(table=mark.but(is_paused=group.is_paused)), world.now)
    if room == before:
        return before
    brought = {member.id: member.points for member in group.members_at(table) if member.points}
    mark = mark.but(is_paused=group.is_paused, followed=group.version, brought=brought)
    return room.but(table=mark)


def _seated(room: Room, member: Member) -> Room:
    player = Player(member.id, member.name, free_look(room), member.device)
    player = player.but(ready=not member.is_resting, resting=member.is_resting, words=member.words)
    room = welcome(room, member.device)
    return room.but(players=(*room.players, player), host=room.host or player.id)


def _brought_up_to_date(room: Room, player: Player, member: Member | None, world: World) -> Room:
    if member and (member.name, member.device) == (player.name, player.device):
        return room
    if player in room.away:
        others = tuple(other for other in room.away if other != player)
        if member is None:
            return record_unseated(room.but(away=others), player.device, "removed")
        away = (*others, player.but(name=member.name, device=member.device))
        return record_unseated(room.but(away=away), member.device, "left")
    if member is None:
        return expel(room, room.seated(player.id), world)
    renamed = room.seated(player.id).but(name=member.name)
    room = with_face(room.with_player(renamed), renamed.face)
    return room if member.device == player.device else move_seat(room, renamed, member.device)


def point_to(room: Room, world: World, *, group: str) -> Room:
    """For a room whose host has gone on to lead a group."""
    return room.with_notice(Notice("to_group", group, "group"))


def close(room: Room, world: World) -> Room:
    """All that is left is its tally, and the way to the group. A round in play gives no points."""
    mark = banked(room)
    assert mark is not None
    if mark.is_over:
        return room
    if room.round:
        mark = mark.but(words=(*mark.words, room.round.word.form(room.round.settings.language)))
    mark = mark.but(is_over=True, resting=tuple(p.id for p in room.players if p.resting))
    mark = mark.but(unplayed={p.id: p.words for p in (*room.players, *room.away) if p.words})
    for player in room.players:
        room = record_unseated(room, player.device, "moved")
    over = Room(room.code, Setup(room.settings), table=mark)
    return over.but(farewells=room.farewells, used=room.used)
