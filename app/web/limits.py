"""Rate limits, counted in the rooms' store so that they hold across workers."""

from functools import cached_property
from ipaddress import IPv6Address, IPv6Network
from typing import Any

from flask import request
from limits import RateLimitItem, RateLimitItemPerDay, RateLimitItemPerHour, RateLimitItemPerMinute
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter

from app.audience.refusals import AudienceRefusal
from app.config import Config
from app.game.rules.codes import read_code
from app.game.rules.refusals import Reason, RoomRefusal, require
from app.game.store.backends import Backend, outages
from app.game.store.played import was_a_room
from app.web.proxies import read_address

LONGEST_SECONDS = 86_400  # the privacy page says that no address is kept for longer
_SETUP_BYTES = 50_000  # count as one more set-up


class _Counters(RedisStorage):
    """The library would open connections of its own, and has no way to take a Cluster's client."""

    def __init__(self, client: Any) -> None:
        self._client = client
        super().__init__("redis://", key_prefix="impostor:count")

    def get_connection(self, readonly: bool = False) -> Any:
        return self._client


class Limits:
    """Each method counts something that a request does, and refuses it past its limit."""

    def __init__(self, backend: Backend, config: Config) -> None:
        self._backend = backend
        self._config = config

    @cached_property
    def _limiter(self) -> FixedWindowRateLimiter:
        # Made on first use: a Cluster's client connects, and a worker must start while it is down.
        return FixedWindowRateLimiter(_Counters(self._backend.client))

    def new_room(self) -> None:
        limit = RateLimitItemPerHour(self._config.rooms_per_hour, namespace="rooms")
        self._count(limit, _network(), RoomRefusal.TOO_MANY_ROOMS)

    def action(self, device: str) -> None:
        limit = RateLimitItemPerMinute(self._config.actions_per_minute, namespace="taps")
        self._count(limit, device, RoomRefusal.TOO_MANY_TAPS)

    def setup_saved(self, size: int) -> None:
        self._count_setups(1 + size // _SETUP_BYTES)

    def setup_resized(self, before: int, after: int) -> None:
        """A set-up that grows counts as much as if it had been saved that long."""
        if (cost := after // _SETUP_BYTES - before // _SETUP_BYTES) > 0:
            self._count_setups(cost)

    def _count_setups(self, cost: int) -> None:
        limit = RateLimitItemPerDay(self._config.setups_per_day, namespace="setups")
        self._count(limit, _network(), RoomRefusal.TOO_MANY_SETUPS, cost=cost)

    def list_brought(self, size: int) -> None:
        limit = RateLimitItemPerHour(self._config.list_mb_per_hour * 1024, namespace="lists")
        self._count(limit, _network(), RoomRefusal.TOO_MANY_LISTS, cost=1 + size // 1024)

    def new_viewer(self, watch_id: str) -> None:
        limit = RateLimitItemPerDay(self._config.viewers_per_address, namespace="viewers")
        self._count(limit, f"{watch_id} {_network()}", AudienceRefusal.TOO_MANY_VIEWERS)

    def code_tried(self, *, wrong: bool) -> None:
        """Past the limit a right code is refused too, or the refusals would single it out."""
        limit = RateLimitItemPerMinute(self._config.wrong_codes_per_minute, namespace="codes")
        if wrong and not self._is_for_an_ended_room():
            self._count(limit, _network(), RoomRefusal.TOO_MANY_CODES)
        elif self._config.rate_limits:
            with outages():
                require(self._limiter.test(limit, _network()), RoomRefusal.TOO_MANY_CODES)

    def _is_for_an_ended_room(self) -> bool:
        """Pages left open ask by themselves. A guess is no likelier to hit one than a live room."""
        code = read_code((request.view_args or {}).get("code", ""))
        return code is not None and was_a_room(self._backend, code)

    def _count(self, limit: RateLimitItem, whose: str, why: Reason, cost: int = 1) -> None:
        if self._config.rate_limits:
            with outages():
                require(self._limiter.hit(limit, whose, cost=cost), why)


def _network() -> str:
    """One IPv6 customer has a whole /64 to choose from."""
    address = read_address(request.remote_addr or "")
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address or "unknown")
