"""A device's first round teaches, by an example that is the same whatever its cards are."""

from app.game.rules.room import Room
from app.game.views.base import Viewer


def lesson_to_show(room: Room, viewer: Viewer) -> str:
    is_opening = room.phase in ("reveal", "discussion") and not room.current.poll.closed
    return _new_lesson(room, viewer) if is_opening else ""


def lesson_finished(room: Room, viewer: Viewer) -> str:
    is_over = room.phase == "vote" or (room.round and room.round.poll.closed)
    return _new_lesson(room, viewer) if is_over else ""


def _new_lesson(room: Room, viewer: Viewer) -> str:
    lesson = room.current.settings.clue_kind.lesson
    if lesson in viewer.taught:
        return ""
    is_dealt_in = any(seat.id in room.current.cast for seat in room.seats_on(viewer.device))
    return lesson if is_dealt_in else ""
