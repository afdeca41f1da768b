"""Drawing, with a finger."""

import math
import re
from functools import partial
from itertools import accumulate

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.lines import draw, drawing, in_seat_order
from tests.support.scenario import FIVE, Scenario

pytestmark = pytest.mark.slow
CORNER = [(100, 100), (500, 100), (900, 100), (900, 500), (900, 900)]
SLASH = [(200, 800), (500, 500), (800, 200)]
IS_UNCOVERED = """(it) => {
  const box = it.getBoundingClientRect();
  return it.contains(document.elementFromPoint(box.x + box.width / 2, box.bottom - 2));
}"""


class Finger:
    """Its points are in the picture's own units, and it does not follow a picture that moves."""

    def __init__(self, tab, number=0):
        self.tab, self.number = tab, number
        tab.page.wait_for_load_state()
        expect(tab["#sketch"]).to_have_attribute("d", "")  # the script has found the pad
        tab["#pad"].hover()
        self.box = tab["#pad"].bounding_box()

    def _touch(self, kind, point):
        self.point, scale = point, self.box["width"] / 1000
        x, y = self.box["x"] + point[0] * scale, self.box["y"] + point[1] * scale
        touches = [{"id": self.number, "x": x, "y": y}]
        self.tab.tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        return self

    def presses(self, point):
        return self._touch("touchStart", point)

    def moves(self, points):
        for point in points:
            self._touch("touchMove", point)
        return self

    def lifts(self):
        return self._touch("touchEnd", self.point)

    def draws(self, points):
        return self.presses(points[0]).moves(points[1:]).lifts()


def sent_line(tab, number=0):
    """Returns the points of that line in the picture."""
    path = tab["[data-stroke]"].nth(number).get_attribute("d")
    steps = [complex(*map(int, pair.split(","))) for pair in path[1:].replace("l", " ").split()]
    return list(accumulate(steps))


def near(*points):
    return pytest.approx([complex(*point) for point in points], abs=5)


def test_three_phones_of_any_size_draw_one_picture_and_vote_on_it(evening):
    room = evening(Scenario("Maya", "Leo", "Sara", guess=False).everyone("ready"))
    sizes = {"Maya": (360, 640), "Leo": (320, 568), "Sara": (768, 1024)}
    tabs = {
        name: room.browser(name, has_touch=True, viewport={"width": width, "height": height})
        for name, (width, height) in sizes.items()
    }
    tv = room.device("TV").open(f"{room.path}/tv")
    tv.page.route("**/tv?*", lambda route: route.abort())  # it has only what its stream brings
    assert room.phone("Maya").tap("settings", game="drawing").status == 200
    tabs["Maya"].press("start")
    (impostor,) = [name for name, tab in tabs.items() if not tab.confirm()]
    for turn, face in enumerate(room.room.current.faces * 2):
        Finger(tabs[face.name]).draws(CORNER)
        tabs[face.name].press("stroke")
        expect(tv["[data-stroke]"].nth(turn)).to_have_attribute("data-stroke", face.id)
        assert sent_line(tv, turn) == near(*CORNER[::2])
    tabs["Maya"].press("call-vote")
    for name, tab in tabs.items():
        tab.vote(impostor if name != impostor else next(n for n in tabs if n != name))
    tv.sees_winner("group")
    expect(tv["[data-stroke][d]"]).to_have_count(6)


def test_a_line_can_be_erased_or_drawn_again_and_a_tap_or_a_slip_leaves_it(evening):
    maya = evening(drawing()).browser("Maya", has_touch=True)
    finger = Finger(maya).draws(CORNER)
    maya["#redo"].click()
    maya.press("stroke")
    expect(maya.alert).to_contain_text("Draw a line first")
    maya.alert.click()
    finger.draws(CORNER).draws(SLASH).draws([(50, 50)]).draws([(50, 950), (110, 920)])
    maya.press("stroke")
    assert sent_line(maya) == near(*SLASH[::2])


@pytest.mark.parametrize("lands", ["before", "as it starts", "half-way"])
@pytest.mark.parametrize("stays", [True, False])
def test_a_thumb_that_rests_on_the_pad_does_not_draw(evening, lands, stays):
    maya = evening(drawing()).browser("Maya", has_touch=True)
    finger, thumb = Finger(maya), Finger(maya, number=1)
    steps = [partial(finger.presses, CORNER[0]), partial(finger.moves, CORNER[1:3])]
    place = ["before", "as it starts", "half-way"].index(lands)
    steps.insert(place, lambda: thumb.presses((50, 950)).moves([(110, 900)]))
    for step in steps:
        step()
    if not stays:
        thumb.lifts()
    finger.moves(CORNER[3:]).lifts()
    if stays:
        thumb.lifts()
    maya.press("stroke")
    assert sent_line(maya) == near(*CORNER[::2])


