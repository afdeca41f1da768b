"""With JavaScript off the game is forms, redirects and pages that refresh."""

import pytest
from playwright.sync_api import expect

from tests.browser.evening import dealt
from tests.support.phones import Phone

REFRESHES = 'meta[http-equiv="refresh"]'


def refresh(player):
    with player.page.expect_navigation():
        player.page.get_by_role("link", name="Refresh", exact=True).click()


def test_a_host_without_javascript_plays_from_the_home_page_to_playing_again(player, lan, game):
    maya = player(lan, "Maya", java_script_enabled=False)
    code = maya.create()
    expect(maya["#share"]).to_be_hidden()
    maya["#options > summary"].click()
    maya["[name=rounds]"].fill("1")
    maya["[name=guess]"].uncheck()
    maya.press("settings")
    expect(maya["#terms"]).to_contain_text("1 round")
    phones = [Phone(game.url, name) for name in ("Leo", "Sara")]
    for phone in phones:
        phone.join(code)
        phone.tap("ready")
    refresh(maya)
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


def test_a_friend_without_javascript_is_not_interrupted_while_guessing(evening):
    room = evening(dealt().to_vote().vote(Maya="Alex", Leo="Alex", Sara="Alex"))
    alex = room.device("Alex", java_script_enabled=False)
    alex.page.goto(alex.site + room.path)
    expect(alex[REFRESHES]).to_have_count(0)
    alex.vote("Maya")
    alex.sees("guess")
    expect(alex[REFRESHES]).to_have_count(0)
    alex.guess("x" * 90)
    expect(alex.alert).to_be_visible()
    expect(alex["[name=word]"]).to_have_value("x" * 90)
    alex.guess("el faro")
    alex.sees_winner("impostor")
    expect(alex[REFRESHES]).to_have_count(1)


@pytest.mark.slow
def test_a_waiting_page_without_javascript_follows_the_room_by_itself(evening):
    room = evening(dealt().to_discussion())
    leo = room.device("Leo", java_script_enabled=False)
    leo.page.goto(leo.site + room.path)
    leo.sees("discussion")
    room.age(180)
    leo.sees("vote")
