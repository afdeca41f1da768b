"""Rate limits, counted in Redis so that they hold across workers."""

from ipaddress import IPv6Address, IPv6Network, ip_address

from flask import request

from app.config import Config
from app.game.rules.codes import read_code
from app.game.rules.refusals import RoomRefusal, require
from app.game.store.backends import Backend
from app.game.store.counters import count
from app.game.store.played import was_a_room

LONGEST_SECONDS = 86_400  # the privacy page says that no address is kept for longer


class Limits:
    def __init__(self, backend: Backend, config: Config) -> None:
        self._backend = backend
        self._config = config

    def new_room(self) -> None:
        self._spend(
            f"rooms:{_network()}", 3600, self._config.rooms_per_hour, RoomRefusal.TOO_MANY_ROOMS
        )

    def action(self, device: str) -> None:
        self._spend(
            f"taps:{device}", 60, self._config.actions_per_minute, RoomRefusal.TOO_MANY_TAPS
        )

    def setup_saved(self, size: int) -> None:
        most, counts_as = self._config.setups_per_day, 1 + size // 50_000
        self._spend(
            f"setups:{_network()}", LONGEST_SECONDS, most, RoomRefusal.TOO_MANY_SETUPS, counts_as
        )

    def list_brought(self, size: int) -> None:
        most_kb = self._config.list_mb_per_hour * 1024
        self._spend(
            f"lists:{_network()}", 3600, most_kb, RoomRefusal.TOO_MANY_LISTS, 1 + size // 1024
        )

    def code_tried(self, *, wrong: bool) -> None:
        """Past the limit a right code is refused too, or the refusals would single it out."""
        wrong = wrong and not self._is_for_an_ended_room()
        most = self._config.wrong_codes_per_minute - (not wrong)
        self._spend(f"codes:{_network()}", 60, most, RoomRefusal.TOO_MANY_CODES, add=int(wrong))

    def _is_for_an_ended_room(self) -> bool:
        """Pages left open ask by themselves. A guess is no likelier to hit one than a live room."""
        code = read_code((request.view_args or {}).get("code", ""))
        return code is not None and was_a_room(self._backend, code)

    def _spend(self, name: str, seconds: int, most: int, why: RoomRefusal, add: int = 1) -> None:
        if self._config.rate_limits:
            require(count(self._backend, name, seconds, add) <= most, why)


def _network() -> str:
    """One IPv6 customer has a whole /64 to choose from."""
    try:
        address = ip_address(request.remote_addr or "")
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)
