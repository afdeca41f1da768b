"""Set-ups are saved, edited, listed and deleted here."""

import secrets
from base64 import b32encode
from contextlib import suppress
from hashlib import sha256
from typing import Any, NamedTuple

from msgspec import json

from app.game.rules.own_list import OwnList
from app.game.rules.refusals import Refusal, RoomRefusal, require
from app.game.rules.saved_setup import SavedSetup
from app.game.rules.settings import Settings
from app.game.rules.setup import Setup
from app.game.store import setup_scripts as scripts
from app.game.store.backends import Backend
from app.game.store.migrations import FORMAT
from app.game.store.records import Fields, by_name, flat, reading
from app.game.words.word import Word

LIFETIME_MS = 400 * 24 * 60 * 60 * 1000
MAX_OWNED = 500  # by one device, as one script lists them all
_OVERHEAD = 800  # bytes that Redis spends on the hash, its title, its ledger entry and its keyring
_LISTED_FIELDS = ("format", "settings", "word_count", "title", "version", "key")


class Cover(NamedTuple):
    """A cover is what anyone with the link is shown."""

    settings: Settings
    word_count: int  # of the own words in play
    title: str = ""
    version: int = 0


class Listed(NamedTuple):
    id: str
    cover: Cover
    used_at: int  # Unix time, in ms
    key: str


def size_of(setup: Setup) -> int:
    return _OVERHEAD + len(json.encode(setup))


class Setups:
    """Opening a set-up or writing it counts as using it, and renews its lifetime."""

    def __init__(self, backend: Backend, most_bytes: int) -> None:
        self._backend = backend
        self._most_bytes = most_bytes

    def add(self, setup: Setup, title: str, owner: str, once: str) -> str:
        """Returns the new set-up's id. The same `once` gives the same one, until that is edited."""
        self._require_space_on_keyring(owner)
        setup_id = _id_from(f"{owner} {once}")
        new = SavedSetup(setup_id, title, setup, key=secrets.token_urlsafe(16))
        while (found := self._write(new)) not in (b"saved", b"1"):
            new = new.but(id=_id_from(f"{owner} {new.id}"))
        self._add_key(owner, new if found == b"saved" else self.open(new.id))
        return new.id

    def replace(self, edited: SavedSetup) -> SavedSetup:
        """Refuses if the stored set-up is no longer the version that was edited."""
        require(self._write(edited) == b"saved", RoomRefusal.SETUP_CHANGED)
        return edited.but(version=edited.version + 1)

    def delete(self, saved: SavedSetup) -> None:
        require(self._run(scripts.DELETE, saved.id, saved.version), RoomRefusal.SETUP_CHANGED)

    def open(self, setup_id: str) -> SavedSetup:
        with reading("setup", self._fields(setup_id)) as fields:
            cover, key = _cover(fields), json.decode(fields["key"], type=str)
            words = json.decode(fields["words"], type=tuple[Word, ...])
            own_list = json.decode(fields["list"], type=OwnList).but(words=words)
            setup = Setup(cover.settings, own_list)
            return SavedSetup(setup_id, cover.title, setup, key, cover.version)

    def load(self, setup_id: str) -> Setup:
        """Returns what the link gives to a new room."""
        return self.open(setup_id).setup.shared

    def cover(self, setup_id: str) -> Cover:
        with reading("setup", self._fields(setup_id)) as fields:
            return _cover(fields)

    def peek(self, *setup_ids: str) -> dict[str, Listed | None]:
        """Uses none of them. One that is gone is left out, and one that cannot be read is None."""
        keys = [scripts.key(setup_id) for setup_id in setup_ids]
        replies = self._backend.run(scripts.PEEK, keys, *_LISTED_FIELDS) if keys else []
        found: dict[str, Listed | None] = {}
        for setup_id, (expires_at, values) in zip(setup_ids, replies, strict=True):
            if stored := {name: v for name, v in zip(_LISTED_FIELDS, values, strict=True) if v}:
                found[setup_id] = None
                with suppress(Refusal), reading("setup", stored) as fields:
                    used_at, key = expires_at - LIFETIME_MS, json.decode(fields["key"], type=str)
                    found[setup_id] = Listed(setup_id, _cover(fields), used_at, key)
        return found

    def owned_by(self, device: str) -> list[Listed]:
        """Returns the last used first, and takes those that are gone off the keyring."""
        keys = self._keys_of(device)
        found = self.peek(*keys)
        if gone := keys.keys() - found.keys():
            self._backend.run(scripts.DROP_KEYS, [scripts.keyring(device)], *gone)
        owned = (each for each in found.values() if each and each.key.encode() == keys[each.id])
        return sorted(owned, key=lambda listed: -listed.used_at)

    def is_owner(self, device: str, saved: SavedSetup) -> bool:
        return self._keys_of(device).get(saved.id) == saved.key.encode()

    def add_owner(self, device: str, saved: SavedSetup) -> None:
        self._require_space_on_keyring(device)
        self._add_key(device, saved)

    def _require_space_on_keyring(self, device: str) -> None:
        require(len(self.owned_by(device)) < MAX_OWNED, RoomRefusal.TOO_MANY_OWNED, most=MAX_OWNED)

    def _keys_of(self, device: str) -> Fields:
        reply = self._backend.run(scripts.READ_KEYRING, [scripts.keyring(device)], LIFETIME_MS)
        return by_name(reply[::2], reply[1::2])

    def _add_key(self, device: str, saved: SavedSetup) -> None:
        ring = scripts.keyring(device)
        self._backend.run(scripts.ADD_KEY, [ring], LIFETIME_MS, saved.id, saved.key)

    def _write(self, saved: SavedSetup) -> bytes:
        setup = saved.setup
        values = {
            "format": FORMAT,
            "version": saved.version + 1,
            "title": saved.title,
            "key": saved.key,
            "settings": setup.settings,
            "word_count": setup.own_rows_in_play,
            "words": setup.own_list.words,
            "list": setup.own_list.but(words=()),
        }
        fields = flat({name: json.encode(value) for name, value in values.items()})
        reply: bytes = self._run(
            scripts.WRITE, saved.id, saved.version, size_of(setup), self._most_bytes, *fields
        )
        require(reply != b"full", RoomRefusal.SETUPS_FULL)
        return reply

    def _fields(self, setup_id: str) -> Fields:
        require(setup_id.isalnum() and len(setup_id) < 40, RoomRefusal.NO_SETUP)
        reply = self._run(scripts.LOAD, setup_id)
        require(reply, RoomRefusal.NO_SETUP)
        return by_name(reply[::2], reply[1::2])

    def _run(self, script: str, setup_id: str, *args: str | bytes | int) -> Any:
        keys = [scripts.key(setup_id), scripts.LEDGER, scripts.TOTAL]
        return self._backend.run(script, keys, setup_id, LIFETIME_MS, *args)


def _id_from(secret: str) -> str:
    """An id is as hard to guess as the device's token."""
    return b32encode(sha256(secret.encode()).digest()[:15]).decode().lower()


def _cover(fields: Fields) -> Cover:
    settings = json.decode(fields["settings"], type=Settings)
    title = json.decode(fields["title"], type=str)
    return Cover(settings, int(fields["word_count"]), title, int(fields["version"]))
