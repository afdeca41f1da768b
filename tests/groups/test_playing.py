"""A group from its code to its podium."""

from collections import Counter

import pytest

from app import Config, create_app
from app.game.store.room_store import key
from app.groups.rules.actions import ACTIONS
from tests.support.classes import Class
from tests.support.phones import Party, Phone, fields_of
from tests.support.scenario import NAMES
from tests.support.stored import age, store_of

HTMX = {"HX-Request": "true"}


@pytest.mark.slow
def test_points_add_up_across_games_and_mixes_and_the_end_shows_them_with_the_words(app):
    group, points, words = Class(app, 8), Counter(), set()
    for _ in range(2):
        for table in group.split():
            points.update(table.play_a_round())
            words.add(table.word)
    table.host.tap("finish")
    table.host.tap("again")
    assert group.scores == points
    for phone in table.others:
        phone.tap("ready")
    points.update(table.play_a_round())
    board = group.tap("end")
    assert group.scores == points
    for page in (board, table.host.look()):
        assert {li.get_text() for li in page.html.select("#words li")} == words | {table.word}
        assert points.most_common(1)[0][0] in page.words_in(".place1")
    assert group.stranger().enter().alert == "This group’s game has ended."
    assert group.leader.ask("split", size=4).status == 409


def test_a_mix_in_mid_round_gives_no_points_and_sends_every_kind_of_page_on(app):
    group = Class(app, 4)
    (old,) = group.split()
    phone, path = old.to_vote().host, f"/r/{old.code}"
    (new,) = group.split()
    assert set(group.scores.values()) == {0}
    assert phone.get(path).response.url.path == f"/r/{new.code}"
    assert phone.post(f"{path}/vote", {"target": "p1"}).phase == "lobby"
    assert phone.get(path, headers=HTMX).status == phone.get(f"{path}/events").status == 404
    assert phone.get(f"{path}/status").one("a[target=_top]")["href"] == f"/g/{group.code}"


def test_a_second_tap_on_the_board_changes_nothing(app):
    group = Class(app, 4)
    split = fields_of(group.board().offers("split")) | {"size": 4}
    group.leader.ask("split", **split)
    (table,) = group.tables()
    group.leader.ask("split", **split)
    table.to_discussion()
    advance = fields_of(group.board().offers("advance"))
    assert [group.leader.ask("advance", **advance).status for _ in range(2)] == [200, 200]
    room = store_of(app).load(table.code).room
    assert (room.phase, room.timer) == ("vote", None)


def test_the_leader_alone_can_take_a_table_from_its_lobby_to_its_second_round(app):
    group = Class(app, 4)
    (table,) = group.split()
    group.tap("start")
    absent, *present = table.phones
    for phone in present:
        phone.tap("confirm")
    assert [li["data-name"] for li in group.board().html.select(".awaited")] == [absent.name]
    group.move_on(table)
    age(store_of(app), table.code, 16)
    for phone in present:
        phone.tap("confirm")
    group.move_on(table)
    table.phones = present
    table.accuse(next(phone for phone in present if phone.look().word))
    assert group.board().one("[data-table]")["data-phase"] == "result"
    group.move_on(table)
    assert present[0].look().phase == "reveal"


def test_a_pause_holds_every_clock_even_one_that_starts_later(app):
    group = Class(app, 8)
    early, late = group.split()
    early.to_discussion()
    group.tap("pause")
    late.to_discussion()
    for table in (early, late):
        age(store_of(app), table.code, 999)
        assert table.host.look().one('[data-phase="discussion"][data-paused]')
        assert table.host.send("resume").alert == "The leader has paused the clocks."
    group.tap("resume")
    for table in (early, late):
        assert "paused the clocks" not in table.host.look().text
        age(store_of(app), table.code, 999)
        assert table.host.look().phase == "vote"


def test_a_pause_holds_a_last_call_and_the_last_guess(app):
    group = Class(app, 4)
    (table,) = group.split()
    table.to_vote().host.tap("continue")
    group.tap("pause")
    age(store_of(app), table.code, 999)
    assert table.host.look().one('[data-phase="vote"][data-paused]')
    table.accuse(table.impostor)
    age(store_of(app), table.code, 999)
    assert table.impostor.tap("guess", word=table.word).winner == "impostor"


def test_an_update_of_the_board_comes_only_when_a_table_has_changed(app):
    group = Class(app, 8)
    changed, same = group.split()
    poll = f"/g/{group.code}?seen={group.board().one('[data-seen]')['data-seen']}"
    assert group.leader.get(poll, headers=HTMX).status == 204
    changed.deal()
    update = group.leader.get(poll, headers=HTMX)
    assert update.one('[data-phase="reveal"]')["data-table"] == changed.code
    assert update.one('[data-phase="lobby"]')["data-table"] == same.code


