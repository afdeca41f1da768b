"""Keeping a set-up: its link, what a device remembers, and yesterday's words."""

from urllib.parse import urlsplit

import pytest

from app import Config, create_app
from app.game.store.room_store import key
from tests.support.phones import Party, Phone, fields_of
from tests.support.stored import store_of

LIST = "palabra,significado\nAlfajor,Dulce\nÑandú,Ave"


def room_of(app, page):
    return store_of(app).load(page.response.url.path.rpartition("/")[2]).room


def save(host):
    return urlsplit(host.tap("save-setup").one("a[data-setup]")["href"]).path


@pytest.fixture
def teacher(app):
    host = Phone(app, "Maya").create()
    host.tap("settings", elimination="on", rounds=2)
    host.tap("words", text=LIST)
    return host


def test_a_link_shows_the_options_and_the_number_of_words_and_opens_a_room_with_them(app, teacher):
    link, pupil = save(teacher), Phone(app)
    saved = store_of(app).load(teacher.code).room.setup
    store_of(app).backend.client.delete(key(teacher.code))
    page = pupil.get(link)
    assert "Elimination" in page.text
    assert page.one('[data-own-words-in-play="2"]')
    assert not any(word in page.text for word in ("Alfajor", "Ñandú", "Dulce", "Maya"))
    assert page.response.headers["X-Robots-Tag"] == "noindex"
    assert pupil.get(f"{link}/qr.svg").response.headers["Content-Type"].startswith("image/svg")

    refused = pupil.tap("rooms", on=page, name=" ")
    assert (refused.status, refused.one("[name=setup]")["value"]) == (422, link[3:])
    opened = pupil.tap("rooms", on=refused, name="Leo")
    setup = room_of(app, opened).setup
    assert (setup.settings, setup.own_list.words) == (saved.settings, saved.own_list.words)
    assert "Alfajor" in opened.words_in("[name=text]")


def test_a_link_starts_a_game_on_one_phone(app, teacher):
    phone = Phone(app)
    page = phone.get(phone.get(save(teacher)).one('a[href^="/one-phone"]')["href"])
    room = room_of(app, phone.tap("one-phone", on=page, names="Ana\nBeto\nCris"))
    assert room.current.word.text in ("Alfajor", "Ñandú")
    assert (room.settings.rounds, room.settings.point_to_vote) == (2, True)


def test_saving_after_a_change_makes_another_link_and_only_the_host_sees_or_makes_one(app, teacher):
    leo = Phone(app, "Leo")
    leo.join(teacher.code)
    first = save(teacher)
    assert save(teacher) == first
    assert first not in leo.look().text + leo.get(f"/r/{teacher.code}/tv").text
    assert leo.send("save-setup").status == 403
    assert not teacher.tap("words", text="Faro").one("[data-setup]")
    assert save(teacher) != first
    assert leo.get(first).one('[data-own-words-in-play="2"]')


@pytest.mark.parametrize("setup_id", ["a" * 24, "{x}", "ledger"])
def test_a_link_that_leads_nowhere_says_so_and_opens_no_room(app, setup_id):
    phone = Phone(app)
    pages = [
        phone.get(f"/s/{setup_id}"),
        phone.post("/rooms", {"name": "Maya", "setup": setup_id}),
        phone.post("/one-phone", {"names": "A\nB\nC", "setup": setup_id}),
    ]
    assert {(page.status, "link has expired" in page.alert) for page in pages} == {(404, True)}
    assert (pages[1].one("#name")["value"], pages[2].words_in("#names")) == ("Maya", "A\nB\nC")


def as_last_time(phone, path, **fields):
    page = phone.get(path)
    form = fields_of(page.one("#start")) | {"setup": page.one("button[name=setup]")["value"]}
    return phone.post(page.one("#start")["action"], form | fields)


def test_the_home_page_offers_the_last_saved_setup_and_still_creates_a_plain_room(app, teacher):
    assert not teacher.get("/").one("[name=setup]")
    save(teacher)
    assert len(room_of(app, as_last_time(teacher, "/")).setup.own_list.words) == 2
    assert not room_of(app, teacher.tap("rooms", on=teacher.get("/"))).settings.elimination


