"""Every move on a group takes this way: it is applied to the group, and the tables follow."""

from functools import partial
from random import Random

from app.game.rooms import Rooms
from app.game.rules.codes import draw_code
from app.game.rules.move import Move
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.rules.room import Room
from app.game.rules.setup import Setup
from app.game.store import played
from app.groups.rules import dealing
from app.groups.rules.actions import apply, authorise
from app.groups.rules.door import open_group, target
from app.groups.rules.nudging import moment, nudge, nudge_for
from app.groups.rules.refusals import GroupRefusal
from app.groups.rules.state import Choice, Group
from app.groups.rules.steering import make_host, move_member
from app.groups.seating import Seating
from app.groups.store import TRIES, GroupStore


class Groups:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self.store = GroupStore(rooms.store.backend)
        self.seating = Seating(rooms, self.store)
        self._world = rooms.world  # a group's rules read no clock

    def create(
        self,
        device: str,
        setup: Setup,
        used: tuple[str, ...],
        once: str = "",
        *,
        title: str = "",
        source_room: str = "",
    ) -> Group:
        """A repeat with the same secret `once` finds the group that it has already made."""
        codes = Random(once) if once else self._world.dice
        for _ in range(TRIES):
            group = open_group(draw_code(codes), device, setup, self._world.dice, title)
            group = group.but(used=used, source_room=source_room)
            there = self.store.save(group, setup.own_list) or self.store.find(group.code)
            if there and device in there.leaders and not (there.mix or there.has_ended):
                played.keep(self._rooms.store.backend, there.code, used)
                return there
        raise Refusal(RoomRefusal.SERVER_FULL)

    def act(self, group: Group, move: Move, choice: Choice | None = None) -> Group:
        """A `choose` or a `split` may come with a `choice`."""
        authorise(group, move)
        match move.action:
            case "start" | "advance":
                return self._move_on(group, move)
            case "make-host":
                return self._make_host(group, move)
            case "move":
                group, rooms = self.with_rooms(group)
                group = self.store.change(group, partial(move_member, move=move, rooms=rooms))
            case _:
                if move.action == "split":  # a refusal must count only those who are still there
                    apply(dealing.as_at_tables(*self.with_rooms(group)), move, self._world)
                rule = partial(self._applied, move=move, choice=choice)
                group = self.store.change(group, rule, choice.setup.own_list if choice else None)
        if move.device in group.leaders:
            return self.seating.tables(group)[0]
        group, seat = self.seating.table_of(group, move.device)
        if seat and move.action == "join" and seat.room.left_from(move.device):
            self._rooms.act(seat, move)
        return group

    def with_rooms(self, group: Group) -> tuple[Group, list[Room]]:
        group, tables = self.seating.tables(group)
        return group, [found.room for found in tables]

    def _applied(self, group: Group, move: Move, choice: Choice | None) -> Group:
        after = apply(group, move, self._world)
        wanted = after.playing(choice) if choice else after
        if move.action == "split" and after.mix == group.mix:  # a second tap, or an old page's
            is_as_asked = wanted == group and move.get("size") == str(group.size)
            require(is_as_asked, GroupRefusal.MIXED_MEANWHILE)
        return wanted

    def _make_host(self, group: Group, move: Move) -> Group:
        member = target(group, move)
        group, table = self.seating.table_of(group, member.device)
        if table is None:
            raise Refusal(GroupRefusal.NOT_AT_TABLE)
        self._rooms.change(table, partial(make_host, seat=member.id))
        return group

    def _move_on(self, group: Group, move: Move) -> Group:
        """`start` moves on every table that is in its lobby."""
        group, rooms = self.seating.tables(group)
        tables = dict(zip(group.tables, rooms, strict=True))
        if move.action == "start":
            chosen = [table for table in tables if nudge_for(tables[table].room) == "start"]
        elif not (chosen := [table for table in tables if table.code == move.get("table")]):
            if move.get("at"):  # the board's own form, for a table that has since closed
                return group
            raise Refusal(GroupRefusal.NO_TABLE)
        for table in chosen:
            room = tables[table].room
            at = move.get("at") or moment(room)
            if nudge_for(room) == "break-up" and at == moment(room):
                return self.seating.tables(
                    self.store.change(group, partial(dealing.break_up, table=table))
                )[0]
            self._rooms.change(tables[table], partial(nudge, at=at))
        return group
