"""Each screen of a round with five players, as a device's first."""

from tests.support.scenario import Scenario

FIVE = ("Valentina", "Sebastián", "Abuela Lupe", "Maximiliano", "Inés")
HOST, GUEST, THIRD, IMPOSTOR, LAST = FIVE


def round_of_five(**settings):
    """Yields (title, scenario). The fourth is the impostor, and is caught."""
    scenario = Scenario(*FIVE, **settings).deal("Palomitas", impostor=IMPOSTOR)
    yield "card", scenario
    for name in (HOST, GUEST, IMPOSTOR):
        scenario.do(name, "confirm")
    yield "card read", scenario
    scenario.do(THIRD, "confirm").do(LAST, "confirm")
    while scenario.room.phase == "clues":
        if scenario.awaited[0] in (HOST, GUEST):
            yield f"clue of {scenario.awaited[0]}", scenario
        scenario.do(scenario.awaited[0], "clue", text="Película")
    yield "discussion", scenario
    yield "paused", scenario.do(HOST, "pause")
    yield "ballot", scenario.to_vote()
    yield "voted", scenario.vote(**{HOST: IMPOSTOR, GUEST: IMPOSTOR, IMPOSTOR: HOST})
    yield "guess", scenario.vote(**{THIRD: IMPOSTOR, LAST: GUEST})
    yield "guessed wrong", scenario.do(IMPOSTOR, "guess", word="Cine")
    scenario.deal("El Rey León", impostor=GUEST)
    yield "escaped", scenario.accuse(THIRD)


def round_of_five_on_one_phone():
    """Yields (title, scenario, viewer)."""
    scenario = Scenario(HOST, point_to_vote=True)
    for name in FIVE[1:]:
        scenario.add_guest(name)
    yield "hand-over", scenario.deal("Palomitas", impostor=IMPOSTOR), HOST
    yield "card", scenario, (HOST, IMPOSTOR)
    yield "discussion", scenario.to_discussion(), HOST
    yield "pointing", scenario.to_vote(), HOST
    yield "guess", scenario.do(HOST, "point", target=IMPOSTOR), HOST
    yield "result", scenario.do(IMPOSTOR, "guess", word="Cine"), HOST
