"""Two games that differ only in a secret must send the same bytes to whoever may not know it.

What its streams send is compared after every move, and in each phase so is the whole HTTP reply
to a look, to every action that is taken, and to one of each kind of refusal.
"""

import re
from copy import copy
from operator import eq
from random import Random

import pytest

from app import Config, create_app
from app.audience.screens import TvRenderer, ViewerRenderer
from app.game.rooms import Rooms
from app.game.rules.actions import ACTIONS, apply
from app.game.rules.refusals import Refusal
from app.game.rules.room import AddedWord
from app.game.store import watch_links
from app.game.store.room_store import Snapshot, key
from app.game.views.base import Viewer
from app.game.views.shared import SharedViews
from app.live.last_sent import LastSent
from app.web.render import screen as room_renderer
from tests.support.claims import claim
from tests.support.mixes import slow_but
from tests.support.scenario import PACKS, SEVEN, Scenario
from tests.support.secret_rounds import GUEST, HOST, LATE, PLAIN, asked, dealt, steps, variants
from tests.support.stored import device_of, token_of, with_real_devices

APP = create_app(Config(rate_limits=False))
SERVICES = APP.extensions["impostor"]
ONLOOKERS = ("Stranger", "TV", LATE)  # whoever hears the TV hears the audience too
WATCH_ID = "watching"
FIELDS = {"target": "Leo", "word": "Nada", "text": "Faro", "name": "Zoe", "points": "1,2 3,4"}


def event(page, shared, now, renderer=room_renderer):
    change = page.update(shared)
    if change == "room":
        return renderer.screen(shared, page.personal, now)
    return change and renderer.roster(shared, page.personal)


class Audience:
    """A viewer who always picks Alex, and the TV without the code, whatever the room's options."""

    def __init__(self):
        SERVICES.audiences.store.backend.client.flushall()
        self.cookie = {"Cookie": f"device={token_of('Viewer')}"}
        renderers = ViewerRenderer(device_of(token_of("Viewer"))), TvRenderer()
        self.pages = [(LastSent(Viewer(""), PACKS), renderer) for renderer in renderers]

    def events(self, scenario):
        shared = SharedViews(scenario.room.but(watch_id=WATCH_ID))
        with APP.test_request_context():
            return [event(page, shared, scenario.world.now, by) for page, by in self.pages]

    def replies(self, scenario):
        room, url = scenario.room.but(watch_id=WATCH_ID), f"/w/{WATCH_ID}"
        vars(SERVICES.rooms).update(vars(Rooms(FrozenStore(room, scenario.world.now), PACKS)))
        backend, client = SERVICES.audiences.store.backend, APP.test_client(use_cookies=False)
        watch_links.note(backend, None, room)
        backend.client.hset(key(room.code), "version", room.version)  # which a pick checks
        htmx, pick = {**self.cookie, "HX-Request": "true"}, {"target": scenario.ids["Alex"]}
        found = [client.post(f"{url}/pick", headers=htmx, data=pick)]
        found += [client.get(url + page, headers=self.cookie) for page in ("", "/tv?overlay=1")]
        assert {reply.status_code for reply in found} <= {200, 409, 422}
        return [(reply.status, reply.data) for reply in found]


def heard(scenario, names, suspect="Alex", until=lambda scenario: scenario.phase == "result"):
    """All that reaches these people. Everyone else's streams run too, and share the caches."""
    pages = {"es": {}, "en": {}}
    for i, name in enumerate((*SEVEN, *ONLOOKERS)):
        language = ("es", "en")[i % 2]
        device = "" if name == "TV" else scenario.device(name)
        is_shared = len(scenario.room.seats_on(device)) > 1
        for seat in ("", scenario.ids[name]) if is_shared else ("",):
            viewer = Viewer(device, seat, language, ("es-AR", "en")[i % 2])
            # A shared phone's own screen is for everyone's eyes.
            is_heard = name in names or (is_shared and not seat)
            pages[language][name, seat, is_heard] = LastSent(viewer, PACKS)
    log, asked_in, audiences = [], None, [Audience()] if "TV" in names else []
    for _ in steps(scenario, suspect):
        if until(scenario):
            break
        shared = SharedViews(scenario.room)
        for language, readers in pages.items():
            with APP.test_request_context(headers={"Accept-Language": language}):
                for (name, _, is_heard), page in readers.items():
                    sent = event(page, shared, scenario.world.now)
                    log += [(scenario.phase, name, sent)] if is_heard else []
        log += [(scenario.phase, "Viewer", each.events(scenario)) for each in audiences]
        log += [(name, answers(scenario, name)) for name in names[:1]]
        if asked_in != scenario.phase:
            asked_in = scenario.phase
            log.append((names[0], replies(scenario, names[0], until)))
            log += [("Viewer", each.replies(scenario)) for each in audiences]
    return log


