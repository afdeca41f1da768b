"""Claims, knocks and take-overs: what all are told of them, and what one device may answer."""

from app.game.rules.room import IN_ROUND, MAX_PLAYERS, Petition, Room
from app.game.rules.seats.claims import objection, quorum
from app.game.state import Timer
from app.game.views.base import View


class Takeover(View, frozen=True):
    id: str
    seat: str
    name: str
    timer: Timer


class Claim(View, frozen=True):
    id: str
    name: str
    mark: int
    missing: int  # approvals
    host_is_enough: bool
    timer: Timer | None  # it lacks nothing but time


class Answer(View, frozen=True):
    """What one device can do about a claim."""

    claim: Claim
    has_approved: bool
    may_approve: bool
    may_deny: bool
    decides_now: bool  # the host, between rounds
    decides_later: bool  # the host, once this round is over


class Knock(View, frozen=True):
    id: str
    name: str
    fits: bool


class Asks(View, frozen=True):
    answers: tuple[Answer, ...]
    knocks: tuple[Knock, ...]  # for the host


def takeover_of(asked: Petition) -> Takeover:
    return Takeover(asked.id, asked.seat, asked.name, Timer(asked.ends_at))


def claim_of(room: Room, claim: Petition) -> Claim:
    needs = quorum(room, claim)
    return Claim(
        id=claim.id,
        name=room.seated(claim.seat).name,
        mark=claim.mark,
        missing=needs.missing,
        host_is_enough=needs.host is not None,
        timer=Timer(claim.ends_at) if claim.ends_at else None,
    )


def knock_of(room: Room, knock: Petition) -> Knock:
    return Knock(knock.id, knock.name, len(room.players) < MAX_PLAYERS)


def asks_of(room: Room, device: str) -> Asks | None:
    answers = [_answer(room, p, device) for p in room.petitions if p.kind == "claim"]
    knocks = [
        knock_of(room, p) for p in room.petitions if p.kind == "knock" and room.is_host(device)
    ]
    return Asks(tuple(answers), tuple(knocks)) if answers or knocks else None


def _answer(room: Room, claim: Petition, device: str) -> Answer:
    needs, has_approved = quorum(room, claim), device in claim.approvals
    return Answer(
        claim_of(room, claim),
        has_approved=has_approved and needs.counts(device),
        may_approve=needs.counts(device) and not has_approved,
        may_deny=not objection(room, claim, device),
        decides_now=device == needs.host,
        decides_later=room.phase in IN_ROUND and room.is_host(device) and device in room.witnesses,
    )
