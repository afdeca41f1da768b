"""A group's own reasons for saying no."""

from app.game.rules.refusals import N_, Kind, Reason


class GroupRefusal(Reason):
    NOT_LEADER = Kind.NOT_ALLOWED, N_("Only the group’s leader can do that.")
    LEADS = Kind.NOT_ALLOWED, N_("You lead this group. To play too, join from another device.")
    IS_MEMBER = Kind.NOT_ALLOWED, N_("This device is already playing in the group.")
    PUT_OUT = Kind.NOT_ALLOWED, N_("The leader removed you from this group.")
    WRONG_KEY = Kind.NOT_ALLOWED, N_("That is not this group’s spare key.")

    TABLE_OVER = Kind.MISSING, N_("This table is over. The game goes on in your group.")

    GROUP_FULL = Kind.UNTIMELY, N_("The group is full: it already has 120 people.")
    GROUP_OVER = Kind.UNTIMELY, N_("This group’s game has ended.")
    SMALL_GROUP = Kind.UNTIMELY, N_("It takes at least 3 people to make a table.")
    NO_OTHER_TABLE = Kind.UNTIMELY, N_("No other table has seats for them.")
    TABLE_FULL = Kind.UNTIMELY, N_("That table is full: it already has 12 people.")
    NOT_AT_TABLE = Kind.UNTIMELY, N_("That person is not at a table just now.")
    MIXED_MEANWHILE = (
        Kind.UNTIMELY,
        N_("The tables had already been mixed, so that choice was not used. Mix again to use it."),
    )
    NO_HARD_WORDS = Kind.UNTIMELY, N_("No word has given the group any trouble yet.")

    BAD_SIZE = Kind.BAD_VALUE, N_("Choose a table size from 4 to 8.")
    NO_TABLE = Kind.BAD_VALUE, N_("That table is no longer in the group.")
    NO_MEMBER = Kind.BAD_VALUE, N_("That person is not in the group.")
    NAME_IN_GROUP = (
        Kind.BAD_VALUE,
        N_("There is already someone called %(name)s in the group. Add a surname or an initial."),
    )
