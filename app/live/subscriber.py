"""The worker's one pub/sub connection to each shard, kept alive and subscribed."""

import logging
import time
from collections.abc import Callable
from typing import Any

import gevent
from gevent.queue import Empty, Queue

from app.game.store.backends import Backend, StoreDown, outages
from app.live.ticker import TICK_MS

log = logging.getLogger(__name__)

PING_SECONDS = 1.0
DEAD_SECONDS = 4.0  # a black-holed connection raises nothing: only silence gives it away
RETRY_SECONDS = 0.5
# After a failover the old node may go on answering pings, while the ticks are published elsewhere.
DESERTED_SECONDS = 2.5 * TICK_MS / 1000

# Called with each message, and with None on every (re)subscription, as some may have been lost.
Listener = Callable[[bytes | None], None]


class Subscriber:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._listeners: dict[bytes, Listener] = {}
        self._subscriptions: dict[str, _Subscription] = {}
        self._to_subscribe: set[bytes] = set()
        self._subscribing: gevent.Greenlet | None = None

    def listen(self, channel: str, listener: Listener) -> None:
        self._listeners[channel.encode()] = listener
        self._to_subscribe.add(channel.encode())
        self._subscribe_soon(after_failure=False)

    def forget(self, channel: str) -> None:
        name = channel.encode()
        del self._listeners[name]
        self._to_subscribe.discard(name)
        for subscription in self._subscriptions.values():
            subscription.unsubscribe(name)

    def _subscribe_soon(self, *, after_failure: bool) -> None:
        if not self._subscribing:  # a finished greenlet is falsy
            self._subscribing = gevent.spawn(self._subscribe_all, after_failure)

    def _subscribe_all(self, after_failure: bool) -> None:
        while self._to_subscribe:
            try:
                if after_failure:
                    gevent.sleep(RETRY_SECONDS)
                    self._backend.find_shards()
                for channel in list(self._to_subscribe):
                    shard = self._backend.shard_of(channel.decode())
                    if channel in self._to_subscribe:
                        self._to_subscribe.remove(channel)
                        self._subscription_to(shard).subscribe(channel)
            except StoreDown:
                after_failure = True

    def _subscription_to(self, shard: str) -> "_Subscription":
        if shard not in self._subscriptions:
            self._subscriptions[shard] = _Subscription(self._backend, shard, self._deliver)
            gevent.spawn(self._hold, shard)
        return self._subscriptions[shard]

    def _hold(self, shard: str) -> None:
        subscription = self._subscriptions[shard]
        try:
            subscription.run()
        except StoreDown as error:
            if subscription.was_heard and subscription.channels:
                log.warning("subscriber_lost", extra={"error": str(error)})
        finally:
            del self._subscriptions[shard]
            self._to_subscribe |= subscription.channels
            self._subscribe_soon(after_failure=True)

    def _deliver(self, channel: bytes, message: bytes | None) -> None:
        if listener := self._listeners.get(channel):
            listener(message)


class _Subscription:
    """One connection, from its opening to its first failure."""

    def __init__(
        self, backend: Backend, shard: str, deliver: Callable[[bytes, bytes | None], None]
    ) -> None:
        self.channels: set[bytes] = set()
        self.was_heard = False
        self._backend = backend
        self._shard = shard
        self._deliver = deliver
        self._prefix = "S" if backend.sharded else ""
        self._outbox: Queue = Queue()
        self._leaving: list[bytes] = []
        self._heard_at = self._news_at = 0.0

    def subscribe(self, channel: bytes) -> None:
        if not self.channels:
            self._news_at = time.monotonic()
        self.channels.add(channel)
        self._outbox.put((f"{self._prefix}SUBSCRIBE", channel))

    def unsubscribe(self, channel: bytes) -> None:
        if channel in self.channels:
            self.channels.remove(channel)
            self._leaving.append(channel)
            self._outbox.put((f"{self._prefix}UNSUBSCRIBE", channel))

    def run(self) -> None:
        connection = self._backend.listen_to(self._shard)
        self._heard_at = time.monotonic()
        halves = [gevent.spawn(_until_down, half, connection) for half in (self._read, self._write)]
        try:
            raise gevent.wait(halves, count=1)[0].get()
        finally:
            gevent.killall(halves)
            connection.disconnect()  # type: ignore[no-untyped-call]

    def _write(self, connection: Any) -> None:
        while time.monotonic() - self._heard_at < DEAD_SECONDS:
            if self.channels and time.monotonic() - self._news_at > DESERTED_SECONDS:
                raise StoreDown("no ticks come from this Redis")
            try:
                command = self._outbox.get(timeout=PING_SECONDS)
            except Empty:
                command = ("PING",)
            connection.send_command(*command, check_health=False)
        raise StoreDown("Redis went silent")

    def _read(self, connection: Any) -> None:
        while True:
            reply = connection.read_response(timeout=DEAD_SECONDS)
            self._heard_at, self.was_heard = time.monotonic(), True
            match reply:
                case [b"message" | b"smessage", channel, message]:
                    self._news_at = self._heard_at
                    self._deliver(channel, message)
                case [b"subscribe" | b"ssubscribe", channel, _]:
                    self._deliver(channel, None)
                case [b"unsubscribe" | b"sunsubscribe", channel, _]:
                    if channel not in self._leaving:
                        raise StoreDown("a room has moved to another shard")
                    self._leaving.remove(channel)


def _until_down(work: Callable[[Any], None], connection: Any) -> StoreDown | None:
    """Returns the failure, as gevent would print a raised one."""
    try:
        with outages():
            work(connection)
    except StoreDown as error:
        return error
    return None
