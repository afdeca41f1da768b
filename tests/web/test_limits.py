from contextlib import ExitStack

import pytest

from app import Config, create_app
from app.command.closing import close_room
from app.config import ConfigError
from tests.support.phones import Party, Phone
from tests.support.processes import RedisServer
from tests.support.stored import store_of


def site(**env):
    return create_app(Config.from_env({f"IMPOSTOR_{k.upper()}": str(v) for k, v in env.items()}))


def create(app, **headers):
    return Phone(app, **headers).post("/rooms", {"name": "Maya"})


def test_an_address_can_create_only_so_many_rooms_whatever_it_says_it_is():
    app = site(rooms_per_hour=2)
    pages = [create(app, **{"X-Forwarded-For": f"203.0.113.{n}"}) for n in range(3)]
    assert [page.status for page in pages] == [200, 200, 429]
    assert "Too many new rooms" in pages[2].alert
    assert pages[2].one("#name")["value"] == "Maya"


def test_counts_are_shared_through_redis_for_a_day_at_most_and_need_it(tmp_path):
    with ExitStack() as stack:
        with RedisServer(tmp_path) as redis:
            config = Config(redis_url=redis.url, rooms_per_hour=1)
            one, other = create_app(config), create_app(config)
            for app in (one, other):
                stack.callback(store_of(app).backend.close)
            Phone(one, "Maya").create().tap("save-setup")
            assert create(other).status == 429
            keys = redis.client.keys("*127.0.0.1*")
            assert len(keys) == 2 and all(key.startswith(b"impostor:") for key in keys)
            assert all(0 < redis.client.ttl(key) <= 86_400 for key in keys)
        assert create(other).status == 503


def test_a_slip_in_a_name_does_not_count_as_a_room():
    phone = Phone(site(rooms_per_hour=1))
    assert phone.post("/rooms", {"name": " "}).status == 422
    assert phone.post("/one-phone", {"names": "Ana, Leo"}).status == 422
    assert phone.post("/one-phone", {"names": "Ana, Leo, Sara"}).status == 200


def test_limits_can_be_switched_off():
    app = site(rooms_per_hour=1, rate_limits="off")
    assert [create(app).status for _ in range(2)] == [200, 200]


@pytest.mark.parametrize("trusted", ["1", "127.0.0.1", "10.0.0.0/8, 127.0.0.0/8"])
def test_behind_a_trusted_proxy_each_client_has_its_own_count(trusted):
    app = site(rooms_per_hour=1, trusted_proxies=trusted)
    clients = ("203.0.113.1", "203.0.113.2", "made.up, 203.0.113.1", "2001:db8::1", "2001:db8::2")
    statuses = [create(app, **{"X-Forwarded-For": client}).status for client in clients]
    assert statuses == [200, 200, 429, 200, 429]


def test_a_proxy_that_is_not_listed_is_not_believed():
    app = site(rooms_per_hour=1, trusted_proxies="10.0.0.0/8")
    statuses = [create(app, **{"X-Forwarded-For": f"203.0.113.{n}"}).status for n in range(2)]
    assert statuses == [200, 429]


def test_a_trusted_proxy_sets_the_scheme_and_host_of_links():
    headers = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "impostor.example"}
    app = site(trusted_proxies=1)
    code = Phone(app, "Maya").create().code
    link = Phone(app, **headers).get(f"/r/{code}/tv").words_in("#link")
    assert link == f"https://impostor.example/r/{code}"


def test_wrong_codes_count_on_every_route_and_never_catch_a_seated_player():
    def tries(code):
        paths = (
            f"/join?code={code}",
            *(f"/r/{code}{p}" for p in ("", "/tv", "/events", "/qr.svg")),
        )
        return [
            *(stranger.get(path).status for path in paths),
            stranger.post(f"/r/{code}/join").status,
        ]

    app = site(wrong_codes_per_minute=6)
    party, stranger = Party(app), Phone(app)
    assert tries("BBBBBB") == [404] * 6
    assert tries("BBBBBB") == tries(party.code) == [429] * 6
    assert party.others[0].tap("ready").status == 200


