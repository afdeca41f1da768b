"""The host's lobby: options, the room's own words, guests and sharing the link."""

from playwright.sync_api import expect

from tests.support.processes import eventually
from tests.support.table import Table


def with_options_open(room):
    maya = room.browser("Maya")
    maya["#options > summary"].click()
    return maya


def upload(tab, content, name="words.csv"):
    tab["[type=file]"].set_input_files({"name": name, "mimeType": "text/csv", "buffer": content})
    tab.press("words")


def test_options_are_saved_as_they_change_and_arrivals_wipe_nothing(evening):
    room = evening(Table())
    maya = with_options_open(room)
    maya["[name=guess]"].uncheck()
    maya["[name=hint]"].select_option("category")
    maya["[name=share_turns]"].check()
    eventually(lambda: room.room.settings.share_turns)
    assert (room.room.settings.guess, room.room.settings.hint) == (False, "category")

    maya["[name=text]"].fill("Faro\nÑan")
    maya["#guest > summary"].click()
    maya["#guest-name"].fill("Abu")
    maya["[name=rounds]"].fill("1")
    room.join("Nora")
    maya.sees_seat("Nora")
    maya.page.keyboard.type("2")
    maya.page.keyboard.press("Tab")
    expect(maya["#terms"]).to_contain_text("12")
    expect(maya["[name=discussion_seconds]"]).to_be_focused()
    expect(maya["[name=text]"]).to_have_value("Faro\nÑan")
    expect(maya["#guest-name"]).to_have_value("Abu")
    expect(maya["[name=guess]"]).not_to_be_checked()


def test_an_option_changed_while_another_is_being_saved_is_kept(evening):
    room = evening(Table())
    maya, held = with_options_open(room), []
    maya.page.route("**/settings", lambda route: held.append(route), times=1)
    maya["[name=guess]"].uncheck()
    maya["[name=point_to_vote]"].check()
    maya["[name=guess]"].check()
    eventually(lambda: maya.page.title() and held)[0].continue_()
    expect(maya["#terms"]).to_contain_text("point")
    assert room.room.settings.guess
    expect(maya["[name=guess]"]).to_be_checked()


def test_a_number_typed_just_before_start_applies_to_that_game(evening):
    room = evening(Table().everyone("ready"))
    maya = with_options_open(room)
    maya["[name=rounds]"].fill("9")
    maya.form("start").locator("button").click(delay=200)
    maya.sees("reveal")
    assert room.room.settings.rounds == 9


def test_a_refused_option_or_guest_stays_as_typed(evening):
    room = evening(Table())
    maya = with_options_open(room)
    maya["[name=rounds]"].fill("500")
    maya.page.keyboard.press("Enter")
    expect(maya.alert).to_contain_text("99")
    maya["#guest > summary"].click()
    maya["#guest-name"].fill("LEO")
    maya.press("add-guest")
    expect(maya.alert).to_contain_text("leo", ignore_case=True)
    expect(maya["#guest-name"]).to_have_value("LEO")
    expect(maya["[name=rounds]"]).to_have_value("500")
    assert room.room.settings.rounds == 5

    maya["#guest-name"].fill("Abu")
    maya.press("add-guest")
    maya.sees_seat("Abu")
    expect(maya["#guest-name"]).to_have_value("")


def test_a_list_is_pasted_or_uploaded_and_a_bad_file_leaves_the_last_one(evening):
    maya = with_options_open(evening(Table()))
    words = maya["[data-custom-words] li"]
    maya["[name=text]"].fill("1. Faro\n2. Ñandú\n\n3. faro")
    maya.press("words")
    expect(words).to_have_text(["Faro", "Ñandú"])
    expect(maya["[name=text]"]).to_have_value("")

    upload(maya, "Piñata;Camión;Árbol".encode("cp1252"))
    expect(words).to_have_text(["Piñata", "Camión", "Árbol"])
    upload(maya, b"PK\x03\x04" + bytes(40), "words.xlsx")
    expect(maya.alert).to_contain_text("CSV")
    upload(maya, b"word\n" * 1_000_000)
    expect(maya.alert).to_contain_text("128 KB")
    expect(words).to_have_count(3)

    maya["[name=text]"].fill("Luna")
    maya.press("words")
    expect(words).to_have_text(["Luna"])


def test_categories_keep_their_meaning_when_own_words_join_them(evening):
    room = evening(Table())
    maya = with_options_open(room)
    maya["#no-categories"].click()
    expect(maya["[name=categories]:checked"]).to_have_count(0)
    maya["[name=text]"].fill("Faro")
    maya.press("words")
    expect(maya["[data-custom-words]"]).to_be_visible()
    maya.page.get_by_role("checkbox", name="Animals").check()
    eventually(lambda: len(room.room.settings.categories) == 2)
    assert set(room.room.settings.categories) == {"custom", "animals"}


def test_on_plain_http_sharing_copies_the_link(evening, lan):
    room = evening(Table())
    maya = room.browser("Maya", lan)
    assert maya.page.evaluate("[navigator.share, navigator.clipboard]") == [None, None]
    maya["#share"].click()
    expect(maya["#announcer"]).to_have_text(maya["#texts"].get_attribute("data-copied"))
    maya["#options > summary"].click()
    maya["[name=text]"].press("ControlOrMeta+v")
    expect(maya["[name=text]"]).to_have_value(lan + room.path)


def test_where_there_is_a_share_sheet_it_gets_the_link(evening):
    room = evening(Table())
    leo = room.browser("Leo", script="navigator.share = async (it) => { window.shared = it; };")
    leo["#share"].click()
    assert leo.page.evaluate("window.shared.url").endswith(room.path)