def test_an_unsent_line_outlasts_a_reload_and_is_sent_as_a_last_call_ends(evening):
    room = evening(drawing().do("Maya", "pass"))
    leo = room.browser("Leo", has_touch=True)
    Finger(leo).draws(SLASH)
    leo.page.reload()
    expect(leo["#sketch"]).to_have_attribute("d", re.compile("^M"))
    leo.page.evaluate("Impostor.dom.emit('impostor:second', 1)")
    expect(leo["[data-stroke]"]).to_have_count(1)
    assert sent_line(leo) == near(*SLASH[::2])


def test_turning_the_phone_ends_the_line_where_it_was(evening):
    maya = evening(drawing()).browser("Maya", has_touch=True)
    finger = Finger(maya).presses(SLASH[0]).moves(SLASH[1:2])
    expect(maya["#sketch"]).to_have_attribute("d", re.compile(" "))
    maya.page.set_viewport_size({"width": 640, "height": 360})
    expect(maya["[name=points]"]).not_to_have_value("")
    finger.moves(SLASH[2:]).lifts()
    maya.press("stroke")
    assert sent_line(maya) == near(*SLASH[:2])


def test_an_upward_line_does_not_scroll_the_page(evening):
    maya = evening(drawing(*FIVE)).browser("Maya", has_touch=True)
    assert maya.page.evaluate("document.documentElement.scrollHeight > innerHeight")
    Finger(maya).draws([(500, y) for y in range(900, 0, -200)])
    expect(maya["[name=points]"]).not_to_have_value("")
    assert maya.page.evaluate("scrollY") == 0


def test_an_update_in_mid_line_moves_neither_the_line_nor_the_pad(evening):
    room = evening(drawing().do("Maya", "pass"))
    leo = room.browser("Leo", has_touch=True)
    finger = Finger(leo).presses(CORNER[0]).moves(CORNER[1:3])
    room.join("Nora")
    room.tap("Maya", "continue")
    expect(leo[".last-call"]).to_be_visible()
    assert leo["#pad"].bounding_box() == pytest.approx(finger.box, abs=1)
    assert leo["#sketch"].bounding_box()["width"] > finger.box["width"] * 0.75
    finger.moves(CORNER[3:]).lifts()
    leo.press("stroke")
    assert sent_line(leo) == near(*CORNER[::2])


@pytest.mark.parametrize("is_shared", [False, True], ids=["own phone", "shared phone"])
def test_a_line_outlasts_a_lost_post_and_a_refusal(evening, is_shared):
    scenario = Scenario("Maya", "Leo", "Sara", clues="drawn")
    scenario.add_guest("Abu", carrier="Maya" if is_shared else "Leo")
    room = evening(in_seat_order(scenario.deal()).everyone("confirm"))
    maya = room.browser("Maya", has_touch=True)
    if is_shared:
        maya["[data-pass]"].click()
    Finger(maya).draws(SLASH)
    for mishap, told in [
        (lambda route: route.abort(), "did not get through"),
        (lambda route: route.continue_(post_data="points=x&seat=p1"), "could not be read"),
    ]:
        maya.page.route("**/stroke", mishap, times=1)
        maya.press("stroke")
        expect(maya.alert).to_contain_text(told)
        expect(maya["#sketch"]).to_be_visible()
    maya.press("stroke")
    assert sent_line(maya) == near(*SLASH[::2])


def test_a_long_scribble_with_the_mouse_is_thinned_and_not_cut_short(evening):
    maya = evening(drawing()).browser("Maya")
    box = Finger(maya).box
    spiral = [complex(math.cos(n * 0.9), math.sin(n * 0.9)) * (20 + n / 3) for n in range(240)]
    centre = complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    maya.page.mouse.down()
    for point in spiral:
        maya.page.mouse.move((centre + point).real, (centre + point).imag)
    maya.page.mouse.up()
    maya.press("stroke")
    end = complex(500, 500) + spiral[-1] * 1000 / box["width"]
    assert sent_line(maya)[-1] == pytest.approx(end, abs=8)


