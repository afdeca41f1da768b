"""What holds in every room, worked out apart from the rules that keep it so."""

import re
from collections import Counter

import msgspec

from app.game.deadlines import next_deadline, settle
from app.game.rules.phases import awaited
from app.game.rules.room import IN_ROUND, Room
from app.game.words.text import plain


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
    is_timed = room.settings.discussion_seconds > 0
    if room.phase not in ("reveal", "clues", "vote") and (is_timed or room.phase != "guess"):
        assert (room.timer is not None) == (is_timed and room.phase in ("discussion", "guess"))
    assert bool(room.finalists) == (room.phase == "final")
    assert room.last_round is None or room.last_round.ending
    assert distinct(room.used)
    assert bool(room.watch_id) == room.settings.audience
    assert sum(bool(recap.exhibit) for recap in room.history) <= 5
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
    assert all(len(p.words) <= 10 for p in players)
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
        assert request.kind == "knock" or room.kept(request.seat)
        assert room.farewells.get(request.device) not in ("removed", "barred")


def check_round(room, round_):
    cast, settings, poll = set(round_.cast), round_.settings, round_.poll
    assert 3 <= len(cast) == len(round_.parts) <= 12
    check_roles(round_)
    assert distinct(round_.confirmed)
    assert distinct((clue.player, clue.lap) for clue in round_.clues)
    assert settings.clues != "spoken" or not round_.clues
    if settings.clues == "drawn":
        assert all(re.fullmatch("(M[-l0-9, ]+)?", clue.text) for clue in round_.clues)
        assert settings.elimination or round_.lap in range(2 if round_.polls else 1, 7)
    if settings.clues == "answers":
        assert tuple(clue.player for clue in round_.clues) == round_.confirmed
    assert cast >= {*round_.confirmed, *round_.want_vote}
    assert (round_.ending is None) == (room.phase in IN_ROUND)
    for each in round_.polls:
        check_poll(round_, each)
    assert all(each.closed for each in round_.polls[:-1])
    out = {each.chosen for each in round_.polls if settings.elimination} - {None}
    assert out == cast - set(round_.still_in)
    if settings.elimination and room.phase in IN_ROUND and room.phase != "guess":
        impostors = len(set(round_.impostors) - out)
        assert round_.is_surprise or 0 < impostors < len(round_.still_in) - impostors
    if room.phase == "guess":
        assert settings.guess
        assert poll.chosen in round_.impostors
    if room.phase in ("reveal", "clues", "guess") or (room.phase == "vote" and poll.voters):
        assert awaited(room)
    counted = round_.winner in ("group", "impostor")
    assert len(room.history) == round_.number - (not counted)
    if counted:
        kept = room.history[-1].exhibit
        assert kept is None or kept.clues == round_.exhibit.clues
        assert room.history[-1].points == {player: points(round_, player) for player in cast}


def check_roles(round_):
    settings, players = round_.settings, len(round_.parts)
    fit = 1 + sum(players >= need for need in ((5, 7) if settings.elimination else (7, 10)))
    held = sorted(part.holds for part in round_.parts if part.role == "impostor")
    if round_.is_surprise:
        assert (settings.surprise, settings.partners, round_.number > 1) == (True, False, True)
    else:
        assert len(held) == min(fit, settings.impostors)
    mode = "similar" if settings.clues == "answers" else settings.mode
    blank = {"classic": len(held), "similar": 0, "mixed": 1}[mode]
    assert held == ["decoy"] * (len(held) - blank) + ["nothing"] * blank
    assert (round_.decoy is not None) == (mode != "classic")
    assert round_.decoy != round_.word
    assert {author.id for author in round_.authors}.isdisjoint(round_.impostors)


def check_poll(round_, poll):
    assert set(poll.ballots) <= set(poll.voters)
    assert set(poll.ballots.values()) <= set(poll.candidates)
    assert all(voter != suspect for voter, suspect in poll.ballots.items())
    assert bool(poll.voters) != round_.settings.point_to_vote
    if not (poll.closed and poll.voters) or round_.is_surprise:
        return
    leaders = most_voted(poll.ballots)
    if len(poll.ballots) < max(3, len(poll.voters) // 2 + 1):
        for rival in poll.candidates:
            had_they_voted = {voter: rival for voter in poll.voters if voter != rival}
            assert most_voted(had_they_voted | poll.ballots) == leaders
    decides = poll.is_runoff or round_.settings.tie == "impostor"
    at_random = decides and not round_.settings.elimination and leaders <= set(round_.impostors)
    assert poll.chosen in (leaders if len(leaders) == 1 or at_random else {None})


def most_voted(ballots):
    tally = Counter(ballots.values())
    return {suspect for suspect in tally if tally[suspect] == max(tally.values())}


def points(round_, player):
    impostors = set(round_.impostors)
    chosen = {poll.chosen for poll in round_.polls}
    caught = impostors <= chosen if round_.settings.elimination else bool(impostors & chosen)
    guessed = round_.ending in ("guessed", "accepted")
    if player in impostors:
        return (2 if guessed else 0) if caught else 3
    voted_well = any(poll.ballots.get(player) in impostors for poll in round_.polls)
    return (caught and not guessed) + voted_well


def check_step(before, after):
    """What no move and no deadline may undo."""
    assert after.step - before.step >= after.deal - before.deal >= 0
    assert after.serial >= before.serial
    if before.phase == after.phase == "final":
        assert [f.id for f in after.finalists] == [f.id for f in before.finalists]
    removed = {device for device, why in before.farewells.items() if why == "removed"}
    assert removed.isdisjoint(p.device for p in after.players)
    if before.round and after.round and before.deal == after.deal:
        old, new = before.round, after.round
        assert (new.word, new.impostors, [*new.cast]) == (old.word, old.impostors, [*old.cast])
        assert len(new.clues) >= len(old.clues)
        for was, now in zip(old.clues, new.clues, strict=False):
            may_be_struck = before.watch_id and was.player != before.host
            assert now == was or (may_be_struck and now == was.but(text=""))
        assert set(new.still_in) <= set(old.still_in)
        for was, now in zip(old.polls, new.polls, strict=False):
            assert now.ballots.items() >= was.ballots.items()
            assert len(now.ballots) <= len(was.ballots) + 1
            assert now == was or not was.closed
        assert not any(poll.ballots for poll in new.polls[len(old.polls) :])
        if old.ending and new.ending != old.ending:
            assert old.ending in ("missed", "timed_out")
            assert new.ending == "accepted"
