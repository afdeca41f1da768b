"""A leader and six pupils in Chromium; and the board on a projector and on a phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browser import Group
from tests.support.classes import Class
from tests.support.evening import Tab
from tests.support.phones import Phone
from tests.support.scenario import NAMES
from tests.support.thumb import Thumb

pytestmark = pytest.mark.slow
PROJECTOR = {"width": 1280, "height": 720}
SHOWN = """() => Array.from(document.querySelectorAll("[data-table]:not([hidden])"), (card) => ({
  code: card.dataset.table,
  bottom: card.getBoundingClientRect().bottom,
  type: parseFloat(getComputedStyle(card.querySelector("[data-member]")).fontSize),
}))"""


def as_(player, game, phone, path, **options):
    tab = player(game.url, phone.name, kind=Tab, **options)
    token = phone.http.cookies["device"]
    tab.context.add_cookies([{"name": "device", "value": token, "url": game.url}])
    tab.page.goto(game.url + path)
    return tab


def answer(leader, question, button):
    leader[f"{question} > summary"].click()
    leader[f"{question} {button}"].click()


def test_a_leader_takes_six_pupils_from_a_saved_link_through_a_mix_to_the_podium(game, lan, player):
    link = Phone(game.url, "Teacher").create().tap("save-setup").one("a[data-setup]")["href"]
    leader = player(lan, viewport=PROJECTOR)
    leader.page.goto(link.replace("127.0.0.1", "lan.test"))
    leader.press("groups")
    code = leader["h1"].inner_text()
    pupils = [player(lan, name) for name in NAMES[:6]]
    for pupil in pupils:
        pupil.page.goto(lan)
        pupil["#name"].fill(pupil.name)
        pupil["#code"].fill(code)
        pupil['[formaction="/join"]'].click()
        expect(pupil["h1"]).to_have_text(f"You’re in, {pupil.name}!")
    expect(leader[".masked"]).to_have_count(6)
    leader.page.reload()
    leader["#size-4"].click()
    for pupil in pupils:
        pupil.sees("lobby")
    answer(leader, "#names", "button")

    table = Group.__new__(Group)
    table.players = [pupil for pupil in pupils if pupil.page.url == pupils[0].page.url]
    (table.host,) = (pupil for pupil in table.players if pupil.form("start").count())
    table.to_discussion()
    card = f'[data-table="{table.host.page.url[-6:]}"]'
    expect(leader[f"{card} [role=timer]"]).to_contain_text("2:5")
    answer(leader, f"{card} [id^=on-]", "button")
    table.see("vote")
    table.accuse(table.impostor).impostor.guess("Nothing like it")
    expect(leader['[data-score="2"]']).to_have_count(2)

    expect(leader["[data-member]"]).to_have_count(6)  # the other table was left as it was

    answer(leader, "#mix", "#size-6")
    for pupil in pupils:
        expect(pupil["[data-player]"]).to_have_count(6)
    answer(leader, "#end", "button")
    for each in (leader, *pupils):
        expect(each[".place1"]).to_contain_text(table.civilians[0].name)
        expect(each["#words"]).to_have_text(table.word)


def test_without_javascript_a_pupil_still_goes_to_their_table_and_on_to_the_podium(game, player):
    group = Class(game.url, 3)
    pupil = as_(player, game, group.pupils[0], f"/g/{group.code}", java_script_enabled=False)
    leader = as_(player, game, group.leader, f"/g/{group.code}", java_script_enabled=False)
    leader["#size-4"].click()
    pupil.sees("lobby")
    leader["#end summary a"].click()
    leader["#end button"].click()
    expect(pupil["h1"]).to_have_text("Game over")


def test_a_phone_that_was_locked_through_a_mix_goes_on_when_it_wakes(game, player):
    group = Class(game.url, 4)
    group.split()
    pupil = as_(player, game, group.pupils[0], f"/g/{group.code}")
    pupil.sees("lobby")
    pupil.hide()
    # Going offline ends no open request, and comes first so that the page cannot open another.
    pupil.context.set_offline(True)
    pupil.page.evaluate("Impostor.stream.close(); Impostor.poll.stop()")
    (table,) = group.split()
    pupil.show()
    pupil.context.set_offline(False)
    expect(pupil.page).to_have_url(f"{game.url}/r/{table.code}")


def test_a_phone_follows_its_owner_to_the_table_that_the_leader_moves_them_to(game, player):
    group = Class(game.url, 6)
    old, new = group.split()
    pupil = as_(player, game, old.others[0], f"/g/{group.code}")
    pupil.sees("lobby")
    leader = as_(player, game, group.leader, f"/g/{group.code}", viewport=PROJECTOR)
    leader[f'[data-name="{pupil.name}"] a'].click()
    leader[f'[name=table][value="{new.code}"]'].click()
    expect(pupil.page).to_have_url(f"{game.url}/r/{new.code}")
    expect(leader[f'[data-table="{new.code}"] [data-member]']).to_have_count(4)


def test_the_board_takes_no_tap_on_what_has_just_appeared_and_drops_a_stale_question(game, player):
    group = Class(game.url, 4)
    (table,) = group.split()
    leader = as_(player, game, group.leader, f"/g/{group.code}", has_touch=True)
    thumb = Thumb(leader).taps(leader["#end > summary"]).waits(0.1).taps_again()
    thumb.taps(leader["#end button"])
    assert thumb.deeds() == ["toggle"]
    expect(leader["#end"]).to_have_attribute("open", "")
    assert table.host.look().phase == "lobby"
    leader[".table summary"].dispatch_event("click")
    expect(leader["[open]"]).to_contain_text("the game starts")
    table.deal()
    expect(leader['[data-phase="reveal"]']).to_be_visible()
    expect(leader["[open]"]).to_have_count(0)


def test_thirty_tables_take_turns_in_large_type_and_a_stuck_one_stays_in_view(game, player):
    group = Class(game.url, 119)
    group.arrive("María de los Ángeles")
    tables = group.tap("split", size=4).html.select("[data-table]")
    for member in tables[-1].select("[data-member]")[:2]:
        group.leader.ask("remove", target=member["data-member"])
    leader = as_(player, game, group.leader, f"/g/{group.code}", locale="es", viewport=PROJECTOR)
    leader["#page-hold"].click()
    for width, height in ((1920, 1080), (1280, 720), (1024, 768)):
        leader.page.set_viewport_size({"width": width, "height": height})
        seen = set()
        while len(seen) < 30:
            leader["#page-on"].dispatch_event("click")
            shown = leader.page.evaluate(SHOWN)
            assert {card["code"] for card in shown} - seen
            seen.update(card["code"] for card in shown)
            assert shown[-1]["code"] == tables[-1]["data-table"]
            assert all(card["bottom"] <= height and card["type"] > height / 30 for card in shown)
        first, second = (half.bounding_box() for half in leader["h1 .code span"].all())
        assert first["y"] == second["y"]
    number = leader["#page-number"].inner_text()
    leader.page.reload()
    expect(leader["#page-hold"]).to_have_attribute("aria-pressed", "true")
    expect(leader["#page-number"]).to_have_text(number)
    leader["#page-hold"].click()
    expect(leader["#page-number"]).not_to_have_text(number)
    leader.page.set_viewport_size({"width": 320, "height": 568})
    expect(leader["[data-table]:visible"]).to_have_count(30)
    assert leader.page.evaluate("document.documentElement.scrollWidth") == 320


def test_back_does_not_put_a_word_on_the_projector_again(game, player):
    group = Class(game.url, 4)
    group.split()[0].deal()
    leader = as_(player, game, group.leader, f"/g/{group.code}", viewport=PROJECTOR)
    answer(leader, "[id^=word-]", "a.danger")
    expect(leader["[data-word]"]).to_be_visible()
    leader["[id^=hide-]"].click()
    expect(leader["[id^=word-]"]).to_be_visible()
    leader.page.go_back()
    expect(leader["[id^=word-]"]).to_be_visible()


def test_four_tables_of_eight_fit_a_small_projector_at_once(game, player):
    group = Class(game.url, 32)
    group.tap("split", size=8)
    viewport = {"width": 1024, "height": 768}
    leader = as_(player, game, group.leader, f"/g/{group.code}", viewport=viewport)
    shown = leader.page.evaluate(SHOWN)
    assert [card["bottom"] <= 768 and card["type"] > 768 / 30 for card in shown] == [True] * 4


@pytest.mark.parametrize(
    "viewport", [PROJECTOR, {"width": 320, "height": 568}], ids=["wide", "320"]
)
def test_axe_finds_nothing_on_a_groups_pages_and_none_is_too_wide(game, player, viewport):
    group, found = Class(game.url, 6), []
    group.arrive("W" * 20)
    claimant, path = group.stranger(), f"/g/{group.code}"
    claimant.ask("claim", target="p1")
    phones = (group.leader, group.pupils[-1], claimant)
    leader, pupil, other = (
        as_(player, game, p, path, viewport=viewport, locale="es") for p in phones
    )

    def check(tab, query=""):
        tab.page.goto(game.url + path + query)
        options = {"rules": {"target-size": {"enabled": True}}}
        for violation in Axe().run(tab.page, options=options).response["violations"]:
            found.extend((query, violation["id"], node["html"][:90]) for node in violation["nodes"])
        assert tab.page.evaluate("document.documentElement.scrollWidth") == viewport["width"]
        tab.page.goto("about:blank")  # left open, it would move on by itself during the next goto

    for tab in (pupil, other, player(game.url, viewport=viewport)):
        check(tab)
    for query in ("", "?open=people", "?open=key", "?open=choose"):
        check(leader, query)
    one, two = group.split()
    check(pupil)
    one.play_a_round()
    one.to_discussion()
    for phone in two.others[:2]:
        phone.tap("leave")
    group.tap("show-names")
    for query in ("", "?open=person&only=p2", "?open=choose", "/report"):
        check(leader, query)
    group.tap("end")
    check(leader)
    check(pupil)
    assert not found
