"""Why a list of words cannot be read."""

from app.game.rules.refusals import N_, Kind, Reason


class Unreadable(Reason):
    LIST_EMPTY = Kind.BAD_VALUE, N_("There are no words in that list. Write one on each line.")
    LIST_TOO_MANY = (
        Kind.BAD_VALUE,
        N_(
            "A list can have %(most)s words at most, and yours goes over on line %(line)s. Remove "
            "some."
        ),
    )
    LIST_WORD_LONG = (
        Kind.BAD_VALUE,
        N_(
            "Line %(line)s: “%(start)s…” is longer than %(most)s characters. Shorten it, or put "
            "commas between the words."
        ),
    )
    LIST_NO_WORD = (
        Kind.BAD_VALUE,
        N_("Line %(line)s has no word. Add one, or choose another column for the words."),
    )
    LIST_QUOTE = (
        Kind.BAD_VALUE,
        N_("Line %(line)s opens quotation marks and does not close them. Close or remove them."),
    )
    LIST_GARBLED = (
        Kind.BAD_VALUE,
        N_(
            "Line %(line)s has letters that cannot be read. Correct them, or save the file as "
            "“CSV UTF-8”."
        ),
    )
    LIST_NOT_TEXT = (
        Kind.BAD_VALUE,
        N_("That file is not text. Upload a .txt, .csv or .xlsx file, or paste the words."),
    )
    LIST_WORKBOOK = (
        Kind.BAD_VALUE,
        N_(
            "That spreadsheet cannot be read. Save it as .xlsx or CSV with no password, or copy "
            "the cells and paste them here."
        ),
    )
    LIST_WORKBOOK_HUGE = (
        Kind.BAD_VALUE,
        N_("That workbook is too big to open. Copy only the list’s cells and paste them here."),
    )
    LIST_ANKI = (
        Kind.BAD_VALUE,
        N_(
            "That is an Anki package. In Anki, export it as “Notes in Plain Text”, and upload that."
        ),
    )
    LIST_DOCUMENT = (
        Kind.BAD_VALUE,
        N_("That is a PDF, Word or other formatted document. Copy the words and paste them here."),
    )
    LIST_IMAGE = (
        Kind.BAD_VALUE,
        N_("That is a picture. Type or paste the words, or upload a .txt or .csv file."),
    )
    LIST_MARKUP = (
        Kind.BAD_VALUE,
        N_("Line %(line)s is code or part of a web page. Paste only the words, one on each line."),
    )
    LIST_JSON = (
        Kind.BAD_VALUE,
        N_("Line %(line)s is not valid JSON. Check its brackets, commas and quotation marks."),
    )
    LIST_SPRAWLS = (
        Kind.BAD_VALUE,
        N_("That has too many rows or columns. Keep only the list itself, of 5,000 words at most."),
    )
    LIST_ROLE_UNKNOWN = (
        Kind.BAD_VALUE,
        N_("A column cannot be “%(value)s”. Choose word, hint, meaning, similar or skip."),
    )
    LIST_ROLE_NO_WORD = Kind.BAD_VALUE, N_("Choose which of the list’s columns has the words.")
    LIST_ROLE_TWICE = (
        Kind.BAD_VALUE,
        N_("Two columns cannot be used for the same thing. Change one of them."),
    )
    LIST_SEPARATOR_UNKNOWN = (
        Kind.BAD_VALUE,
        N_("“%(value)s” is not a separator. Choose one of those beside the list."),
    )
    LIST_SKIP_ROWS = (
        Kind.BAD_VALUE,
        N_("The rows to skip must be a whole number, not “%(value)s”."),
    )
    LIST_NO_SHEET = Kind.BAD_VALUE, N_("There is no sheet called “%(value)s”, or it is empty.")