def test_a_latecomer_goes_to_the_smallest_table_and_watches_the_round_in_play(app):
    group = Class(app, 7)
    small = min(group.split(), key=lambda table: len(table.phones)).to_discussion()
    page = group.arrive("Zoe")
    assert (group.pupils[-1].code, page.phase) == (small.code, "discussion")
    assert small.word not in page.text


def test_when_every_table_is_full_latecomers_wait_until_they_make_one(app):
    group = Class(app, 3)
    group.split()
    pages = [group.arrive(f"Late {number}") for number in range(12)]
    assert [page.phase for page in pages[-4:]] == ["lobby", None, None, "lobby"]
    assert sorted(len(table.phones) for table in group.tables()) == [3, 12]
    assert "Mix to even them out" in group.board().text


def test_a_table_that_falls_under_three_is_flagged_and_can_be_spread_over_the_others(app):
    group = Class(app, 7)
    small, large = sorted(group.split(), key=lambda table: len(table.phones))
    points = small.play_a_round()
    small.host.tap("leave")
    assert group.board().one(".stuck")["data-table"] == small.code
    group.move_on(small)
    assert len(large.host.look().ids) == 6
    assert points.items() <= group.scores.items()
    assert small.host.visit().offers("join")
    assert small.host.enter().phase == "lobby"


def test_a_host_who_leaves_is_replaced_and_can_come_back_under_their_own_name(app):
    group = Class(app, 4)
    (table,) = group.split()
    assert table.host.tap("leave").one(f'a[href="/g/{group.code}"]')
    assert any(phone.look().offers("start") for phone in table.others)
    assert table.host.send("join", name="Rude").ids == table.ids


def test_the_leader_renames_and_removes_at_a_table_and_a_removed_device_stays_out(app):
    group = Class(app, 5)
    (table,) = group.split(5)
    renamed, removed = table.to_discussion().phones[1], table.host
    group.leader.ask("rename", target=table.ids[renamed.name], name="Bea")
    for _ in range(2):
        assert group.leader.ask("remove", target=table.ids[removed.name]).status == 200
    assert "Bea" in renamed.look().ids
    assert "leader removed you" in removed.get(f"/r/{table.code}", headers=HTMX).words_in("h1")
    assert removed.send("join", name="New").status == 403
    for page in (removed.ask("join", name="New"), removed.ask("claim", target=group.ids["Bea"])):
        assert page.alert == "The leader removed you from this group."
    assert sum(len(table.phones) for table in group.split()) == 4


@pytest.mark.parametrize("answer", ["approve", "deny"])
def test_a_lost_phone_gets_its_seat_and_card_back_if_the_leader_agrees(app, answer):
    group = Class(app, 4)
    (table,) = group.split()
    lost = table.deal().civilians[0]
    new = group.stranger(lost.name.upper())
    refused = new.enter()
    assert (refused.status, refused.one("[name=name]")["value"]) == (422, new.name)
    mark = new.ask("claim", **fields_of(refused.offers("claim"))).words_in("h1")[-2:]
    assert group.board().words_in(".mark") == mark
    group.tap(answer)
    words = [new.visit().word, lost.visit().word]
    told = (lost if answer == "approve" else new).visit().words_in(".note")
    assert ("another device" if answer == "approve" else "said no") in told
    assert words == ([table.word, None] if answer == "approve" else [None, table.word])


def test_the_spare_key_opens_the_board_elsewhere_and_a_new_key_shuts_the_rest_out(app):
    group = Class(app, 3)
    spare = group.leader.visit("?open=key").words_in("#spare-key")
    for page in (group.board(), group.pupils[0].visit("?open=key")):
        assert spare.replace(" ", "") not in page.text.replace(" ", "")
    other = group.stranger()
    assert [other.ask("lead", key=wrong).status for wrong in ("", "ñ", group.code)] == [403] * 3
    assert other.ask("lead", key=spare.lower()).offers("split")
    other.ask("change-key")
    assert group.leader.ask("lead", key=spare).status == group.leader.ask("end").status == 403


@pytest.mark.parametrize("action", sorted({*ACTIONS} - {"join", "claim", "withdraw", "lead"}))
def test_only_the_leader_leads(app, action):
    group = Class(app, 3)
    (table,) = group.split()
    for phone in (table.host, group.stranger()):
        page = phone.ask(action, size=4, table=table.code, target="p1", name="X")
        assert (page.status, page.alert) == (403, "Only the group’s leader can do that.")


