"""Pure rules: a room and a move give a new room or a refusal. `actions` lists them all."""
