"""The verdict as a show, frame by frame on a stopped clock."""

import pytest
from playwright.sync_api import expect

from tests.support.cues import LISTEN, felt
from tests.support.evening import dealt
from tests.support.scenario import SEVEN

pytestmark = pytest.mark.slow
# Sets the age of every screen that a page is sent, as a busy machine would add its own delay.
AGED = """{
  const data = Object.getOwnPropertyDescriptor(HTMLElement.prototype, "dataset").get;
  Object.defineProperty(HTMLElement.prototype, "dataset", { get() {
    if (this.hasAttribute("data-age")) this.setAttribute("data-age", window.age || 0);
    return data.call(this);
  } });
}"""
CENTRE = "it => it.offsetLeft + it.offsetWidth / 2"
FRAME = """() => ({
  text: document.body.innerText + document.title,
  accent: getComputedStyle(document.getElementById("room")).getPropertyValue("--accent"),
  votes: [...document.querySelectorAll(".voters .look")]
    .filter((face) => face.checkVisibility({ visibilityProperty: true })).length,
})"""


def watching(room, name, path="", **options):
    options = {"reduced_motion": "no-preference", "script": AGED + LISTEN, **options}
    return room.device(name, clock=True, **options).open(room.path + path).stop_clock()


def three_for_alex(scenario):
    return scenario.to_vote().vote(Maya="Alex", Leo="Alex", Alex="Maya")


@pytest.mark.parametrize(("name", "path"), [("Maya", ""), ("TV", "/tv")])
def test_votes_land_then_the_accused_then_the_stamp_and_only_then_the_winner(evening, name, path):
    room = evening(three_for_alex(dealt(guess=False)))
    tab = watching(room, name, path)
    room.vote(Sara="Alex")
    tab.sees("result")
    landed = []
    for _ in range(4):
        tab.passes(0.52)
        landed.append(tab.page.evaluate(FRAME)["votes"])
        expect(tab[".accused"]).to_be_hidden()
    assert landed == [1, 2, 3, 4]
    tab.passes(0.5)
    expect(tab[".accused"]).to_be_visible()
    expect(tab[".stamp"]).to_be_hidden()
    tab.passes(1)
    expect(tab[".stamp"]).to_be_visible()
    expect(tab["[data-winner]:visible, [data-word]:visible, .scores:visible"]).to_have_count(0)
    tab.passes(0.5)
    expect(tab["[data-winner]"]).to_be_visible()
    expect(tab["[data-word]"]).to_be_visible()
    expect(tab["#announcer"]).to_contain_text("The group wins")


@pytest.mark.parametrize("options", [{}, {"elimination": True, "discussion_seconds": 0}], ids=str)
def test_until_the_stamp_nothing_tells_a_right_vote_from_a_wrong_one(evening, options):
    def frames(impostor):
        scenario = dealt(*SEVEN, **options).rig(impostor=impostor).to_vote()
        room = evening(scenario.vote(**{name: "Leo" for name in SEVEN if name != "Leo"}))
        maya = watching(room, "Maya")
        maya["h1"].click()
        room.vote(Leo="Sara")
        expect(maya[".piles"]).to_be_attached()
        seen = []
        for _ in range(6):
            maya.passes(0.5)
            seen.append(
                (maya.page.evaluate(FRAME), maya[".accused .look"].evaluate(CENTRE), felt(maya))
            )
        return seen

    assert frames("Leo") == frames("Alex")


def test_a_page_that_hears_late_joins_the_show_where_the_others_are(evening):
    room = evening(three_for_alex(dealt(guess=False)))
    leo = watching(room, "Leo", script=f"window.age = 3200; {AGED}")
    room.vote(Sara="Alex")
    expect(leo[".stamp"]).to_be_visible()
    expect(leo["[data-winner]"]).to_be_hidden()
    leo.passes(0.9)
    expect(leo["[data-winner]"]).to_be_visible()


def test_a_tap_skips_it_but_not_the_second_half_of_the_last_vote(evening):
    sara = watching(evening(three_for_alex(dealt(guess=False))), "Sara")
    sara.vote("Alex")
    sara.page.mouse.click(180, 300)
    expect(sara["[data-winner]"]).to_be_hidden()
    sara.passes(1)
    sara.page.mouse.click(180, 300)
    expect(sara["[data-winner]"]).to_be_visible()