def test_bad_requests_name_their_cause(app):
    group = Class(app, 2)
    ask = group.leader.ask
    assert "at least 3" in ask("split", size=4).alert
    assert all("from 4 to 8" in ask("split", size=size).alert for size in ("", 3, 9, "x"))
    assert "no longer in the group" in ask("advance", table="x").alert
    assert "not in the group" in ask("remove", target="p99").alert
    assert "already someone called Pupil 1" in ask("rename", target="p1", name="pupil1").alert
    assert "You lead this group" in ask("join", name="Teacher").alert
    assert "Type a name" in group.stranger(" ").enter().alert


@pytest.mark.slow
def test_120_behind_one_address_meet_no_limit_and_the_next_is_told_that_it_is_full():
    group = Class(create_app(Config()), 120)
    assert group.stranger().enter().alert == "The group is full: it already has 120 people."
    assert len(group.tap("split", size=4).html.select("[data-table]")) == 30
    assert {pupil.visit().phase for pupil in group.pupils} == {"lobby"}


def test_wrong_codes_are_limited_as_for_rooms_but_never_hold_up_those_who_are_in():
    group = Class(create_app(Config(wrong_codes_per_minute=2)), 3)
    (old,) = group.split()
    group.split()
    stranger = group.stranger()
    assert [stranger.get("/g/BCDFGH").status for _ in range(3)] == [404, 404, 429]
    assert stranger.visit().status == stranger.get(f"/join?code={group.code}").status == 429
    assert old.host.get(f"/r/{old.code}").phase == "lobby"


def test_the_home_page_finds_a_group_by_its_code_and_leads_back_to_it(app):
    group, phone = Class(app), Phone(app)
    assert phone.get(f"/join?code={group.code.lower()}").offers(f"g/{group.code}/join")
    assert "Ana" in phone.post("/join", {"code": group.code, "name": "Ana"}).words_in("h1")
    for each in (phone, group.leader):
        assert each.get("/").one(".back")["href"] == f"/g/{group.code}"


def test_a_double_tap_opens_one_group(app):
    phone = Phone(app)
    form = fields_of(phone.get("/").offers("groups"))
    assert len({phone.post("/groups", form).response.url for _ in range(2)}) == 1


def test_a_full_room_leads_its_host_to_a_group_with_its_options_and_tells_the_thirteenth(app):
    party = Party(app, names=NAMES[:12], rounds="7")
    assert "start a group" in Phone(app, "Thirteenth").join(party.code).text
    form = fields_of(party.host.look().offers("groups"))
    assert party.others[0].post("/groups", form).status == 403
    board, again = (party.host.post("/groups", form) for _ in range(2))
    assert "7 rounds" in board.words_in("[data-board]")
    assert board.response.url == again.response.url
    for phone in (party.others[0], Phone(app)):
        assert phone.get(f"/r/{party.code}").one(f'a[href="{board.response.url.path}"]')


def test_a_mix_counts_only_those_who_are_still_there_and_the_end_stays_in_reach(app):
    group = Class(app, 7)
    for table in group.split():
        for phone in table.others:
            phone.tap("leave")
    page = group.tap("split", size=4)
    assert "at least 3" in page.alert
    assert page.words_in("#size-4") == "4"
    assert page.offers("end")


def test_whoever_sits_out_does_so_after_a_mix_too_and_hosts_no_table(app):
    group = Class(app, 7)
    for pupil in group.split()[0].phones[:2]:
        pupil.send("rest")
    assert group.board().words_in("#size-4") == "4 1 table"
    (table,) = group.split()
    assert len(group.board().html.select(".absent")) == 2
    assert not table.host.look().offers("play")
    assert table.host.tap("start").phase == "reveal"


def test_a_phone_tells_its_points_from_earlier_tables(app):
    group = Class(app, 3)
    (table,) = group.split()
    table.play_a_round()
    group.split()
    assert "2 points in all" in table.civilians[0].look().words_in("#group-points")


def test_a_name_can_be_mended_until_it_has_been_shown(app):
    group = Class(app, 2, show_names=False)
    pupil = group.pupils[0]
    assert pupil.visit("?open=name").offers("join")
    assert pupil.ask("join", name="Pupil 1").status == 422
    assert "Ana" in pupil.ask("join", name="Ana").words_in("h1")
    group.tap("show-names")
    assert "Ana" in pupil.ask("join", name="Rude").words_in("h1")


def test_a_table_is_stuck_on_a_host_who_paused_it_long_ago(app):
    group = Class(app, 3)
    (table,) = group.split()
    table.to_discussion().host.tap("pause")
    assert (group.board().words_in(".doing b"), group.board().one(".stuck")) == ("Paused", None)
    store_of(app).backend.client.hincrby(key(table.code), "version", -46_000)
    assert group.board().one(".stuck .awaited")["data-name"] == table.host.name
