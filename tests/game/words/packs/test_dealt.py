"""The built-in words in a room: languages, hard words and parts of a pack."""

import pytest

from app.game.rules.clues.written import WrittenRefusal
from app.game.views.base import Viewer
from app.game.views.card import card_of
from app.game.words.packs import load_packs
from app.languages import LANGUAGES
from tests.support.scenario import Scenario, refused

PACKS = load_packs()
SHOWN = {
    "es": "Perro", "en": "Dog", "pt-BR": "Cachorro", "fr": "Chien", "de": "Hund", "it": "Cane",
    "ca": "Gos",
}  # fmt: skip


def holding(pack, key, language, **settings):
    scenario = Scenario(packs=PACKS, categories=[pack], language=language, **settings)
    scenario.deal(impostor="Alex")
    scenario.room = scenario.room.with_round(
        word=PACKS[pack].words(scenario.room.settings.words_in)[key]
    )
    return scenario


def card(scenario, name, language):
    dialect = LANGUAGES[language].dialect_in("")
    return card_of(scenario.round, scenario.ids[name], Viewer("", "", language, dialect), PACKS)


def all_dealt(**settings):
    """Until the first repeat."""
    scenario, dealt = Scenario(packs=PACKS, **settings), {}
    while (word := scenario.deal().do("Maya", "cancel").round.word).key not in dealt:
        dealt[word.key] = word
    return dealt


@pytest.mark.parametrize("language", SHOWN)
def test_each_player_has_the_rooms_word_over_their_own_and_a_hint_in_their_own(language):
    scenario = holding("animals", "perro", "de", hint="word")
    seen = card(scenario, "Maya", language)
    assert (seen.word, seen.own_word) == ("Hund", "" if language == "de" else SHOWN[language])
    assert card(scenario, "Alex", language).hint == PACKS["animals"].words(language)["perro"].hint


def test_a_concept_that_a_language_lacks_is_never_dealt_in_its_rooms():
    spanish, german = (all_dealt(categories=["films"], language=tag) for tag in ("es-MX", "de"))
    assert "elchavodel8" in spanish.keys() - german.keys()
    assert german.keys() == PACKS["films"].words("de").keys()


def test_a_guest_whose_language_lacks_it_gets_the_rooms_word_and_hint():
    scenario = holding("films", "elchavodel8", "es-MX", hint="word")
    assert card(scenario, "Maya", "de").own_word == ""
    assert card(scenario, "Alex", "de").hint == scenario.round.word.hint


def test_a_room_can_leave_out_hard_words():
    everything = all_dealt(categories=["music"])
    easier = all_dealt(categories=["music"], skip_hard=True)
    assert easier.keys() == {key for key, word in everything.items() if not word.is_hard}
    assert len(easier) < len(everything)


def test_a_concept_in_two_chosen_packs_is_dealt_once():
    dealt = all_dealt(categories=["footballers", "footballers-legends"])
    assert dealt.keys() == PACKS["footballers"].words("es").keys()


def test_a_clue_may_not_be_the_word_in_the_senders_own_language():
    scenario = holding("animals", "perro", "de", clues="written").everyone("confirm")
    scenario.rig(impostor=next(name for name in scenario.ids if name not in scenario.awaited))
    with refused(WrittenRefusal.CLUE_IS_WORD):
        scenario.do(scenario.awaited[0], "clue", text="un chien", dialect="fr")
    assert scenario.do(scenario.awaited[0], "clue", text="un chien").round.clues