def test_options_that_were_played_are_offered_without_having_been_saved(app):
    party = Party(app, categories=["food", "clubs"], guess=None, discussion_seconds=60).deal()
    played = store_of(app).load(party.code).room.settings
    assert room_of(app, as_last_time(party.host, "/")).settings == played
    assert not Party(app).deal().host.get("/").one("[name=setup]")


@pytest.mark.parametrize("cookie", ["gone", "rounds=900&categories=moon", "=", "a b\\"])
def test_a_stale_or_odd_cookie_does_no_harm(app, cookie):
    phone = Phone(app, Cookie=f"setup={cookie}; names=%ff%; room=%")
    assert [phone.get(path).status for path in ("/", "/one-phone")] == [200, 200]
    assert phone.post("/rooms", {"name": "Maya", "setup": "last"}).status == 200


def test_one_phone_play_offers_its_last_names_and_options(app):
    phone = Phone(app)
    lobby = phone.tap("one-phone", on=phone.get("/one-phone"), names="Ana, Íñigo, 山田", options=1)
    phone.code = room_of(app, lobby).code
    phone.tap("add-guest", name="Abu")
    phone.tap("preset", preset="football")
    phone.tap("start")
    assert phone.get("/one-phone").words_in("#names") == "Ana\nÍñigo\n山田\nAbu"
    assert room_of(app, as_last_time(phone, "/one-phone")).current.word.pack == "footballers"
    assert not room_of(app, as_last_time(phone, "/")).settings.point_to_vote


@pytest.mark.slow
def test_a_group_meets_no_word_again_on_later_days_whoever_hosts(app):
    party, met = Party(app), []
    for host in party.phones[:3]:
        party.host, party.others = host, [phone for phone in party.phones if phone is not host]
        store_of(app).backend.client.delete(key(party.code))
        party.code = host.create().code
        for phone in party.others:
            phone.join(party.code)
        host.tap("words", text=", ".join(f"Cosa {letter}" for letter in "BCDFGHJKL"))
        for _ in range(3):
            met.append(party.deal().word)
            host.tap("cancel")
    assert len(set(met)) == 9


def test_a_new_room_does_not_leave_out_the_word_of_a_round_in_play(app):
    party = Party(app).deal()
    assert store_of(app).load(party.impostor.create().code).room.used_before == ()


@pytest.mark.parametrize(
    ("limit", "status", "cause"),
    [({"setups_per_day": 15}, 429, "Too many links"), ({"max_setups_mb": 1}, 503, "no space")],
)
def test_saving_is_limited_by_address_and_in_total_size(limit, status, cause):
    host = Phone(create_app(Config(**limit)), "Maya").create()
    rows = "".join(f"Cosa {n},{'bla ' * 15}\n" for n in range(5000))
    host.http.headers["HX-Request"] = "true"  # its replies leave the list out
    host.send("words", text=f"word,meaning\n{rows}")
    link = urlsplit(host.send("save-setup").one("a[data-setup]")["href"]).path
    host.send("preset", preset="remote")
    page = host.send("save-setup")
    assert (page.status, cause in page.alert, page.one("[data-setup]")) == (status, True, None)
    assert host.get(link).status == 200


def test_a_link_holds_neither_a_list_that_is_not_played_nor_one_phones_pointing(app):
    phone = Phone(app)
    lobby = phone.tap("one-phone", on=phone.get("/one-phone"), names="A, B, C", options=1)
    phone.code = room_of(app, lobby).code
    phone.tap("words", text=LIST)
    phone.tap("preset", preset="football")
    setup = room_of(app, phone.tap("rooms", on=phone.get(save(phone)))).setup
    assert (setup.own_list.words, setup.settings.point_to_vote) == ((), False)


def test_after_a_plain_game_earlier_options_are_no_longer_offered_as_the_last(app):
    party = Party(app, rounds=2).deal()
    for action, fields in (("cancel", {}), ("preset", {"preset": "classic"}), ("next", {})):
        party.host.tap(action, **fields)
    assert not party.host.get("/").one("[name=setup]")
