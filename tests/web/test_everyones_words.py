"""Everyone's words, over HTTP."""

from tests.support.classes import Class
from tests.support.phones import Party
from tests.support.scenario import Scenario
from tests.support.scenes import TV

ASKED = "Words are needed"


def counts(page):
    seats = page.html.select("[data-player]:has(.word-count)")
    return [seat.select_one(".word-count").text for seat in seats]


def own_words(page):
    return [button["value"] for button in page.html.select('[action$="/drop-word"] button')]


def saved(host):
    return host.tap("save-setup").one("a[data-setup]")["href"].split("/")[-1]


def test_the_form_comes_with_the_category_and_the_result_names_the_author(app):
    party = Party(app)
    leo = party.others[0]
    assert not leo.look().offers("add-word")
    assert ASKED in party.host.tap("settings", only="everyone").text
    for word in ("<Nube>", "Siesta"):
        leo.tap("add-word", word=word)
    assert own_words(leo.tap("drop-word", word="Siesta")) == ["<Nube>"]
    hosts = party.host.look()
    assert (counts(hosts)[:2], "Nube" in hosts.text) == (["0 words", "1 word"], False)

    party.to_vote()
    assert (party.word, counts(leo.look()), leo.look().offers("add-word")) == ("<Nube>", [], None)
    result = party.accuse(leo).host.look()
    assert "Written by Leo." in result.words_in(".answer")
    assert ASKED in party.host.get(f"/r/{party.code}/tv").text
    assert party.host.tap("next").status == 409
    party.host.tap("add-word", word="Mar")
    assert party.deal().word == "Mar"


def test_a_refused_word_stays_in_its_field(app):
    page = Party(app, categories="everyone").host.tap("add-word", word="a" * 41)
    assert (page.status, page.one("#my-words [name=word]")["value"]) == (422, "a" * 41)


def test_a_shared_phone_shows_a_guests_words_only_while_they_hold_it(app):
    host = Party(app, names=["Maya"], categories="everyone").host
    guest = host.send("add-guest", name="Abu").ids["Abu"]
    assert host.look().one(f'#my-words a[data-pass="{guest}"]')
    assert own_words(host.tap("add-word", on=host.look(guest), word="Siesta")) == ["Siesta"]
    assert "Siesta" not in host.look().text + host.look("p1").text


def test_handing_a_shared_phone_back_adds_the_word_in_its_field_if_there_is_one(app):
    host = Party(app, names=["Maya"], categories="everyone").host
    guest = host.send("add-guest", name="Abu").ids["Abu"]
    for word in ("Siesta", ""):
        page = host.tap("add-word", on=host.look(guest), word=word, done=1)
        assert (page.status, page.offers("add-word")) == (200, None)
    assert own_words(host.look(guest)) == ["Siesta"]


def test_a_word_that_differs_only_by_its_accents_is_refused_and_names_the_other(app):
    host = Party(app, categories="everyone").host
    host.tap("add-word", word="Papa")
    assert "counts as “Papa”" in host.tap("add-word", word="Papá").alert


def test_an_impostor_who_is_told_the_category_is_told_this_one(look):
    scenario = Scenario(categories=["everyone"], hint="category").add_words(Leo=["Nube"])
    assert "Category: Everyone’s words" in look(scenario.deal(impostor="Alex"), "Alex").text


def test_nobody_is_asked_for_words_after_the_last_round(look):
    scenario = Scenario(categories=["everyone"], rounds=1).add_words(Leo=["Nube"])
    assert ASKED not in look(scenario.deal().accuse("Leo"), TV).text


def test_a_saved_setup_has_the_category_and_none_of_the_words(app):
    party = Party(app, categories="everyone")
    assert "are not saved" in party.host.tap("add-word", word="Siesta").words_in("#sheet-save")
    page = party.host.post("/rooms", {"name": "Maya", "setup": saved(party.host)})
    assert (counts(page), own_words(page)) == (["0 words"], [])


def test_in_a_group_a_table_waits_for_its_words_and_they_follow_their_writer(app):
    group = Class(app, 8, setup=saved(Party(app, names=["Maya"], categories="everyone").host))
    ready, waiting = group.split()
    writer = ready.others[0]
    for word in ("Nube", "Siesta"):
        writer.tap("add-word", word=word)
    assert group.tap("start").status == 200
    assert (ready.host.look().phase, waiting.host.look().phase) == ("reveal", "lobby")
    assert group.board().words_in(f'[data-table="{waiting.code}"] .doing b') == "No words"
    unplayed = {"Nube", "Siesta"} - {writer.look().word}
    group.split()
    assert set(own_words(writer.look())) == unplayed
