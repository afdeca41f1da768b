"""The host's list, through its form: the box, the columns, the download and the limits."""

from io import BytesIO

import gevent
import pytest
from openpyxl import Workbook

from app import Config, create_app
from app.game.words.word import own_word
from app.web.render.filters import in_turns
from tests.support.phones import Page, Party, Phone
from tests.support.stored import store_of

QUIZLET = "la ventana\twindow\nel tejado\troof\nla nube\tcloud"
FULL = "palabra,pista\n" + "".join(f"Camión ñ{n},Pista número {n}\n" for n in range(5000))
HTMX = {"HX-Request": "true"}


def listed(page):
    return [li.get_text() for li in page.html.select("[data-custom-words] li")]


def choose(host, group, label, **fields):
    page = host.look()
    (button,) = [b for b in page.one(group).select("button") if b.get_text().strip() == label]
    return host.tap("words", on=page, **{button["name"]: button["value"]}, **fields)


def test_a_note_asks_for_a_second_column_and_a_tap_makes_it_the_meaning(app):
    party = Party(app)
    page = party.host.tap("words", text=QUIZLET)
    assert listed(page) == ["la ventana", "el tejado", "la nube"]
    assert "window" in page.words_in("#column-1[data-list-note]")
    page = choose(party.host, "#column-1", "Its meaning")
    assert (listed(page)[0], page.one("[data-list-note]")) == ("la ventana window", None)
    meaning = dict(line.split("\t") for line in QUIZLET.split("\n"))[party.deal().word]
    assert party.civilians[0].look().words_in("[data-card] [data-meaning]") == meaning
    assert not party.impostor.look().one("[data-meaning]")


def test_done_keeps_the_sheet_open_over_a_new_list_that_has_a_question(app):
    host = Party(app).host
    assert not host.tap("words", text="Faro\nNube", done=1).one("#sheet-list[open]")
    assert host.tap("words", text=QUIZLET, done=1).one("#sheet-list[open]")
    assert not host.tap("words", done=1).one("#sheet-list[open]")


def test_several_sheets_are_asked_about_and_one_tap_plays_another_alone(app):
    host = Party(app).host
    page = host.tap("words", text="=== Léeme ===\n4.º B\n=== Mar ===\nFaro\n=== Cielo ===\nNube")
    assert page.one("#list-sheets[data-list-note]")
    page = choose(host, "#list-sheets", "Mar")
    assert (listed(page), page.one("[data-list-note]")) == (["Faro"], None)
    assert listed(choose(host, "#list-sheets", "Cielo")) == ["Faro", "Nube"]


def test_another_column_becomes_the_word_only_at_a_tap_on_it(app):
    host = Party(app).host
    assert not host.tap("words", text=QUIZLET).one("#column-0")
    choose(host, "#column-1", "Its meaning")
    assert listed(choose(host, "#column-1", "The word"))[0] == "window la ventana"


def test_an_edited_list_keeps_its_roles_and_another_list_is_asked_about(app):
    host = Party(app).host
    host.tap("words", text=QUIZLET)
    assert choose(host, "#column-1", "The word").words_in("[name=text]") == QUIZLET
    assert listed(host.tap("words", text=f"{QUIZLET}\nel faro\tlighthouse"))[-1] == "lighthouse"
    assert listed(host.tap("words", text="Gato\tMaúlla\nPerro\tLadra")) == ["Gato", "Perro"]


def test_a_post_without_columns_is_read_as_the_page_reads_it_and_cells_takes_every_cell(app):
    host = Party(app).host
    assert len(listed(host.send("words", text=QUIZLET))) == 3
    assert len(listed(host.send("words", columns="cells"))) == 6


def test_a_post_may_make_every_choice_at_once(app):
    text = "=== A ===\nx:y\nFaro:luz\n=== B ===\nMade for 4B\n=== C ===\nx:y\nSol:día"
    choices = {"sheet": ["A", "C"], "separator": ":", "skip_rows": 1, "columns": "hint word"}
    assert listed(Party(app).host.send("words", text=text, **choices)) == ["luz Faro", "día Sol"]


def test_a_tap_on_a_choice_also_sends_what_was_typed(app):
    host = Party(app).host
    host.tap("words", text=QUIZLET)
    page = choose(host, "#first-word", "el tejado", text=f"{QUIZLET}\nel faro\tlighthouse")
    assert listed(page) == ["el tejado", "la nube", "el faro"]


def test_the_grid_shows_a_row_that_is_left_out_with_why_and_its_text_stays_text(app):
    page = Party(app).host.tap("words", text="Faro\n<i>Sol\nfaro")
    assert [td.get_text().strip() for td in page.html.select("#list-grid td.is-word")] == [
        *("Faro", "<i>Sol", "faro")
    ]
    assert "a repeat" in page.words_in("#list-grid [data-list-note]")


def test_the_download_has_a_correction_that_was_not_sent_before(app):
    host = Party(app).host
    host.tap("words", text="Faro\nNuve")
    assert "Nube" in host.tap("words", text="Faro\nNube", download=1).response.text
    assert listed(host.look()) == ["Faro", "Nube"]


@pytest.mark.slow
def test_a_workbook_is_read_by_a_real_worker(game):
    book = Workbook()
    book.active.append(["Faro"])
    book.save(saved := BytesIO())
    host = Phone(game.url, "Maya").create()
    page = host.post(f"/r/{host.code}/words", files={"file": ("a.xlsx", saved.getvalue())})
    assert listed(page) == ["Faro"]