class FrozenStore:
    """Holds one room at one moment, so that two replies can be the same to the byte."""

    def __init__(self, room, now):
        self.snapshot = Snapshot(room, now)

    def load(self, code):
        return self.snapshot

    def save(self, old, new, renew=True):
        self.snapshot = self.snapshot._replace(room=new)
        return self.snapshot


def replies(scenario, name, until):
    """Only the status of an action that makes the secret public, or deals a new one."""
    room, url = with_real_devices(scenario.room), f"/r/{scenario.room.code}"
    client = APP.test_client(use_cookies=False)
    cookie = {"Cookie": f"device={token_of(scenario.device(name).removeprefix('phone-of-'))}"}
    htmx = {**cookie, "HX-Request": "true"}
    seat = scenario.ids.get(name, "")
    asked = [
        ("GET", path, cookie, {})
        for path in (url, f"{url}?seat={seat}", f"{url}/tv", f"{url}/last", "/rules")
    ]
    refused = answers(scenario, name)
    one_of_each = {why: action for action, (why, _) in refused.items()}.values()
    for action in (*(action for action in ACTIONS if action not in refused), *one_of_each):
        fields = scenario.move(name, action, **FIELDS).fields
        asked += [("POST", f"{url}/{action}", cookie if action == "guess" else htmx, fields)]
    found = []
    for method, path, sent, fields in asked:
        store = FrozenStore(room, scenario.world.now)
        vars(SERVICES.rooms).update(vars(Rooms(store, PACKS, Random(0))))
        reply = client.open(path, method=method, headers=sent, data=fields)
        headers = re.sub("Expires=[^;]+", "", str(reply.headers))
        after = copy(scenario)
        after.room = store.snapshot.room
        is_told = after.room.deal != room.deal or after.phase == "result" or until(after)
        found.append((path, reply.status, None if is_told else (headers, reply.data)))
    return found


def answers(scenario, name):
    found = {}
    dice = scenario.world.dice.getstate()
    for action in ACTIONS:
        try:
            apply(scenario.room, scenario.move(name, action, **FIELDS), scenario.world)
        except Refusal as refusal:
            found[action] = refusal.why, refusal.details
    scenario.world.dice.setstate(dice)
    return found


def closed(scenario):
    return scenario.round.poll.closed


@variants()
@pytest.mark.parametrize("caught", ["Alex", HOST])
def test_the_word_does_not_reach_an_impostor_or_an_onlooker_before_the_result(variant, caught):
    impostors = [caught, "Nora"][: variant["impostors"]]
    one, other = (
        heard(dealt(variant, word, impostors, "Castillo"), (*impostors, *ONLOOKERS), caught)
        for word in ("Faro", "Melocotón")
    )
    assert one == other
    assert {"reveal", "discussion", "vote", "guess"} <= {entry[0] for entry in one}


@variants()
def test_who_the_impostor_is_does_not_reach_a_civilian_even_one_who_is_out(variant):
    def a_vote_tells(scenario):
        return closed(scenario) and scenario.chosen != "Sara"

    civilians = ("Sara", HOST, "Hugo", *ONLOOKERS)
    one, other = (
        heard(dealt(variant, "Faro", impostors), civilians, until=a_vote_tells)
        for impostors in (["Alex", "Nora"], [GUEST, "Leo"])
    )
    assert one == other
    assert ("verdict" in {entry[0] for entry in one}) == variant["elimination"]


