"""Ending a round: who wins, and the points."""

from app.game.rules.room import Ending, Recap, Room, Round, Winner

_IMPOSTOR_POINTS: dict[Ending | None, int] = {"civilian": 3, "tie": 3, "guessed": 2, "accepted": 2}
_CANCELLED: tuple[Ending, ...] = ("cancelled", "few_votes", "few_players")


def winner(ending: Ending | None) -> Winner:
    if ending in _CANCELLED:
        return "none"
    return "impostor" if ending in _IMPOSTOR_POINTS else "group"


def end_round(room: Room, ending: Ending) -> Room:
    room = room.but(phase="result", timer=None).with_round(ending=ending)
    if winner(ending) == "none":
        return room
    for player in room.players:
        if player.id in room.current.impostors:
            room = room.with_player(player.but(turns=player.turns + 1))
    return _with_history(room, (*room.history, _recap(room.current)))


def rescore(room: Room) -> Room:
    """The last round's ending has changed."""
    return _with_history(room, (*room.history[:-1], _recap(room.current)))


def _with_history(room: Room, history: tuple[Recap, ...]) -> Room:
    players = (p.but(score=sum(r.points.get(p.id, 0) for r in history)) for p in room.players)
    return room.but(history=history, players=tuple(players))


def _recap(round_: Round) -> Recap:
    side, impostors = winner(round_.ending), round_.impostors
    sleuths = tuple(
        voter
        for voter, suspect in round_.ballots.items()
        if suspect in impostors and voter not in impostors
    )
    points = {
        face.id: _IMPOSTOR_POINTS.get(round_.ending, 0)
        if face.id in impostors
        else (side == "group") + (face.id in sleuths)
        for face in round_.cast
    }
    return Recap(
        word=round_.word.form(round_.settings.language),
        impostors=tuple(face for face in round_.cast if face.id in impostors),
        winner=side,
        points=points,
        sleuths=sleuths,
        scapegoat=round_.chosen if round_.ending == "civilian" else None,
        guesser=round_.chosen if round_.ending in ("guessed", "accepted") else None,
    )
