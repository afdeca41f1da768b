"""A viewer finds the room, is counted and picks. None of that writes the room or wakes a stream."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from app.audience.picking import Picks, check_pick
from app.audience.refusals import AudienceRefusal
from app.audience.store import AudienceStore, counts_key
from app.audience.views import Split, split_of
from app.game.rooms import Rooms
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.rules.room import Room
from app.game.store import watch_links
from app.game.store.backends import StoreDown
from app.game.store.room_store import Snapshot

_TRIES = 20  # each conflict means that a player's move was saved
_ROOMS_CACHED = 256


class Audiences:
    def __init__(self, rooms: Rooms, max_viewers: int) -> None:
        self.store = AudienceStore(rooms.store.backend)
        self._rooms = rooms
        self._backend = rooms.store.backend
        self._max_viewers = max_viewers
        self._final_counts = lru_cache(_ROOMS_CACHED)(self.store.counts)
        self._found_in_second = lru_cache(_ROOMS_CACHED)(self._find_with_age)

    def find(self, watch_id: str) -> Snapshot:
        code = watch_id.isalnum() and watch_links.code_of(self._backend, watch_id)
        found = self._rooms.find(code) if code else None
        if found is None or found.room.watch_id != watch_id:
            raise Refusal(AudienceRefusal.LINK_ENDED)
        return found

    def find_lately(self, watch_id: str) -> Snapshot:
        """Works like `find`, but all who ask in the same second share one load."""
        snapshot, loaded_at = self._found_in_second(watch_id, int(time.monotonic()))
        return Snapshot(snapshot.room, snapshot.now + int((time.monotonic() - loaded_at) * 1000))

    def _find_with_age(self, watch_id: str, _second: int) -> tuple[Snapshot, float]:
        return self.find(watch_id), time.monotonic()

    def attend(self, room: Room, device: str, on_arrival: Callable[[], None]) -> None:
        """Counts the device as watching. `on_arrival` may refuse one that has not been before."""
        found = self.store.mark_present(room, device, self._max_viewers, may_be_new=False)
        if found == "new":
            on_arrival()
            found = self.store.mark_present(room, device, self._max_viewers, may_be_new=True)
        require(found == "present", AudienceRefusal.AUDIENCE_FULL, most=self._max_viewers)

    def pick(self, loaded: Snapshot, device: str, target: str, deal: str) -> tuple[Snapshot, Picks]:
        for _ in range(_TRIES):
            check_pick(loaded.room, target, deal)
            if picks := self.store.pick(loaded.room, device, target):
                return loaded, picks
            deal, loaded = str(loaded.room.deal), self.find(loaded.room.watch_id)
        raise Refusal(RoomRefusal.SERVER_FULL)

    def split(self, room: Room) -> Split | None:
        """There is one only at the result. A player's screen goes without it rather than fail."""
        if room.watch_id and room.phase == "result":
            with suppress(StoreDown):
                return split_of(room, self._final_counts(counts_key(room)))
        return None

    def size(self, room: Room) -> int | None:
        with suppress(StoreDown):
            return self.store.count_present(room)
        return None
