"""What the state machines share: a room that is checked after every move and deadline."""

from contextlib import suppress
from random import Random

from hypothesis import HealthCheck, Phase, note, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, run_state_machine_as_test
from msgspec.structs import replace

from app.game.deadlines import settle
from app.game.rules.actions import apply
from app.game.rules.refusals import Refusal
from tests.game.rules.invariants import check_room, check_step
from tests.game.rules.players import likely_move

# Each tap has a seed of its own, so a failure shrinks to the few taps that it needs.
SEED = st.integers(0, 2**32)


class Game(RuleBasedStateMachine):
    def __init__(self, reached):
        super().__init__()
        self.reached, self.sent = reached, []

    def wait(self, seconds):
        self.world = replace(self.world, now=self.world.now + seconds * 1000)
        self.become(settle(self.room, self.world))

    def attempt(self, action, seed):
        with suppress(Refusal):
            self.send(likely_move(self.room, action, Random(seed)))

    def send(self, move):
        after = apply(self.room, move, self.world)
        if after == self.room:
            return
        note(f"  {move.device}: {move.action} {dict(move.fields)}")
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
        self.reached.update([f"in {room.phase}", *(f"a {r.kind}" for r in room.petitions)])
        if room.round:
            self.reached.update([room.round.ending, f"{len(room.round.impostors)} impostors"])


def explore(machine, number=0, examples=14):
    effort = settings(
        max_examples=examples,
        stateful_step_count=30,
        database=None,
        deadline=None,
        phases=(Phase.generate, Phase.shrink),  # to explain a failure takes longer than both
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(number)(machine), settings=effort)
