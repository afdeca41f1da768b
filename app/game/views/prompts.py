"""With clues that are given on the card, the card's word is a prompt, such as a question.

Each screen shows it in its own language, so these views carry all of them.
"""

from app.game.rules.round.state import Round
from app.game.state import Face
from app.game.views.base import View
from app.game.words.word import Word


class Prompt(View, frozen=True):
    texts: tuple[tuple[str, str], ...]  # each with its language; the room's comes first
    family: str

    def said_in(self, language: str) -> tuple[str, str]:
        return next((said for said in self.texts if said[0] == language), self.texts[0])


class OwnPrompt(View, frozen=True):
    prompt: Prompt
    players: tuple[Face, ...]  # whom a clue may name


class PublicPrompts(View, frozen=True):
    civilians: Prompt  # once everyone has given their clue
    impostors: Prompt | None  # at the result


def own_prompt(round_: Round, word: Word) -> OwnPrompt:
    return OwnPrompt(_prompt(word), tuple(sorted(round_.faces, key=lambda face: face.look)))


def public_prompts(round_: Round) -> PublicPrompts | None:
    if not (round_.settings.clue_kind.is_on_card and (round_.all_confirmed or round_.ending)):
        return None
    impostors = _prompt(round_.decoy) if round_.decoy and round_.ending else None
    return PublicPrompts(_prompt(round_.word), impostors)


def _prompt(word: Word) -> Prompt:
    texts = tuple((said.language, said.text) for said in (word, *word.translations))
    return Prompt(texts, word.family)
