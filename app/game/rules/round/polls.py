"""Choosing someone, by ballots or by pointing. What follows from it is the variant's."""

from collections import Counter
from collections.abc import Collection

from app.game.rules.move import Move, World, require_phase, round_actor
from app.game.rules.refusals import Why, require
from app.game.rules.room import Player, Room
from app.game.rules.round.scoring import end_round
from app.game.rules.round.state import Poll
from app.game.rules.variants import one_vote

MIN_BALLOTS = 3


def open_poll(room: Room, world: World) -> Room:
    round_ = room.current
    poll = Poll(round_.still_in, voters=() if round_.settings.point_to_vote else round_.still_in)
    room = room.but(phase="vote", step=room.step + 1, timer=None)
    return _close_if_complete(room.with_round(polls=(*round_.polls, poll)), world)


def yet_to_vote(room: Room) -> list[Player]:
    poll = room.current.poll
    return [p for p in room.players if p.id in poll.voters and p.id not in poll.ballots]


def vote(room: Room, move: Move, world: World) -> Room:
    voter, suspect = round_actor(room, move).id, move.get("target")
    poll = room.current.poll
    if poll.ballots.get(voter) == suspect:
        return room
    require_phase(room, "vote")
    require(poll.voters, Why.POINTING)
    require(voter not in poll.ballots, Why.ALREADY_VOTED)
    require(suspect in poll.candidates, Why.NO_TARGET)
    require(suspect != voter, Why.SELF_VOTE)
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
    return one_vote.decide(room.with_poll(closed=True), leaders, world)


def count(poll: Poll) -> list[str] | None:
    """Those with the most ballots, or None if too few were cast."""
    if len(poll.ballots) < MIN_BALLOTS or 2 * len(poll.ballots) <= len(poll.voters):
        return None
    tally = Counter(poll.ballots.values())
    most = max(tally.values())
    return sorted(suspect for suspect, votes in tally.items() if votes == most)


def point(room: Room, move: Move, world: World) -> Room:
    tie = move.get("target") == "tie" or "tie" in move.fields
    chosen = None if tie else move.get("target")
    poll = room.round.poll if room.round else Poll(())
    if poll.closed and not poll.voters and poll.chosen == chosen:
        return room
    require_phase(room, "vote")
    require(not poll.voters, Why.BALLOTS)
    require(tie or chosen in poll.candidates, Why.NO_TARGET)
    return one_vote.decide(room.with_poll(closed=True), [chosen] if chosen else [], world)
