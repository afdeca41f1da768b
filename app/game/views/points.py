"""What a device's seats earned in the round on show, and why."""

from app.game.rules.room import Room
from app.game.rules.round.scoring import Feat, earnings
from app.game.views.base import View
from app.game.views.holder import Holder


class Points(View, frozen=True):
    feats: tuple[tuple[Feat, int], ...]
    is_shared: bool  # each feat is then of one seat or more, and they have no total
    was_impostor: bool
    had_ballots: bool  # pointing earns nothing


def points_of(room: Room, holder: Holder) -> Points | None:
    round_ = room.current
    seats = [seat.id for seat in holder.seats if seat.id in round_.cast]
    if not seats or round_.ending is None or round_.winner == "none":
        return None
    feats = {each for seat in seats for each in earnings(round_, round_.ending, seat).items()}
    if holder.is_shared and not feats:
        return None
    return Points(
        tuple(sorted(feats, reverse=True)),
        holder.is_shared,
        was_impostor=seats[0] in round_.impostors,
        had_ballots=not round_.settings.point_to_vote,
    )
