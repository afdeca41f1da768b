"""How a page without JavaScript keeps up.

One with nothing to fill in reloads itself. Any other stays still, under a strip that reloads in a
frame of its own, and shows the clock and whether the room has moved on.
"""

from hashlib import sha256
from typing import NamedTuple

from app.game.rules.phases import rules_of
from app.game.views.personal import Me, Personal
from app.game.views.public import PhaseView, PublicView
from app.game.views.tasks import GiveClue, Guess, Point, ReadCard, SeePodium, Vote

_SECONDS = 5
_SECONDS_IN_A_VOTE = 2  # the guesser's clock starts when it closes
_SECONDS_TO_READ_A_CARD = 12


class Refreshing(NamedTuple):
    is_still: bool
    seconds: int | None  # until it goes back to the room's plain address


def refreshing_of(
    phase: PhaseView, personal: Personal, now: int, opened: str, still: bool
) -> Refreshing:
    me = personal if isinstance(personal, Me) else None
    if me and _is_filling_in(me):
        return Refreshing(True, _until_time_is_up(phase, now))
    if me and (me.seat or opened.startswith("card")):
        return Refreshing(True, _SECONDS_TO_READ_A_CARD)
    if opened or still:
        return Refreshing(True, None)
    return Refreshing(False, _SECONDS_IN_A_VOTE if phase.name == "vote" else _SECONDS)


def _is_filling_in(me: Me) -> bool:
    is_asked = isinstance(me.task, SeePodium) and me.task.leads
    return (
        is_asked
        or bool(me.options or me.words)
        or isinstance(me.task, ReadCard | GiveClue | Vote | Point | Guess)
    )


def _until_time_is_up(phase: PhaseView, now: int) -> int | None:
    if phase.timer is None or phase.timer.ends_at is None:
        return None
    return (phase.timer.remaining(now) + rules_of(phase.name).grace_ms) // 1000 + 1


def fingerprint(public: PublicView, personal: Personal) -> str:
    """Differs whenever this viewer's screen does, the roster apart."""
    return sha256(repr((public, personal)).encode()).hexdigest()[:8]