@variants(mode="classic", partners=False, surprise=True)
def test_a_surprise_round_cannot_be_told_from_an_ordinary_one(variant):
    ordinary, surprise = (dealt(variant, "Faro", ["Alex", "Nora"], hint="word") for _ in range(2))
    viewers = ("Alex", *ONLOOKERS)
    one, other = (heard(t, viewers, until=closed) for t in (ordinary, surprise.rig(impostor=SEVEN)))
    assert one == other


@pytest.mark.parametrize("mode", ["classic", "similar", "mixed"])
@pytest.mark.parametrize("clues", ["written", "drawn"])
def test_an_impostors_clue_is_answered_alike_whatever_the_word(mode, clues):
    def on_their_turn(word):
        variant = {**PLAIN, "impostors": 2, "mode": mode, "clues": clues}
        scenario = dealt(variant, word, ["Alex", "Nora"], "Castillo").everyone("confirm")
        while scenario.awaited != ["Alex"]:
            scenario.everyone("pass")
        return replies(scenario, "Alex", until=closed)

    assert on_their_turn("Faro") == on_their_turn("Melocotón")


@variants(mode="similar")
def test_with_a_similar_word_the_impostor_is_sent_what_a_civilian_with_it_would_be(variant):
    as_impostor = dealt(variant, "Faro", [HOST, "Nora"], "Muelle")
    as_civilian = dealt(variant, "Muelle", ["Leo", "Nora"], "Faro")
    assert heard(as_impostor, [HOST], until=closed) == heard(as_civilian, [HOST], until=closed)


@variants(impostors=2, elimination=False, partners=False, mode="classic")
def test_the_second_impostor_stays_hidden_until_the_result_even_from_the_first(variant):
    one, other = (
        heard(dealt(variant, "Faro", ["Alex", second]), ("Alex", HOST, *ONLOOKERS))
        for second in ("Nora", "Leo")
    )
    assert one == other


def answers_are_shown(scenario):
    return scenario.phase != "reveal"


@pytest.mark.parametrize("guests", [False, True])
@pytest.mark.parametrize("kind", slow_but(["player", "number", "text"], "player"))
def test_the_impostor_is_sent_what_a_civilian_with_that_question_would_be(kind, guests):
    variant, name = {"impostors": 2, "guests": guests}, GUEST if guests else HOST
    as_impostor = heard(asked(variant, [name, "Nora"], kind), [name], until=answers_are_shown)
    as_civilian = asked(variant, ["Leo", "Nora"], kind, swapped=True)
    assert as_impostor == heard(as_civilian, [name], until=answers_are_shown)


def test_no_question_reaches_an_onlooker_before_the_answers_are_shown():
    one, other = (
        heard(asked(PLAIN, ["Alex"], kind), ONLOOKERS, until=answers_are_shown)
        for kind in ("number", "player")
    )
    assert one == other


def test_an_answer_reaches_nobody_before_the_last_one():
    def after_leo_answers(text):
        scenario = asked(PLAIN, ["Alex"], "text").do("Leo", "answer", text=text)
        return heard(scenario, (HOST, "Alex", *ONLOOKERS), until=answers_are_shown)

    assert after_leo_answers("Pizza") == after_leo_answers("Sopa")


def test_the_impostors_and_their_question_do_not_reach_a_civilian_before_the_result():
    one, other = (asked(PLAIN, [impostor], "text") for impostor in ("Alex", "Leo"))
    other.room = other.room.with_round(decoy=asked(PLAIN, ["Alex"], "text", 1).round.decoy)
    assert heard(one, (HOST, *ONLOOKERS)) == heard(other, (HOST, *ONLOOKERS))


def with_everyones_words(**words):
    return Scenario(*SEVEN, categories=["everyone"]).add_words(**words)


def test_everyones_words_reach_nobody_else_nor_does_it_show_that_two_wrote_the_same():
    def screens(word):
        scenario = with_everyones_words(Maya=["Faro"], Leo=["Nube", word])
        return [replies(scenario, name, until=lambda scenario: False) for name in (HOST, "TV")]

    assert screens("Faro") == screens("Muelle")


