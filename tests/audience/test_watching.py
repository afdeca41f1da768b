"""The link for watching, and the pages behind it."""

import pytest

from app import Config, create_app
from tests.support.classes import Class
from tests.support.phones import Party, Phone
from tests.support.scenario import NAMES
from tests.support.scenes import scenes, with_audience
from tests.support.stored import plant, store_of
from tests.support.viewers import Viewer, watch_path


def test_the_host_turns_it_on_in_one_tap_and_gets_a_link_and_a_qr_code(app):
    party = Party(app)
    assert not party.host.look().one("#audience, [data-audience]")
    assert party.host.look().one("#menu [name=preset][value=audience]")
    page = party.host.send("preset", preset="audience")
    assert page.one("#audience[open] a[data-audience]")
    assert "<svg" in party.host.get(page.one("#audience img")["src"]).text
    assert not party.others[0].look().one("[data-audience]")
    assert Viewer(app, watch_path(party.host)).look().phase == "lobby"


@pytest.mark.parametrize("typed", ["https://a.test/w/{}/tv", "Mira: _a.test/w/{}_", "w/ {}", " {}"])
@pytest.mark.parametrize("case", [str, str.upper])
def test_the_home_pages_code_box_takes_the_link(app, typed, case):
    path = watch_path(Party(app, audience="on").host)
    form = {"name": "Nora", "code": case(typed.format(path.removeprefix("/w/")))}
    for address in ("/join", "/rooms"):
        reply = app.test_client().post(address, data=form)
        assert (reply.status_code, reply.location) == (303, path)


def test_turning_it_off_ends_the_link_for_good(app):
    party = Party(app, audience="on")
    viewer = Viewer(app, watch_path(party.host))
    party.host.tap("settings", audience=None)
    party.host.tap("settings", audience="on")
    assert watch_path(party.host) != viewer.path
    endings = ("", "/tv", "/tv?overlay=1", "/events", "/qr.svg")
    for page in (*map(viewer.look, endings), viewer.pick("p1")):
        assert (page.status, party.code in page.text) == (404, False)
        assert "This link for watching has ended" in page.alert


def test_the_link_outlasts_other_games_and_options(app):
    party = Party(app, audience="on")
    path = watch_path(party.host)
    party.host.tap("settings", game="drawing")
    party.host.send("preset", preset="classic")
    assert watch_path(party.host) == path


@pytest.mark.parametrize("made_up", ["bcdfghjkmn", "{x}", "ñ" * 500, "%00"])
def test_a_made_up_link_is_not_found(app, made_up):
    assert Viewer(app, f"/w/{made_up}").look().status == 404


def test_every_screen_has_a_viewers_page_and_a_tv_and_none_has_the_rooms_code(app):
    for title, scenario, _ in scenes():
        watched = with_audience(scenario)
        code = plant(store_of(app), watched)
        viewer = Viewer(app, f"/w/{watched.room.watch_id}")
        for page in map(viewer.look, ("", "/tv")):
            assert page.phase == scenario.phase, title
            assert code not in page.text + str(page.response.headers), title
            assert 'class="code' not in page.text, title
            assert "/r/" not in page.text, title
        may_pick = scenario.phase in ("clues", "discussion", "vote")
        assert bool(viewer.look().offers("pick")) == may_pick, title


def test_a_tv_that_hides_the_code_moves_to_an_address_without_it_and_shows_the_link(app):
    party = Party(app, audience="on")
    path, tv = watch_path(party.host), Phone(app)
    assert tv.get(f"/r/{party.code}/tv").one(".code")
    page = tv.get(f"/r/{party.code}/tv?hide=1")
    assert page.response.url.path == f"{path}/tv"
    assert page.one(".ticket img")["src"].startswith(f"{path}/qr.svg")
    assert page.words_in(".ticket .link").endswith(path)
    party.deal()
    assert tv.get(f"{path}/tv").one(".watch-here img")


def test_how_to_play_has_the_rooms_game_and_leads_a_viewer_back_without_its_code(app):
    party = Party(app, audience="on", game="questions")
    viewer = Viewer(app, watch_path(party.host))
    rules = viewer.get(viewer.look().one('#menu a[href^="/rules"]')["href"])
    assert "Answer your question" in rules.text and party.code not in rules.text
    assert rules.one("a.main")["href"] == viewer.path


def test_a_viewer_reads_their_own_language(app):
    party = Party(app, audience="on").to_discussion()
    path = watch_path(party.host)
    asked = [Viewer(app, path, language=tag).look().words_in("#own h2") for tag in ("es", "de")]
    assert asked == ["¿Quién es?", "Wer ist es?"]


def test_whoever_finds_the_room_full_is_offered_the_audience(app):
    party, late = Party(app, names=NAMES[:1], audience="on"), Phone(app)
    for name in NAMES[1:]:
        assert not late.get(f"/r/{party.code}").one("#to-audience")
        party.host.send("add-guest", name=name)
    refusal = late.post(f"/r/{party.code}/join", {"name": "Tarde"})
    assert refusal.status == 409
    for page in (refusal, late.get(f"/r/{party.code}")):
        assert page.one("#to-audience")["href"] == watch_path(party.host)


def test_the_host_alone_sees_how_many_are_playing_along(app):
    party = Party(app, audience="on")
    viewers = [Viewer(app, watch_path(party.host)) for _ in range(3)]
    for viewer in viewers * 2:
        viewer.look()
    count = party.host.look().one("#viewers")
    assert count.get_text().strip() == "3 viewers are playing along"
    assert party.host.get(count["data-url"]).text.strip() == "3 viewers are playing along"
    assert party.others[0].get(count["data-url"]).status == 403


def test_past_the_limit_a_newcomer_is_told_and_those_inside_stay():
    app = create_app(Config(max_viewers=2))
    party = Party(app, audience="on").to_discussion()
    first, second, third = (Viewer(app, watch_path(party.host)) for _ in range(3))
    assert first.look().status == second.look().status == 200
    for page in (third.look(), third.pick(party.ids["Leo"])):
        assert page.status == 429
        assert "it already has 2 viewers" in page.alert
    assert first.pick(party.ids["Leo"]).status == 200


def test_through_the_tunnel_a_viewer_has_no_stream_and_no_poll_that_waits():
    app = create_app(Config(share=True))
    party = Party(app, audience="on")
    viewer = Viewer(app, f"https://party.test{watch_path(party.host)}")
    page = viewer.look()
    assert not page.one("[sse-connect]")
    assert Viewer(app, watch_path(party.host)).look().one("[sse-connect]")
    viewer.http.headers["HX-Request"] = "true"
    after = f"?after={page.one('#room')['data-version']}"
    assert viewer.look(after).one("#own[data-omits]")
    assert "Poll-After" not in viewer.look(after).response.headers


def test_a_groups_tables_have_no_audience(app):
    host = Party(app, audience="on").host
    setup_id = host.tap("save-setup").one("a[data-setup]")["href"].rpartition("/")[2]
    (table,) = Class(app, 4, setup=setup_id).split()
    assert table.host.look().offers("start")
    assert not table.host.look().one("#audience")
