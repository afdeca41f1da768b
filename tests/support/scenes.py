"""Every screen of a room, as a table and the people whose screens are worth a look."""

from app.game.lists.reading import read_table
from app.game.rules.move import Move
from app.game.rules.word import own_word
from tests.support.table import FOUR, Table, phone

LONG_NAMES = (
    "María de los Ángeles", "Juan Sebastián Pérez", "WWWWWWWWWWWWWWWWWWWW", "Abuela Guadalupe 👵",
    "Maximiliano Ezequiel", "محمد عبد الرحمن", "Francisco Javier Jr.", "Valentina Alejandra",
    "Tío Bartolomé Núñez", "山田さくら", "Inmaculada Gutiérrez", "Christopher Robinson",
)  # fmt: skip
TV = None


def scenes(names=FOUR):
    """Yields (title, table, viewers). A viewer is a name, (name, seat's name), or TV."""
    host, civilian, third, impostor = names[:4]
    everyone = (host, civilian, impostor, TV)
    yield "alone", Table(host), (host, TV)

    table = Table(*names, rounds=3, hint="word").do(third, "ready")
    yield "lobby", table, (host, civilian, third, TV, "Stranger")
    table.deal("Palomitas", impostor=impostor)
    yield "reveal", table, everyone
    table.do(host, "confirm").do(host, "continue")
    yield "last-call", table, (host, civilian)
    if len(names) < 12:
        table.join("Nora")
        everyone = (*everyone, "Nora")
    table.to_discussion().wait(47)
    yield "discussion", table, everyone
    yield "paused", table.do(host, "pause"), (host, civilian)
    table.do(host, "call-vote").vote(**{third: civilian})
    yield "vote", table, (*everyone, third)
    table.vote(**{name: host if name == impostor else impostor for name in table.awaited})
    yield "guess", table.wait(8), everyone
    yield "result", table.do(impostor, "guess", word="Cine"), everyone
    yield "escaped", table.deal("El Rey León", impostor=civilian).accuse(third), (third, TV)
    yield "cancelled", table.deal().do(host, "cancel"), (host,)
    table.deal("Melocotón", impostor=host).accuse(host).do(host, "guess", word="durazno")
    yield "final", table.do(host, "next"), (host, civilian, TV)
    table = Table(*names).deal(impostor=names[-1]).accuse(third)
    yield "lone-winner", table.do(host, "finish"), (host, TV)

    yield from _scattered_votes(names)
    yield from _comings_and_goings(names)
    yield from _variants(names)
    yield from _longer_rounds(names)


def _scattered_votes(names):
    """Each votes for the next, but for the last, who makes it two for the second."""
    ballots = dict(zip(names, (*names[1:], names[1]), strict=True))
    yield (
        "scattered",
        Table(*names).deal(impostor=names[3]).to_vote().vote(**ballots),
        (names[0], TV),
    )
    table = Table(*names, elimination=True).deal(impostor=names[3]).to_discussion()
    yield "lap", table, (names[0], TV)
    yield "scattered-verdict", table.to_vote().vote(**ballots), (names[1], TV)


def _comings_and_goings(names):
    host, civilian, third, fourth = names[:4]
    table = Table(*names[:11]).upload("Faro", "La abuela bailando en la boda de Ana", "Ñandú")
    yield "own-words", table, (host,)
    yield from _own_lists(names)
    table.do(fourth, "rest").do(host, "lock").do("Knocker", "join", name="Nora")
    table.do("Claimant", "claim", target=third).do(civilian, "take-host")
    yield "requests", table, (host, civilian, fourth, "Knocker", "Claimant", "Stranger")
    yield "removed", table.do(host, "remove", target=fourth), (fourth,)

    table = Table(*names[:11]).upload("Faro").deal(impostor=civilian).to_discussion()
    table.do(fourth, "leave").do("Claimant", "claim", target=third)
    table.do(host, "approve", request=table.request("claim"))
    yield "left", table, (host, civilian, fourth, "Claimant", TV)


def _own_lists(names):
    host, civilian, _, impostor = names[:4]
    text = "la ventana\twindow\t3/4\nel tejado\troof\t0/1\nel tejado\troof\t1/1"
    table = Table(*names).send(Move("words", phone(host), {}, read_table(text, ["auto"], "en")))
    yield "saved", table.save_setup(), (host, civilian, TV)
    meaning = "Torre alta en la costa, con una luz potente que gira y guía de noche a los barcos"
    table.upload(own_word("Faro de Alejandría", meaning=meaning)).deal(impostor=impostor)
    yield "meaning", table, (civilian,)


def _variants(names):
    host, guest, *others = names
    table = Table(host)
    for name in (guest, *others):
        table.add_guest(name)
    yield "one-phone", table.set(point_to_vote=True), (host,)
    yield "pass-card", table.deal("Faro", impostor=guest), (host, (host, guest))
    yield "shared-talk", table.to_discussion(), (host, (host, host))
    yield "pointing", table.to_vote(), (host, TV)
    table.do(host, "point", target=guest).do(guest, "guess", word="Luz")
    yield "shared-result", table, (host,)

    table = Table(*names, mode="similar", impostors=2, share_turns=True)
    yield "similar-lobby", table, (guest,)
    yield "similar-card", table.deal("Faro"), (guest,)
    table.accuse(table.impostors[0]).do(table.impostors[0], "give-up")
    yield "similar-result", table, (guest, TV)


def _longer_rounds(names):
    """With seven players at the least, so that a round outlasts a vote."""
    names = (*names, "Nora", "Hugo", "Inés")[: max(7, len(names))]
    host, civilian, third, impostor, partner = names[:5]
    options = {"elimination": True, "clues": "written", "discussion_seconds": 0, "impostors": 2}
    table = Table(*names, mode="mixed", **options).deal("Faro", impostor=[impostor, partner])
    table.everyone("confirm")
    for text in ("Costa", "Una luz que gira toda la noche", "灯台"):
        table.do(table.awaited[0], "clue", text=text)
    yield "clues", table, (*dict.fromkeys((table.awaited[0], host)), TV)
    yield "untimed", table.to_discussion().do(third, "want-vote"), (host, civilian)
    yield "clue-ballot", table.to_vote(), (civilian,)
    yield "verdict", table.accuse(civilian), (host, civilian, TV)
    yield "begin-guess", table.accuse(partner).accuse(impostor), (impostor, host)
    yield "retold", table.do(impostor, "give-up"), (civilian, TV)

    options = {"elimination": True, "partners": True, "point_to_vote": True, "impostors": 3}
    table = Table(*names, hint="word", **options).deal("Faro", impostor=[impostor, partner, third])
    yield "partners", table, (impostor,)
    yield "run-off", table.to_vote().do(host, "point", target="tie"), (host,)
    table = Table(*names).deal().accuse(host).wait(60).set(surprise=True)
    yield "surprise", table.deal(impostor=names).accuse(host), (host,)
