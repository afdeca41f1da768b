"""The ways a round can end. One with no entry in `meaning_of` fails the type check."""

from typing import Literal, NamedTuple

from app.game.rules.refusals import N_

Winner = Literal["group", "impostor", "none"]
Ending = Literal[
    "civilian", "tie", "outnumbered", "stalemate", "guessed", "accepted",
    "caught", "missed", "gave_up", "timed_out",
    "cancelled", "few_votes", "few_players", "removals", "surprise", "cut_off", "no_words",
]  # fmt: skip


class Meaning(NamedTuple):
    winner: Winner
    told: str  # `name` is whoever was chosen, and `judge` whoever accepted their guess
    impostor_points: int = 0


def meaning_of(ending: Ending) -> Meaning:
    match ending:
        case "civilian":
            return Meaning("impostor", N_("The group accused %(name)s, who was innocent."), 3)
        case "tie":
            return Meaning("impostor", N_("It was a tie, so nobody was accused."), 3)
        case "outnumbered":
            told = N_("%(name)s was innocent, and that left as many impostors as others.")
            return Meaning("impostor", told, 3)
        case "stalemate":
            return Meaning("impostor", N_("Nobody was put out for two laps running."), 3)
        case "guessed":
            return Meaning("impostor", N_("%(name)s was caught, but guessed the word."), 2)
        case "accepted":
            return Meaning("impostor", N_("%(judge)s accepted %(name)s’s guess."), 2)
        case "caught":
            return Meaning("group", N_("The group caught %(name)s."))
        case "missed":
            return Meaning("group", N_("%(name)s was caught and guessed wrong."))
        case "gave_up":
            return Meaning("group", N_("%(name)s was caught and gave up."))
        case "timed_out":
            return Meaning("group", N_("%(name)s was caught and ran out of time."))
        case "cancelled":
            told = N_("The host cancelled it. It gives no points and does not count.")
            return Meaning("none", told)
        case "few_votes":
            told = N_("Too few people voted. It gives no points and does not count.")
            return Meaning("none", told)
        case "few_players":
            told = N_("Fewer than 3 players were left. It gives no points and does not count.")
            return Meaning("none", told)
        case "removals":
            told = N_(
                "Those who were removed could have changed the vote. It gives no points and "
                "does not count."
            )
            return Meaning("none", told)
        case "cut_off":
            told = N_("The seats moved to new devices. It gives no points and does not count.")
            return Meaning("none", told)
        case "no_words":
            told = N_("There was no word left to deal. It gives no points and does not count.")
            return Meaning("none", told)
        case "surprise":
            return Meaning("none", N_("Everyone was the impostor! This round does not count."))
