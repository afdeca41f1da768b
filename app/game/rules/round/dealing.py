"""Dealing a round, and the reveal in which everyone reads their card."""

from collections.abc import Collection

from app.game.rules.everyones_words import draw_added
from app.game.rules.move import Move, World, require_phase, round_actor
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.rules.room import MIN_PLAYERS, Player, Room
from app.game.rules.round.deck import draw
from app.game.rules.round.laps import clue_giver, open_lap, read_clue
from app.game.rules.round.scoring import end_round
from app.game.rules.round.state import Clue, Part, Round
from app.game.rules.round.tally import note_play
from app.game.rules.seats.witnesses import record_dealt_devices
from app.game.rules.settings import Settings
from app.game.words.word import CUSTOM, EVERYONE

SURPRISE_ODDS = 8
_WORDS_TO_REDEAL = 10  # in a group's own list


def deal(room: Room, world: World) -> Room:
    players, last = room.active, room.round
    require(len(players) >= MIN_PLAYERS, RoomRefusal.TOO_FEW)
    settings = room.settings.as_played(len(players))
    if added := draw_added(room, world):
        (room, word, authors), decoy = added, None
    else:
        (room, word, decoy), authors = draw(room, world), ()
    order = world.dice.sample(players, len(players))
    may_surprise = settings.surprise and bool(room.history) and _may_surprise_after(last)
    if may_surprise and world.dice.randrange(SURPRISE_ODDS) == 0:
        impostors = tuple(p.id for p in players)
    else:
        impostors = _draw_impostors([p for p in players if p.face not in authors], settings, world)
    parts = tuple(_part(p, impostors, settings) for p in order)
    dealt = Round(len(room.history) + 1, settings, parts, word, decoy, authors)
    packs = room.setup.as_played.chosen_packs(world.packs).values()
    dealt = dealt.but(may_surprise=may_surprise, is_pictured=any(p.has_pictures for p in packs))
    return record_dealt_devices(_new_cards(room).but(round=dealt, notices=()))


def _may_surprise_after(last: Round | None) -> bool:
    if last is None or last.is_surprise:
        return False
    # One that is dealt afresh still follows whatever came before it.
    return last.ending is not None or last.may_surprise


def _part(player: Player, impostors: tuple[str, ...], settings: Settings) -> Part:
    if player.id not in impostors:
        return Part(player.face)
    is_mr_white = settings.mode == "mixed" and player.id == impostors[0]
    has_no_word = not settings.deals_pairs or is_mr_white
    return Part(player.face, "impostor", "nothing" if has_no_word else "decoy")


def _new_cards(room: Room) -> Room:
    return room.but(phase="reveal", deal=room.deal + 1, step=room.step + 1, timer=None)


def _draw_impostors(players: list[Player], settings: Settings, world: World) -> tuple[str, ...]:
    fewest = min(p.turns for p in players)
    chances = {p.id: 0.5 ** (p.turns - fewest) if settings.share_turns else 1 for p in players}
    drawn: list[str] = []
    for _ in range(settings.impostors):
        drawn += world.dice.choices(list(chances), weights=list(chances.values()))
        del chances[drawn[-1]]
    return tuple(drawn)


def _deal_afresh(room: Room, world: World) -> Room:
    """New roles and a new word for those still here; the round ends if that cannot be done."""
    try:
        dealt = deal(room, world)
    except Refusal as refusal:
        return end_round(room, "few_players" if refusal.why is RoomRefusal.TOO_FEW else "no_words")
    return dealt.but(notices=room.notices).with_round(
        dealt_again="afresh", word_changed=room.current.word_changed
    )


def word_may_change(room: Room) -> bool:
    # It depends on the settings, not on the word drawn, or the button would hint at the word.
    is_class_list = room.table is not None and room.setup.own_rows_in_play >= _WORDS_TO_REDEAL
    scarce = {EVERYONE} if is_class_list else {EVERYONE, CUSTOM}
    return not room.current.word_changed and scarce.isdisjoint(room.current.settings.categories)


def unconfirmed(room: Room) -> list[Player]:
    round_ = room.current
    return [p for p in room.players if p.id in round_.cast and p.id not in round_.confirmed]


def confirm(room: Room, move: Move, world: World) -> Room:
    """Also `redeal`, which the others must not be able to tell from confirming."""
    player = round_actor(room, move)
    if player.id in room.current.confirmed:
        return room
    require_phase(room, "reveal")
    require(not room.current.settings.clue_kind.is_on_card, RoomRefusal.OTHER_CLUES)
    if move.action == "redeal":
        require(word_may_change(room), RoomRefusal.WORD_STAYS)
        holds_word = room.current.cast[player.id].holds == "word"
        room = note_play(room.with_round(puzzled=True), unknown_to=int(holds_word))
    return _confirmed_by(room, player, world)


def give_on_card(room: Room, move: Move, world: World) -> Room:
    """This is the rule of every action of a kind of clue that is given in place of confirming."""
    player, round_ = clue_giver(room, move), room.current
    clue = Clue(player.id, round_.lap, read_clue(room, move, world))
    if clue in round_.clues:
        return room
    require_phase(room, "reveal")
    require(player.id not in round_.confirmed, RoomRefusal.ALREADY_ANSWERED)
    return _confirmed_by(room.with_round(clues=(*round_.clues, clue)), player, world)


def _confirmed_by(room: Room, player: Player, world: World) -> Room:
    room = room.with_round(confirmed=(*room.current.confirmed, player.id))
    if unconfirmed(room):
        return room
    if room.current.puzzled:
        return _change_word(room, world)
    return open_lap(room, world)


def _change_word(room: Room, world: World) -> Room:
    room, word, decoy = draw(room, world)
    return _new_cards(room).with_round(
        word=word,
        decoy=decoy,
        confirmed=(),
        puzzled=False,
        word_changed=True,
        dealt_again="new_word",
    )


def end_last_call(room: Room, world: World) -> Room:
    for player in unconfirmed(room):
        room = room.with_player(player.but(resting=True, ready=False))
    return _deal_afresh(room, world)


def after_leaving(room: Room, gone: Collection[str], world: World) -> Room:
    return room if room.current.cast.keys().isdisjoint(gone) else _deal_afresh(room, world)
