"""Clues said aloud, as in the owner's game. The site takes none and waits for nobody."""

from app.game.rules.clues.kind import ClueKind
from app.game.rules.options import Choice
from app.game.rules.refusals import N_

KIND = ClueKind(Choice(N_("Spoken")), lesson="clues")
