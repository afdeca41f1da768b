"""An audience, in a browser."""

import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import SMALLEST
from tests.support.evening import dealt
from tests.support.layout import BROKEN_NAMES, BROKEN_TEXTS, faults_of
from tests.support.scenario import Scenario
from tests.support.scenes import LONG_NAMES, scenes, with_audience
from tests.support.stored import plant
from tests.support.thumb import hold_next
from tests.support.viewers import Viewer

pytestmark = pytest.mark.slow
FULL_HD = {"width": 1920, "height": 1080}
FULLEST = ("lobby", "clues", "drawn-ballot", "answers", "retold", "final")


def test_the_host_turns_it_on_and_a_tv_that_hides_the_code_follows(evening):
    room = evening(Scenario())
    host, tv = room.browser("Maya"), room.device("TV").open(f"{room.path}/tv?hide=1")
    host.open_menu()["#presetaudience button"].click()
    expect(host["a[data-audience]"]).to_be_visible()
    path = f"/w/{room.room.watch_id}"
    expect(tv.page).to_have_url(f"{tv.site}{path}/tv")
    Viewer(room.game.url, path).look()
    expect(host["#viewers"]).to_have_text("1 viewer is playing along")


@pytest.mark.parametrize("has_stream", [True, False])
def test_a_viewers_pick_stays_as_the_round_goes_on_and_the_result_judges_it(evening, has_stream):
    room = evening(with_audience(dealt(guess=False).to_vote()))
    viewer = room.device("Viewer")
    if not has_stream:
        viewer.page.route("**/events", lambda route: route.abort())
    viewer.page.goto(f"{viewer.site}/w/{room.room.watch_id}")
    for name in ("Leo", "Alex"):
        viewer.page.get_by_role("button", name=name).click()
        expect(viewer["[aria-pressed=true]"]).to_have_text(name)
    room.vote(Maya="Alex", Leo="Alex", Sara="Alex")
    viewer.sees_waiting_for("Alex")
    expect(viewer["[aria-pressed=true]"]).to_have_text("Alex")
    room.vote(Alex="Maya")
    expect(viewer["#own h2"]).to_have_text("You spotted the impostor!")
    expect(viewer["[data-picked]"]).to_have_attribute("data-count", "1")


def test_of_two_quick_picks_on_a_slow_line_the_last_counts(evening):
    room = evening(with_audience(dealt().to_discussion()))
    viewer = room.device("Viewer").open(f"/w/{room.room.watch_id}")
    let_go = hold_next(viewer, "pick")
    for name in ("Leo", "Alex"):
        viewer.page.get_by_role("button", name=name).click()
    let_go()
    expect(viewer["[aria-pressed=true]"]).to_have_text("Alex")


def test_the_host_strikes_the_clue_whose_button_they_press_whatever_else_is_open(evening):
    scenario = dealt(clues="written", audience=True).everyone("confirm")
    for lap in (1, 2):
        while scenario.phase == "clues":
            scenario.do(name := scenario.awaited[0], "clue", text=f"{name}{lap}")
        scenario.do("Maya", "more-clues")
    maya = evening(scenario).browser("Maya")
    for opener in ("#audience", "#striking", ".question:has-text('Sara2')"):
        maya[f"{opener} > summary"].click()
    maya[".question:has-text('Leo1') > summary"].click()
    maya[".question:has-text('Leo1') button"].click()
    expect(maya["#roster"]).not_to_contain_text("Leo1")
    expect(maya["#roster"]).to_contain_text("Sara2")
    expect(maya["#roster"]).to_contain_text("Leo2")


def test_with_twelve_long_names_a_viewers_page_and_the_overlay_fit(game, store, player):
    viewer = player(game.url, locale="de", viewport=SMALLEST)
    overlay = player(game.url, locale="de", viewport=FULL_HD)
    for title, scenario, _ in scenes(LONG_NAMES):
        if title in FULLEST:
            plant(store, watched := with_audience(scenario))
            url = f"{game.url}/w/{watched.room.watch_id}"
            viewer.page.goto(url)
            assert viewer["html"].evaluate("it => it.scrollWidth") == SMALLEST["width"], title
            assert Axe().run(viewer.page).response["violations"] == [], title
            overlay.page.goto(f"{url}/tv?overlay=1")
            assert overlay["html"].evaluate("it => it.scrollHeight") <= FULL_HD["height"], title
            for page in (viewer, overlay):
                assert faults_of(page, BROKEN_NAMES, BROKEN_TEXTS) == [], title
            expect(overlay["a:visible, button:visible, summary:visible"]).to_have_count(0)
            shot = Image.open(io.BytesIO(overlay.page.screenshot(omit_background=True)))
            left_edge_of_ink = shot.getchannel("A").getbbox()[0]
            assert left_edge_of_ink > FULL_HD["width"] * 2 / 3, title
