"""People in Chromium, each with a browser profile of their own at phone size."""

from playwright.sync_api import expect

from app.game.rules.settings import OPTIONS

PHONE = {"width": 360, "height": 640}
SMALLEST = {"width": 320, "height": 568}
# An animation's end is told at the next frame.
_AGE = """(ms) => {
  for (const animation of document.getAnimations()) animation.currentTime += ms;
  return new Promise((resolve) => new IntersectionObserver((_, observer) => {
    observer.disconnect();
    resolve();
  }).observe(document.body));
}"""


class Player:
    def __init__(self, context, site, name):
        self.context = context
        self.site = site
        self.name = name
        self.page = context.new_page()
        self.tools = context.new_cdp_session(self.page)
        self.animate(speed=30)  # tests tap at once, and would wait for every guard to go

    def animate(self, speed):
        self.tools.send("Animation.enable")
        self.tools.send("Animation.setPlaybackRate", {"playbackRate": speed})

    def freeze(self):
        """From here guards grow older only in `guards_age`. Those that are up now are gone."""
        self.animate(speed=0)
        self.guards_age(1)
        return self

    def guards_age(self, seconds):
        self.page.evaluate(_AGE, seconds * 1000)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def create(self):
        self.page.goto(self.site)
        self["#name"].fill(self.name)
        self.press("rooms")
        self.sees("lobby")
        return self.page.url.rpartition("/")[2]

    def type_names(self, names):
        """On the one-phone page, a name and then Enter."""
        self["#add"].wait_for()
        self.page.wait_for_load_state()  # Enter needs the script
        for name in names:
            self["#name"].fill(name)
            self["#name"].press("Enter")

    def join(self, code):
        self.page.goto(f"{self.site}/r/{code}")
        self["#name"].fill(self.name)
        self.press("join")

    def follow(self, link):
        """Taps a link that opens another tab, and carries on there."""
        with self.page.expect_popup() as opening:
            self[link].click()
        self.page = opening.value
        self.tools = self.context.new_cdp_session(self.page)
        self.animate(speed=30)
        return self

    def form(self, action):
        return self[f'form[action$="/{action}"]']

    def press(self, action):
        """Its button, and first its question if it asks one."""
        form = f'form[action$="/{action}"]'
        question = f".question:not([open]):has({form}) > summary"
        control = self[f"{form} button:not([type=button]):visible, {question}:visible"].first
        if control.evaluate("it => !it.form"):
            control.click()
        control.click()

    def open_menu(self):
        self["#menu > summary"].click()
        return self

    def from_menu(self, action):
        self.open_menu()
        self.press(action)

    def open_tile(self, name):
        self[f"#sheet-{name} > summary"].click()
        expect(self[f"#sheet-{name} .shut"]).to_be_visible()

    def done(self):
        self[".tile[open] .shut"].click()

    def pick_game(self, name):
        self.open_tile("game")
        self[f'[name=game][value="{name}"]'].click()

    def pick_words(self, pack):
        self.open_tile("words")
        self[f':is([name=only], [name=part])[value="{pack}"]'].first.click()

    def set(self, option, value=None):
        """Through its tile. With no value, it flips a switch."""
        self.open_tile(OPTIONS[option].tile)
        if OPTIONS[option].control == "number":
            self[f"[name={option}]"].fill(value)
        else:
            self[f"[name={option}]" + (f'[value="{value}"]' if value else "")].click()
        self.done()

    def tap_face(self, name):
        """Returns the sheet that it opens."""
        self[f'[data-name="{name}"] a'].click()
        expect(self[".person[open]"]).to_be_attached()
        return self[".person[open]"]

    def sees(self, phase):
        expect(self["#room"]).to_have_attribute("data-phase", phase)

    def read_card(self):
        """Opens the card, and returns its word or None."""
        expect(self["[data-card]"]).to_be_attached()
        if not self["#room[data-seat] [data-card][open]"].count():  # a hand-over opens it
            self["[data-card] > summary"].click()
        expect(self["[data-card] .reading"]).to_be_visible()
        word = self["[data-card] [data-word]"]
        return word.inner_text() if word.count() else None

    def confirm(self):
        self.sees("reveal")
        word = self.read_card()
        self.press("confirm")
        expect(self.form("confirm")).to_have_count(0)
        return word

    def choose(self, name):
        self.page.get_by_role("radio", name=name).check()

    def vote(self, name):
        self.choose(name)
        self.press("vote")
        expect(self.form("vote")).to_have_count(0)

    def guess(self, word):
        self["[name=word]"].fill(word)
        self.press("guess")

    def sees_winner(self, side):
        expect(self["[data-winner]"]).to_have_attribute("data-winner", side)


class Group:
    """Players in one room; the first is the host."""

    def __init__(self, players):
        self.players = players
        self.host, *self.others = players
        self.code = self.host.create()
        for player in self.others:
            player.join(self.code)
            player.press("ready")

    def see(self, phase):
        for player in self.players:
            player.sees(phase)

    def to_discussion(self, action="start"):
        self.host.press(action)
        self.cards = {player: player.confirm() for player in self.players}
        self.civilians = [player for player, word in self.cards.items() if word]
        self.impostor = next((player for player, word in self.cards.items() if not word), None)
        self.word = self.cards[self.civilians[0]]
        self.see("discussion")
        return self

    def to_vote(self, action="start"):
        self.to_discussion(action).host.press("call-vote")
        self.see("vote")
        return self

    def accuse(self, suspect, voters=None):
        other = next(player for player in self.players if player is not suspect)
        for player in voters or self.players:
            player.vote((other if player is suspect else suspect).name)
        return self