@pytest.mark.parametrize(
    ("box", "file", "expected"),
    [
        ("Sol\nLuna", "Faro", ["Faro", "Sol", "Luna"]),
        ("Sol, Luna", '[{"palabra": "Faro", "pista": "Costa"}]', ["Faro Costa", "Sol", "Luna"]),
        ("Vieja\r\nLista", "Faro", ["Faro"]),
    ],
)
def test_a_file_replaces_the_list_and_joins_whatever_was_typed_beside_it(app, box, file, expected):
    host = Party(app).host
    host.tap("words", text="Vieja\nLista")
    fields, upload = {"text": box, "columns": "auto"}, {"file": ("lista.txt", file.encode())}
    page = host.post(f"/r/{host.code}/words", fields, files=upload)
    assert listed(page) == listed(host.tap("words")) == expected
    assert bool(page.one("[data-list-note]")) == (len(expected) > 1)


def test_closing_the_sheet_without_typing_changes_nothing(app):
    host = Party(app).host
    assert host.tap("words", done=1).status == 200
    host.tap("words", text=QUIZLET)
    host.tap("preset", preset="football")
    before = store_of(app).load(host.code).room
    assert host.tap("words", done=1).status == 200
    assert store_of(app).load(host.code).room == before


def test_the_list_downloads_for_its_host_outside_a_round_and_reads_back_the_same(app):
    party = Party(app)
    host, path = party.host, f"/r/{party.code}/words.csv"
    assert host.get(path).status == 404
    before = listed(host.tap("words", text="word;hint;meaning\n=SUM(1);@a;+b, c\nÑu;;Animal"))
    file = host.get(path).response
    assert file.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert file.headers["Content-Disposition"].startswith("attachment")
    other = Party(app).host
    upload = {"file": ("words.csv", file.content)}
    assert listed(other.post(f"/r/{other.code}/words", files=upload)) == before
    assert [phone.get(path).status for phone in (party.others[0], Phone(app))] == [403, 403]
    assert party.deal().host.get(path).status == 409


def test_the_list_and_every_option_are_there_between_rounds(app):
    party = Party(app).deal()
    assert party.host.tap("cancel").offers("preset")
    assert listed(party.host.tap("words", text="Alfajor")) == ["Alfajor"]
    assert party.host.tap("save-setup").one("a[data-setup]")
    assert party.deal().word == "Alfajor"


@pytest.mark.slow
def test_a_list_may_be_1_mb_on_its_route_alone_and_the_old_one_outlasts_a_refusal(app):
    host = Party(app).host
    assert len(listed(host.tap("words", text=FULL + " " * 800_000))) == 5000
    refusals = [
        host.tap("words", text=FULL + "Faro,Costa"),
        host.tap("words", text="Faro" + " " * 1024 * 1024),
        host.tap("words", text="ñ" * 2_000_000),
        host.send("rename", name="a" * 200_000),
    ]
    assert [page.status for page in refusals] == [422, 413, 413, 413]
    for page, cause in zip(refusals, ("5000", "1024 KB", "1024 KB", "128 KB"), strict=True):
        assert cause in page.alert
    assert len(listed(host.look())) == 5000


def test_other_rooms_get_a_turn_while_a_long_list_is_drawn():
    words, drawn = [own_word("Faro")] * 5000, []
    other_room = gevent.spawn(len, drawn)
    drawn.extend(in_turns(words))
    assert drawn == words and other_room.get() <= 500


def test_other_rooms_get_a_turn_while_a_list_is_read_or_written_out(app):
    host = Party(app).host
    for request in (
        lambda: host.send("words", text="Faro\nNube"),
        lambda: host.get(f"/r/{host.code}/words.csv"),
    ):
        other_room = gevent.spawn(lambda: None)
        assert request().status == 200 and other_room.ready()


def test_a_raised_request_limit_is_the_true_one():
    host = Phone(create_app(Config(max_request_kb=1024)), "Maya").create()
    assert host.send("lock", padding="a" * 600_000).status == 200
    assert host.tap("words", text="Faro" + " " * 600_000).status == 200


@pytest.mark.slow
def test_a_long_list_is_not_sent_again_with_each_update_and_a_short_one_is_whole(game):
    party = Party(game.url)
    host = party.host
    with host.listen() as events:
        events.phase("lobby")
        host.tap("words", text="Faro\n  Nube")
        short = Page(events.until("room"))
        assert (listed(short), short.words_in("[name=text]")) == (["Faro", "Nube"], "Faro\n  Nube")
        reply = host.post(f"/r/{host.code}/words", {"text": FULL}, headers=HTMX)
        assert len(listed(reply)) == len(listed(host.get(f"/r/{host.code}", headers=HTMX))) == 5000
        events.until("room")
        Phone(game.url, "Nora").join(party.code)
        updates = [
            Page(events.until("room")),
            host.post(f"/r/{host.code}/lock", headers=HTMX),
            host.get(f"/r/{host.code}?brief", headers=HTMX),
        ]
    for update in updates:
        assert update.one('[data-custom-words="5000"]')
        assert len(update.text) < len(short.text) + 5000


def test_an_address_can_bring_only_so_many_megabytes_an_hour():
    host = Phone(create_app(Config(list_mb_per_hour=1)), "Maya").create()
    statuses = [host.tap("words", text=word + " " * 600_000).status for word in ("Faro", "Nube")]
    assert (statuses, listed(host.look())) == ([200, 429], ["Faro"])


def test_an_edit_after_a_change_of_language_swaps_no_columns(app):
    host, text = Party(app).host, "inglés,español\nroof,tejado\ncloud,nube"
    before = listed(host.tap("words", text=text))
    host.tap("settings", language="es-ES")
    assert listed(host.tap("words", text=f"{text}\nsun,sol")) == [*before, "sun sol"]