def test_who_wrote_the_word_does_not_show_before_the_result():
    def written_by(author, other):
        scenario = with_everyones_words(**{author: ["Faro"]}).deal(impostor="Alex").join(LATE)
        spare = (AddedWord("nube", "Nube", scenario.device(other)),)
        scenario.room = scenario.room.with_player(scenario.player(other).but(words=spare))
        return scenario

    one, other = written_by("Leo", "Sara"), written_by("Sara", "Leo")
    assert heard(one, (HOST, "Alex", *ONLOOKERS)) == heard(other, (HOST, "Alex", *ONLOOKERS))


def test_a_category_hint_tells_the_impostor_nothing_more():
    one, other = (
        heard(dealt(PLAIN, word, ["Alex"], hint="category"), ["Alex"])
        for word in ("Faro", "Palacio")
    )
    assert one == other


@pytest.mark.parametrize("hint", ["category", "word"])
def test_a_hint_reaches_the_impostor_and_no_civilian_or_onlooker(hint):
    def with_other_hints(scenario):
        word = scenario.round.word
        translations = tuple(each.but(hint="Other") for each in word.translations)
        other = word.but(pack="food", hint="Otra", translations=translations)
        scenario.room = scenario.room.with_round(word=other)
        return scenario

    def both(*names):
        one, other = (dealt(PLAIN, "Faro", ["Alex"], hint=hint) for _ in range(2))
        return heard(one, names), heard(with_other_hints(other), names)

    assert eq(*both("Leo", HOST, "Sara", "Nora", "Hugo", GUEST, *ONLOOKERS))
    assert not eq(*both("Alex"))


def test_a_ballot_stays_secret_while_the_vote_is_open():
    one, other = (
        heard(dealt(PLAIN, "Faro", ["Alex"]), (*SEVEN, *ONLOOKERS), suspect, closed)
        for suspect in ("Alex", "Nora")
    )
    screens = [[entry for entry in log if len(entry) == 3] for log in (one, other)]
    assert screens[0] == screens[1]


def test_no_warning_that_the_round_may_be_cancelled_depends_on_whom_the_ballots_are_for():
    def screens(suspect):
        scenario = Scenario(HOST, "Leo", "Alex").deal("Faro", impostor="Alex").to_vote()
        scenario.vote(Maya="Alex", Leo=suspect)
        return [replies(scenario, name, closed)[0] for name in (HOST, "Alex")]

    assert screens("Alex") == screens(HOST)


def test_not_knowing_the_word_looks_like_confirming():
    one, other = (
        heard(
            dealt(PLAIN, "Faro", ["Alex"]).do("Leo", action),
            (HOST, "Alex", *ONLOOKERS),
            until=lambda scenario: scenario.phase != "reveal" or len(scenario.awaited) < 2,
        )
        for action in ("confirm", "redeal")
    )
    assert one == other


def test_the_comparison_does_see_a_secret_that_is_sent():
    one, other = (heard(dealt(PLAIN, w, ["Alex"]), ["Leo"]) for w in ("Faro", "Palacio"))
    for size in (3, 2):  # in the streams, and in the replies
        assert [e for e in one if len(e) == size] != [e for e in other if len(e) == size]


def test_the_comparison_does_see_what_the_audience_is_sent():
    def viewers_part(suspect):
        log = heard(dealt(PLAIN, "Faro", [suspect]), ["TV"], suspect)
        return [[e for e in log if len(e) == size and e[-2] == "Viewer"] for size in (3, 2)]

    assert not any(map(eq, viewers_part("Alex"), viewers_part("Nora")))


def test_a_claim_and_a_taken_seat_look_the_same_whoever_the_impostor_is():
    def with_a_seat_taken_and_claimed_again(impostor):
        scenario = claim(dealt(PLAIN, "Faro", [impostor]), "Nora", "Leo", "Sara").wait(15)
        scenario.devices["Nora"] = scenario.device("new")
        return heard(claim(scenario, "Nora", by="Stranger"), (HOST, *ONLOOKERS), until=closed)

    assert eq(*map(with_a_seat_taken_and_claimed_again, ("Nora", "Alex")))
