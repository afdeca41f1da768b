"""Choosing someone, by ballots or by pointing. What follows from it is the variant's."""

from collections.abc import Collection, Sequence

from app.game.rules.move import Move, World, require_phase, round_actor
from app.game.rules.refusals import RoomRefusal, require
from app.game.rules.room import Player, Room
from app.game.rules.round.quorum import could_have_changed, has_enough_ballots, leaders_of
from app.game.rules.round.scoring import end_round
from app.game.rules.round.state import Poll
from app.game.rules.variants import elimination, one_vote


def open_poll(room: Room, world: World, tied: Sequence[str] | None = None) -> Room:
    """Opens the lap's vote or, with `tied`, a run-off between them."""
    round_ = room.current
    poll = Poll(
        candidates=tuple(tied or round_.still_in),
        voters=() if round_.settings.point_to_vote else round_.still_in,
        lap=round_.lap,
        step=room.step + 1,
        is_runoff=tied is not None,
    )
    room = room.but(phase="vote", step=poll.step, timer=None)
    return _close_if_complete(room.with_round(polls=(*round_.polls, poll)), world)


def yet_to_vote(room: Room) -> list[Player]:
    poll = room.current.poll
    return [p for p in room.players if p.id in poll.voters and p.id not in poll.ballots]


def vote(room: Room, move: Move, world: World) -> Room:
    voter, suspect = round_actor(room, move).id, move.get("target")
    poll = room.current.poll
    if _poll_meant(room, move).ballots.get(voter) == suspect:
        return room
    require_phase(room, "vote")
    require(poll.voters, RoomRefusal.POINTING)
    require(voter in poll.voters, RoomRefusal.OUT)
    require(voter not in poll.ballots, RoomRefusal.ALREADY_VOTED)
    require(suspect in poll.candidates, RoomRefusal.NO_TARGET)
    require(suspect != voter, RoomRefusal.SELF_VOTE)
    return _close_if_complete(room.with_poll(ballots={**poll.ballots, voter: suspect}), world)


def _poll_meant(room: Room, move: Move) -> Poll:
    """Finds the poll that a ballot's form came from, which a run-off may have followed."""
    round_ = room.current
    latest = round_.poll if round_.poll.lap == round_.lap else Poll(())
    return next((poll for poll in round_.polls if str(poll.step) == move.get("step")), latest)


def after_leaving(room: Room, gone: Collection[str], world: World) -> Room:
    return _close_if_complete(room, world)


def _close_if_complete(room: Room, world: World) -> Room:
    is_complete = room.current.poll.voters and not yet_to_vote(room)
    return close_poll(room, world) if is_complete else room


def close_poll(room: Room, world: World) -> Room:
    poll = room.current.poll
    if not has_enough_ballots(poll):
        return end_round(room, "few_votes")
    if could_have_changed(poll, room.current.removed):
        return end_round(room, "removals")
    return _decide(room, leaders_of(poll), world)


def _decide(room: Room, leaders: Sequence[str], world: World) -> Room:
    room = room.with_poll(closed=True, closed_at=world.now)
    round_ = room.current
    if round_.is_surprise:
        return end_round(room, "surprise")
    if len(leaders) != 1 and round_.settings.tie == "revote" and not round_.poll.is_runoff:
        return open_poll(room, world, tied=leaders)
    decide = elimination.decide if round_.settings.elimination else one_vote.decide
    return decide(room, leaders, world)


def point(room: Room, move: Move, world: World) -> Room:
    targets = set(move.fields.get("target", ()))
    is_tie = "tie" in targets
    named = sorted(targets.union(move.fields.get("tied", ())) - {"tie", ""} if is_tie else targets)
    poll = room.round.poll if room.round else Poll(())
    if poll.closed and not poll.voters and list(poll.pointed) == named:
        return room
    require_phase(room, "vote")
    require(not poll.voters, RoomRefusal.BALLOTS)
    require((is_tie or named) and set(named) <= set(poll.candidates), RoomRefusal.NO_TARGET)
    is_bare_tie = not named and "tied" not in move.fields
    require(not is_tie or is_bare_tie or len(named) > 1, RoomRefusal.TIE_OF_ONE)
    # A tie between two candidates needs no names.
    leaders = named or (poll.candidates if len(poll.candidates) == 2 else ())
    return _decide(room.with_poll(pointed=tuple(named)), leaders, world)
