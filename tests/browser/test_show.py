"""What makes a screen worth looking at: the order, picture cards, the TV and the podium."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from app.game.words.packs import load_packs
from tests.support.browser import SMALLEST
from tests.support.evening import dealt
from tests.support.scenario import Scenario
from tests.support.scenes import LONG_NAMES

pytestmark = pytest.mark.slow


def bottom(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"]


@pytest.mark.parametrize("options", [{}, {"elimination": True, "impostors": 2}], ids=str)
def test_the_discussion_leads_with_who_starts_and_twelve_fit_above_the_buttons(evening, options):
    scenario = Scenario(*LONG_NAMES, **options).deal().to_discussion()
    host = evening(scenario).browser(LONG_NAMES[0], viewport=SMALLEST, locale="es")
    expect(host["h1"]).to_have_text(f"Empieza {scenario.round.faces[0].name}")
    assert bottom(host["#roster li"].last) <= host.form("call-vote").bounding_box()["y"]


def test_who_starts_stands_clear_of_the_sentence_below(evening):
    leo = evening(dealt().to_discussion()).browser("Leo", viewport=SMALLEST, locale="es")
    assert bottom(leo["h1"]) <= leo["h1 + .lead"].bounding_box()["y"]


def test_a_sign_shows_just_while_suspects_lie_under_the_button(evening):
    scenario = Scenario(*LONG_NAMES, clues="written").deal().to_vote()
    host = evening(scenario).browser(LONG_NAMES[0], viewport=SMALLEST)
    dock = host[".more + .dock"]
    assert bottom(host[".more"]) <= dock.bounding_box()["y"] + 2 < bottom(host[".suspects"])
    host[".suspects label"].last.evaluate("it => it.scrollIntoView()")
    assert host[".more"].bounding_box()["y"] >= dock.bounding_box()["y"]


@pytest.mark.parametrize("categories", [["easy"], ["easy", "animals"]], ids="-".join)
def test_with_picture_cards_every_card_has_one_whatever_the_word(evening, categories):
    scenario = Scenario(packs=load_packs(), categories=categories).deal(impostor="Alex")
    room = evening(scenario.rig("Faro") if categories[1:] else scenario)
    assert all(room.phone(name).look().words_in("[data-card] .emoji") for name in scenario.names)
    assert not evening(dealt()).phone("Alex").look().one(".emoji")


def test_a_players_own_form_of_the_word_is_labelled(evening):
    leo = evening(Scenario().deal("Palomitas", impostor="Alex")).browser("Leo", locale="es-AR")
    leo.read_card()
    expect(leo[".own"]).to_have_text("Tú dices Pochoclo")
    expect(leo["[data-own-word]"]).to_have_text("Pochoclo")


def test_typing_the_code_on_a_tv_offers_to_be_the_tv(evening):
    room = evening(Scenario())
    tv = room.device("TV", viewport={"width": 1280, "height": 720})
    tv.page.goto(tv.site)
    tv["#code"].fill(room.code)
    tv.page.keyboard.press("Enter")
    tv.page.get_by_role("link", name="Use this screen as the TV").click()
    expect(tv["html.tv [data-player]"]).to_have_count(4)


def test_a_streamer_hides_the_code_on_their_own_screen_until_they_show_it(evening):
    room = evening(Scenario())
    maya = room.browser("Maya")
    shown = """() => [...document.querySelectorAll("#room *")]
      .filter((it) => !it.children.length && it.checkVisibility({ opacityProperty: true }))
      .map((it) => it.textContent + (it.src || "")).join()"""
    assert room.code in maya.page.evaluate(shown)
    maya.open_menu().page.get_by_role("link", name="Hide the code").click()
    maya.open(room.path)["#menu > summary"].click()
    assert room.code[:3] not in maya.page.evaluate(shown)
    maya.page.keyboard.press("Escape")
    expect(maya["#share"]).to_be_visible()
    expect(maya.open(f"{room.path}/tv")[".ticket"]).to_be_hidden()
    maya.open(room.path).open_menu().page.get_by_role("link", name="Show the code").click()
    expect(maya[".ticket .code span"].first).to_be_visible()


def at_the_podium():
    return dealt().accuse("Leo").do("Maya", "finish")


def test_the_podiums_picture_goes_to_the_share_sheet_where_there_is_one(evening):
    share = """navigator.canShare = () => true;
      navigator.share = async ({ files }) => { window.shared = [files[0].type, files[0].size]; };"""
    leo = evening(at_the_podium()).browser("Leo", script=share)
    leo.context.set_offline(True)
    leo["#picture"].click()
    kind, size = leo.page.evaluate("window.shared")
    assert (kind, size > 10_000) == ("image/png", True)


def test_names_that_share_a_step_or_a_title_can_be_read_in_the_picture(evening):
    note_sizes = """window.sizes = [];
      CanvasRenderingContext2D.prototype.fillText = function (text) {
        sizes.push([text, Number(/([\\d.]+)px/.exec(this.font)[1])]);
      };"""
    winners = ("María de los Ángeles", "Abuelo Maximiliano", "Tía Concepción")
    scenario = Scenario(*winners, "Alex", "Leo", "Sara", "Nora", guess=False)
    scenario.deal(impostor="Alex").to_vote().vote(Alex="Leo", Leo="Sara", Sara="Nora", Nora="Leo")
    scenario.vote(**dict.fromkeys(winners, "Alex")).do(winners[0], "finish")
    leo = evening(scenario).browser("Leo", script=note_sizes)
    expect(leo[".step1 bdi, .titles bdi"]).to_have_text(list(winners) * 2)
    leo["#picture"].click()
    assert [text for text, size in leo.page.evaluate("sizes") if size < 20] == []


def test_on_plain_http_the_picture_outlasts_playing_again_and_is_saved_as_a_file(evening, lan):
    room = evening(at_the_podium())
    leo = room.browser("Leo", lan)
    leo["#picture"].click()
    room.tap("Maya", "again")
    leo.sees("lobby")
    leo.context.set_offline(True)
    with leo.page.expect_download() as saving:
        leo.page.get_by_role("link", name="Save the picture").click()
    assert saving.value.suggested_filename == "el-impostor.png"
    picture = Image.open(saving.value.path()).convert("RGB")
    # The winner's step, and on it Alex's blue face.
    assert (picture.getpixel((420, 800)), picture.getpixel((540, 360))) == (
        (255, 197, 61),
        (98, 182, 255),
    )
    leo[".picture button"].click()
    expect(leo[".picture"]).to_have_count(0)
