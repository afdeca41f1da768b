"""Dealing a round, and the reveal in which everyone reads their card."""

from app.game.rules.move import Move, World, require_phase, round_actor
from app.game.rules.refusals import Refusal, Why, require
from app.game.rules.room import MIN_PLAYERS, Player, Room, Round, Settings, Timer
from app.game.rules.round.deck import draw
from app.game.rules.round.scoring import end_round
from app.game.rules.word import CUSTOM

PLAYERS_FOR_TWO_IMPOSTORS = 7


def deal(room: Room, world: World) -> Room:
    players = room.active
    require(len(players) >= MIN_PLAYERS, Why.TOO_FEW)
    room, word, decoy = draw(room, world)
    dealt = Round(
        number=len(room.history) + 1,
        settings=room.settings,
        cast=tuple(p.face for p in world.dice.sample(players, len(players))),
        impostors=_draw_impostors(players, room.settings, world),
        word=word,
        decoy=decoy,
    )
    return room.but(phase="reveal", deal=room.deal + 1, round=dealt, timer=None, notices=())


def _draw_impostors(players: list[Player], settings: Settings, world: World) -> tuple[str, ...]:
    count = settings.impostors if len(players) >= PLAYERS_FOR_TWO_IMPOSTORS else 1
    fewest = min(p.turns for p in players)
    chances = {p.id: 0.5 ** (p.turns - fewest) if settings.share_turns else 1 for p in players}
    drawn: list[str] = []
    for _ in range(count):
        drawn += world.dice.choices(list(chances), weights=list(chances.values()))
        del chances[drawn[-1]]
    return tuple(drawn)


def deal_afresh(room: Room, world: World) -> Room:
    """New roles and a new word for those still here; the round ends if that cannot be done."""
    try:
        dealt = deal(room, world)
    except Refusal as refusal:
        return end_round(room, "few_players" if refusal.why is Why.TOO_FEW else "cancelled")
    return dealt.but(notices=room.notices).with_round(
        dealt_again="afresh", word_changed=room.current.word_changed
    )


def word_may_change(round_: Round) -> bool:
    # It depends on the settings, not on the word drawn, or the button would hint at the word.
    return not round_.word_changed and CUSTOM not in round_.settings.categories


def confirm(room: Room, move: Move, world: World) -> Room:
    """Also `redeal`, which the others must not be able to tell from confirming."""
    player = round_actor(room, move)
    if player.id in room.current.confirmed:
        return room
    require_phase(room, "reveal")
    if move.action == "redeal":
        require(word_may_change(room.current), Why.WORD_STAYS)
        room = room.with_round(puzzled=True)
    room = room.with_round(confirmed=(*room.current.confirmed, player.id))
    if room.awaited:
        return room
    if room.current.puzzled:
        return _change_word(room, world)
    ends_at = world.now + room.settings.discussion_seconds * 1000
    return room.but(phase="discussion", timer=Timer(ends_at))


def _change_word(room: Room, world: World) -> Room:
    room, word, decoy = draw(room, world)
    return room.but(deal=room.deal + 1, timer=None).with_round(
        word=word,
        decoy=decoy,
        confirmed=(),
        puzzled=False,
        word_changed=True,
        dealt_again="new_word",
    )


def end_reveal(room: Room, world: World) -> Room:
    """The last call ran out."""
    for player in room.awaited:
        room = room.with_player(player.but(resting=True, ready=False))
    return deal_afresh(room, world)
