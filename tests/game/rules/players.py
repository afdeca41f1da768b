"""Made-up players: some follow the game, some tap whatever they could, one is left alone."""

from contextlib import suppress
from random import Random

from msgspec.structs import replace

from app.game.deadlines import next_deadline, settle
from app.game.rules.actions import ACTIONS, apply
from app.game.rules.everyones_words import lacks_words
from app.game.rules.move import Move
from app.game.rules.own_list import OwnList
from app.game.rules.phases import awaited
from app.game.rules.refusals import Refusal
from app.game.rules.room import IN_ROUND
from app.game.rules.seats.choosing import setup_digest
from app.game.words.word import own_word
from tests.support.mixes import CHOICES
from tests.support.scenario import NAMES, phone, reading_of

OWN_WORDS = tuple(map(own_word, ("Abuela", "Tío Paco", "Faro")))
PAIRS = (own_word("Gato", similar="León"), own_word("Papa", "Tierra", similar="Papá"))
DEVICES = tuple(map(phone, (*NAMES, "new", "newer")))


def tap(room, player, action, **fields):
    fields = {"seat": player.id, "deal": str(room.deal), "step": str(room.step), **fields}
    return Move(action, player.device, {name: [value] for name, value in fields.items()})


def next_move(room, dice):
    """What the room is waiting for, done by whoever should do it."""
    host = room.player(room.host)
    if host is None or (room.phase in ("lobby", "result") and len(room.active) < 3):
        return _find_a_player(room, host)
    player = dice.choice(awaited(room) or [host])
    if room.phase != "final" and lacks_words(room):
        return _add_a_word(room, dice)
    match room.phase:
        case "lobby":
            return tap(room, player, "ready" if awaited(room) else "start")
        case "reveal":
            action, fields = reading_of(room.round)
            return tap(room, player, action, **fields)
        case "clues":
            ways = [*room.round.settings.clue_kind.actions]
            return tap(room, player, dice.choice([ways[0], *ways]), text="Pista", points="1,2 3,4")
        case "discussion":
            return tap(room, host, "call-vote")
        case "vote":
            poll = room.round.poll
            if not poll.voters and dice.random() < 0.2:
                return tap(room, host, "point", target="tie")
            others = [other for other in poll.candidates if other != player.id]
            suspects = [i for i in room.round.impostors if i in others] * dice.choice(
                [0, 3]
            ) + others
            return tap(
                room, player, "vote" if poll.voters else "point", target=dice.choice(suspects)
            )
        case "verdict":
            return tap(room, host, "next")
        case "guess" if not room.timer:
            return tap(room, player, "begin-guess")
        case "guess":
            return tap(room, player, "guess", word=dice.choice([room.round.word.text, "Nada"]))
    return tap(room, host, "next" if room.phase == "result" else "again")


def _add_a_word(room, dice):
    player = min(room.players, key=lambda p: len(p.words))
    return tap(room, player, "add-word", word=f"Cosa {dice.random()}")


def _find_a_player(room, host):
    name = f"Extra {room.serial}"
    if host is None:
        return Move("join", phone(name), {"name": [name]})
    resting = [p for p in room.players if p.resting]
    return tap(room, resting[0], "play") if resting else tap(room, host, "add-guest", name=name)


def likely_move(room, action, dice):
    """The action, from someone who might send it, with fields that might be right."""
    ids = [p.id for p in room.players] or [""]
    fields = {
        "name": dice.choice([*NAMES, " LEO ", "ines", "Abu", "🦊"]),
        "target": dice.choice([*ids, "tie" if action == "point" else ""]),
        "request": dice.choice([r.id for r in room.petitions] or [""]),
        "carrier": dice.choice(ids),
        "bar": dice.choice(["", "", "on"]),
        "text": dice.choice(["Faro", "Pista", " ", "7", ids[0]]),
        "word": dice.choice(["Faro", "Nada", " "]),
        "points": dice.choice(["1,2 3,4", "999,0", "1000,0"]),
        "preset": dice.choice(["elimination", "remote", "drawing", "audience", "other"]),
        "lap": dice.choice(["1", "1", "2"]),
    }
    if action == "withdraw" and room.petitions:
        return Move(action, dice.choice(room.petitions).device)
    if action == "take-back" and room.losses:
        return Move(action, dice.choice(room.losses).owner.device)
    if action == "claim" and room.away and dice.random() < 0.3:
        fields["target"] = dice.choice(room.away).id
    if action in ("join", "claim") or not room.players:
        return Move(action, dice.choice(DEVICES), {k: [v] for k, v in fields.items()})
    hosts = ACTIONS[action].who == "host" or action == "give-host"
    senders = dice.choice([room.players, awaited(room) or room.players])
    move = tap(room, room.player(room.host) if hosts else dice.choice(senders), action, **fields)
    if action == "drop-word" and (words := room.seated(move.get("seat")).words):
        return replace(move, fields={**move.fields, "word": [dice.choice(words).text]})
    if action == "settings":
        return replace(move, fields={**move.fields, **_settings_form(dice)})
    own_list = OwnList(tuple(dice.sample(OWN_WORDS + PAIRS, dice.randint(1, 3))))
    return replace(move, own_list=own_list, saved="link", saved_digest=setup_digest(room))


def _settings_form(dice):
    options = {"rounds": (1, 2, 3), **CHOICES}
    categories = dice.sample(["places", "food", "films", "custom", "everyone"], dice.randint(1, 2))
    return {"categories": categories, **{k: [str(dice.choice(v))] for k, v in options.items()}}


def play_on_together(room, world):
    """Everyone does their part, and none of it is refused, until a round has counted."""
    world = replace(world, dice=Random(0))
    for _ in range(1000):
        before, room = room, apply(room, next_move(room, world.dice), world)
        if len(room.history) > len(before.history):
            break
    return before, room


def play_on_alone(room, world, player):
    """Nobody else answers. The player takes the role, ends the round and goes for the lobby."""
    world = replace(world, dice=Random(0))
    for _ in range(8):
        if not room.is_host(player.device):
            action = "take-host"
        elif room.phase == "lobby":
            break
        elif room.phase in IN_ROUND:
            action = "continue" if room.phase == "guess" else "cancel"
        else:
            action = "finish" if room.phase == "result" else "again"
        with suppress(Refusal):
            room = apply(room, tap(room, player, action), world)
        world = replace(world, now=next_deadline(room) or world.now)
        room = settle(room, world)
    return room
