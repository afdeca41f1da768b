"""What is shown of the picks: a viewer's own at any time, and everyone's only at the result."""

from collections.abc import Mapping

from msgspec.structs import replace

from app.audience.picking import Picks, suspects
from app.game.rules.room import Room
from app.game.state import Face
from app.game.views.base import View
from app.game.views.public import PublicView


class Own(View, frozen=True):
    """This is the one part of a viewer's screen that the other viewers do not share."""

    deal: int
    moment: str  # "picking", or else the phase
    suspects: tuple[Face, ...]
    picked: Face | None
    right: int
    total: int  # of its picks in this game's rounds that counted
    was_right: bool | None  # at the result of a round that counted


class Share(View, frozen=True):
    face: Face
    count: int
    is_impostor: bool


class Split(View, frozen=True):
    shares: tuple[Share, ...]  # the most picked first
    total: int
    right: int | None  # in a round that counted


def own_of(room: Room, picks: Picks) -> Own:
    verdicts = {
        recap.deal: picks[recap.deal] in (face.id for face in recap.impostors)
        for recap in room.history
        if recap.deal in picks
    }
    part = room.round.cast.get(picks.get(room.deal, "")) if room.round else None
    faces = suspects(room)
    return Own(
        deal=room.deal,
        moment="picking" if faces else room.phase,
        suspects=faces,
        picked=part.face if part else None,
        right=sum(verdicts.values()),
        total=len(verdicts),
        was_right=verdicts.get(room.deal) if room.phase == "result" else None,
    )


def split_of(room: Room, counts: Mapping[str, int]) -> Split | None:
    round_ = room.current
    shares = [
        Share(face, counts[face.id], face.id in round_.impostors)
        for face in round_.faces
        if counts.get(face.id, 0) > 0
    ]
    shares.sort(key=lambda share: -share.count)
    total = sum(share.count for share in shares)
    right = sum(share.count for share in shares if share.is_impostor)
    has_counted = round_.winner != "none"
    return Split(tuple(shares), total, right if has_counted else None) if total else None


def without_codes(public: PublicView) -> PublicView:
    """Returns the public view with neither the room's code nor that of a group it has moved to."""
    news = public.news
    notices = tuple(notice for notice in news.notices if notice.kind != "to_group")
    return replace(public, code="", news=replace(news, notices=notices))
