"""A worker has one pub/sub connection to each shard, which is replaced whenever it fails."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import gevent

from app.game.store.backends import Backend, StoreDown, outages
from app.live.ticker import TICK_MS

log = logging.getLogger(__name__)

_READ_SECONDS = 0.05  # also the longest that a new channel waits to be subscribed to
_RETRY_SECONDS = 0.5
# Every channel ticks. Only silence gives away a black hole, or a node that a failover has left.
_SILENT_SECONDS = 1.5 * TICK_MS / 1000

# Called with each message, and with None on every (re)subscription, as some may have been lost.
Listener = Callable[[bytes | None], None]


@dataclass
class _Shard:
    channels: set[str] = field(default_factory=set)
    changed: set[str] = field(default_factory=set)  # added or dropped, and Redis is yet to be told
    leaving: list[str] = field(default_factory=list)  # dropped, and Redis is yet to confirm it
    has_answered: bool = False


class Subscriber:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._listeners: dict[str, Listener] = {}
        self._shards: dict[str, _Shard] = {}

    def listen(self, channel: str, listener: Listener) -> None:
        self._listeners[channel] = listener
        gevent.spawn(self._assign, {channel})

    def forget(self, channel: str) -> None:
        del self._listeners[channel]
        for shard in self._shards.values():
            if channel in shard.channels:
                shard.channels.remove(channel)
                shard.changed.add(channel)

    def _assign(self, channels: set[str]) -> None:
        """Gives each channel to its shard's connection, and opens that if there is none."""
        try:
            names = {channel: self._backend.shard_of(channel) for channel in channels}
        except StoreDown:
            self._assign_later(channels)
            return
        for channel in channels & self._listeners.keys():
            name = names[channel]
            if name not in self._shards:
                self._shards[name] = _Shard()
                gevent.spawn(self._stay_connected, name)
            self._shards[name].channels.add(channel)
            self._shards[name].changed.add(channel)

    def _assign_later(self, channels: set[str]) -> None:
        if channels := channels & self._listeners.keys():
            gevent.sleep(_RETRY_SECONDS)
            with suppress(StoreDown):
                self._backend.find_shards()
            gevent.spawn(self._assign, channels)

    def _stay_connected(self, name: str) -> None:
        shard = self._shards[name]
        try:
            with outages(), self._backend.pubsub(name) as pubsub:
                self._read(pubsub, shard)
        except StoreDown as error:
            if shard.has_answered and shard.channels:
                log.warning("subscriber_lost", extra={"error": str(error)})
        finally:
            gevent.spawn(self._assign_later, self._shards.pop(name).channels)

    def _read(self, pubsub: Any, shard: _Shard) -> None:
        silence = 0.0  # counted in reads, so that a busy worker does not blame Redis
        while silence < _SILENT_SECONDS:
            self._send_changes(pubsub, shard)
            message = pubsub.get_message(timeout=_READ_SECONDS)
            if message is None:
                silence += _READ_SECONDS if shard.channels else 0
                continue
            shard.has_answered = True
            channel = message["channel"].decode()
            match message["type"]:
                case "message" | "smessage" if channel in shard.channels:
                    silence = 0
                    self._listeners[channel](message["data"])
                case "subscribe" | "ssubscribe" if channel in shard.channels:
                    self._listeners[channel](None)
                case "unsubscribe" | "sunsubscribe":
                    if channel not in shard.leaving:
                        raise StoreDown("a room has moved to another shard")
                    shard.leaving.remove(channel)
        raise StoreDown("no ticks come from this Redis")

    def _send_changes(self, pubsub: Any, shard: _Shard) -> None:
        sharded = self._backend.sharded
        while shard.changed:
            channel = shard.changed.pop()
            if channel in shard.channels:
                (pubsub.ssubscribe if sharded else pubsub.subscribe)(channel)
            else:
                shard.leaving.append(channel)
                (pubsub.sunsubscribe if sharded else pubsub.unsubscribe)(channel)
