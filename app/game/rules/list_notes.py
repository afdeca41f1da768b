"""What the host is told of a list: whatever was assumed, skipped or cut."""

from typing import Literal

from app.game.rules.refusals import N_
from app.game.state import State
from app.game.words.word import LONGEST_HINT, LONGEST_MEANING, LONGEST_WORD

NoteKind = Literal[
    "ask_columns",
    "header_guessed",
    "header_as_word",
    "one_word",
    "split",
    "lines_joined",
    "headings",
    "markup",
    "repeats",
    "too_long",
    "no_word",
    "misfits",
    "open_quotes",
    "garbled",
    "hints_cut",
    "meanings_cut",
    "similar_same",
    "similar_unfit",
    "box_and_file",
    "hints_on",
    "set_classic",
    "unpaired",
]

SENTENCES: dict[NoteKind, str] = {
    "ask_columns": N_("Not used yet: %(examples)s. Choose below what each column is."),
    "header_guessed": N_("Taken as the names of the columns: %(examples)s (line %(lines)s)."),
    "header_as_word": N_(
        "Kept as a word: %(examples)s (line %(lines)s). If it is a heading, delete it."
    ),
    "one_word": N_("Read as one word: %(examples)s. If there are several, put commas between."),
    "split": N_(
        "Split into several words: %(examples)s (line %(lines)s). Quotation marks keep a line "
        "whole."
    ),
    "lines_joined": N_(
        "Quotation marks join several lines after %(examples)s (line %(lines)s). Check that no "
        "word is missing."
    ),
    "headings": N_("Titles are not played: %(examples)s (line %(lines)s)."),
    "markup": N_("Formatting, sounds and pictures were removed: %(examples)s (line %(lines)s)."),
    "repeats": N_("Repeats count once: %(examples)s (line %(lines)s)."),
    "too_long": N_("Left out for being over %(most)s characters: %(examples)s (line %(lines)s)."),
    "no_word": N_("Left out for having no word: %(examples)s (line %(lines)s)."),
    "misfits": N_("Left out for not fitting the columns: %(examples)s (line %(lines)s)."),
    "open_quotes": N_(
        "Left out because quotation marks do not close on the line: %(examples)s (line %(lines)s)."
    ),
    "garbled": N_(
        "Left out for having letters that cannot be read: %(examples)s (line %(lines)s). Correct "
        "them, or save the file as “CSV UTF-8”."
    ),
    "hints_cut": N_("The hint was cut to %(most)s characters for %(examples)s (line %(lines)s)."),
    "meanings_cut": N_(
        "The meaning was cut to %(most)s characters for %(examples)s (line %(lines)s)."
    ),
    "similar_same": N_("A word cannot be its own similar word: %(examples)s (line %(lines)s)."),
    "similar_unfit": N_(
        "A similar word takes 1 to %(most)s letters. Not used: %(examples)s (line %(lines)s)."
    ),
    "box_and_file": N_("What was in the box and the file were joined into one list."),
    "hints_on": N_(
        "The list has hints, so the impostor will get one. You can turn that off in “More rules”."
    ),
    "set_classic": N_("The list has no similar words, so the mode is now Classic."),
    "unpaired": N_("Words with no similar word are left out in this mode: %(examples)s."),
}
_LIMITS = {"hints_cut": LONGEST_HINT, "meanings_cut": LONGEST_MEANING}


class ListNote(State, frozen=True):
    """One for each kind, however many rows it is about."""

    kind: NoteKind
    count: int = 1
    lines: tuple[int, ...] = ()  # the first few
    examples: tuple[str, ...] = ()  # the first few, cut short

    def told(self) -> tuple[str, dict[str, str]]:
        """The untranslated sentence, and what goes in its blanks."""
        more = self.count - len(self.examples)
        examples = ", ".join(f"“{example}”" for example in self.examples)
        return SENTENCES[self.kind], {
            "count": str(self.count),
            "examples": f"{examples} +{more}" if more else examples,
            "lines": ", ".join(map(str, self.lines)) + ("…" if more else ""),
            "most": str(_LIMITS.get(self.kind, LONGEST_WORD)),
        }
