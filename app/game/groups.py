"""The one way into a group.

No write can span a group and its rooms. So a move changes only the group, which says what should
be, and whoever comes next makes the rooms agree, in steps that are all safe to repeat.
"""

from collections import deque
from collections.abc import Callable
from functools import partial
from random import Random

from app.game.rooms import Rooms
from app.game.rules.codes import draw_code
from app.game.rules.group import dealing, following
from app.game.rules.group.actions import ON_TABLES, apply, authorise
from app.game.rules.group.door import open_group
from app.game.rules.group.nudging import moment, nudge, nudge_for
from app.game.rules.group.refusals import WhyNot
from app.game.rules.group.state import Group, Table
from app.game.rules.move import Move, World
from app.game.rules.refusals import InGroup, Refusal, Why
from app.game.rules.room import Room
from app.game.rules.setup import Setup
from app.game.store import played
from app.game.store.groups import GroupStore
from app.game.store.hashes import Snapshot

# Each conflict means that someone else's move was saved, and a whole group may join at once.
_TRIES = 400


class Groups:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._store = GroupStore(rooms.store.backend)
        self._world = rooms.world  # a group's rules read no clock
        self._on_boards: deque[list[Snapshot]] = deque(maxlen=16)  # so that the store holds them

    def create(self, device: str, setup: Setup, used: tuple[str, ...], once: str = "") -> Group:
        """`once` is as for a room."""
        codes = Random(once) if once else self._world.dice
        for _ in range(_TRIES):
            group = open_group(draw_code(codes), device, setup, self._world.dice).but(used=used)
            there = self._store.save(group, setup.own_list) or self._store.load(group.code)
            if there and device in there.leaders and not (there.mix or there.has_ended):
                played.keep(self._rooms.store.backend, there.code, used)
                return there
        raise Refusal(Why.SERVER_FULL)

    def find(self, code: str) -> Group | None:
        return self._store.load(code)

    def load(self, code: str) -> Group:
        group = self.find(code)
        if group is None:
            raise Refusal(Why.NO_ROOM)
        return group

    def setup_of(self, group: Group) -> Setup:
        return Setup(group.settings, self._store.own_list(group.code))

    def act(self, group: Group, move: Move) -> Group:
        authorise(group, move)
        if move.action in ON_TABLES:
            return self._move_on(group, move)
        if move.action == "split":  # a refusal must count only those who are still there
            group, tables = self.tables(group)
            apply(dealing.as_at_tables(group, (found.room for found in tables)), move, self._world)
        group = self._change(group, lambda group: apply(group, move, self._world))
        if move.device in group.leaders:
            return self.tables(group)[0]
        group, seat = self.table_of(group, move.device)
        if seat and move.action == "join" and seat.room.left_from(move.device):
            self._rooms.act(seat, move)
        return group

    def table_of(self, group: Group, device: str) -> tuple[Group, Snapshot | None]:
        """The room in which this device has a seat or has left one, made ready if need be."""
        for _ in range(_TRIES):
            if not group.member_on(device):
                return group, None
            group = self._dealt(group)
            member = group.member_on(device)
            table = group.table_of(member) if member else None
            if table is None:
                return group, None
            found = self._following(group, table)
            if found and (found.room.seats_on(device) or found.room.left_from(device)):
                return group, found
            group = self.load(group.code)
        raise Refusal(Why.SERVER_FULL)

    def tables(self, group: Group) -> tuple[Group, list[Snapshot]]:
        """Every table's room, in the group's order, with whatever was left undone finished."""
        for _ in range(_TRIES):
            group = self._dealt(group)
            known = self._rooms.unchanged([table.code for table in group.tables])
            found = [self._following(group, t, known.get(t.code)) for t in group.tables]
            if all(found):
                self._on_boards.append(rooms := list(filter(None, found)))
                return group, rooms
            group = self.load(group.code)
        raise Refusal(Why.SERVER_FULL)

    def _change(self, group: Group, rule: Callable[[Group], Group]) -> Group:
        for _ in range(_TRIES):
            after = rule(group)
            if saved := group if after == group else self._store.save(after):
                return saved
            group = self.load(group.code)
        raise Refusal(Why.SERVER_FULL)

    def _dealt(self, group: Group) -> Group:
        """With no table left to close, and everyone placed who can be."""
        while closing := [table for table in group.tables if table.is_closing]:
            closed = {table: self._closed(group, table) for table in closing}
            group = self._change(group, partial(dealing.collect, closed=closed))
        if not dealing.unplaced(group):
            return group
        rooms = (self._own_room(group, table) for table in group.tables)
        away = {player.id for found in rooms if found for player in found.room.away}
        return self._change(group, partial(dealing.place, away=away, dice=self._world.dice))

    def _own_room(self, group: Group, table: Table) -> Snapshot | None:
        try:
            found = self._rooms.find(table.code)
        except InGroup:
            return None
        return found if found and following.is_room_of(group, table, found.room) else None

    def _opened(self, group: Group, table: Table, opening: Callable[[], Room]) -> Snapshot | None:
        """Its room, which is made if there is none. None if something else has its code."""
        return (
            self._own_room(group, table)
            or self._rooms.store.save(None, opening())
            or self._own_room(group, table)
        )

    def _closed(self, group: Group, table: Table) -> Room | None:
        # One that was never opened is closed too, or a slow worker might open it yet.
        unopened = partial(following.empty_room, group, table, Setup(group.settings))
        found = self._opened(group, table, lambda: following.close(unopened(), self._world))
        return self._rooms.change(found, following.close).room if found else None

    def _following(
        self, group: Group, table: Table, known: Snapshot | None = None
    ) -> Snapshot | None:
        """None if the group has to be read again."""

        def follow(room: Room, world: World) -> Room:
            return following.follow(room, group, table, world)

        def opening() -> Room:
            return follow(following.empty_room(group, table, self.setup_of(group)), self._world)

        if table.is_closing:
            return None
        is_own = known and following.is_room_of(group, table, known.room)
        found = known if is_own else self._opened(group, table, opening)
        if found is None:
            self._change(
                group, lambda group: dealing.with_another_code(group, table, self._world.dice)
            )
            return None
        found = self._rooms.change(found, follow)
        if found.room.is_over:  # the group knows, unless a failover has lost that
            self._change(group, partial(dealing.closing, table=table))
            return None
        return found

    def _move_on(self, group: Group, move: Move) -> Group:
        """`start` moves on every table that is in its lobby."""
        group, rooms = self.tables(group)
        tables = dict(zip(group.tables, rooms, strict=True))
        if move.action == "start":
            chosen = [table for table in tables if nudge_for(tables[table].room) == "start"]
        elif not (chosen := [table for table in tables if table.code == move.get("table")]):
            if move.get("at"):  # the board's own form, for a table that has since closed
                return group
            raise Refusal(WhyNot.NO_TABLE)
        for table in chosen:
            room = tables[table].room
            at = move.get("at") or moment(room)
            if nudge_for(room) == "break-up" and at == moment(room):
                return self.tables(self._change(group, partial(dealing.break_up, table=table)))[0]
            self._rooms.change(tables[table], partial(nudge, at=at))
        return group