def test_pages_that_remember_an_ended_room_do_not_use_up_the_schools_codes():
    app = site(wrong_codes_per_minute=1)
    host = Phone(app, "Maya").create()
    setup = host.tap("save-setup").one("a[data-setup]")["href"]
    phone = Phone(app, Cookie="room=BBBBBB")
    for path in ("/", "/?had=", "/rules", "/one-phone", "/one-phone?had=", setup):
        assert phone.get(path).status == 200
    assert phone.post("/rooms", {"name": " "}).status == 422
    assert phone.post("/rooms", {"name": "Ana"}).phase == "lobby"
    assert Phone(app, "Leo").join(host.code).phase == "lobby"


def test_what_a_page_asks_of_a_room_that_has_ended_is_no_guess_and_gives_no_free_one():
    app = site(wrong_codes_per_minute=1)
    ended, live = Phone(app, "Maya").create(), Phone(app, "Sara").create()
    close_room(app.extensions["impostor"].rooms.store.backend, ended.code)
    parts = ("", "?brief&after=1", "/events", "/events?tv=1", "/tv", "/status", "/qr.svg")
    for phone in (ended, Phone(app)):
        assert {phone.get(f"/r/{ended.code}{part}").status for part in parts} == {404}
    assert ended.send("ready").status == 404
    assert Phone(app, "Leo").join(live.code).phase == "lobby"

    guesser = Phone(app, Cookie="room=BBBBBB", **{"HX-Request": "true"})
    tries = [guesser.get(f"/r/{code}?brief&after=1") for code in ("BBBBBB", live.code, ended.code)]
    assert [page.status for page in tries] == [404, 429, 429]


def test_phones_left_open_on_a_group_that_has_ended_make_no_guesses():
    app = site(wrong_codes_per_minute=1)
    path = Phone(app).post("/groups").response.url.path
    close_room(app.extensions["impostor"].rooms.store.backend, path.rpartition("/")[2])
    assert [Phone(app).get(f"{path}?seen=0").status for _ in range(3)] == [404] * 3


def test_a_device_that_taps_too_much_is_slowed_and_the_others_are_not():
    party = Party(site(actions_per_minute=3))
    leo, sara, _ = party.others
    pages = [leo.send("ready") for _ in range(3)]  # joining was the first
    assert [(page.status, page.phase) for page in pages[1:]] == [(200, "lobby"), (429, "lobby")]
    assert sara.send("ready").status == 200


def test_only_so_many_can_wait_at_the_door():
    app = site(max_pending=2)
    host = Phone(app, "Maya").create()
    host.tap("lock")
    statuses = [Phone(app, name).join(host.code).status for name in ("Leo", "Sara", "Alex")]
    assert statuses == [200, 200, 429]


def test_the_sizes_of_a_request_and_a_guess_can_be_set():
    party = Party(site(max_request_kb=1, max_guess_length=5))
    assert "1 KB" in party.host.tap("words", text="sol\n" * 300).alert
    party.to_vote().accuse(party.impostor)
    assert "5 characters" in party.impostor.tap("guess", word="abcdef").alert


@pytest.mark.parametrize("chunked", [False, True])
def test_an_upload_that_is_too_big_is_refused_by_the_real_server(game, chunked):
    host = Phone(game.url, "Maya").create()
    body = b"text=" + b"sol%0A" * 600_000
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    page = host.post(
        f"/r/{host.code}/words", content=iter([body]) if chunked else body, headers=form
    )
    assert (page.status, page.phase) == (413, "lobby")
    assert not host.look().one("[data-custom-words]")


@pytest.mark.parametrize("setting", ["max_streams", "rate_limits", "trusted_proxies", "public_url"])
def test_a_bad_setting_is_named(setting):
    with pytest.raises(ConfigError, match=f"IMPOSTOR_{setting.upper()} must be"):
        site(**{setting: "lots"})
