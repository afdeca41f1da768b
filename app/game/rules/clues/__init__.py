"""The kinds of clue. Each is a module here, and a template of the same name in templates/clues/."""

from app.game.rules.clues import answers, drawn, spoken, written

CLUE_KINDS = {
    "spoken": spoken.KIND,
    "written": written.KIND,
    "drawn": drawn.KIND,
    "answers": answers.KIND,
}
