"""Whatever one person does with spare browsers, nobody whose phone lives loses anything for good.

And whatever state that leaves the room in, someone whose phone has died can get their seat back.
"""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, rule
from msgspec.structs import replace

from app.game.deadlines import next_deadline, settle
from app.game.rules.actions import ACTIONS, apply
from app.game.rules.move import Move
from app.game.rules.refusals import Refusal
from app.game.rules.room import IN_ROUND
from app.game.rules.seats.hosting import takeover
from app.game.views.asks import claim_of
from tests.game.rules.machine import SEED, Game, explore
from tests.game.rules.players import likely_move, next_move
from tests.support.scenario import NAMES, Scenario, phone

SPARES = tuple(phone(f"spare {n}") for n in range(4))
MALLORY = (phone("Mallory"), *SPARES)
SCHEMES = ["join", "claim", "approve", "deny", "leave", "remove", "carry", "rename"]
SCHEMES += ["take-back", "take-host", "give-host", "cancel", "finish"]
SECONDS = st.sampled_from([0, 15, 60])


def tap(action, device, **fields):
    return Move(action, device, {name: [value] for name, value in fields.items()})


class WithSpareBrowsers(Game):
    """Mallory tries everything. The others play, and never agree to give up their own seats."""

    @initialize(
        others=st.integers(1, 4),
        place=st.sampled_from(["host", "player", "stranger", "stranger"]),
        is_dealt=st.booleans(),
        seed=SEED,
    )
    def sit_down(self, others, place, is_dealt, seed):
        names = {
            "host": ("Mallory", *NAMES[:others]),
            "player": (*NAMES[:others], "Mallory"),
            "stranger": NAMES[:others],
        }
        scenario = Scenario(*names[place], seed=seed, rounds=99)
        scenario.add_guest("Abu", carrier="Maya").add_guest("Tita", carrier="Maya")
        self.room, self.world = (scenario.deal() if is_dealt else scenario).room, scenario.world
        self.address = "https://0.test"
        self.room = self.room.but(address=self.address)
        self.owed = {}  # by device: the room just before it lost its seat
        self.outranked = set()  # devices that were host only while an earlier host was unseated

    def send(self, move):
        super().send(replace(move, address=self.address))

    def tries(self, action, device, **fields):
        with suppress(Refusal):
            self.send(tap(action, device, **fields))

    def become(self, room):
        before = self.room
        super().become(room)
        for at, loss in enumerate(before.losses):
            if loss.host and loss.owner.device in room.devices - before.devices:
                self.outranked |= {later.owner.device for later in before.losses[at + 1 :]}
        self.outranked -= room.devices
        for device in before.devices - room.devices - set(MALLORY):
            if room.kept(before.seats_on(device)[0].id):  # or else the host removed them
                self.owed[device] = before
                self.reached["a seat taken"] += 1
                self.reached["a host's seat taken"] += before.is_host(device)
        self.owed = {device: was for device, was in self.owed.items() if device not in room.devices}

    @rule(taps=st.lists(st.tuples(st.sampled_from([*SCHEMES * 4, *ACTIONS]), SEED), max_size=8))
    def mallory_taps(self, taps):
        for action, seed in taps:
            dice = Random(seed)
            move = likely_move(self.room, action, dice)
            fields = {name: value for name, value in move.fields.items() if name != "seat"}
            device = move.device if move.device in MALLORY else dice.choice(MALLORY)
            with suppress(Refusal):
                self.send(replace(move, device=device, fields=fields))

    @rule(spares=st.sets(st.sampled_from(MALLORY), max_size=3))
    def mallory_joins(self, spares):
        for device in sorted(spares):
            self.tries("join", device, name=device[-7:])

    @rule(seat=st.integers(0, 11), spare=st.sampled_from(SPARES), fools=st.booleans(), wait=SECONDS)
    def mallory_claims_a_seat_and_approves_from_every_browser(self, seat, spare, fools, wait):
        self.tries("leave", spare)
        if seats := (*self.room.players, *self.room.away):
            wanted = seats[seat % len(seats)]
            self.tries("claim", spare, target=wanted.id)
        if claim := self.room.petition_of(spare):
            fooled = sorted(self.room.devices - {wanted.device}) if fools else ()
            for device in (*MALLORY, *fooled):
                self.tries("approve", device, request=claim.id)
        self.wait(wait)

    @rule(number=st.integers(1, 2), wait=SECONDS)
    def the_address_changes_and_mallory_claims_every_phone(self, number, wait):
        self.address = f"https://{number}.test"
        owners = [player for player in self.room.players if not player.guest]
        for spare, owner in zip(SPARES, owners, strict=False):
            self.tries("claim", spare, target=owner.id)
        self.wait(wait)

    @rule(moves=st.integers(1, 12), seed=SEED, wait=SECONDS)
    def the_room_plays_on(self, moves, seed, wait):
        dice = Random(seed)
        for _ in range(moves):
            with suppress(Refusal):
                self.send(next_move(self.room, dice))
        self.wait(wait)

    @rule()
    def the_first_to_lose_a_seat_takes_it_back(self):
        for device in list(self.owed)[:1]:
            self.tries("take-back", device)

    @invariant()
    def whoever_lost_a_seat_can_have_it_back_with_its_score_and_role(self):
        for device, was in self.owed.items():
            room, owner = self.room, was.seats_on(device)[0]
            if len(room.players) == 12 and not room.player(owner.id):
                continue  # it waits for space
            room = apply(room, tap("take-back", device), self.world)
            assert room.seats_on(device)[0].id == owner.id
            assert room.seated(owner.id).score == self.room.score_of(owner.id)
            if was.phase != "final" and not self.reached["again"] and self.room.history:
                assert room.seated(owner.id).score >= owner.score
            # Of two who lost the role in turn, it is the first one's.
            # A take-over that was pending may have moved it before the seat moved.
            had_role = was.is_host(device) and not takeover(was)
            if had_role and not (was.host_on_trial or device in self.outranked):
                assert room.is_host(device)
            self.reached["a seat taken back"] += 1

    @rule(seat=st.integers(0, 11))
    def a_claim_on_a_dead_phone_succeeds_if_the_others_do_as_its_screen_says(self, seat):
        if owners := [player for player in self.room.players if not player.guest]:
            lost = owners[seat % len(owners)]
            room = self.room.but(petitions=())
            claim = replace(tap("claim", "new", target=lost.id), address=self.address)
            room = self.follow_the_screen(apply(room, claim, self.world), lost.device)
            assert room.seated(lost.id).device == "new"

    def follow_the_screen(self, room, dead):
        world = replace(self.world, dice=Random(0))
        for _ in range(12):
            if not (claim := room.petition_of("new")):
                break
            awaited = claim_of(room, claim).waits_for
            self.reached[f"waits for {awaited}"] += 1
            for move in what_is_asked(room, claim, awaited, sorted(room.devices - {dead})):
                with suppress(Refusal):
                    room = apply(room, replace(move, address=self.address), world)
            world = replace(world, now=next_deadline(room) or world.now)
            room = settle(room, world)
        return room


