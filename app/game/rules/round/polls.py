"""Choosing someone, by ballots or by pointing."""

from collections import Counter

from app.game.rules.move import Move, World, require_phase, round_actor
from app.game.rules.refusals import Why, require
from app.game.rules.room import Room, Timer
from app.game.rules.round.scoring import end_round

GUESS_MS = 30_000
MIN_BALLOTS = 3


def open_vote(room: Room, world: World) -> Room:
    return close_if_complete(room.but(phase="vote", timer=None), world)


def vote(room: Room, move: Move, world: World) -> Room:
    voter, suspect = round_actor(room, move).id, move.get("target")
    ballots = room.current.ballots
    if ballots.get(voter) == suspect:
        return room
    require_phase(room, "vote")
    require(not room.current.settings.point_to_vote, Why.POINTING)
    require(voter not in ballots, Why.ALREADY_VOTED)
    require(room.current.face(suspect), Why.NO_TARGET)
    require(suspect != voter, Why.SELF_VOTE)
    return close_if_complete(room.with_round(ballots={**ballots, voter: suspect}), world)


def close_if_complete(room: Room, world: World) -> Room:
    if room.awaited or room.current.settings.point_to_vote:
        return room
    return close_vote(room, world)


def close_vote(room: Room, world: World) -> Room:
    ballots = room.current.ballots
    if len(ballots) < MIN_BALLOTS or 2 * len(ballots) <= len(room.current.cast):
        return end_round(room, "few_votes")
    tally = Counter(ballots.values())
    most = max(tally.values())
    leaders = sorted(suspect for suspect, votes in tally.items() if votes == most)
    if len(leaders) == 1:
        return _choose(room, leaders[0], world)
    only_impostors = set(leaders) == set(room.current.impostors)
    return _choose(room, world.dice.choice(leaders) if only_impostors else None, world)


def point(room: Room, move: Move, world: World) -> Room:
    tie = move.get("target") == "tie" or "tie" in move.fields
    chosen = None if tie else move.get("target")
    pointing = room.round is not None and room.round.settings.point_to_vote
    if pointing and room.current.vote_closed and room.current.chosen == chosen:
        return room
    require_phase(room, "vote")
    require(pointing, Why.BALLOTS)
    require(tie or room.current.face(chosen), Why.NO_TARGET)
    return _choose(room, chosen, world)


def _choose(room: Room, chosen: str | None, world: World) -> Room:
    room = room.with_round(vote_closed=True, chosen=chosen)
    if chosen is None:
        return end_round(room, "tie")
    if chosen not in room.current.impostors:
        return end_round(room, "civilian")
    if not room.current.settings.guess:
        return end_round(room, "caught")
    if room.player(chosen) is None:
        return end_round(room, "gave_up")
    return room.but(phase="guess", timer=Timer(world.now + GUESS_MS))
