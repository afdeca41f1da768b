"""A worker remembers own lists by their digest, as a long one is slow to read."""

from collections import OrderedDict
from weakref import WeakValueDictionary

from app.game.rules.own_list import OwnList

_RECENT = 32


class KnownLists:
    """It holds the lists of the rooms that are being followed, and the latest of the others."""

    def __init__(self) -> None:
        self._alive: WeakValueDictionary[str, OwnList] = WeakValueDictionary()
        self._recent: OrderedDict[str, OwnList] = OrderedDict()

    def get(self, digest: str) -> OwnList | None:
        return self._alive.get(digest)

    def keep(self, own: OwnList) -> None:
        if not own.words:
            return
        digest = own.digest
        self._alive[digest] = self._recent[digest] = own
        self._recent.move_to_end(digest)
        if len(self._recent) > _RECENT:
            self._recent.popitem(last=False)