def test_a_reload_and_reduced_motion_get_the_facts_at_once(evening):
    room = evening(three_for_alex(dealt(guess=False)))
    calm, reloading = watching(room, "Leo", reduced_motion="reduce"), watching(room, "Maya")
    room.vote(Sara="Alex")
    reloading.sees("result")
    for tab in (calm, reloading.open(room.path)):
        for fact in ("[data-winner]", "[data-word]", ".stamp", ".voters .look"):
            expect(tab[fact].first).to_be_visible()


def test_the_guesser_goes_straight_to_the_guess_and_a_quick_one_spoils_nothing(evening):
    room = evening(three_for_alex(dealt()))
    alex, leo = watching(room, "Alex"), watching(room, "Leo")
    room.vote(Sara="Alex")
    leo.sees("guess")
    alex.guess("Faro")
    expect(alex["[data-winner]"]).to_be_visible()
    leo.sees("result")
    leo.passes(3.9)
    expect(leo["[data-winner]"]).to_be_hidden()
    leo.passes(0.2)
    expect(leo["[data-winner]"]).to_be_visible()


def test_a_host_who_goes_on_at_once_cuts_nobodys_show_short(evening):
    room = evening(three_for_alex(dealt(guess=False)))
    tv = watching(room, "TV", "/tv")
    room.vote(Sara="Alex")
    tv.sees("result")
    room.tap("Maya", "next")
    room.tap("Leo", "confirm")
    tv.streaming("reveal").passes(4.1)
    expect(tv["[data-word]"]).to_be_visible()
    tv.passes(2)
    tv.sees("reveal")
    expect(tv["#roster .done"]).to_have_count(1)


def test_whoever_skips_after_the_host_has_dealt_still_sees_the_winner_and_the_word(evening):
    room = evening(three_for_alex(dealt(guess=False)))
    leo, calm = watching(room, "Leo"), watching(room, "Alex", reduced_motion="reduce")
    room.vote(Sara="Alex")
    leo.sees("result")
    calm.sees("result")
    room.tap("Maya", "next")
    leo.streaming("reveal").passes(1)
    leo.page.mouse.dblclick(180, 10)
    for tab in (leo, calm.streaming("reveal")):
        tab.passes(1.5)
        expect(tab["[data-winner]"]).to_be_visible()
        expect(tab["[data-word]"]).to_have_text("Faro")
        tab.passes(1)
        tab.sees("reveal")
    leo.open_menu().page.get_by_role("link", name="Last round’s result").click()
    expect(leo["[data-word]"]).to_have_text("Faro")
    leo.page.get_by_role("link", name="Back to your room").click()
    leo.sees("reveal")


def test_a_second_tap_to_skip_does_not_deal_the_next_round(evening):
    room = evening(three_for_alex(dealt(guess=False)))
    maya = watching(room, "Maya")
    room.vote(Sara="Alex")
    maya.sees("result")
    maya.freeze().passes(1)
    for _ in range(2):
        maya.page.mouse.click(180, 600)
        maya.guards_age(0.9)
        maya.passes(0.9)
    expect(maya["[data-winner]"]).to_be_visible()
    assert room.room.phase == "result"
    maya.guards_age(0.3)
    maya.page.mouse.click(180, 600)
    maya.sees("reveal")


@pytest.mark.parametrize("ballot", ["Alex", "Sara"])
def test_the_first_vote_to_land_may_or_may_not_be_for_the_accused(evening, ballot):
    room = evening(dealt(guess=False).to_vote().vote(Maya=ballot, Leo="Alex", Alex="Leo"))
    leo = watching(room, "Leo")
    room.vote(Sara="Alex")
    leo.sees("result")
    leo.passes(0.52)
    expect(leo[".piles li:has(.landed) .name"]).to_have_text(ballot)


def test_a_tie_is_stamped_too(evening):
    room = evening(dealt().to_vote().vote(Maya="Alex", Leo="Alex", Alex="Maya"))
    leo = watching(room, "Leo")
    room.vote(Sara="Maya")
    leo.sees("result")
    leo.passes(3)
    expect(leo[".stamp"]).to_be_hidden()
    leo.passes(0.3)
    expect(leo[".stamp:visible"]).to_have_text("A tie")


def test_a_verdicts_age_counts_from_its_vote_whatever_has_happened_since(evening):
    scenario = dealt().accuse("Leo")
    scenario.room = scenario.room.with_poll(closed_at=1)
    room = evening(scenario)
    room.join("Nora")
    assert int(room.phone("Leo").look().one("#room")["data-age"]) > 4000
