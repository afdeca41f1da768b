"""Whatever is tapped, by whomever and whenever, the room stays sound and can go on."""

from collections import Counter
from contextlib import suppress
from random import Random
from typing import get_args

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import (
    initialize,
    invariant,
    rule,
)
from msgspec.structs import replace

from app.game.rules.actions import ACTIONS
from app.game.rules.phases import awaited
from app.game.rules.refusals import Refusal
from app.game.rules.room import Phase
from app.game.rules.round.endings import Ending
from app.game.rules.seats.answers import note_sign_of_life
from app.game.rules.seats.witnesses import witnesses
from app.game.rules.settings import Settings
from tests.game.rules.invariants import check_room
from tests.game.rules.machine import SEED, Game, explore
from tests.game.rules.players import (
    DEVICES,
    likely_move,
    next_move,
    play_on_alone,
    play_on_together,
)
from tests.support.mixes import CHOICES, pairwise
from tests.support.scenario import NAMES, Scenario

# Where to stop, and what can be tapped there instead of the obvious.
DETOURS = [
    ("lobby", ["ready", "ready", "unready", "unready", "settings"]),
    ("reveal", ["redeal", "continue", "leave"]),
    ("clues", ["continue", "leave", "clue", "stroke"]),
    ("discussion", ["pause", "resume", "remove"]),
    ("discussion", ["want-vote", "want-vote", "want-vote", "more-clues"]),
    ("discussion", ["strike", "strike", "more-clues"]),
    ("verdict", ["leave", "cancel"]),
    ("vote", ["continue", "leave", "cancel"]),
    ("vote", ["remove", "remove", "continue"]),
    ("guess", ["give-up", "leave"]),
    ("guess", ["remove"]),
    ("result", ["accept-guess", "settings", "rename", "finish"]),
    ("result", ["strike", "words", "preset", "save-setup"]),
    ("result", ["add-word", "add-word", "add-word", "drop-word", "drop-word"]),
    ("final", ["words", "next"]),
]
ANSWERS = ["approve", "approve", "approve", "deny", "leave", "withdraw", "carry", "take-back"]
FIELDS = (
    "name",
    "target",
    "seat",
    "deal",
    "step",
    "request",
    "carrier",
    "word",
    "points",
    "lap",
    "tie",
    *Settings.__struct_fields__,
)

ACTION = st.sampled_from(list(ACTIONS))
ODD = st.sampled_from(["", " ", "0", "-1", "1", "p1", "p2", "q5", "tie", "٣", "\ud800", "9" * 5000])
JUNK = st.dictionaries(st.sampled_from(FIELDS), st.lists(ODD | st.text(), max_size=2), max_size=3)


class AnyGame(Game):
    def __init__(self, mix, reached):
        super().__init__(reached)
        self.mix = mix

    @initialize(
        size=st.integers(0, 2),
        guests=st.integers(0, 2),
        rounds=st.integers(1, 3),
        words=st.sampled_from([("places", "food"), ("places", "food"), ("everyone",)]),
        seed=SEED,
    )
    def sit_down(self, size, guests, rounds, words, seed):
        players = (3, 4, 5)[size] if self.mix["impostors"] == 1 else (7, 8, 10)[size]
        scenario = Scenario(*NAMES[:players], seed=seed, rounds=rounds, **self.mix)
        scenario.set(categories=words).add_words(Maya=["Faro"], Leo=["Faro", "Nube"])
        for guest in ["Abu", "Tita"][:guests]:
            scenario.add_guest(guest, carrier=scenario.world.dice.choice(scenario.names))
        self.room, self.world = scenario.deal().room, scenario.world

    @rule(
        detour=st.sampled_from(DETOURS),
        seed=SEED,
        further=st.integers(0, 4),
        taps=st.lists(st.none() | SEED, min_size=5, max_size=5),
        seconds=st.sampled_from([0, 30]),
    )
    def the_room_plays_on_and_takes_a_detour(self, detour, seed, further, taps, seconds):
        (phase, actions), dice = detour, Random(seed)
        for _ in range(120):
            further -= self.room.phase == phase
            if further < 0 or (self.room.phase == phase and len(awaited(self.room)) < 2):
                break
            self.send(next_move(self.room, dice))
            if self.room.round and self.room.round.ending == "missed" and taps[0] is not None:
                self.attempt("accept-guess", taps[0])
        for action, tap in zip(actions, taps, strict=False):
            if tap is not None:
                self.attempt(action, tap)
        self.wait(seconds)

    @rule(taps=st.lists(st.tuples(ACTION, SEED), min_size=1, max_size=12))
    def people_tap_what_they_like(self, taps):
        for tap in taps:
            self.attempt(*tap)

    @rule(
        ask=st.tuples(st.sampled_from(["claim", "join", "take-host"]), SEED),
        answers=st.lists(st.tuples(st.sampled_from(ANSWERS), SEED), max_size=4),
    )
    def someone_asks_and_others_answer(self, ask, answers):
        self.people_tap_what_they_like([ask, *answers])

    @rule(seed=SEED, action=ACTION, junk=JUNK, device=st.none() | st.sampled_from(DEVICES))
    def someone_sends_nonsense(self, seed, action, junk, device):
        move = likely_move(self.room, action, Random(seed))
        with suppress(Refusal):
            self.send(replace(move, device=device or move.device, fields={**move.fields, **junk}))

    @rule(ages=st.lists(st.integers(1, 40), min_size=1, max_size=3))
    def an_old_request_arrives(self, ages):
        for move in [self.sent[-age] for age in ages if age <= len(self.sent)]:
            before = self.room
            with suppress(Refusal):
                self.send(move)
            if ACTIONS[move.action].in_step and move.get("step") not in ("", str(before.step)):
                # A tap, however late, still shows that its phone is there.
                assert self.room in (before, note_sign_of_life(before, before, move, self.world))

    @rule(seconds=st.sampled_from([1, 14, 15, 30, 900]), last_call=st.booleans())
    def time_passes(self, seconds, last_call):
        if last_call:
            self.attempt("continue", 0)
        self.wait(seconds)

    @invariant()
    def there_is_no_dead_end_while_everyone_acts(self):
        before, after = play_on_together(self.room, self.world)
        assert len(after.history) == len(before.history) + 1

    @invariant()
    def any_one_witness_can_get_the_room_back_to_the_lobby(self):
        if self.room.phase == "reveal" and self.room.timer:
            return  # the last call may deal a round that they are no witness of
        unclaimed = self.room.but(
            petitions=tuple(p for p in self.room.petitions if p.kind != "claim")
        )
        for player in self.room.players:
            if not player.guest and player.device in witnesses(self.room):
                room = play_on_alone(unclaimed, self.world, player)
                assert room.is_host(player.device)
                # A host on trial cannot end the game before playing a round.
                assert room.phase == "lobby" or (room.phase == "result" and room.host_on_trial)


