"""Reasons for saying no to a viewer."""

from app.game.rules.refusals import N_, Kind, Reason


class AudienceRefusal(Reason):
    LINK_ENDED = Kind.MISSING, N_("This link for watching has ended. Ask the host for a new one.")
    AUDIENCE_FULL = (
        Kind.TOO_MANY,
        N_("The audience is full: it already has %(most)s viewers. Try again in a minute."),
    )
    TOO_MANY_VIEWERS = (
        Kind.TOO_MANY,
        N_("Too many viewers have come from this network. Try with your mobile data."),
    )
