"""Every screen of a room, as a scenario and the people whose screens are worth a look."""

from copy import copy
from itertools import cycle
from random import Random

from app.game.rules.audience import with_watch_link
from app.game.rules.move import Move
from app.game.words.lists.reading import read_list
from app.game.words.word import own_word
from tests.support.lines import draw, drawing
from tests.support.scenario import FOUR, Scenario, phone

LONG_NAMES = (
    "María de los Ángeles", "Juan Sebastián Pérez", "WWWWWWWWWWWWWWWWWWWW", "Abuela Guadalupe 👵",
    "Maximiliano Ezequiel", "محمد عبد الرحمن", "Francisco Javier Jr.", "Valentina Alejandra",
    "Tío Bartolomé Núñez", "山田さくら", "Inmaculada Gutiérrez", "Christopher Robinson",
)  # fmt: skip
TV = None


def scenes(names=FOUR):
    """Yields (title, scenario, viewers). A viewer is a name, (name, seat's name), or TV."""
    host, civilian, third, impostor = names[:4]
    everyone = (host, civilian, impostor, TV)
    yield "alone", Scenario(host), (host, TV)

    scenario = Scenario(*names, rounds=3, hint="word").do(third, "ready")
    yield "lobby", scenario, (host, civilian, third, TV, "Stranger")
    scenario.deal("Palomitas", impostor=impostor)
    yield "reveal", scenario, everyone
    scenario.do(host, "confirm").do(host, "continue")
    yield "last-call", scenario, (host, civilian)
    if len(names) < 12:
        scenario.join("Nora")
        everyone = (*everyone, "Nora")
    scenario.to_discussion().wait(47)
    yield "discussion", scenario, everyone
    yield "paused", scenario.do(host, "pause"), (host, civilian)
    scenario.do(host, "call-vote").vote(**{third: civilian})
    yield "vote", scenario, (*everyone, third)
    scenario.vote(**{name: host if name == impostor else impostor for name in scenario.awaited})
    yield "guess", scenario.wait(8), everyone
    yield "result", scenario.do(impostor, "guess", word="Cine"), everyone
    yield "escaped", scenario.deal("El Rey León", impostor=civilian).accuse(third), (third, TV)
    yield "cancelled", scenario.deal().do(host, "cancel"), (host,)
    scenario.deal("Melocotón", impostor=host).accuse(host).do(host, "guess", word="durazno")
    yield "final", scenario.do(host, "next"), (host, civilian, TV)
    scenario = Scenario(*names).deal(impostor=names[-1]).accuse(third)
    yield "lone-winner", scenario.do(host, "finish"), (host, TV)

    yield from _scattered_votes(names)
    yield from _comings_and_goings(names)
    yield from _variants(names)
    yield from _longer_rounds(names)
    yield from question_scenes(names)
    yield from everyones_words_scenes(names)
    yield from drawing_scenes(names)
    yield from audience_scenes(names)


def _scattered_votes(names):
    """Each votes for the next, but for the last, who makes it two for the second."""
    ballots = dict(zip(names, (*names[1:], names[1]), strict=True))
    yield (
        "scattered",
        Scenario(*names).deal(impostor=names[3]).to_vote().vote(**ballots),
        (names[0], TV),
    )
    tied = dict(zip(names, (*names[1:], names[0]), strict=True))
    scenario = Scenario(*names, tie="revote", guess_seconds=60).deal(impostor=names[3]).to_vote()
    yield "tied", scenario.vote(**tied), (names[0], TV)
    scenario.vote(**{name: names[0 if name == names[3] else 3] for name in names})
    yield "timed-out", scenario.wait(62), (names[0], TV)
    scenario = Scenario(*names, elimination=True).deal(impostor=names[3]).to_discussion()
    yield "lap", scenario, (names[0], TV)
    yield "scattered-verdict", scenario.to_vote().vote(**ballots), (names[1], TV)


