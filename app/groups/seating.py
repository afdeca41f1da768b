"""Seating makes a group's rooms agree with the group.

No write can span a group and its rooms. So a move changes only the group, which says what should
be, and whoever comes next does the rest, in steps that are all safe to repeat.
"""

from collections.abc import Callable
from functools import partial

from app.game.rooms import Rooms
from app.game.rules.move import World
from app.game.rules.refusals import InGroup, Refusal, RoomRefusal
from app.game.rules.room import Room
from app.game.rules.setup import Setup
from app.game.store.room_store import Snapshot
from app.groups.rules import dealing, following
from app.groups.rules.state import Group, Table
from app.groups.store import TRIES, GroupStore


class Seating:
    def __init__(self, rooms: Rooms, store: GroupStore) -> None:
        self._rooms = rooms
        self._store = store
        self._world = rooms.world

    def table_of(self, group: Group, device: str) -> tuple[Group, Snapshot | None]:
        """Finds the room in which this device has or had a seat, and makes it ready if need be."""
        for _ in range(TRIES):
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
            group = self._store.load(group.code)
        raise Refusal(RoomRefusal.SERVER_FULL)

    def tables(self, group: Group) -> tuple[Group, list[Snapshot]]:
        """Finishes whatever was left undone, and returns each table's room in the group's order."""
        for _ in range(TRIES):
            group = self._dealt(group)
            found = [self._following(group, table) for table in group.tables]
            if all(found):
                return group, list(filter(None, found))
            group = self._store.load(group.code)
        raise Refusal(RoomRefusal.SERVER_FULL)

    def setup_of(self, group: Group) -> Setup:
        if not group.list_digest:
            return Setup(group.settings)
        return Setup(group.settings, self._rooms.store.group_list(group.code, group.list_digest))

    def _empty_room(self, group: Group, table: Table, setup: Setup) -> Room:
        return following.empty_room(group, table, setup, self._store.last_tally(group, table))

    def _dealt(self, group: Group) -> Group:
        """Returns the group with no table left to close, and everyone placed who can be."""
        while closing := [table for table in group.tables if table.is_closing]:
            closed = {table: self._closed(group, table) for table in closing}
            group = self._store.change(group, partial(dealing.collect, closed=closed))
        if not dealing.unplaced(group):
            return group
        rooms = (self._own_room(group, table) for table in group.tables)
        away = {player.id for found in rooms if found for player in found.room.away}
        return self._store.change(group, partial(dealing.place, away=away, dice=self._world.dice))

    def _own_room(self, group: Group, table: Table) -> Snapshot | None:
        try:
            found = self._rooms.find(table.code)
        except InGroup:
            return None
        return found if found and following.is_room_of(group, table, found.room) else None

    def _opened(self, group: Group, table: Table, opening: Callable[[], Room]) -> Snapshot | None:
        """Returns the table's room, made if need be, or None if something else has its code."""
        return (
            self._own_room(group, table)
            or self._rooms.store.save(None, opening())
            or self._own_room(group, table)
        )

    def _closed(self, group: Group, table: Table) -> Room | None:
        # One that was never opened is closed too, or a slow worker might open it yet.
        unopened = partial(self._empty_room, group, table, Setup(group.settings))
        found = self._opened(group, table, lambda: following.close(unopened(), self._world))
        return self._rooms.change(found, following.close).room if found else None

    def _following(self, group: Group, table: Table) -> Snapshot | None:
        """Brings the table's room up to date. Returns None if the group has to be read again."""

        def follow(room: Room, world: World) -> Room:
            return following.follow(room, group, table, world)

        def opening() -> Room:
            return follow(self._empty_room(group, table, self.setup_of(group)), self._world)

        if table.is_closing:
            return None
        found = self._opened(group, table, opening)
        if found is None:
            self._store.change(
                group, lambda group: dealing.with_another_code(group, table, self._world.dice)
            )
            return None
        found = self._rooms.change(found, follow)
        if found.room.is_over:  # the group knows, unless a failover has lost that
            self._store.change(group, partial(dealing.closing, table=table))
            return None
        return found
