"""Someone dealt in on at most one device gets no other card unless another witness approves."""

from collections import Counter
from contextlib import suppress
from random import Random

from hypothesis import strategies as st
from hypothesis.stateful import initialize, rule
from msgspec.structs import replace

from app.game.rules.actions import ACTIONS
from app.game.rules.move import Move
from app.game.rules.refusals import Refusal
from app.game.rules.room import IN_ROUND
from tests.game.rules.machine import SEED, Game, explore
from tests.game.rules.players import likely_move, next_move
from tests.support.scenario import NAMES, Scenario, phone

SPARES = tuple(phone(f"spare {n}") for n in range(4))
SCHEMES = ["join", "claim", "approve", "approve", "leave", "remove", "take-host", "give-host"]


class WithSpareBrowsers(Game):
    """Mallory tries everything. The others play, and approve only what a rule here has them."""

    @initialize(
        others=st.integers(2, 4), place=st.sampled_from(["host", "player", "stranger"]), seed=SEED
    )
    def sit_down(self, others, place, seed):
        names = {
            "host": ("Mallory", *NAMES[:others]),
            "player": (*NAMES[:others], "Mallory"),
            "stranger": NAMES[: others + 1],
        }
        scenario = Scenario(*names[place], seed=seed).deal()
        self.mallory = (phone("Mallory"), *SPARES)
        self.deal, self.approved = None, set()
        self.room, self.world = scenario.room, scenario.world
        self.note_the_deal()

    def note_the_deal(self):
        if self.room.phase in IN_ROUND and self.room.deal != self.deal:
            self.deal, self.was_given_a_card = self.room.deal, False
            self.dealt = {
                p.id: p.device for p in self.room.players if p.id in self.room.current.cast
            }

    def become(self, room):
        super().become(room)
        self.note_the_deal()
        if not self.was_given_a_card:
            self.check_the_cards()

    def mallory_sends(self, action, device, **fields):
        with suppress(Refusal):
            self.send(Move(action, device, {name: [value] for name, value in fields.items()}))

    @rule(taps=st.lists(st.tuples(st.sampled_from([*SCHEMES * 4, *ACTIONS]), SEED), max_size=8))
    def mallory_taps(self, taps):
        for action, seed in taps:
            dice = Random(seed)
            move = likely_move(self.room, action, dice)
            fields = {name: value for name, value in move.fields.items() if name != "seat"}
            with suppress(Refusal):
                self.send(replace(move, device=dice.choice(self.mallory), fields=fields))

    @rule(
        seat=st.integers(0, 11),
        spare=st.sampled_from(SPARES),
        fooled=st.lists(SEED, max_size=2),
        seconds=st.sampled_from([0, 30]),
    )
    def mallory_claims_a_seat_and_approves_from_every_browser(self, seat, spare, fooled, seconds):
        self.mallory_sends("leave", spare)
        for device in self.mallory:
            if device != spare:
                self.mallory_sends("join", device, name=device[-9:])
        if self.room.players:
            self.mallory_sends(
                "claim", spare, target=self.room.players[seat % len(self.room.players)].id
            )
        if claim := self.room.petition_of(spare):
            self.reached["a claim in a round"] += self.room.phase in IN_ROUND
            for device in self.mallory:
                self.mallory_sends("approve", device, request=claim.id)
        for seed in fooled:
            self.another_player_is_fooled(seed)
        self.wait(seconds)

    @rule(seed=SEED)
    def another_player_is_fooled(self, seed):
        dice = Random(seed)
        honest = [p.device for p in self.room.players if p.device not in self.mallory]
        claims = [petition for petition in self.room.petitions if petition.kind == "claim"]
        if honest and claims:
            claim, device = dice.choice(claims), dice.choice(honest)
            self.approved.add((claim.seat, device))
            self.mallory_sends("approve", device, request=claim.id)

    @rule(moves=st.integers(1, 12), seed=SEED, seconds=st.sampled_from([0, 30]))
    def the_table_plays_on(self, moves, seed, seconds):
        dice = Random(seed)
        for _ in range(moves):
            self.send(next_move(self.room, dice))
        self.wait(seconds)

    def check_the_cards(self):
        """A seat that a witness gave away makes Mallory two witnesses, so the first is judged."""
        devices = set(self.dealt.values())
        own = devices.intersection(self.mallory)
        # With only one other device dealt in, the rules let one approval move its seat.
        if self.room.phase not in IN_ROUND or len(own) > 1 or len(devices - own) < 2:
            return
        for seat, device in self.dealt.items():
            holder = self.room.player(seat)
            if device not in own and holder and holder.device in self.mallory:
                party = [other for other, its in self.dealt.items() if its == device]
                assert self.approved & {(p, witness) for p in party for witness in devices - own}
                self.was_given_a_card = True
                self.reached["a card given away"] += 1


def test_spare_browsers_get_no_card_without_another_witness():
    reached = Counter()
    explore(lambda: WithSpareBrowsers(reached), examples=120)
    assert reached["a claim in a round"] > 100
    assert reached["a card given away"]
