"""The host's cards of games and of words, and the rules that each game leaves open."""

from itertools import permutations

import pytest

from app.game.rules.game_cards import GAME_CARDS, game_of
from tests.support.phones import Party, Phone
from tests.support.scenario import NAMES, Scenario
from tests.support.stored import store_of


@pytest.fixture
def host(app):
    return Phone(app, "Maya").create()


def settings_of(app, phone):
    return store_of(app).load(phone.code).room.settings


def rules_shown(page):
    return {field["id"].removeprefix("field-") for field in page.html.select("[id^=field-]")}


def cards_shown(page):
    return [card["id"].removeprefix("pack-") for card in page.html.select("[id^=pack-]")]


def test_a_game_is_the_same_whichever_was_picked_before_it():
    def after(*games):
        scenario = Scenario(discussion_seconds=300, hint="word", point_to_vote=True)
        for game in games:
            scenario.set(game=game)
        return scenario.room.settings

    for first, second in permutations(GAME_CARDS, 2):
        settings = after(first, second)
        assert (game_of(settings).name, settings) == (second, after(second))


def test_trying_other_games_gives_the_host_their_own_rules_back(app, host):
    host.tap("settings", discussion_seconds=300, hint="word", point_to_vote="on")
    before = settings_of(app, host)
    for game in ("remote", "remote", "drawing", "mr-white", "classic"):
        host.tap("settings", game=game)
    assert settings_of(app, host) == before


def test_each_game_has_a_picture_and_only_the_chosen_one_is_marked(host):
    for name in GAME_CARDS:
        page = host.tap("settings", game=name)
        assert [card["value"] for card in page.html.select("[name=game][aria-pressed=true]")] == [
            name
        ]
        sprite, _, symbol = page.one("#sheet-game use")["xlink:href"].partition("#")
        assert host.get(sprite).one(f'symbol[id="{symbol}"] svg')


def test_mr_white_brings_what_it_needs_and_says_when_players_are_lacking(app, host):
    assert host.tap("settings", game="mr-white").words_in(".lacking") == "Needs 5 players"
    assert host.tap("settings", impostors=1).words_in(".lacking") == "Needs two impostors"
    party = Party(app, names=NAMES[:5], game="mr-white").deal()
    cards = [phone.look().word for phone in party.phones]
    assert sorted(map(cards.count, set(cards))) == [1, 1, 3]
    assert None in cards


def test_a_game_keeps_the_words_and_the_rules_that_the_host_chose(app, host):
    host.tap("settings", only="anime", game="remote", rounds=2)
    host.tap("settings", discussion_seconds=60)
    host.tap("settings", game="classic")
    kept = settings_of(app, host)
    assert (kept.categories, kept.rounds, kept.discussion_seconds) == (("anime",), 2, 60)


@pytest.mark.parametrize(("game", "cause"), [("mr-white", "similar words"), ("chess", "chess")])
def test_a_game_that_cannot_be_played_is_refused_whole_in_its_sheet(app, host, game, cause):
    host.tap("words", text="Faro\nNube")
    before = settings_of(app, host)
    page = host.tap("settings", game=game, partly=1)
    assert (page.status, settings_of(app, host)) == (422, before)
    assert cause in page.words_in("#sheet-game[open] .refusal")


def test_rules_that_cannot_apply_are_not_shown_and_keep_their_value(app, host):
    usual = rules_shown(host.tap("settings", hint="word", surprise="on", tie="revote"))
    assert not usual & {"clues", "mode", "elimination", "partners"}
    similar = rules_shown(host.tap("settings", game="similar"))
    assert (usual - similar, similar - usual) == ({"hint", "surprise"}, {"elimination"})
    fewer = rules_shown(host.tap("settings", elimination="on", guess=None))
    assert similar - fewer == {"tie", "guess_seconds"}
    host.tap("settings", game="classic")
    kept = settings_of(app, host)
    assert (kept.hint, kept.surprise, kept.tie, kept.guess) == ("word", True, "revote", False)


def test_the_chosen_words_are_first_with_their_size_and_three_examples(app, host):
    assert cards_shown(host.look())[0] == "*"
    page = host.tap("settings", categories=["videogames", "food"])
    assert cards_shown(page)[:3] == ["food", "videogames", "*"]
    for card in page.html.select("[id^=pack-]:not(#pack-everyone)"):
        assert len(card.select_one("[translate=no]").text.split(", ")) == 3
    size = int(page.words_in("#pack-food em").split()[0])
    easier = host.tap("settings", skip_hard="on")
    assert 0 < int(easier.words_in("#pack-food em").split()[0]) < size
    assert len(cards_shown(host.tap("settings", only="*"))) == len(cards_shown(page))
    assert len(settings_of(app, host).categories) == 18


def test_footballers_are_one_card_whose_filter_is_kept(app, host):
    host.tap("settings", part="footballers-legends")
    page = host.tap("settings", rounds=2)
    assert [card for card in cards_shown(page) if "footballers" in card] == ["footballers-legends"]
    assert page.one(".filters [aria-pressed=true]")["value"] == "footballers-legends"
    assert settings_of(app, host).categories == ("footballers-legends",)


def test_a_filter_changes_only_its_own_card_in_a_mix(app, host):
    host.tap("settings", categories=["footballers", "anime"], part="footballers-today")
    assert set(settings_of(app, host).categories) == {"anime", "footballers-today"}


def test_how_to_play_says_no_sentence_twice(app):
    page = Party(app, game="elimination").host.get("/rules")
    sentences = [each.text.strip() for each in page.html.select("main p")]
    assert len(sentences) == len(set(sentences))
