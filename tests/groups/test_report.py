"""The leader's report, as a page and as a file."""

import csv
import io

from tests.support.classes import Class, saved_list
from tests.support.owners import Owner
from tests.support.phones import Phone
from tests.support.stored import device_of

NOTHING_PLAYED = [["Word", "Meaning", "Rounds", "Impostor won", "Did not know it", "Guesses"]]


def report(group, suffix="", phone=None):
    return (phone or group.leader).get(f"/g/{group.code}/report{suffix}")


def sheet(group):
    """Returns the rows about words, and those about people."""
    data = report(group, ".csv").response.content
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))
    return rows[: rows.index([])], rows[rows.index([]) + 1 :]


def setups_of(app):
    return app.extensions["impostor"].setups


def meaning_of(word):
    return word.replace("Word", "Meaning")


def guess(table, word):
    table.to_vote().accuse(table.impostor)
    table.impostor.tap("guess", word=word or table.word)
    return table.word


def puzzle(table):
    """Everyone says that they do not know the word, the impostor too. Returns that word."""
    for phone in table.deal().phones:
        phone.tap("redeal")
    table.host.tap("cancel")
    return table.word


def test_the_report_has_the_hardest_words_first_and_everyones_points_and_rounds(app):
    group = Class(app, 4, setup=saved_list(app, 12))
    (table,) = group.split()
    easy, accepted = guess(table, "Nothing"), guess(table, "Nearly")
    table.civilians[0].tap("accept-guess")
    (table,) = group.split()
    unknown = puzzle(table)
    group.arrive("Zoe")
    group.tap("show-names")
    for _ in ("while the table is open", "after the end"):
        words, people = sheet(group)
        assert words[1:3] == [
            [unknown, meaning_of(unknown), "0", "0", "3", ""],
            [accepted, meaning_of(accepted), "1", "1", "0", "Nearly"],
        ]
        assert [easy, meaning_of(easy), "1", "0", "0", "Nothing"] in words
        assert {name: int(points) for name, points, _ in people[1:]} == group.scores
        assert [rounds for _, _, rounds in people[1:]] == ["2", "2", "2", "2", "0"]
        page = report(group)
        assert [b.get_text() for b in page.html.select("#words b")] == [row[0] for row in words[1:]]
        assert "Zoe" in page.words_in("#members")
        group.leader.ask("end")


def test_a_word_whose_round_was_cut_short_comes_after_those_that_were_played(app):
    group = Class(app, 3, setup=saved_list(app, 12))
    cut_short = group.split()[0].deal().word
    played = guess(group.split()[0], "Nothing")
    assert [row[0] for row in sheet(group)[0][1:]] == [played, cut_short]


def test_the_hardest_words_are_named_after_a_set_up_only_if_all_are_from_it(app):
    teacher = Owner(app)
    one, two = (teacher.new(*unit).setup_id for unit in (("Unit 1", "Sol"), ("Unit 2", "Mar")))
    group = Class(app, 3, founder=teacher)
    for setup, source in ((one, "Unit 1"), (two, group.code)):
        group.tap("split", size=4, setup=setup)
        guess(group.tables()[0], "")
        saved = group.leader.tap("save-hardest", on=report(group))
        assert saved.words_in("a[data-setup]") == f"Hardest words · {source}"


def test_a_word_and_who_does_not_know_it_stay_out_of_the_report_while_it_is_in_play(app):
    group = Class(app, 3, setup=saved_list(app, 10))
    (table,) = group.split()
    before = report(group).text
    table.deal().civilians[0].tap("redeal")
    assert report(group).text == before
    assert sheet(group)[0] == NOTHING_PLAYED


def test_one_tap_saves_the_words_that_went_worst_for_the_leader_to_play_again(app):
    group = Class(app, 3, setup=saved_list(app, 12))
    (table,) = group.split()
    guess(table, "Nothing")
    assert not report(group).offers("save-hardest")
    assert group.leader.ask("save-hardest").alert == "No word has given the group any trouble yet."
    won, unknown = guess(table, ""), puzzle(table)
    assert table.host.ask("save-hardest").status == 403
    first, second = (group.leader.tap("save-hardest", on=report(group)) for _ in range(2))
    assert first.one("a[data-setup]") == second.one("a[data-setup]")
    (listed,) = setups_of(app).owned_by(device_of(group.leader.http.cookies["device"]))
    assert first.one("a[data-setup]")["href"] == f"/s/{listed.id}"
    assert listed.cover.title.startswith("Hardest words")
    words = setups_of(app).load(listed.id).own_cards
    assert [(w.text, w.meaning) for w in words] == [(w, meaning_of(w)) for w in (unknown, won)]
    offer = group.leader.get(first.one("[role=status] .main")["href"])
    group.leader.tap("split", on=offer, size=4)
    assert group.tables()[0].deal().word in (won, unknown)


def test_the_privacy_page_says_what_is_kept_for_the_report_and_how_long(app):
    assert "deleted with the group, 25 hours" in " ".join(Phone(app).get("/privacy").text.split())


def test_only_the_leader_has_the_report(app):
    group = Class(app, 3)
    (table,) = group.split()
    table.play_a_round()
    for phone in (table.host, group.stranger()):
        for suffix in ("", ".csv"):
            page = report(group, suffix, phone)
            assert (page.status, page.alert) == (403, "Only the group’s leader can do that.")


def test_what_people_typed_stays_text(app):
    teacher = Phone(app, "Teacher").create()
    teacher.tap("words", text="word\tmeaning\nuno\t=1+1")
    group = Class(app, founder=teacher, room=teacher.code)
    for name in ("=A1", "1/2", "007", "<b>x;=B2", "Word"):
        group.arrive(name)
    guess(group.split(5)[0], "@SUM(A1)")
    words, people = sheet(group)
    assert words[1] == ["uno", "'=1+1", "1", "0", "0", "'@SUM(A1)"]
    assert {row[0] for row in people[1:]} == {"'=A1", "'1/2", "'007", "<b>x;'=B2", "Word"}
    assert not report(group).one("#members b")


def test_equal_points_are_in_alphabetical_order_whatever_the_accents(app):
    group = Class(app, 0)
    for name in ("Ximena", "Álvaro", "bea"):
        group.arrive(name)
    listed = report(group).words_in("#members")
    assert listed.index("Álvaro") < listed.index("bea") < listed.index("Ximena")
