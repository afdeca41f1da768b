"""A device's saved set-ups: listing, editing, copying and deleting them, and who may."""

import json
import logging
from urllib.parse import urlsplit

import pytest

from app import Config, create_app
from app.game.store.setup_scripts import key
from tests.support.formats import FORMATS
from tests.support.owners import Owner
from tests.support.phones import Phone, fields_of
from tests.support.stored import store_of

LIST = "palabra,significado,notas\nAlfajor,Dulce,Ana: 4\nÑandu,Ave,Leo: 7"


@pytest.fixture
def teacher(app):
    return Owner(app, "Maya").new("Unidad 3", LIST)


@pytest.fixture
def colleague(app, teacher):
    return Owner(app, "Sara").follow(teacher.secret_link)


def words_in_room(app, page):
    room = store_of(app).load(page.response.url.path.rpartition("/")[2]).room
    return [word.text for word in room.setup.own_list.words]


def play(app, link):
    pupil = Phone(app)
    return pupil.tap("rooms", on=pupil.get(link), name="Leo")


def test_home_links_to_the_list_only_for_a_device_that_has_a_setup(app, teacher):
    assert teacher.get("/").one('a[href="/setups"]')
    assert not Phone(app).get("/").one('a[href="/setups"]')
    assert Owner(app).titles() == []
    assert teacher.edit("delete").response.url.path == "/setups"
    assert not teacher.get("/").one('a[href="/setups"]')


def test_the_list_has_each_title_size_and_last_use_and_no_word(teacher):
    teacher.create().tap("save-setup", title="  <b>Repaso</b> ")
    teacher.tap("save-setup")
    assert teacher.titles() == ["<b>Repaso</b>", "Unidad 3"]
    page = teacher.get("/setups")
    card = page.words_in(f'[data-saved="{teacher.setup_id}"]')
    assert ("2 words" in card, "Used 1 minute ago" in card) == (True, True)
    assert "Alfajor" not in page.text


def test_the_list_opens_a_room_or_a_group_in_one_tap(app, teacher):
    assert not teacher.get("/setups").offers("rooms")  # it knows no name to play under yet
    page = teacher.create().get("/setups")
    assert words_in_room(app, teacher.tap("rooms", on=page)) == ["Alfajor", "Ñandu"]
    assert teacher.tap("groups", on=page).response.url.path.startswith("/g/")


def test_a_mended_word_is_played_under_the_same_link_and_open_rooms_keep_theirs(app, teacher):
    before = play(app, teacher.link)
    assert teacher.edit("words", text=LIST.replace("Ñandu", "Ñandú")).status == 200
    after = play(app, teacher.link)
    teacher.edit("delete")
    assert words_in_room(app, before) == ["Alfajor", "Ñandu"]
    assert words_in_room(app, after) == ["Alfajor", "Ñandú"]
    assert [teacher.get(teacher.link + path).status for path in ("", "/edit")] == [404, 404]


def test_the_title_and_options_show_on_the_links_page(app, teacher):
    teacher.edit("title", title="Comida")
    teacher.edit("settings", rounds=2)
    page = Phone(app).get(teacher.link)
    assert (page.words_in("h1"), "2 rounds" in page.text) == ("Comida", True)


def test_a_lists_choices_and_download_work_as_in_a_room(teacher):
    page = teacher.edit("words", columns="skip word skip")
    assert page.words_in("[data-custom-words] li") == "Dulce"
    assert "Dulce" in teacher.edit("words", download=1).text.splitlines()[1]


@pytest.mark.parametrize(
    ("action", "fields", "cause"),
    [
        ("title", {"title": " "}, "Type a title"),
        ("title", {"title": "x" * 61}, "60 characters"),
        ("settings", {"rounds": "900"}, "from 1 to 99"),
        ("settings", {"rounds": "900", "partly": 1}, "from 1 to 99"),
        ("words", {"text": "x" * 500}, ""),
    ],
)
def test_bad_input_is_refused_and_stays_in_its_form(teacher, action, fields, cause):
    page, (name, typed) = teacher.edit(action, **fields), next(iter(fields.items()))
    assert (page.status, cause in page.alert) == (422, True)
    assert fields_of(page.offers(action))[name] == [typed]
    assert teacher.get(page.response.url.path).words_in("h1") == "Unidad 3"


def test_a_lobby_keeps_a_title_that_is_too_long(teacher):
    page = teacher.create().tap("save-setup", title="x" * 61)
    assert (page.status, page.one("#sheet-save[open] [name=title]")["value"]) == (422, "x" * 61)


def test_the_public_link_gives_no_power_and_shows_neither_words_nor_key(app, teacher):
    pupil, link, secret = Owner(app), teacher.link, teacher.secret_link.rpartition("=")[2]
    changes = {"title": "Mine", "text": "Faro", "rounds": 1, "key": secret}
    refused = [pupil.get(f"{link}/edit{query}") for query in ("", "?key=", "?key=ñ", "?key=a")]
    refused += [pupil.get(f"{link}/words.csv")]
    refused += [
        pupil.post(f"{link}/{a}", changes) for a in ("title", "settings", "words", "delete")
    ]
    assert {page.status for page in refused} == {403}
    for page in (*refused, pupil.get(link), teacher.get(link), teacher.get("/setups")):
        assert not any(hidden in page.text for hidden in ("Alfajor", secret))
    assert not any(hidden in play(app, link).text for hidden in ("Ana: 4", secret))
    assert (pupil.titles(), teacher.editor().one("#room")["data-version"]) == ([], "2")


