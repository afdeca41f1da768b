"""This step turns format 2 into format 3."""

import re
from typing import Any

Stored = dict[str, Any]


def migrate_room(room: Stored) -> Stored:
    """A room has the fields of `Room`, with its own list apart in `list`."""
    if "list" in room:
        room["list"] = _own_list(room["list"])
    _keep_turns_unshared(room["setup"]["settings"])
    if room["round"]:
        _keep_turns_unshared(room["round"]["settings"])
    for recap in room["history"]:
        if scapegoat := recap.pop("scapegoat", None):
            recap["accused"] = [scapegoat]
    if room["phase"] == "final":
        room["finalists"] = [{k: p[k] for k in ("id", "name", "look")} for p in room["players"]]
    _note_moved_seats(room)
    return room


def _note_moved_seats(room: Stored) -> None:
    """Format 2's moves were final, so no phone gains the right to take a seat back."""
    for player in (*room["players"], *room.get("away", ())):
        if player.pop("former_devices", None):
            player["was_taken"] = True
    if room["phase"] == "result":
        dealt_in = room["round"].get("witnesses", ())
        room["round"]["moved"] = [p["id"] for p in room["players"] if p["device"] not in dealt_in]


def migrate_group(stored: Stored) -> Stored:
    """A group has the fields `group` and `list`, which holds its own words."""
    _keep_turns_unshared(stored["group"]["settings"])
    return stored


def migrate_setup(setup: Stored) -> Stored:
    """A set-up has the fields `settings`, `words`, `word_count` and `size`."""
    _keep_turns_unshared(setup["settings"])
    return setup


def _own_list(old: Stored) -> Stored:
    """Its words and its text stay. How the text was read becomes the host's choices."""
    source = old.get("source", "")
    chosen: Stored = {}
    if sheets := re.findall(r"(?m)^=== (.{1,100}) ===$", source):
        chosen["sheets"] = sheets
    if old.get("by_cells"):
        chosen["columns"] = "cells"
    elif old.get("roles_chosen"):
        chosen["columns"] = [column["role"] for column in old["columns"]]
    # The other notes are about rows and columns, which the sheet shows when it next reads the text.
    kept = ("box_and_file", "hints_on", "set_classic")
    notes = [{"kind": note["kind"]} for note in old.get("notes", ()) if note["kind"] in kept]
    return {"words": old.get("words", []), "source": source, "chosen": chosen, "notes": notes}


def _keep_turns_unshared(settings: Stored) -> None:
    """A default is not stored, and this one was off."""
    settings.setdefault("share_turns", False)
