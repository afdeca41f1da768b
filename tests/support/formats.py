"""The fixtures of the stored formats. `python -m tests.support.formats` rewrites the latest's."""

import json
import shutil
from pathlib import Path

import msgspec

from app import Config, create_app
from app.game.rules.room import Room
from app.game.store import records, setup_scripts
from app.game.store.migrations import FORMAT
from app.game.store.room_store import key
from app.game.store.setups import Setups
from app.game.words.word import own_word
from app.groups.rules.state import Group
from tests.support.classes import Class
from tests.support.scenario import Scenario
from tests.support.scenes import scenes
from tests.support.stored import device_of, store_of, token_of, with_real_devices

FORMATS = Path(__file__).parents[1] / "game/store/formats"
_SCENES = (
    "lobby", "requests", "saved", "meaning", "clues", "left", "taken", "vote", "pointing",
    "run-off", "verdict", "guess", "result", "retold", "similar-result", "final", "gallery",
    "answers", "authors", "struck",
)  # fmt: skip


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def holds(new, old):
    """Whether all of `old` is in `new`, which may have fields besides."""
    if isinstance(old, dict):
        return all(name in new and holds(new[name], value) for name, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def shape_of(stored):
    """Lists each stored field, with its values and its default."""
    schemas = msgspec.json.schema(stored)["$defs"]
    return "".join(
        f"{name}.{field} {json.dumps(schema, sort_keys=True)}\n"
        for name in sorted(schemas)
        for field, schema in sorted(schemas[name]["properties"].items())
    )


def _write(path, fields):
    lines = (
        f' "{name}": {json.dumps(fields[name], ensure_ascii=False)}' for name in sorted(fields)
    )
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def _write_rooms(folder):
    for title, scenario, _ in scenes():
        if title in _SCENES:
            room = with_real_devices(scenario.room)
            fields = {k: json.loads(v) for k, v in records.changed_fields(None, room).items()}
            name = title if title == room.phase else f"{room.phase}-{title}"
            stamp = {"format": FORMAT, "version": scenario.world.now}
            _write(folder / f"{name}.json", fields | stamp)


def _play_in_a_group(app, setup_id):
    """After two mixes the group is paused, with a claim and a name that wait for the leader."""
    group = Class(app, 8, setup=setup_id)
    for _ in range(2):
        for table in group.split():
            table.play_a_round()
    group.arrive("Tom")
    group.stranger().ask("claim", target=group.ids["Pupil 1"])
    group.tap("pause")
    return group


def _write_setup_and_group(folder):
    app = create_app(Config(rate_limits=False))
    backend = store_of(app).backend

    def stored(name):
        return {k.decode(): json.loads(v) for k, v in backend.client.hgetall(name).items()}

    words = own_word("Faro", "Costa", meaning="Torre con luz"), "Nube", "coche / auto"
    setup = Scenario(rounds=3).upload(*words).room.setup
    setup_id = Setups(backend, 10**9).add(setup, "Unidad 3", "maya", once="")
    _write(folder / "setups/everything.json", stored(setup_scripts.key(setup_id)))
    group = _play_in_a_group(app, setup_id)
    codes = [name.decode()[-7:-1] for name in backend.client.keys(key("*"))]
    text = json.dumps({code: stored(key(code)) for code in codes})
    for name, phone in {"Leader": group.leader, "Ana": group.pupils[0]}.items():
        text = text.replace(device_of(phone.http.cookies["device"]), device_of(token_of(name)))
    _write(folder / "groups/ZXBFFC.json", json.loads(text.replace(group.code, "ZXBFFC")))


if __name__ == "__main__":
    latest = FORMATS / str(FORMAT)
    shutil.rmtree(latest, ignore_errors=True)
    for part in ("groups", "setups"):
        (latest / part).mkdir(parents=True)
    (latest / "shape.txt").write_text(shape_of(Room))
    (latest / "groups/shape.txt").write_text(shape_of(Group))
    _write_rooms(latest)
    _write_setup_and_group(latest)
