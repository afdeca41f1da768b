"""Who is holding a device that has seats."""

from typing import NamedTuple

from app.game.rules.room import Player, Room
from app.game.views.base import Viewer


class Holder(NamedTuple):
    seats: list[Player]  # those that the screen is for; on a shared one, the device's owner first
    is_private: bool  # the device has several seats, and one of them has been handed it
    leads: bool  # the host's controls are on this screen

    @property
    def is_shared(self) -> bool:
        return len(self.seats) > 1


def holder_of(room: Room, viewer: Viewer) -> Holder | None:
    seats = room.seats_on(viewer.device)
    if len(seats) > 1 and (handed := [seat for seat in seats if seat.id == viewer.seat]):
        return Holder(handed, is_private=True, leads=False)
    return Holder(seats, is_private=False, leads=room.is_host(viewer.device)) if seats else None
