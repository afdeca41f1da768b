"""Steps that the tests of getting a seat back share."""

from tests.support.scenario import Scenario


def answer(scenario, action, *names, **fields):
    """These people answer the newest claim."""
    request = scenario.request("claim")
    for name in names:
        scenario.do(name, action, request=request, **fields)
    return scenario


def claim(scenario, seat, *approvers, by="new"):
    return answer(scenario.do(by, "claim", target=seat), "approve", *approvers)


def holder(scenario, seat):
    return scenario.player(seat).device.removeprefix("phone-of-")


def in_a_round(*names):
    return Scenario(*names).deal("Faro", impostor="Leo").to_discussion()


def between_rounds(*names):
    return in_a_round(*names).do("Maya", "cancel")
