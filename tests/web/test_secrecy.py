"""Two games that differ only in a secret must send the same bytes to whoever may not know it.

Every step is checked twice: what a stream sends, and how each action would be answered.
"""

from itertools import product

import pytest

from app import Config
from app.game.rules.actions import ACTIONS, apply
from app.game.rules.refusals import Refusal
from app.game.views.base import Viewer
from app.live.public import PublicViews
from app.live.shown import Shown
from app.web.http.invites import Origin
from app.web.render.assets import Assets
from app.web.render.renderer import Renderer
from app.web.render.templates import Templates
from tests.support.table import PACKS, SEVEN, Table

TEMPLATES = Templates(Assets(), PACKS, Config())
HOST, GUEST, LATE = "Maya", "Inés", "Teo"
ONLOOKERS = ("Stranger", "TV", LATE)

VARIANTS = [
    dict(zip(("mode", "impostors", "point_to_vote", "share_turns", "guests"), values, strict=True))
    for values in product(("classic", "similar"), (1, 2), *[(False, True)] * 3)
]
every_variant = pytest.mark.parametrize(
    "variant", VARIANTS, ids=lambda variant: "-".join(map(str, variant.values()))
)


def dealt(variant, word, impostors, decoy=None, **more):
    settings = {name: value for name, value in variant.items() if name != "guests"}
    table = Table(*SEVEN[:-1], **settings, **more)
    table.add_guest(GUEST, carrier="Hugo") if variant["guests"] else table.join(GUEST)
    return table.deal(word, impostor=impostors[: variant["impostors"]], decoy=decoy).join(LATE)


def steps(table, suspect):
    """Plays a round, stopping after each move."""
    yield
    for name in table.awaited:
        yield table.do(name, "confirm")
    for action in ("pause", "resume", "call-vote"):
        yield table.do(HOST, action)
    if table.round.settings.point_to_vote:
        yield table.do(HOST, "point", target=suspect)
    else:
        yield table.do(HOST, "continue")
        for name in table.awaited:
            yield table.do(name, "vote", target="Sara" if name == suspect else suspect)


def heard(table, names, suspect="Alex", until=lambda table: table.phase == "result"):
    """All that reaches these people. Everyone else's streams run too, and share the caches."""
    screens = {}
    for i, name in enumerate((*SEVEN, *ONLOOKERS)):
        language = ("es", "en")[i % 2]
        renderer = Renderer(TEMPLATES, language, Origin("http://party.test", False))
        device = "" if name == "TV" else table.device(name)
        seats = table.room.seats_on(device)
        for seat in {"", table.ids[name]} if seats[1:] else {""}:
            viewer = Viewer(device, seat, language, ("es-AR", "en")[i % 2])
            screens[name, seat] = Shown(viewer, renderer, PACKS)
    log = []
    for _ in steps(table, suspect):
        if until(table):
            break
        public = PublicViews(table.room)
        for (name, seat), screen in sorted(screens.items()):
            packet = screen.update(public, table.world.now)
            # A shared phone's own screen is for everyone's eyes.
            if name in names or (not seat and (name, table.ids.get(name)) in screens):
                log.append((table.phase, name, packet and packet.plain))
        log += [(name, answers(table, name)) for name in names[:1]]
    return log


def answers(table, name):
    found = {}
    dice = table.world.dice.getstate()
    for action in ACTIONS:
        try:
            apply(table.room, table.move(name, action, target="Leo", word="Nada"), table.world)
        except Refusal as refusal:
            found[action] = refusal.why, refusal.details
    table.world.dice.setstate(dice)
    return found


def closed(table):
    return table.round.vote_closed


@every_variant
@pytest.mark.parametrize("caught", ["Alex", HOST])
def test_the_word_does_not_reach_an_impostor_or_an_onlooker_before_the_result(variant, caught):
    impostors = [caught, "Nora"][: variant["impostors"]]
    one, other = (
        heard(dealt(variant, word, impostors, "Castillo"), (*impostors, *ONLOOKERS), caught)
        for word in ("Faro", "Melocotón")
    )
    assert one == other
    assert {"reveal", "discussion", "vote", "guess"} <= {entry[0] for entry in one}


@every_variant
def test_who_the_impostor_is_does_not_reach_a_civilian_before_the_vote_closes(variant):
    civilians = (HOST, "Sara", "Hugo", *ONLOOKERS)
    one, other = (
        heard(dealt(variant, "Faro", impostors), civilians, until=closed)
        for impostors in (["Alex", "Nora"], [GUEST, "Leo"])
    )
    assert one == other


@pytest.mark.parametrize("variant", [v for v in VARIANTS if v["mode"] == "similar"])
def test_with_a_similar_word_the_impostor_is_sent_what_a_civilian_with_it_would_be(variant):
    as_impostor = dealt(variant, "Faro", [HOST, "Nora"], "Muelle")
    as_civilian = dealt(variant, "Muelle", ["Leo", "Nora"], "Faro")
    assert heard(as_impostor, [HOST], until=closed) == heard(as_civilian, [HOST], until=closed)


@pytest.mark.parametrize("variant", [v for v in VARIANTS if v["impostors"] == 2])
def test_the_second_impostor_stays_hidden_until_the_result_even_from_the_first(variant):
    one, other = (
        heard(dealt(variant, "Faro", ["Alex", second]), ("Alex", HOST, *ONLOOKERS))
        for second in ("Nora", "Leo")
    )
    assert one == other


def test_a_category_hint_tells_the_impostor_nothing_more():
    one, other = (
        heard(dealt(VARIANTS[0], word, ["Alex"], hint="category"), ["Alex"])
        for word in ("Faro", "Palacio")
    )
    assert one == other


def test_a_hint_reaches_the_impostor_alone():
    one, other = (
        heard(dealt(VARIANTS[0], word, ["Alex"], hint="word"), ONLOOKERS)
        for word in ("Faro", "Palomitas")
    )
    assert one == other


def test_a_ballot_stays_secret_while_the_vote_is_open():
    one, other = (
        heard(dealt(VARIANTS[0], "Faro", ["Alex"]), (*SEVEN, *ONLOOKERS), suspect, closed)
        for suspect in ("Alex", "Nora")
    )
    screens = [[entry for entry in log if len(entry) == 3] for log in (one, other)]
    assert screens[0] == screens[1]


def test_not_knowing_the_word_looks_like_confirming():
    one, other = (
        heard(
            dealt(VARIANTS[0], "Faro", ["Alex"]).do("Leo", action),
            (HOST, "Alex", *ONLOOKERS),
            until=lambda table: table.phase != "reveal" or len(table.awaited) < 2,
        )
        for action in ("confirm", "redeal")
    )
    assert one == other


def test_the_comparison_does_see_a_secret_that_is_sent():
    one, other = (heard(dealt(VARIANTS[0], w, ["Alex"]), ["Leo"]) for w in ("Faro", "Palacio"))
    assert one != other
