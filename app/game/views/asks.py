"""Claims, knocks and take-overs: what all are told of them, and what one device may answer."""

from typing import Literal

from app.game.rules.room import IN_ROUND, MAX_PLAYERS, Petition, Room
from app.game.rules.seats import cut_off
from app.game.rules.seats.claims import may_approve, objection, quorum
from app.game.rules.seats.moving import fits
from app.game.rules.seats.witnesses import is_trusted
from app.game.state import Timer
from app.game.views.base import View

Awaited = Literal[
    "space", "time", "silence", "rival", "claims", "approvals", "host", "new_host", "leavers"
]


class Takeover(View, frozen=True):
    id: str
    seat: str
    name: str
    timer: Timer


class Claim(View, frozen=True):
    id: str
    name: str
    mark: int
    waits_for: Awaited
    missing: int  # approvals, or claims on other phones
    host_is_enough: bool  # now or, in a round, once it is over
    in_round: bool
    timer: Timer | None


class Answer(View, frozen=True):
    """What one device can do about a claim."""

    claim: Claim
    is_holder: bool
    has_approved: bool
    may_approve: bool
    may_deny: bool
    is_host: bool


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
    player, awaited = room.claimed(claim), _awaited(room, claim)
    approvals = quorum(room, claim).missing(claim)
    return Claim(
        id=claim.id,
        name=player.name,
        mark=claim.mark,
        waits_for=awaited,
        missing=cut_off.phones_lacking(room) if awaited == "claims" else approvals,
        host_is_enough=not room.is_host(player.device),
        in_round=room.phase in IN_ROUND,
        timer=Timer(claim.ends_at) if claim.ends_at else None,
    )


def _awaited(room: Room, claim: Petition) -> Awaited:
    """Names the shortest way for the claim to succeed, should the seat's own phone not answer."""
    player, needs = room.claimed(claim), quorum(room, claim)
    if not fits(room, player):
        return "space"
    if claim.ends_at:
        return "silence" if needs.missing(claim) else "time"
    if claim in cut_off.stranded_claims(room):
        return "claims" if claim in cut_off.uncontested_claims(room) else "rival"
    if len(needs.devices) >= needs.needed:
        return "approvals"
    if not room.is_host(player.device):
        return "host"
    others = room.devices - {player.device}
    return "new_host" if any(is_trusted(room, device) for device in others) else "leavers"


def knock_of(room: Room, knock: Petition) -> Knock:
    return Knock(knock.id, knock.name, len(room.players) < MAX_PLAYERS)


def asks_of(room: Room, device: str) -> Asks | None:
    answers = [_answer(room, claim, device) for claim in room.claims]
    answers.sort(key=lambda answer: not answer.is_holder)
    knocks = [
        knock_of(room, p) for p in room.petitions if p.kind == "knock" and room.is_host(device)
    ]
    return Asks(tuple(answers), tuple(knocks)) if answers or knocks else None


def _answer(room: Room, claim: Petition, device: str) -> Answer:
    counts, has_approved = may_approve(room, claim, device), device in claim.approvals
    is_holder = room.claimed(claim).device == device
    return Answer(
        claim_of(room, claim),
        is_holder=is_holder,
        has_approved=counts and has_approved and not is_holder,
        may_approve=is_holder or (counts and not has_approved),
        may_deny=not objection(room, claim, device),
        is_host=room.is_host(device),
    )
