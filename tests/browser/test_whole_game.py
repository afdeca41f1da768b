from playwright.sync_api import expect

from tests.support.browser import Group
from tests.support.scenario import FOUR
from tests.support.stored import age


def test_four_phones_play_from_the_lobby_to_playing_again(game, player, store):
    lan = game.url.replace("127.0.0.1", "lan.test")
    group = Group([player(lan, name, locale="es-ES") for name in FOUR])
    host = group.host
    host.set("rounds", "2")
    expect(group.others[0]["#terms"]).to_contain_text("Rondas 2")

    group.to_vote().accuse(group.impostor).see("guess")
    assert {word for word in group.cards.values() if word} == {group.word}
    group.impostor.guess(f" ¡{group.word.upper()}! ")
    for each in group.players:
        each.sees_winner("impostor")
        expect(each["[data-word]"]).to_have_text(group.word)
    scores = {each.name: 2 if each is group.impostor else 1 for each in group.players}

    # This time nobody taps: the discussion and the guess both run out.
    group.to_discussion("next")
    age(store, group.code, 179)
    group.see("vote")
    group.accuse(group.impostor).see("guess")
    age(store, group.code, 29)
    for each in group.players:
        each.sees_winner("group")

    host.press("next")
    group.see("final")
    for each in group.players:
        total = scores[each.name] + 2 * (each is not group.impostor)
        expect(host[f'[data-name="{each.name}"]']).to_have_attribute("data-score", str(total))
    host.page.get_by_text("Jugar otra vez", exact=True).click()
    host.page.get_by_role("button", name="Sí, jugar otra vez").click()
    group.see("lobby")
    for each in group.others:
        expect(each.page.get_by_role("button", name="Listo")).to_be_visible()
    expect(host['[data-score="0"]']).to_have_count(4)
