"""What holds in every room, worked out apart from the rules that keep it so."""

from collections import Counter

import msgspec

from app.game.deadlines import next_deadline, settle
from app.game.rules.phases import awaited
from app.game.rules.room import IN_ROUND, Room
from app.game.rules.text import plain


def distinct(values):
    values = list(values)
    return len(set(values)) == len(values)


def check_room(room, world):
    assert msgspec.json.decode(msgspec.json.encode(room), type=Room) == room
    assert settle(room, world) is room
    assert next_deadline(room) is None or next_deadline(room) > world.now
    check_seats(room)
    check_requests(room)
    assert (room.round is None) == (room.phase in ("lobby", "final"))
    if room.phase not in ("reveal", "vote"):
        assert (room.timer is not None) == (room.phase in ("discussion", "guess"))
    assert distinct(room.used)
    if room.round:
        check_round(room, room.round)
    for player in room.players:
        assert player.score == sum(recap.points.get(player.id, 0) for recap in room.history)


def check_seats(room):
    players = room.players
    devices = {p.device for p in players}
    assert len(players) <= 12
    assert distinct(p.id for p in players)
    assert distinct(plain(p.name).replace(" ", "") for p in players)
    assert distinct(p.look for p in players)
    assert all(p.look in range(12) for p in players)
    assert sorted(p.device for p in players if not p.guest) == sorted(devices)
    assert sum(map(room.is_host, devices)) == (1 if players else 0)
    assert devices.isdisjoint(room.farewells)
    assert devices.isdisjoint(p.device for p in room.away)
    assert distinct(p.id for p in (*players, *room.away))


def check_requests(room):
    assert distinct(r.id for r in room.petitions)
    assert distinct(r.device for r in room.petitions)
    assert sum(r.kind == "takeover" for r in room.petitions) <= 1
    for request in room.petitions:
        assert bool(room.seats_on(request.device)) == (request.kind == "takeover")
        assert request.kind == "knock" or room.player(request.seat)
        assert room.farewells.get(request.device) != "removed"


def check_round(room, round_):
    cast = {face.id for face in round_.faces}
    assert 3 <= len(cast) == len(round_.faces) <= 12
    two = round_.settings.impostors == 2 and len(cast) >= 7
    assert len(cast.intersection(round_.impostors)) == len(round_.impostors) == (2 if two else 1)
    assert (round_.decoy is not None) == (round_.settings.mode == "similar")
    assert round_.decoy != round_.word
    assert distinct(round_.confirmed)
    assert cast >= {*round_.confirmed, *round_.poll.ballots, *round_.poll.ballots.values()}
    assert all(voter != suspect for voter, suspect in round_.poll.ballots.items())
    assert not (round_.poll.ballots and round_.settings.point_to_vote)
    assert (round_.ending is None) == (room.phase in IN_ROUND)
    if room.phase == "guess":
        assert round_.settings.guess
        assert round_.poll.chosen in round_.impostors
    if room.phase in ("reveal", "guess") or (room.phase == "vote" and round_.poll.ballots):
        assert awaited(room)
    if round_.poll.closed and not round_.settings.point_to_vote:
        check_tally(round_)
    assert len(room.history) == round_.number - (not (round_.poll.closed and round_.ending))
    if round_.poll.closed and round_.ending:
        assert room.history[-1].points == {player: points(round_, player) for player in cast}


def check_tally(round_):
    assert len(round_.poll.ballots) >= max(3, len(round_.faces) // 2 + 1)
    tally = Counter(round_.poll.ballots.values())
    leaders = {suspect for suspect in tally if tally[suspect] == max(tally.values())}
    if len(leaders) == 1 or leaders == set(round_.impostors):
        assert round_.poll.chosen in leaders
    else:
        assert round_.poll.chosen is None


def points(round_, player):
    caught = round_.poll.chosen in round_.impostors
    guessed = round_.ending in ("guessed", "accepted")
    if player in round_.impostors:
        return (2 if guessed else 0) if caught else 3
    return (caught and not guessed) + (round_.poll.ballots.get(player) in round_.impostors)


def check_step(before, after):
    """What no move and no deadline may undo."""
    assert after.step - before.step >= after.deal - before.deal >= 0
    assert after.serial >= before.serial
    removed = {device for device, why in before.farewells.items() if why == "removed"}
    assert removed.isdisjoint(p.device for p in after.players)
    if before.round and after.round and before.deal == after.deal:
        old, new = before.round, after.round
        assert (new.word, new.impostors, [*new.cast]) == (old.word, old.impostors, [*old.cast])
        assert new.poll.ballots.items() >= old.poll.ballots.items()
        assert len(new.poll.ballots) <= len(old.poll.ballots) + 1
        if old.poll.closed:
            assert (new.poll.chosen, new.poll.ballots) == (old.poll.chosen, old.poll.ballots)
        if old.ending and new.ending != old.ending:
            assert (old.ending, new.ending) == ("missed", "accepted")
