"""These few run in the quick suite. Every other browser test is slow."""

from playwright.sync_api import expect

from tests.support.browser import Group
from tests.support.evening import dealt
from tests.support.phones import Phone
from tests.support.scenario import FOUR, Scenario
from tests.support.stored import age
from tests.support.thumb import Thumb, hold, release


def test_four_phones_play_from_the_lobby_to_playing_again(game, player, store):
    lan = game.url.replace("127.0.0.1", "lan.test")
    group = Group([player(lan, name, locale="es-ES") for name in FOUR])
    host = group.host
    host.set("rounds", "2")
    expect(group.others[0]["#terms"]).to_contain_text("2 rondas")

    group.to_vote().accuse(group.impostor).see("guess")
    assert {word for word in group.cards.values() if word} == {group.word}
    group.impostor.guess(f" ¡{group.word.upper()}! ")
    for each in group.players:
        each.sees_winner("impostor")
        expect(each["[data-word]"]).to_have_text(group.word)
    scores = {each.name: 2 if each is group.impostor else 1 for each in group.players}

    # This time nobody taps: the discussion and the guess both run out.
    group.to_discussion("next")
    age(store, group.code, 179)
    group.see("vote")
    group.accuse(group.impostor).see("guess")
    age(store, group.code, 29)
    for each in group.players:
        each.sees_winner("group")

    host.press("next")
    group.see("final")
    for each in group.players:
        total = scores[each.name] + 2 * (each is not group.impostor)
        expect(host[f'[data-name="{each.name}"]']).to_have_attribute("data-score", str(total))
    host.page.get_by_text("Jugar otra vez", exact=True).click()
    host.page.get_by_role("button", name="Sí, jugar otra vez").click()
    group.see("lobby")
    for each in group.others:
        expect(each.page.get_by_role("button", name="Listo")).to_be_visible()
    expect(host['[data-score="0"]']).to_have_count(4)


def test_a_host_without_javascript_plays_from_the_home_page_to_playing_again(player, lan, game):
    maya = player(lan, "Maya", java_script_enabled=False)
    code = maya.create()
    expect(maya["#share"]).to_be_hidden()
    maya.set("rounds", "1")
    maya.set("guess")
    expect(maya["#sheet-rules > summary"]).to_contain_text("1 round ·")
    phones = [Phone(game.url, name) for name in ("Leo", "Sara")]
    for phone in phones:
        phone.join(code)
        phone.tap("ready")
    with maya.page.expect_navigation():
        maya.page.frame_locator("iframe").get_by_role("link").click()
    maya.press("start")

    maya.sees("reveal")
    cards = {phone.name: phone.look().word for phone in phones}
    for phone in phones:
        phone.tap("confirm")
    cards["Maya"] = maya.confirm()
    (impostor,) = (name for name, word in cards.items() if not word)
    for action in ("pause", "resume", "call-vote"):
        maya.press(action)
    maya.sees("vote")
    for phone in phones:
        suspect = "Maya" if phone.name == impostor else impostor
        phone.tap("vote", target=phone.look().ids[suspect])
    maya.vote("Leo" if impostor == "Maya" else impostor)
    maya.sees_winner("group")
    assert maya["[data-word]"].inner_text() in cards.values()

    maya.press("next")
    maya.sees("final")
    maya.press("again")
    maya.sees("lobby")


def test_a_phone_locked_for_fifteen_minutes_keeps_its_seat_card_vote_and_score(evening, wifi):
    scenario = dealt(guess=False).accuse("Alex").deal("Castillo", impostor="Sara").to_vote()
    room = evening(scenario.vote(Leo="Sara"))
    leo = room.browser("Leo", wifi.url, clock=True)
    leo.hide()
    wifi.stall()
    leo.page.clock.fast_forward("15:00")
    room.age(15 * 60)
    room.vote(Maya="Sara", Alex="Sara")

    leo.show()
    leo.sees_waiting_for("Sara")
    expect(leo.form("vote")).to_have_count(0)
    expect(leo['[data-name="Leo"]']).to_have_attribute("data-score", "2")
    assert leo.read_card() == "Castillo"
    room.vote(Sara="Maya")
    expect(leo['[data-name="Leo"]']).to_have_attribute("data-score", "4")


def test_behind_a_proxy_that_holds_the_stream_back_the_page_polls(evening, wifi):
    wifi.holds_streams = True
    room = evening(dealt().to_discussion())
    leo = room.device("Leo", wifi.url)
    leo.page.goto(wifi.url + room.path)
    room.tap("Maya", "call-vote")
    leo.choose("Alex")
    room.vote(Maya="Alex", Sara="Alex", Alex="Maya")
    leo.sees_waiting_for("Leo")
    leo.press("vote")
    leo.sees("guess")
    expect(leo["#connection"]).to_be_empty()
    assert leo.page.evaluate("window.streamed") == ""


def test_two_taps_on_approve_let_one_of_two_knockers_in(evening):
    scenario = Scenario().do("Maya", "lock")
    scenario.do("One", "join", name="Nora").do("Two", "join", name="Olga")
    maya = Thumb(evening(scenario).browser("Maya", has_touch=True))
    maya.taps(maya.tab.form("approve").first.locator("button"))
    maya.tab.sees_seat("Nora")
    maya.waits(0.3).taps_again()
    assert maya.deeds() == ["approve"]
    maya.waits(0.2).taps(maya.tab.form("approve").locator("button"))
    maya.tab.sees_seat("Olga")


def test_a_vote_from_last_round_that_arrives_late_does_not_count(evening):
    room = evening(dealt().to_vote())
    leo = room.browser("Leo")
    held = hold(leo, "vote")
    leo.choose("Alex")
    leo.press("vote")
    room.tap("Maya", "cancel")
    room.tap("Maya", "next")
    for name in room.ids:
        room.phone(name).send("confirm")
    room.tap("Maya", "call-vote")

    release(leo, held)
    expect(leo.alert).to_be_visible()
    assert not room.room.current.poll.ballots
    expect(leo["[name=target]"]).to_have_count(3)
    expect(leo["[name=target]:checked"]).to_have_count(0)
