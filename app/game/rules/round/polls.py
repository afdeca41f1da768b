"""Choosing someone, by ballots or by pointing. What follows from it is the variant's."""

from collections import Counter
from collections.abc import Collection, Sequence

from app.game.rules.move import Move, World, require_phase, round_actor
from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.room import Player, Room
from app.game.rules.round.scoring import end_round
from app.game.rules.round.state import Poll
from app.game.rules.variants import elimination, one_vote

MIN_BALLOTS = 3


def open_poll(room: Room, world: World, tied: Sequence[str] | None = None) -> Room:
    """With `tied`, a run-off."""
    round_ = room.current
    poll = Poll(
        candidates=tuple(tied or round_.still_in),
        voters=() if round_.settings.point_to_vote else round_.still_in,
        lap=round_.lap,
        is_runoff=tied is not None,
    )
    room = room.but(phase="vote", step=room.step + 1, timer=None)
    return _close_if_complete(room.with_round(polls=(*round_.polls, poll)), world)


def yet_to_vote(room: Room) -> list[Player]:
    poll = room.current.poll
    return [p for p in room.players if p.id in poll.voters and p.id not in poll.ballots]


def vote(room: Room, move: Move, world: World) -> Room:
    voter, suspect = round_actor(room, move).id, move.get("target")
    poll = room.current.poll
    if poll.ballots.get(voter) == suspect and poll.lap == room.current.lap:
        return room
    require_phase(room, "vote")
    require(poll.voters, RoomRefusal.POINTING)
    require(voter in poll.voters, RoomRefusal.OUT)
    require(voter not in poll.ballots, RoomRefusal.ALREADY_VOTED)
    require(suspect in poll.candidates, RoomRefusal.NO_TARGET)
    require(suspect != voter, RoomRefusal.SELF_VOTE)
    return _close_if_complete(room.with_poll(ballots={**poll.ballots, voter: suspect}), world)


def after_leaving(room: Room, gone: Collection[str], world: World) -> Room:
    return _close_if_complete(room, world)


def _close_if_complete(room: Room, world: World) -> Room:
    is_complete = room.current.poll.voters and not yet_to_vote(room)
    return close_poll(room, world) if is_complete else room


def close_poll(room: Room, world: World) -> Room:
    leaders = count(room.current.poll)
    if leaders is None:
        return end_round(room, "few_votes")
    if _could_have_changed(room.current.poll, leaders, room.current.removed):
        return end_round(room, "removals")
    return _decide(room, leaders, world)


def _decide(room: Room, leaders: Sequence[str], world: World) -> Room:
    room = room.with_poll(closed=True, closed_at=world.now)
    round_ = room.current
    if round_.is_surprise:
        return end_round(room, "surprise")
    if len(leaders) != 1 and round_.settings.tie == "revote" and not round_.poll.is_runoff:
        return open_poll(room, world, tied=leaders)
    decide = elimination.decide if round_.settings.elimination else one_vote.decide
    return decide(room, leaders, world)


def is_quorum(ballots: int, voters: int) -> bool:
    return ballots >= MIN_BALLOTS and 2 * ballots > voters


def count(poll: Poll) -> list[str] | None:
    """Those with the most ballots, or None if too few were cast."""
    if not is_quorum(len(poll.ballots), len(poll.voters)):
        return None
    tally = Counter(poll.ballots.values())
    most = max(tally.values())
    return sorted(suspect for suspect, votes in tally.items() if votes == most)


def _could_have_changed(poll: Poll, leaders: list[str], removed: Collection[str]) -> bool:
    """Whether the ballots that they never cast could have made or broken a tie for the most."""
    silenced = {voter for voter in poll.voters if voter in removed and voter not in poll.ballots}
    tally, leader = Counter(poll.ballots.values()), leaders[0]
    return bool(silenced) and any(
        tally[rival] + len(silenced - {rival}) >= tally[leader]
        for rival in poll.candidates
        if rival != leader
    )


def point(room: Room, move: Move, world: World) -> Room:
    targets = set(move.fields.get("target", ()))
    is_tie = "tie" in targets
    named = sorted(targets.union(move.fields.get("tied", ())) - {"tie"} if is_tie else targets)
    poll = room.round.poll if room.round else Poll(())
    if poll.closed and not poll.voters and list(poll.pointed) == named:
        return room
    require_phase(room, "vote")
    require(not poll.voters, RoomRefusal.BALLOTS)
    require((is_tie or named) and set(named) <= set(poll.candidates), RoomRefusal.NO_TARGET)
    require(not is_tie or len(named) != 1, RoomRefusal.TIE_OF_ONE)
    # A tie between two candidates needs no names.
    leaders = named or (poll.candidates if len(poll.candidates) == 2 else ())
    return _decide(room.with_poll(pointed=tuple(named)), leaders, world)
