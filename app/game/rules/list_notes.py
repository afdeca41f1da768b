"""What the host is told about a whole list, and about one of its rows."""

from typing import Literal

from app.game.rules.refusals import N_
from app.game.state import State

NoteKind = Literal["check_accents", "box_and_file", "hints_on", "set_classic", "unpaired"]
RowNote = Literal[
    "skipped",
    "heading",
    "repeat",
    "repeat_differs",
    "too_long",
    "no_word",
    "open_quotes",
    "garbled",
    "not_cut",
    "lines_joined",
    "shortened",
    "bad_similar",
]

SENTENCES: dict[NoteKind, str] = {
    "check_accents": N_(
        "Check the accents: %(examples)s. If they are wrong, save the file as “CSV UTF-8”."
    ),
    "box_and_file": N_("What was in the box and the file were joined into one list."),
    "hints_on": N_(
        "The list has hints, so the impostor will get one. You can turn that off in “More rules”."
    ),
    "set_classic": N_("The list has no similar words, so the mode is now Classic."),
    "unpaired": N_("Words with no similar word are left out in this mode: %(examples)s."),
}
LEFT_OUT: dict[RowNote, str] = {
    "skipped": "",  # the first word is on show, which says why
    "heading": N_("Left out: a heading."),
    "repeat": N_("Left out: a repeat."),
    "repeat_differs": N_("Left out: this word already has another hint, meaning or pair."),
    "too_long": N_("Left out: over 40 characters."),
    "no_word": N_("Left out: it has no word."),
    "open_quotes": N_("Left out: its quotation marks do not close."),
    "garbled": N_("Left out: some letters cannot be read. Save the file as “CSV UTF-8”."),
}
PLAYED_BUT: dict[RowNote, str] = {
    "not_cut": N_("Played whole, as one word. Is that right?"),
    "lines_joined": N_("Quotation marks join several lines here."),
    "shortened": N_("Its hint or meaning was too long, and was shortened."),
    "bad_similar": N_("Its similar word is the same, too long or no word, and is not used."),
}


class ListNote(State, frozen=True):
    kind: NoteKind
    count: int = 0  # of the things that it is about
    examples: tuple[str, ...] = ()  # the first few of them

    @classmethod
    def about(cls, kind: NoteKind, things: list[str]) -> tuple["ListNote", ...]:
        """There is no note about nothing."""
        return (cls(kind, len(things), tuple(things[:3])),) if things else ()

    def told(self) -> tuple[str, dict[str, str]]:
        """Returns the untranslated sentence, and what goes in its blanks."""
        more = self.count - len(self.examples)
        examples = ", ".join(f"“{example}”" for example in self.examples)
        return SENTENCES[self.kind], {"examples": f"{examples} +{more}" if more else examples}