def _comings_and_goings(names):
    host, civilian, third, fourth = names[:4]
    scenario = Scenario(*names[:11]).upload("Faro", "La abuela bailando en la boda de Ana", "Ñandú")
    yield "own-words", scenario, (host,)
    yield from _own_lists(names)
    scenario.do(fourth, "rest").do(host, "lock").do("Knocker", "join", name="Nora")
    scenario.do("Claimant", "claim", target=third).do(civilian, "take-host")
    yield "requests", scenario, (host, civilian, fourth, "Knocker", "Claimant", "Stranger")
    yield "removed", scenario.do(host, "remove", target=fourth), (fourth,)

    scenario = Scenario(*names[:11]).upload("Faro").deal(impostor=civilian).to_discussion()
    scenario.do(fourth, "leave").do("Claimant", "claim", target=third)
    scenario.do(host, "approve", request=scenario.request("claim"))
    yield "left", scenario, (host, civilian, fourth, "Claimant", TV)
    scenario.do(host, "cancel").do("Thief", "claim", target=host)
    for name in (civilian, "Claimant"):
        scenario.do(name, "approve", request=scenario.request("claim"))
    scenario.wait(15).do("Rival", "claim", target=civilian)
    yield "taken", scenario, (host, "Thief", civilian, "Rival")


def _own_lists(names):
    host, civilian, _, impostor = names[:4]
    text = "la ventana\twindow\t3/4\nel tejado\troof\t0/1\nel tejado\troof\t1/1"
    scenario = Scenario(*names).send(Move("words", phone(host), {}, read_list(text, "en")))
    yield "saved", scenario.save_setup(), (host, civilian, TV)
    meaning = "Torre alta en la costa, con una luz potente que gira y guía de noche a los barcos"
    scenario.upload(own_word("Faro de Alejandría", meaning=meaning)).deal(impostor=impostor)
    yield "meaning", scenario, (civilian,)


def _variants(names):
    host, guest, *others = names
    scenario = Scenario(host)
    for name in (guest, *others):
        scenario.add_guest(name)
    scenario.room = scenario.room.but(for_one_phone=True)
    yield "one-phone", scenario.set(point_to_vote=True), (host,)
    yield "pass-card", scenario.deal("Faro", impostor=guest), (host, (host, guest))
    yield "shared-talk", scenario.to_discussion(), (host, (host, host))
    yield "pointing", scenario.to_vote(), (host, TV)
    scenario.do(host, "point", target=guest).do(guest, "guess", word="Luz")
    yield "shared-result", scenario, (host,)

    scenario = Scenario(*names, mode="similar", impostors=2, share_turns=False)
    yield "similar-lobby", scenario, (guest,)
    yield "similar-card", scenario.deal("Faro"), (guest,)
    scenario.accuse(scenario.impostors[0]).do(scenario.impostors[0], "give-up")
    yield "similar-result", scenario, (guest, TV)


def _longer_rounds(names):
    """With seven players at the least, so that a round outlasts a vote."""
    names = (*names, "Nora", "Hugo", "Inés")[: max(7, len(names))]
    host, civilian, third, impostor, partner = names[:5]
    options = {"elimination": True, "clues": "written", "discussion_seconds": 0, "impostors": 2}
    scenario = Scenario(*names, mode="mixed", **options).deal("Faro", impostor=[impostor, partner])
    scenario.everyone("confirm")
    for text in ("Costa", "Una luz que gira toda la noche", "灯台"):
        scenario.do(scenario.awaited[0], "clue", text=text)
    yield "clues", scenario, (*dict.fromkeys((scenario.awaited[0], host)), TV)
    yield "untimed", scenario.to_discussion().do(third, "want-vote"), (host, civilian)
    yield "clue-ballot", scenario.to_vote(), (civilian,)
    yield "verdict", scenario.accuse(civilian), (host, civilian, TV)
    yield "begin-guess", scenario.accuse(partner).accuse(impostor), (impostor, host)
    yield "retold", scenario.do(impostor, "give-up"), (civilian, TV)

    options = {"elimination": True, "partners": True, "point_to_vote": True, "impostors": 3}
    scenario = Scenario(*names, hint="word", **options).deal(
        "Faro", impostor=[impostor, partner, third]
    )
    yield "partners", scenario, (impostor,)
    yield "run-off", scenario.to_vote().do(host, "point", target="tie"), (host,)
    scenario = Scenario(*names).deal().accuse(host).wait(60).set(surprise=True)
    yield "surprise", scenario.deal(impostor=names).accuse(host), (host,)


