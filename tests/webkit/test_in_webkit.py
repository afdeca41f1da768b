"""One person plays in WebKit, and HTTP phones play the rest."""

from contextlib import closing

import pytest

from tests.support.evening import Evening, dealt
from tests.support.holding_proxy import HoldingProxy
from tests.support.phones import Party
from tests.support.processes import Game, eventually
from tests.support.scenario import Scenario

pytestmark = [
    pytest.mark.slow,
    pytest.mark.filterwarnings("ignore:setting .* in RemoteConnection"),  # Selenium's, of itself
]


@pytest.fixture
def evening(game, store):
    return lambda scenario: Evening(game, store, None, scenario)


def test_a_newcomer_joins_and_gets_ready(webkit, game):
    party = Party(game.url)
    nora = webkit(game.url, "Nora").open(f"/r/{party.code}?lang=en")
    nora.type("#name", "Nora")
    nora.press("join")
    nora.sees_phase("lobby")
    nora.press("ready")
    nora.sees('form[action$="/unready"]')
    party.deal()
    nora.sees("[data-card]")


def test_a_round_is_played_from_the_card_to_the_podium_on_the_stream_alone(webkit, game, evening):
    room = evening(dealt(guess=False))
    leo = webkit(game.url, "Leo").sit_in(room.code)
    leo.stop_polling()
    leo.tap("[data-card] > summary")
    assert leo.reads("[data-word]") == "Faro"
    leo.press("confirm")
    leo.sees_no("[data-card][open]")
    for name in ("Maya", "Sara", "Alex"):
        room.tap(name, "confirm")
    leo.sees_phase("discussion")
    start = leo.reads("[data-remaining-ms]")
    eventually(lambda: leo.reads("[data-remaining-ms]") < start)

    room.tap("Maya", "call-vote")
    leo.tap(f'label:has([name=target][value="{room.ids["Alex"]}"])')
    room.vote(Maya="Alex", Sara="Alex", Alex="Maya")
    eventually(lambda: leo.reads("#roster h2") == "Waiting for Leo")
    leo.press("vote")
    leo.sees('[data-winner="group"]')
    leo.sees('[data-name="Leo"][data-score="2"]')
    assert leo.reads("[data-word]") == "Faro"  # once the verdict has been played out

    room.tap("Maya", "finish")
    leo.tap("#picture")
    leo.sees('.picture img[src^="data:image/"] + a[download]')


def test_a_page_says_that_it_is_out_of_touch_and_catches_up(webkit, evening, redis, tmp_path):
    room = evening(dealt().to_discussion())
    with Game(tmp_path / "game", workers=1, REDIS_URL=redis.url) as game:
        leo = webkit(game.url, "Leo").sit_in(room.code)
    assert leo.reads("#connection") == leo.run("return texts.dataset.offline")
    room.tap("Maya", "call-vote")
    with game:
        leo.sees_phase("vote")
        leo.sees("#connection:empty")


def test_a_stream_that_went_silent_is_replaced(webkit, evening, wifi):
    room = evening(dealt().to_discussion())
    leo = webkit(wifi.url, "Leo").sit_in(room.code)
    leo.stop_polling()
    wifi.stall()
    room.tap("Maya", "call-vote")
    leo.sees_phase("vote")
    assert wifi.streams_opened > 1


def test_behind_a_proxy_that_holds_streams_back_a_poll_waits(webkit, evening, game):
    room = evening(dealt().to_discussion())
    with closing(HoldingProxy(game.port)) as proxy:
        leo = webkit(proxy.url, "Leo").sit_in(room.code)
        eventually(lambda: proxy.held("after=") and not proxy.held("/events"))
        room.tap("Maya", "call-vote")
        leo.sees_phase("vote")


def test_going_back_on_a_shared_phone_brings_up_no_card(webkit, game, evening):
    room = evening(Scenario().add_guest("Nora", carrier="Maya").deal("Faro", impostor="Alex"))
    phone = webkit(game.url, "Maya").sit_in(room.code)
    phone.tap("a[data-pass]")
    assert phone.reads("[data-word]") == "Faro"
    phone.press("confirm")
    phone.sees("a[data-pass]")
    phone.driver.get(f"{game.url}/rules")

    phone.driver.back()
    phone.sees("a[data-pass]")
    assert "Faro" not in phone.driver.page_source
    phone.driver.back()
    assert phone.driver.current_url.endswith("/healthz")  # no seat's page lies between
    phone.driver.forward()
    phone.sees("a[data-pass]")
    assert "Faro" not in phone.driver.page_source
    room.tap("Maya", "cancel")
    phone.sees_phase("result")


def test_the_host_sets_an_option_and_brings_a_list(webkit, game, evening):
    room = evening(Scenario())
    maya = webkit(game.url, "Maya").sit_in(room.code)
    maya.tap("#sheet-rules > summary")
    maya.tap('#sheet-rules button[value="3"]')
    maya.tap(".tile[open] .shut")
    eventually(lambda: room.room.settings.rounds == 3)

    maya.tap("#sheet-list > summary")
    maya.type("[name=text]", "Faro, Ñandú, Castillo")
    maya.press("words")
    assert "Ñandú" in maya.reads('[data-custom-words="3"]')
    maya.tap(".tile[open] .shut")
    maya.sees_no(".tile[open]")
