"""A thumb on a touch screen. Unlike Playwright's click, it lands wherever it was aimed."""

from tests.support.processes import eventually

_NOTE_DEEDS = """() => {
  window.deeds = [];
  const note = (name, deed) => document.addEventListener(name, (event) => {
    const done = deed(event.target);
    if (done) deeds.push(done);
  }, true);
  note("submit", (form) => form.action.split("/").pop());
  note("change", () => "change");
  note("click", (node) => node.closest("summary") && "toggle");
  note("click", (node) => node.closest("a") && "link");
  // A pick submits.
  const pressed = "[type=button]:not(.picks *), [type=file], select, button.shut, #to-own-list";
  note("click", (node) => node.closest(pressed) && "press");
}"""


def hold(tab, action):
    """Keeps that action's posts on their way, until the test lets each go."""
    held = []
    tab.page.route(f"**/{action}", lambda route: held.append(route))
    return held


def release(tab, held):
    eventually(lambda: tab.page.title() and held)  # asking the page lets Playwright run `hold`
    held[0].continue_()
    tab.page.unroute_all()


def hold_next(tab, action):
    """Keeps that action's next post on its way, and returns what lets it go."""
    held = []
    tab.page.route(f"**/{action}", lambda route: held.append(route), times=1)
    return lambda: eventually(lambda: tab.page.title() and held)[0].continue_()


class Thumb:
    """For guards, time passes only in `waits`."""

    def __init__(self, tab):
        self.tab = tab.freeze()
        tab.page.evaluate(_NOTE_DEEDS)

    def aims_at(self, control, height=0.5):
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        self.spot = box["x"] + box["width"] / 2, box["y"] + box["height"] * height
        return self

    def taps(self, control, height=0.5):
        return self.aims_at(control, height).taps_again()

    def taps_again(self):
        self.tab.page.touchscreen.tap(*self.spot)
        return self

    def waits(self, seconds):
        self.tab.guards_age(seconds)
        return self

    def deeds(self):
        """What the taps have set off since this was last asked."""
        return self.tab.page.evaluate("deeds.splice(0)")