def drawing_scenes(names):
    host, civilian, third, impostor = *names[:3], names[-1]
    scenario = draw(drawing(*names), turns=len(names) + 1)
    yield "drawing", scenario, (civilian, host, TV)
    yield "drawn", draw(scenario.do(civilian, "pass")), (host, TV)
    yield "drawn-ballot", scenario.to_vote().vote(**{third: impostor}), (civilian, TV)
    yield "drawn-guess", scenario.accuse(impostor), (impostor, TV)
    yield "drawn-result", scenario.do(impostor, "give-up"), (civilian, TV)
    for _ in range(4):
        draw(scenario.deal(impostor=impostor).everyone("confirm")).accuse(third)
    yield "gallery", scenario.do(host, "next"), (civilian, TV)


def question_scenes(names):
    host, civilian, third, impostor = names[:4]
    scenario = Scenario(*names, clues="answers", rounds=2)
    yield "questions-lobby", scenario, (host, civilian)
    yield "question", scenario.deal(impostor=impostor).ask("text"), (civilian,)
    for name, text in zip(names, cycle(("Pizza", "Un helado de fresa con nueces!", "寿司"))):
        scenario.do(name, "answer", text=text)
    yield "answers", scenario, (host, civilian, TV)
    yield "answer-ballot", scenario.to_vote(), (civilian, TV)
    yield "both-questions", scenario.accuse(third), (civilian, TV)
    scenario.deal(impostor=impostor).ask("player").read_card(third)
    yield "player-question", scenario, (civilian, third)
    yield "player-answers", scenario.to_discussion(), (civilian, TV)
    yield "player-ballot", scenario.to_vote(), (civilian,)
    yield "questions-final", scenario.accuse(impostor).do(host, "next"), (host, TV)


def everyones_words_scenes(names):
    host, civilian, third, guest = *names[:3], names[-1]
    scenario = Scenario(*names[:-1], categories=["everyone"]).add_guest(guest, carrier=third)
    yield "no-words-yet", scenario, (host, third, TV)
    words = ["La abuela bailando en la boda de Ana", "Ñu", "Siesta"]
    scenario.add_words(**{civilian: words, guest: words[1:]})
    yield "my-words", scenario, (civilian, (third, guest))
    yield "authors", scenario.deal(impostor=host).accuse(civilian), (civilian, TV)


def with_audience(scenario):
    """Returns a copy, in whatever phase, with a link that no other planted room has."""
    watched, room = copy(scenario), scenario.room
    room = room.but(setup=room.setup.with_settings(audience=True), watch_id="")
    watched.room = with_watch_link(room, Random())
    return watched


def audience_scenes(names):
    host, civilian, *_, impostor = names
    scenario = Scenario(*names, audience=True, clues="written")
    yield "audience", scenario, (host, "Stranger")
    scenario.deal("Faro", impostor=impostor).everyone("confirm")
    for text in cycle(("Costa", "Una luz que gira toda la noche")):
        if scenario.do(scenario.awaited[0], "clue", text=text).phase != "clues":
            break
    yield "struck", scenario.do(host, "strike", target=civilian), (host, TV)


def three_laps(names):
    """Yields the fullest boards, for the TV: everyone writes three of the longest clues."""
    scenario = Scenario(*names, elimination=True, clues="written").deal("Faro", impostor=names[3])
    scenario.everyone("confirm")
    for suspect in (names[1], names[2], None):
        while scenario.room.phase == "clues":
            scenario.do(scenario.awaited[0], "clue", text="Una luz que gira toda la noche")
            if not suspect and len(scenario.room.current.clues) == 3 * len(names) - 4:
                yield "last-clue", scenario, (TV,)
        if suspect:
            scenario.accuse(suspect).do(names[0], "next")
    yield "third-debate", scenario, (TV,)
    yield "third-vote", scenario.to_vote(), (TV,)
    yield "third-verdict", scenario.accuse(names[4]), (TV,)