@pytest.mark.slow
def test_with_any_two_options_together_any_game_stays_sound_and_can_go_on():
    everything = [
        *ACTIONS,
        *(ending for ending in get_args(Ending) if ending not in ("stalemate", "cut_off")),
        *(f"in {phase}" for phase in get_args(Phase)),
        *("a claim", "a knock", "a takeover", "2 impostors", "3 impostors"),
    ]
    reached, mixes = Counter(), pairwise(CHOICES)
    # Each mix once, and more if something is still unreached: what Hypothesis draws from a seed
    # also depends on which modules have been imported.
    for number, mix in enumerate(mixes * 4):
        if number < len(mixes) or not all(reached[thing] for thing in everything):
            explore(lambda mix=mix: AnyGame(mix, reached), number, examples=8)
    assert [thing for thing in everything if not reached[thing]] == []


def test_any_game_stays_sound_and_can_go_on():
    """The slow suite does the same with every pair of options."""
    reached = Counter()
    for number, mix in enumerate([{"impostors": 1}, pairwise(CHOICES)[1]]):
        explore(lambda mix=mix: AnyGame(mix, reached), number, examples=8)
    assert reached["in result"]


def test_with_any_two_options_together_each_round_ends_and_points_add_up():
    scenario, endings = Scenario(*NAMES[:10], rounds=99), set()
    may_surprise = {"surprise": True, "mode": "classic", "partners": False}
    mixes = [*pairwise(CHOICES), may_surprise]
    wanted = {"stalemate", "surprise", "outnumbered", "tie", "guessed", "caught"}
    # A stalemate is rare, and each new option changes what the dice bring.
    for number, mix in enumerate(mixes * 200):
        if number >= 8 * len(mixes) and endings >= wanted:
            break
        if len(scenario.room.history) > 2:
            scenario.do("Maya", "finish").do("Maya", "again")
        scenario.set(**mix).deal()
        dice = Random(number)
        for _ in range(1000):
            if scenario.phase == "result":
                break
            scenario.send(next_move(scenario.room, dice))
        check_room(scenario.room, scenario.world)
        endings.add(scenario.round.ending)
    assert endings >= wanted
    assert None not in endings


@pytest.mark.slow
def test_a_failure_shrinks_to_the_tap_that_causes_it(monkeypatch):
    def lock_and_lose_the_host(room, move, world):
        return room.but(host="")

    class Quick(AnyGame):
        """Without the parts that play whole rounds, which each try at shrinking would repeat."""

        the_room_plays_on_and_takes_a_detour = None
        there_is_no_dead_end_while_everyone_acts = None
        any_one_witness_can_get_the_room_back_to_the_lobby = None

    monkeypatch.setitem(ACTIONS, "lock", ACTIONS["lock"]._replace(rule=lock_and_lose_the_host))
    with pytest.raises(AssertionError) as failure:
        explore(lambda: Quick({"impostors": 1}, Counter()), examples=100)
    (tap,) = [line for line in failure.value.__notes__ if line.startswith("  phone-of")]
    assert "Maya: lock" in tap
