"""Whether a poll's ballots are enough, and whether a round may be cancelled for want of players.

The warnings go by who has voted and never by for whom, which is a secret until the poll closes.
"""

from collections import Counter
from collections.abc import Collection

from app.game.rules.room import MIN_PLAYERS, Room
from app.game.rules.round.state import Poll

MIN_BALLOTS = 3


def leaders_of(poll: Poll) -> list[str]:
    """Returns those with the most ballots."""
    tally = Counter(poll.ballots.values())
    return sorted(suspect for suspect, votes in tally.items() if votes == max(tally.values()))


def has_enough_ballots(poll: Poll) -> bool:
    if _is_quorum(len(poll.ballots), len(poll.voters)):
        return True
    return bool(poll.ballots) and not could_have_changed(poll, poll.voters)


def could_have_changed(poll: Poll, voters: Collection[str]) -> bool:
    """Says whether the ballots that these voters never cast could have made or broken a tie."""
    silent = {voter for voter in poll.voters if voter in voters and voter not in poll.ballots}
    tally, leader = Counter(poll.ballots.values()), leaders_of(poll)[0]
    return bool(silent) and any(
        tally[rival] + len(silent - {rival}) >= tally[leader]
        for rival in poll.candidates
        if rival != leader
    )


def may_lack_players(room: Room, without: Collection[str] = ()) -> bool:
    """Says whether too few are here to be sure of finishing the round, once these have gone too."""
    if room.phase == "reveal":
        return sum(player.id not in without for player in room.active) < MIN_PLAYERS
    if not _has_ballots_to_come(room):
        return False
    still_in = room.current.still_in
    here = {player.id for player in room.players if player.id not in without}
    ballots = here.intersection(still_in).union(_have_voted(room))
    return not _is_quorum(len(ballots), len(still_in))


def leaving_may_cancel(room: Room, going: Collection[str]) -> bool:
    return _any_still_in(room, going) and may_lack_players(room, going)


def removal_may_cancel(room: Room, going: Collection[str]) -> bool:
    if not _has_ballots_to_come(room):
        return leaving_may_cancel(room, going)
    may_vote_again = room.current.settings.tie == "revote"
    return _any_still_in(room, set(going).difference(() if may_vote_again else _have_voted(room)))


def last_call_may_cancel(room: Room, silent: Collection[str]) -> bool:
    if room.phase != "vote":
        return room.phase == "reveal" and may_lack_players(room, silent)
    silenced = set(room.current.removed).difference(_have_voted(room))
    return may_lack_players(room, silent) or _any_still_in(room, silenced)


def _is_quorum(ballots: int, voters: int) -> bool:
    return ballots >= MIN_BALLOTS and 2 * ballots > voters


def _has_ballots_to_come(room: Room) -> bool:
    is_undecided = room.phase in ("clues", "discussion", "vote", "verdict")
    return is_undecided and not room.current.settings.point_to_vote


def _have_voted(room: Room) -> Collection[str]:
    return room.current.poll.ballots if room.phase == "vote" else ()


def _any_still_in(room: Room, players: Collection[str]) -> bool:
    return room.round is not None and any(player in room.round.still_in for player in players)
