import pytest
from playwright.sync_api import expect

from tests.support.browser import Group
from tests.support.processes import RedisServer, eventually
from tests.support.scenario import FOUR

COUNT_TICKS = """
window.ticks = 0;
window.EventSource = class extends EventSource {
  constructor(url) { super(url); this.addEventListener("tick", () => window.ticks++); }
};
"""


class MidVote(Group):
    """Four browsers. Two have voted, and a third has chosen but not yet tapped."""

    def __init__(self, players):
        for player in players:
            player.context.add_init_script(COUNT_TICKS)
        super().__init__(players)
        self.to_vote()
        *early, self.hesitant = self.civilians
        self.accuse(self.impostor, early)
        self.hesitant.choose(self.impostor.name)
        for player in players:
            player.page.evaluate("window.neverReloaded = true")

    def hear_ticks(self):
        """Only a tick proves the stream: a page that has lost it still polls."""
        for player in self.players:
            player.page.evaluate("window.ticks = 0")
        eventually(lambda: all(p.page.evaluate("window.ticks") for p in self.players), 40)

    def finish(self):
        self.hear_ticks()
        self.hesitant.press("vote")
        self.impostor.vote(self.hesitant.name)
        self.see("guess")
        self.impostor.guess("zzzzzz")
        for player in self.players:
            player.sees_winner("group")
            expect(player["[data-word]"]).to_have_text(self.word)
            for other in self.players:
                seat = player[f'[data-name="{other.name}"]'].first
                expect(seat).to_have_attribute("data-score", "0" if other is self.impostor else "2")
            expect(player["#connection"]).to_be_empty()
            assert player.page.evaluate("window.neverReloaded")


@pytest.fixture
def mid_vote(player):
    return lambda game: MidVote([player(game.url, name) for name in FOUR])


@pytest.fixture
def own_redis(tmp_path):
    with RedisServer(tmp_path / "redis") as server:
        yield server
