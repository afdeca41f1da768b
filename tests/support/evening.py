"""A planted room in which one or two people have a browser, and HTTP phones play the rest."""

from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.support.browser import Player
from tests.support.phones import Phone
from tests.support.processes import eventually
from tests.support.scenario import Scenario
from tests.support.stored import age, plant, token_of

# Notes the last screen that the page's newest stream has brought.
_WATCH_STREAM = """window.EventSource = class extends EventSource {
  constructor(url) {
    super(url);
    window.streamed = "";
    this.addEventListener("room", (event) => { window.streamed = event.data; });
  }
};"""


def dealt(*names, **settings):
    """Maya hosts, the word is «Faro», and Alex is the impostor."""
    return Scenario(*names, **settings).deal("Faro", impostor="Alex")


class Tab(Player):
    def open(self, path):
        self.page.goto(self.site + path)
        return self.streaming()

    def streaming(self, phase=""):
        heard = f'data-phase="{phase}'
        eventually(lambda: self.page.evaluate("(it) => window.streamed?.includes(it)", heard))
        return self

    def another_tab(self):
        return Tab(self.context, self.site, self.name).open(self.page.url.removeprefix(self.site))

    def stop_clock(self):
        """From here the page's timers run only in `passes`."""

        def paused():
            with suppress(Error):  # on a busy machine that moment may already be past
                self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 1)
                return self

        return eventually(paused)

    def passes(self, seconds):
        self.page.clock.run_for(round(seconds * 1000))

    def hide(self, hidden=True):
        self.page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def show(self):
        self.hide(False)

    def sees_card(self, *, is_open):
        expect(self["[data-card]"]).to_have_js_property("open", is_open)

    def sees_waiting_for(self, name):
        expect(self["#roster h2"]).to_have_text(f"Waiting for {name}")

    def sees_seat(self, name, count=1):
        expect(self[f'[data-name="{name}"]']).to_have_count(count)

    @property
    def seconds_shown(self):
        minutes, seconds = self["[data-remaining-ms]"].inner_text().split(":")
        return int(minutes) * 60 + int(seconds)

    @property
    def alert(self):
        return self["[role=alert]"]


class Evening:
    def __init__(self, game, store, player, scenario):
        self.game, self.store, self._player = game, store, player
        self.ids = scenario.ids
        self.code = plant(store, scenario)
        self.path = f"/r/{self.code}"

    def device(self, name, site=None, *, clock=False, script="", **options):
        """Their browser, with nothing open yet."""
        tab = self._player(site or self.game.url, name, kind=Tab, **options)
        tab.context.add_cookies([{"name": "device", "value": token_of(name), "url": tab.site}])
        tab.context.add_init_script(_WATCH_STREAM + script)
        if clock:
            tab.context.clock.install()
        return tab

    def browser(self, name, site=None, **options):
        return self.device(name, site, **options).open(self.path)

    def phone(self, name):
        phone = Phone(self.game.url, name, Cookie=f"device={token_of(name)}")
        phone.code = self.code
        return phone

    def tap(self, who, action, /, **fields):
        if "target" in fields:
            fields["target"] = self.ids[fields["target"]]
        page = self.phone(who).tap(action, **fields)
        assert page.status == 200, page.alert

    def join(self, name):
        self.phone(name).join(self.code)

    def vote(self, **ballots):
        for voter, suspect in ballots.items():
            self.tap(voter, "vote", target=suspect)

    def age(self, seconds):
        age(self.store, self.code, seconds)

    @property
    def room(self):
        return self.store.load(self.code).room
