"""A page whose script is out of date reloads itself, when nobody would notice."""

import pytest
from playwright.sync_api import expect

from tests.support.evening import dealt
from tests.support.scenario import Scenario
from tests.support.thumb import hold

pytestmark = pytest.mark.slow
# Makes the page itself, but not what it is sent later, look as if an older release had served it.
OLDER = """
sessionStorage.loads = Number(sessionStorage.loads || 0) + 1;
document.addEventListener("readystatechange", () => {
  if (sessionStorage.loads <= %d) document.getElementById("room").dataset.assets = "older";
}, { once: true });"""


def outdated(room, name, *, times=1, query=""):
    tab = room.device(name, clock=True, script=OLDER % times)
    return tab.open(room.path + query).stop_clock()


def loads_after_a_while(tab, seconds=5):
    """Lets the page sit, and then hear from the server."""
    tab.passes(seconds)
    stays = """() => new Promise((resolve) => {
      let isLeaving = false;
      navigation.addEventListener("navigate", () => { isLeaving = true; });
      document.addEventListener("impostor:heard", () => resolve(!isLeaving));
      dispatchEvent(new Event("online"));
    })"""
    assert tab.page.evaluate(stays)
    return int(tab.page.evaluate("sessionStorage.loads"))


def reloads(tab, seconds=5):
    with tab.page.expect_event("load"):
        tab.page.clock.fast_forward(seconds * 1000)
    return tab.streaming()


def test_an_outdated_page_reloads_once_and_plays_on(evening):
    room = evening(dealt().to_discussion())
    leo = reloads(outdated(room, "Leo"))
    assert loads_after_a_while(leo) == 2
    room.tap("Maya", "call-vote")
    leo.vote("Alex")


def test_a_current_page_never_reloads(evening):
    assert loads_after_a_while(outdated(evening(Scenario()), "Leo", times=0)) == 1


def a_tap_on_its_way(tab):
    hold(tab, "pause")
    tab.press("pause")


@pytest.mark.parametrize(
    ("scenario", "doing"),
    [
        (lambda: dealt().to_vote(), lambda tab: tab.choose("Alex")),
        (dealt, lambda tab: tab.read_card()),
        (Scenario, lambda tab: tab["#menu > summary"].click()),
        (lambda: dealt().to_discussion(), a_tap_on_its_way),
        (lambda: Scenario().deal(impostor="Maya").accuse("Maya"), lambda tab: None),
    ],
    ids=["an unsent choice", "an open card", "an open menu", "a tap on its way", "the guess"],
)
def test_it_does_not_interrupt(evening, scenario, doing):
    maya = outdated(evening(scenario()), "Maya")
    doing(maya)
    assert loads_after_a_while(maya) == 1


def test_it_waits_on_a_seats_private_screen(evening):
    room = evening(Scenario().add_guest("Abu").deal())
    assert loads_after_a_while(outdated(room, "Maya", query=f"?seat={room.ids['Abu']}")) == 1


def test_it_waits_for_the_verdict_to_play_out(evening):
    room = evening(dealt().accuse("Alex"))
    leo = outdated(room, "Leo")
    leo["#menu > summary"].click()  # until the new phase closes it
    leo.passes(5)
    room.tap("Alex", "give-up")
    leo.sees("result")
    assert loads_after_a_while(leo, 2) == 1
    reloads(leo)


def test_it_waits_for_the_server_to_be_within_reach(evening, wifi):
    room = evening(Scenario())
    leo = room.device("Leo", wifi.url, clock=True, script=OLDER % 1).open(room.path).stop_clock()
    wifi.stall()
    leo.context.set_offline(True)
    leo.passes(20)
    expect(leo["#connection"]).not_to_be_empty()
    assert leo.page.evaluate("sessionStorage.loads") == "1"
    with leo.page.expect_event("load"):
        leo.context.set_offline(False)