def what_is_asked(room, claim, awaited, others):
    def each(*actions):
        return [tap(action, other, request=claim.id) for action in actions for other in others]

    ending = ("cancel", "continue") if room.phase in IN_ROUND else ()
    match awaited:
        case "time" | "silence":
            return []
        case "approvals":
            return each("approve")
        case "host":
            return each(*ending, "approve")
        case "new_host":
            return each("take-host")
        case "leavers":
            return each("leave")
        case "claims":
            return [tap("claim", f"new {d}", target=room.seats_on(d)[0].id) for d in others]


def test_no_claim_loses_anyone_anything_for_good_and_every_claim_can_succeed():
    reached = Counter()
    explore(lambda: WithSpareBrowsers(reached), examples=25)
    assert reached["a host's seat taken"] and reached["a seat taken back"]


@pytest.mark.slow
def test_the_same_holds_at_length_whatever_a_claim_waits_for():
    reached = Counter()
    awaited = ("silence", "claims", "approvals", "host", "new_host", "leavers")
    wanted = ["cut_off", "carry", "take-back", *(f"waits for {each}" for each in awaited)]
    # More if something is still unreached: what Hypothesis draws also depends on what is imported.
    for number in range(1, 13):
        if number <= 3 or not all(reached[thing] for thing in wanted):
            explore(lambda: WithSpareBrowsers(reached), number, examples=100)
    assert [thing for thing in wanted if not reached[thing]] == []
