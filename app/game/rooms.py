"""Every move takes this way: load the room, settle its deadlines, apply the move, save."""

from collections.abc import Callable
from contextlib import suppress
from random import Random, SystemRandom

from msgspec.structs import replace

from app.game.deadlines import settle
from app.game.rules.actions import apply
from app.game.rules.audience import with_watch_link
from app.game.rules.codes import draw_code
from app.game.rules.move import Move, World
from app.game.rules.refusals import InGroup, Refusal, RoomRefusal
from app.game.rules.room import Room
from app.game.store.room_store import Snapshot, Store
from app.game.words.word import Packs

# Each conflict means that someone else's move was saved, so a full room needs far fewer.
_TRIES = 50

Rule = Callable[[Room, World], Room]


class Rooms:
    def __init__(
        self, store: Store, packs: Packs, dice: Random | None = None, **limits: int
    ) -> None:
        self.store = store
        self.packs = packs
        self.world = World(now=0, dice=dice or SystemRandom(), packs=packs, **limits)

    def create(self, opening: Callable[[str], Room], once: str = "") -> Snapshot:
        """`opening` makes the room from its code. A repeat with the same `once`, which must be
        a secret, draws the same codes and so finds the room that it has already made."""
        dice = Random(once) if once else self.world.dice
        for _ in range(_TRIES):
            room = with_watch_link(opening(draw_code(dice)), self.world.dice)
            if saved := self.store.save(None, room):
                return saved
            with suppress(InGroup):
                there = self.store.load(room.code)  # it is also there if the save was sent twice
                if there and there.room.seats_on(room.players[0].device):
                    return there
        raise Refusal(RoomRefusal.SERVER_FULL)

    def load(self, code: str) -> Snapshot:
        found = self.find(code)
        if found is None:
            raise Refusal(RoomRefusal.NO_ROOM)
        if found.room.table and found.room.is_over:
            raise InGroup(found.room.table.group, found.room.farewells)
        return found

    def find(self, code: str) -> Snapshot | None:
        """Works like `load`, but also returns a group's closed table, and None for no room."""
        for _ in range(_TRIES):
            found = self.store.load(code)
            if found is None:
                return None
            settled = settle(found.room, self._at(found))
            if settled is found.room:
                return found
            if saved := self.store.save(found.room, settled, renew=False):
                return saved
        raise Refusal(RoomRefusal.SERVER_FULL)

    def act(self, loaded: Snapshot, move: Move) -> Snapshot:
        return self._apply(loaded, lambda room, world: apply(room, move, world), self.load)

    def change(self, loaded: Snapshot, rule: Rule) -> Snapshot:
        """Applies a group's rule to one of its tables, even to one that has closed."""
        return self._apply(loaded, rule, lambda code: self.find(code) or self.load(code))

    def _apply(self, loaded: Snapshot, rule: Rule, reload: Callable[[str], Snapshot]) -> Snapshot:
        """Applies the rule, and again whenever another change got in first."""
        for _ in range(_TRIES):
            after = rule(loaded.room, self._at(loaded))
            if after == loaded.room:
                return loaded
            if saved := self.store.save(loaded.room, after):
                return saved
            loaded = reload(loaded.room.code)
        raise Refusal(RoomRefusal.SERVER_FULL)

    def _at(self, snapshot: Snapshot) -> World:
        return replace(self.world, now=snapshot.now)
