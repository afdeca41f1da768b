"""A round without a pointer, and what a screen reader is told during it."""

import pytest
from playwright.sync_api import expect

from tests.support.evening import dealt
from tests.support.scenario import Scenario, with_impostors

pytestmark = pytest.mark.slow
# Everything that lands in a live region, which is what a screen reader says unasked.
LISTEN = """
window.heard = [];
new MutationObserver((changes) => changes.forEach(({ target }) => {
  const node = target.closest ? target : target.parentElement;
  const region = node?.closest("[aria-live], [role=alert], [role=status], [role=log]");
  const text = region?.textContent.trim();
  if (text && document.readyState !== "loading") heard.push(text);
})).observe(document, { childList: true, characterData: true, subtree: true });"""


def heard(tab):
    return tab.page.evaluate("heard.splice(0)")


def tab_to(tab, control, then="Enter"):
    expect(control).to_be_visible()
    for _ in range(30):
        if control.evaluate("(node) => node === document.activeElement"):
            assert control.evaluate("(node) => node.matches(':focus-visible')")
            return tab.page.keyboard.press(then)
        tab.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def submit(tab, action):
    tab_to(tab, tab.form(action).locator("button").first)


def test_a_whole_round_is_played_by_keyboard_alone(evening, store):
    room = evening(Scenario("Maya", "Leo", "Sara"))
    alex = room.device("Alex")
    keys = alex.page.keyboard
    alex.page.goto(alex.site + room.path)
    tab_to(alex, alex["#name"], "A")
    keys.type("lex\n")
    submit(alex, "ready")
    expect(alex.form("unready")).to_be_visible()
    room.ids.update(room.phone("Maya").look().ids)
    for name, action in (("Leo", "ready"), ("Sara", "ready"), ("Maya", "start")):
        room.tap(name, action)
    drawn = room.room
    assert store.save(drawn, with_impostors(drawn, [room.ids["Alex"]]))

    tab_to(alex, alex["[data-card] > summary"], "Space")
    submit(alex, "confirm")
    expect(alex["h1"]).to_be_focused()
    for name in ("Maya", "Leo", "Sara"):
        room.tap(name, "confirm")
    alex.sees("discussion")
    room.tap("Maya", "call-vote")
    tab_to(alex, alex["[name=target]"].first, "ArrowDown")
    submit(alex, "vote")
    room.vote(Maya="Alex", Leo="Alex", Sara="Alex")
    tab_to(alex, alex["[name=word]"], "Space")
    keys.type(f"{drawn.current.word.text}\n")
    alex.sees_winner("impostor")


def test_a_host_by_keyboard_never_loses_the_focus(evening):
    room = evening(dealt().to_discussion())
    maya = room.browser("Maya")
    menu = maya["#menu > summary"]
    submit(maya, "pause")
    expect(maya["h1"]).to_be_focused()
    room.tap("Maya", "resume")
    expect(maya.form("pause")).to_be_visible()
    maya.page.evaluate("new Promise(requestAnimationFrame)")  # when browsers drop a stale focus
    expect(maya["h1"]).to_be_focused()

    tab_to(maya, menu)
    maya.page.keyboard.press("Tab")
    maya.page.keyboard.press("Escape")
    expect(maya.form("lock")).to_be_hidden()
    expect(menu).to_be_focused()
    maya.page.keyboard.press("Enter")
    submit(maya, "lock")
    expect(maya.form("unlock")).to_be_attached()
    expect(menu).to_be_focused()


def test_phases_and_the_result_are_announced_and_the_word_only_on_opening_the_card(evening):
    room = evening(dealt().accuse("Maya").do("Maya", "next").rig("Castillo", impostor="Alex"))
    leo = room.browser("Leo", script=LISTEN)
    assert not heard(leo)
    leo.read_card()
    expect(leo["#announcer"]).to_contain_text("Castillo")
    assert len(heard(leo)) == 1

    def announces(phase):
        leo.sees(phase)
        said = heard(leo)
        assert leo["h1"].text_content().strip() in said[-1]
        assert not any("Castillo" in text for text in said)
        return said

    leo.press("confirm")
    for name in ("Maya", "Sara", "Alex"):
        room.tap(name, "confirm")
    announces("discussion")
    room.tap("Maya", "call-vote")
    announces("vote")
    room.vote(Maya="Alex", Sara="Alex", Alex="Maya")
    leo.sees_waiting_for("Leo")
    assert not heard(leo)
    leo.vote("Alex")
    announces("guess")
    room.tap("Alex", "give-up")
    assert "Alex" in announces("result")[-1]


def test_the_timer_is_announced_at_three_marks_only(evening, wifi):
    room = evening(dealt().to_discussion().wait(90))
    leo = room.browser("Leo", wifi.url, script=LISTEN, clock=True).stop_clock()
    leo.context.set_offline(True)
    wifi.stall()
    leo.passes(95)
    notice = leo["#texts"].get_attribute("data-offline")
    marks = [text for text in heard(leo) if text != notice]
    assert marks == ["60 seconds left", "30 seconds left", "10 seconds left"]
