"""The end of a round, for tests that disturb its middle."""


def catch_the_impostor(party, *streams, voters=None):
    """All who have not voted accuse the impostor, who gives up. Every screen must agree."""
    before = party.host.look().scores
    party.accuse(party.impostor, voters)
    party.impostor.tap("give-up")
    scores = {p.name: before[p.name] + 2 * (p is not party.impostor) for p in party.phones}
    for page in (*(events.phase("result") for events in streams), party.host.look()):
        assert (page.winner, page.word, page.scores) == ("group", party.word, scores)