def test_on_one_phone_each_starts_with_no_line_and_sees_those_before(evening):
    scenario = Scenario("Maya", clues="drawn").add_guest("Leo").add_guest("Alex")
    room = evening(in_seat_order(scenario.deal()).everyone("confirm"))
    phone = room.browser("Maya", has_touch=True)
    for turn, name in enumerate(("Maya", "Leo", "Alex", "Maya")):
        phone[f'[data-pass="{room.ids[name]}"]'].click()
        Finger(phone).draws(SLASH)
        phone.press("stroke")
        expect(phone["#room:not([data-seat]) [data-stroke]"]).to_have_count(turn + 1)


def test_a_name_picks_out_that_players_lines_through_updates(evening):
    room = evening(draw(drawing(*FIVE)))
    leo = room.browser("Leo")

    def sees_lines_of(*names):
        shown = leo["[data-stroke]:not(.faint)"]
        expect(shown).to_have_count(2 * len(names))
        assert {line.get_attribute("data-stroke") for line in shown.all()} == {
            room.ids[name] for name in names
        }

    leo.page.get_by_role("button", name="Sara’s lines").click()
    sees_lines_of("Sara")
    room.tap("Maya", "call-vote")
    sees_lines_of(*FIVE)
    leo.choose("Alex")
    room.join("Hugo")
    leo.sees_seat("Hugo")
    sees_lines_of("Alex")
    leo["#pad"].click()
    sees_lines_of(*FIVE)


def test_a_page_that_missed_a_line_fetches_it(evening):
    room = evening(draw(drawing(), turns=1))
    alex = room.browser("Alex")
    alex["[data-stroke]"].evaluate("it => it.remove()")
    room.tap("Leo", "stroke", points="1,1 9,9")
    expect(alex["[data-stroke][d]"]).to_have_count(2)


def test_with_five_players_a_turn_and_a_ballot_need_no_scrolling(evening):
    for scenario, parts in [
        (drawing(*FIVE), "#pad, .drawing-tools button, [data-card] > summary"),
        (draw(drawing(*FIVE)).to_vote(), "#pad, .suspects label, .stage .main"),
    ]:
        maya = evening(scenario).browser("Maya", locale="es")
        for part in maya[parts].all():
            expect(part).to_be_in_viewport(ratio=0.99)
            assert part.evaluate(IS_UNCOVERED)
        assert maya["#pad"].bounding_box()["width"] >= 230


def test_with_five_players_the_result_shows_the_picture_my_points_and_the_leader(evening):
    maya = evening(draw(drawing(*FIVE)).accuse("Sara")).browser("Maya", locale="es")
    for part in ("[data-word]", "#pad", "#points", "#roster li:first-child"):
        expect(maya[part]).to_be_in_viewport(ratio=0.99)
        assert maya[part].evaluate(IS_UNCOVERED)


@pytest.mark.parametrize("locale", ["es", "de"])
def test_on_its_side_a_phone_shows_the_pad_and_its_buttons_together(evening, locale):
    sideways = {"width": 568, "height": 320}
    maya = evening(drawing(*FIVE)).browser("Maya", locale=locale, viewport=sideways)
    for part in ("#pad", "[action$=pass] button", "#redo", "[action$=stroke] button"):
        expect(maya[part]).to_be_in_viewport(ratio=0.99)
    assert maya["#pad"].bounding_box()["width"] >= 230


def test_without_javascript_a_player_sees_the_picture_and_can_pass(evening):
    room = evening(draw(drawing(), turns=1))
    leo = room.device("Leo", java_script_enabled=False)
    leo.page.goto(leo.site + room.path)
    expect(leo["[data-stroke]"]).to_be_visible()
    expect(leo.page.get_by_role("button", name="Send")).to_have_count(0)
    leo.page.get_by_role("button", name="Pass").click()
    expect(leo.form("pass")).to_have_count(0)


def test_a_drawing_on_the_podium_is_saved_as_a_file(evening, lan):
    scenario = drawing(rounds=1).do("Maya", "pass").do("Leo", "stroke", points="100,500 900,500")
    leo = evening(scenario.accuse("Sara").do("Maya", "next")).browser("Leo", lan)
    leo.page.wait_for_load_state()
    leo["#gallery button"].click()
    with leo.page.expect_download() as saving:
        leo.page.get_by_role("link", name="Save the picture").click()
    assert saving.value.suggested_filename == "el-impostor-1.png"
    picture = Image.open(saving.value.path()).convert("RGB")
    # Leo's amber line, and the board above it.
    assert [picture.getpixel((540, y)) for y in (540, 500)] == [(255, 197, 61), (11, 10, 28)]