def test_the_secret_link_makes_an_owner_and_leaves_the_address_bar(app, teacher, caplog):
    caplog.set_level(logging.DEBUG, "app")
    laptop, link = Owner(app), teacher.secret_link
    page = laptop.get(link)
    assert (page.response.url.query, "Alfajor" in page.text) == (b"", True)
    assert page.response.headers["Referrer-Policy"] == "same-origin"
    assert page.response.headers["Cache-Control"] == "no-store"
    assert laptop.titles() == ["Unidad 3"]
    assert link.rpartition("=")[2] not in caplog.text


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("title", {"title": "Mine"}),
        ("title", {"title": "x" * 61}),
        ("settings", {"rounds": 2}),
        ("settings", {"rounds": 900, "partly": 1}),
        ("words", {"text": "Nube"}),
        ("delete", {}),
    ],
    ids=str,
)
def test_of_two_owners_the_later_is_told_and_the_earlier_loses_nothing(
    teacher, colleague, action, fields
):
    seen = colleague.editor()
    teacher.edit("words", text="Faro")
    page = colleague.tap(action, on=seen, **fields)
    assert (page.status, "changed somewhere else" in page.alert) == (409, True)
    assert (page.one("#room")["data-version"], "Faro" in page.text) == ("3", True)


def test_a_list_that_came_second_stays_in_its_box_and_can_be_sent_again(teacher, colleague):
    seen = colleague.editor()
    teacher.edit("title", title="Comida")
    refused = colleague.tap("words", on=seen, text="Nube")
    assert colleague.tap("words", on=refused).status == 200
    page = teacher.editor()
    assert (page.words_in("h1"), page.words_in("[name=text]")) == ("Comida", "Nube")


@pytest.mark.parametrize(
    ("action", "fields", "left"),
    [("title", {"title": "Comida"}, 1), ("copy", {}, 2), ("delete", {}, 0)],
)
def test_a_second_tap_changes_nothing_more(teacher, action, fields, left):
    page = teacher.editor()
    assert [teacher.tap(action, on=page, **fields).status for _ in range(2)] == [200, 200]
    assert len(teacher.titles()) == left


def test_anyone_can_copy_the_words_but_only_an_owner_the_unused_columns(app, teacher):
    pupil = Owner(app)
    theirs, own = pupil.tap("copy", on=pupil.get(teacher.link)), teacher.edit("copy")
    assert [("Alfajor" in p.text, "Ana: 4" in p.text) for p in (theirs, own)] == [
        (True, False),
        (True, True),
    ]
    pupil.tap("words", on=theirs, text="Faro")
    assert pupil.titles() == ["Unidad 3 (copy)"]
    assert words_in_room(app, play(app, teacher.link)) == ["Alfajor", "Ñandu"]


def test_a_list_that_is_not_played_is_kept_for_its_owners_alone(app, teacher):
    assert "Alfajor" in teacher.edit("settings", categories="food").words_in("[name=text]")
    assert words_in_room(app, play(app, teacher.link)) == []


def test_questions_leave_the_list_unused_and_a_game_with_words_plays_it_again(app, teacher):
    assert "Unused" in teacher.edit("settings", game="questions").words_in("#sheet-list > summary")
    assert not Phone(app).get(teacher.link).one("[data-own-words-in-play]")
    assert "2 words" not in teacher.get("/setups").text
    teacher.edit("settings", game="drawing")
    page = Phone(app).get(teacher.link)
    assert page.one("[data-own-words-in-play]")["data-own-words-in-play"] == "2"
    assert words_in_room(app, play(app, teacher.link)) == ["Alfajor", "Ñandu"]


def test_a_first_list_is_not_lost_when_another_owner_chooses_questions(app):
    teacher = Owner(app)
    seen = teacher.tap("setups", on=teacher.get("/setups"))
    Owner(app).follow(seen.one("[data-owner-link]")["href"]).edit("settings", game="questions")
    refused = teacher.tap("words", on=seen, text="Nube")
    assert (refused.status, refused.words_in("[name=text]")) == (409, "Nube")
    assert "pick a game with words" in teacher.tap("words", on=refused).words_in("#as-read")


def test_a_setup_of_an_earlier_release_has_no_owner_and_can_be_copied(app):
    fields = json.loads((FORMATS / "2/setups/everything.json").read_text(encoding="utf-8"))
    stored = {name: json.dumps(value) for name, value in fields.items()}
    store_of(app).backend.client.hset(key("earlier"), mapping=stored)
    phone = Owner(app)
    assert phone.post("/s/earlier/delete").status == 403
    refused = phone.get("/s/earlier/edit?key=")
    assert refused.status == 403
    copy = phone.tap("copy", on=refused)
    assert "Torre con luz" in copy.words_in("[name=text]")
    link = urlsplit(copy.one("[data-setup]")["href"]).path
    assert words_in_room(app, play(app, link)) == ["Faro", "coche / auto"]


def test_small_edits_are_free_and_growth_counts_against_the_days_limit():
    teacher = Owner(create_app(Config(setups_per_day=2))).new("Unidad 3", LIST)
    assert {teacher.edit("title", title=f"Unidad {n}").status for n in range(4)} == {200}
    rows = "".join(f"Cosa {n},{'bla ' * 15}\n" for n in range(1000))
    page = teacher.edit("words", text=f"word,meaning\n{rows}")
    assert (page.status, "Cosa 999" in page.words_in("[name=text]")) == (429, True)
