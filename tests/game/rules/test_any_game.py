"""Whatever is tapped, by whomever and whenever, the room stays sound and can go on."""

from collections import Counter
from contextlib import suppress
from itertools import product
from random import Random
from typing import get_args

from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)
from msgspec.structs import replace

from app.game.deadlines import settle
from app.game.rules.actions import ACTIONS, apply
from app.game.rules.refusals import Refusal
from app.game.rules.room import Ending, Phase, Settings
from app.game.rules.word import DIALECTS
from tests.game.rules.invariants import check_room, check_step
from tests.game.rules.players import (
    DEVICES,
    likely_move,
    next_move,
    play_on_alone,
    play_on_together,
)
from tests.support.table import NAMES, Table

# The settings that rules branch on. The others are drawn, and all can change in play.
SWITCHES = {
    "guess": (True, False),
    "mode": ("classic", "similar"),
    "impostors": (1, 2),
    "share_turns": (False, True),
    "point_to_vote": (False, True),
}
# Where to stop, and what can be tapped there instead of the obvious.
DETOURS = [
    ("lobby", ["ready", "ready", "unready", "unready", "settings"]),
    ("reveal", ["redeal", "continue", "leave"]),
    ("discussion", ["pause", "resume", "remove"]),
    ("vote", ["continue", "leave", "cancel"]),
    ("guess", ["give-up", "leave"]),
    ("guess", ["remove"]),
    ("result", ["accept-guess", "settings", "finish"]),
    ("final", ["words", "next"]),
]
FIELDS = ("name", "target", "seat", "deal", "request", "word", "tie", *Settings.__struct_fields__)

DICE = st.integers(0, 2**32).map(Random)
ACTION = st.sampled_from(list(ACTIONS))
ODD = st.sampled_from(["", " ", "0", "-1", "1", "p1", "p2", "q5", "tie", "٣", "\ud800", "9" * 5000])
JUNK = st.dictionaries(st.sampled_from(FIELDS), st.lists(ODD | st.text(), max_size=2), max_size=3)


class AnyGame(RuleBasedStateMachine):
    def __init__(self, switches, reached):
        super().__init__()
        self.switches, self.reached = switches, reached
        self.sent = []

    @initialize(dice=DICE)
    def sit_down(self, dice):
        table = Table(
            *NAMES[: dice.choice([7, 8, 10] if self.switches["impostors"] == 2 else [3, 4, 5])],
            seed=dice.random(),
            rounds=dice.randint(1, 3),
            language=dice.choice(DIALECTS),
            hint=dice.choice(["none", "category", "word"]),
            **self.switches,
        )
        for guest in ["Abu", "Tita"][: dice.randint(0, 2)]:
            table.add_guest(guest, carrier=dice.choice(table.names))
        self.room, self.world = table.deal().room, table.world

    @rule(dice=DICE)
    def the_table_plays_on_and_takes_a_detour(self, dice):
        phase, actions = dice.choice(DETOURS)
        for _ in range(40):
            self.send(next_move(self.room, dice))
            if self.room.round and self.room.round.ending == "missed" and dice.random() < 0.5:
                self.attempt("accept-guess", dice)
            if self.room.phase == phase and dice.random() < 0.8:
                break
        for action in actions:
            if dice.random() < 0.6:
                self.attempt(action, dice)
        self.wait(dice.choice([0, 30]))

    @rule(dice=DICE)
    def people_tap_what_they_like(self, dice):
        for action in dice.sample(list(ACTIONS), 8):
            self.attempt(action, dice)

    @rule(dice=DICE, action=st.sampled_from(["claim", "join", "take-host"]))
    def someone_asks_and_others_answer(self, dice, action):
        for step in (action, *dice.choices(["approve", "deny", "leave"], [6, 1, 1], k=3)):
            self.attempt(step, dice)

    @rule(dice=DICE, action=ACTION, junk=JUNK, device=st.none() | st.sampled_from(DEVICES))
    def someone_sends_nonsense(self, dice, action, junk, device):
        move = likely_move(self.room, action, dice)
        with suppress(Refusal):
            self.send(replace(move, device=device or move.device, fields={**move.fields, **junk}))

    @rule(dice=DICE)
    def an_old_request_arrives(self, dice):
        for move in dice.sample(self.sent, min(3, len(self.sent))):
            before = self.room
            with suppress(Refusal):
                self.send(move)
            if ACTIONS[move.action].per_deal and move.get("deal") not in ("", str(before.deal)):
                assert self.room == before

    @rule(dice=DICE, seconds=st.sampled_from([1, 14, 15, 30, 900]), last_call=st.booleans())
    def time_passes(self, dice, seconds, last_call):
        if last_call:
            self.attempt("continue", dice)
        self.wait(seconds)

    @invariant()
    def there_is_no_dead_end_while_everyone_acts(self):
        before, after = play_on_together(self.room, self.world)
        assert len(after.history) == len(before.history) + 1

    @invariant()
    def any_one_device_can_get_the_room_back_to_the_lobby(self):
        for player in self.room.players:
            if not player.guest:
                room = play_on_alone(self.room, self.world, player)
                assert (room.phase, room.is_host(player.device)) == ("lobby", True)

    def wait(self, seconds):
        self.world = replace(self.world, now=self.world.now + seconds * 1000)
        self.become(settle(self.room, self.world))

    def attempt(self, action, dice):
        with suppress(Refusal):
            self.send(likely_move(self.room, action, dice))

    def send(self, move):
        after = apply(self.room, move, self.world)
        if after == self.room:
            return
        self.sent.append(move)
        self.reached[move.action] += 1
        self.become(after)
        if move.get("deal"):  # without one, a second tap may be meant for the new deal
            with suppress(Refusal):
                assert apply(after, move, self.world) == after

    def become(self, room):
        check_step(self.room, room)
        check_room(room, self.world)
        self.room = room
        self.reached.update([f"in {room.phase}", *(f"a {r.kind}" for r in room.requests)])
        if room.round:
            self.reached.update([room.round.ending, f"{len(room.round.impostors)} impostors"])


def test_under_every_combination_of_settings_any_game_stays_sound_and_can_go_on():
    reached = Counter()
    effort = settings(
        max_examples=5,
        stateful_step_count=30,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    for number, values in enumerate(product(*SWITCHES.values())):
        switches = dict(zip(SWITCHES, values, strict=True))
        game = seed(number)(lambda switches=switches: AnyGame(switches, reached))
        run_state_machine_as_test(game, settings=effort)

    everything = [
        *ACTIONS,
        *get_args(Ending),
        *(f"in {phase}" for phase in get_args(Phase)),
        *("a claim", "a knock", "a takeover", "2 impostors"),
    ]
    assert [thing for thing in everything if not reached[thing]] == []
