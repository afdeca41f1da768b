"""The leader sees what will be played, and chooses it at the start and at any mix."""

import pytest

from tests.support.classes import Class, saved_list
from tests.support.phones import Party, Phone, fields_of


def in_play(page):
    note = page.one("[data-own-words-in-play]")
    return int(note["data-own-words-in-play"]) if note else 0


def pick(group, *cards):
    """Follows the chooser's cards that say these things, and returns the last page."""
    page = group.leader.get(group.board().one("#choose")["href"])
    for words in cards:
        (card,) = (a for a in page.html.select("#choices > a") if words in a.b.get_text())
        page = group.leader.get(card["href"])
    return page


def send(group, page, action, **fields):
    return group.leader.ask(action, **fields_of(page.offers(action)), **fields)


def test_the_leader_sees_what_will_be_played_and_changes_the_game_but_not_the_words(app):
    group = Class(app, 3, setup=saved_list(app, 3))
    assert "Classic" in group.board().words_in("#terms")
    preview = pick(group, "Elimination")
    assert "Elimination" in preview.words_in("#chosen")
    assert "Elimination" not in group.board().words_in("#terms")
    assert "Word 0" not in preview.text + group.board().text
    assert "Elimination" in send(group, preview, "choose").words_in("#terms")
    lobby = group.split()[0].host.look()
    assert (in_play(lobby), "Elimination" in lobby.words_in("#terms")) == (3, True)
    assert group.leader.ask("choose", preset="classic").status == 409


def test_picking_other_words_keeps_the_game_that_was_picked(app):
    preview = pick(Class(app, 3, setup=saved_list(app, 3)), "Drawing", "A bit of everything")
    assert ("Drawing" in preview.words_in("#chosen"), in_play(preview)) == (True, 0)


def test_a_mix_from_an_old_page_says_that_its_choice_was_not_used(app):
    group = Class(app, 8)
    group.split()
    late = pick(group, "Drawing")
    group.split()
    assert "already been mixed" in send(group, late, "split", size=4).alert
    assert "Drawing" not in group.tables()[0].host.look().words_in("#terms")


def test_my_setups_leads_back_to_the_running_group(app):
    group = Class(app, 3)
    assert group.leader.get("/setups").one("#to-group")["href"] == f"/g/{group.code}"


def test_a_class_plays_two_lists_and_keeps_its_points(app):
    group = Class(app, 4, setup=saved_list(app, 3))
    (table,) = group.split()
    points = table.play_a_round()
    mix = fields_of(group.board().offers("split")) | {"size": 4}
    group.leader.ask("split", **mix, setup=saved_list(app, 5, "Other"))
    group.leader.ask("split", **mix, preset="classic")  # from a page that is out of date
    (second,) = group.tables()
    assert (in_play(second.host.look()), group.scores) == (5, points)
    assert second.deal().word.startswith("Other")
    assert in_play(group.split()[0].host.look()) == 5
    send(group, pick(group, "A bit of everything"), "split", size=4)
    assert in_play(group.tables()[0].host.look()) == 0


def test_the_leaders_own_set_ups_are_on_offer_by_title(app):
    teacher = Phone(app, "Teacher").create()
    for title, text in {"Unit 1": "Sol", "<i>Unit 2": "Mar\nRío"}.items():
        teacher.tap("words", text=text)
        teacher.tap("save-setup", title=title)
    group = Class(app, 3, founder=teacher)
    board = send(group, pick(group, "Unit 1"), "choose")
    assert (board.words_in("#terms .title"), in_play(board)) == ("Unit 1", 1)
    group.split()
    send(group, pick(group, "<i>Unit 2", "Elimination"), "split", size=4)
    lobby = group.tables()[0].host.look()
    assert (in_play(lobby), "Elimination" in lobby.words_in("#terms")) == (2, True)


def test_the_list_just_pasted_in_a_room_is_on_offer_beside_the_last_link(app):
    teacher = Phone(app, "Teacher")
    teacher.create().tap("words", text="Sol\nMar")
    group = Class(app, founder=teacher, setup=saved_list(app, 3))
    assert in_play(group.board()) == 3
    assert in_play(send(group, pick(group, "As in your room"), "choose")) == 2


def test_any_host_turns_their_lobby_into_a_group(app):
    party = Party(app, names=("Maya", "Leo"))
    party.host.tap("words", text="Sol\nMar")
    assert not party.others[0].look().offers("groups")
    board = party.host.tap("groups")
    assert in_play(board) == 2
    assert party.others[0].look().one(f'a[href="{board.response.url.path}"]')


@pytest.mark.parametrize(
    ("choice", "status"),
    [({"setup": "nothing"}, 404), ({"preset": "chess"}, 422), ({"game": "similar"}, 422)],
    ids=str,
)
def test_a_choice_that_cannot_be_played_is_refused_and_mixes_nobody(app, choice, status):
    group = Class(app, 3, setup=saved_list(app, 3))
    (table,) = group.split()
    page = group.leader.ask("split", size=4, **choice)
    assert (page.status, bool(page.alert)) == (status, True)
    assert page.one("[data-table]")["data-table"] == table.code


def test_a_game_that_a_list_cannot_be_played_as_is_refused_and_the_list_stays_chosen(app):
    page = Class(app).leader.visit(f"?open=choose&setup={saved_list(app, 3)}&game=similar")
    assert (page.status, "similar" in page.alert, in_play(page)) == (422, True, 3)


def test_nobody_gets_the_list_of_a_room_that_they_do_not_host(app):
    host = Phone(app, "Maya").create()
    host.tap("words", text="Sol\nMar")
    group = Class(app, 3)
    assert group.leader.ask("choose", room=host.code).status == 403
    assert in_play(group.leader.visit(f"?open=choose&room={host.code}")) == 0
