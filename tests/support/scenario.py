"""A room that plays the pure rules on fake time, with seeded dice and a few small packs.

    scenario = Scenario("Maya", "Leo", "Sara", "Alex", guess=False)
    scenario.deal("Faro", impostor="Alex").to_vote()
    scenario.vote(Maya="Alex", Leo="Alex", Sara="Alex", Alex="Maya")
    assert scenario.winner == "group"

People are known by name. Each has a phone of their own, except guests.
"""

from contextlib import contextmanager
from random import Random

import pytest
from msgspec.structs import asdict, replace

from app.game.deadlines import settle
from app.game.rules.actions import ACTIONS, apply
from app.game.rules.move import Move, World
from app.game.rules.own_list import OwnList
from app.game.rules.phases import awaited
from app.game.rules.refusals import Refusal
from app.game.rules.round.state import Part
from app.game.rules.seats.choosing import setup_digest
from app.game.rules.seats.games import open_room
from app.game.rules.setup import Setup
from app.game.words.packs.listed import ListedPack
from app.game.words.questions import pairs_in
from app.game.words.text import fold
from app.game.words.word import Word, own_word

NAMES = (
    "Maya", "Leo", "Sara", "Alex", "Nora", "Hugo", "Inés", "Omar", "Vera", "Teo", "Zoe", "Bruno",
)  # fmt: skip
FOUR, FIVE, SEVEN = NAMES[:4], NAMES[:5], NAMES[:7]
START = 1_800_000_000_000


def pack_of(name, titles, *rows, default=True):
    """A row has a Spanish word, its family, its two hints, its other forms and its aliases."""
    spanish, english = {}, {}
    for text, family, (pista, hint), forms, aliases in rows:
        regions = {tag: form for tag, form in forms.items() if tag != "en"}
        es = Word(fold(text), text, name, "es", regions, aliases, pista, family=family)
        en = es.but(text=forms.get("en", text), language="en", forms={}, hint=hint)
        spanish[es.key], english[es.key] = es.but(translations=(en,)), en.but(translations=(es,))
    titles = dict(zip(("es", "en"), titles, strict=False))
    return ListedPack(name, titles, {"es": spanish, "en": english}, default=default)


_POPCORN = {"es-AR": "Pochoclo", "en": "Popcorn"}
_PEACH = {"es-MX": "Durazno", "es-AR": "Durazno", "en": "Peach"}
PACKS = {
    pack.id: pack
    for pack in (
        pack_of(
            "places",
            ("Lugares", "Places"),
            ("Faro", "coast", ("Destello", "Gleam"), {"en": "Lighthouse"}, ()),
            ("Muelle", "coast", ("Amarre", "Mooring"), {"en": "Wharf"}, ("Embarcadero",)),
            ("Castillo", "grand", ("Asedio", "Siege"), {"en": "Castle"}, ()),
            ("Palacio", "grand", ("Realeza", "Royalty"), {"en": "Palace"}, ()),
        ),
        pack_of(
            "food",
            ("Comida", "Food"),
            ("Palomitas", "snack", ("Butaca", "Matinee"), _POPCORN, ("Pororó",)),
            ("Pistacho", "snack", ("Cáscara", "Husk"), {"en": "Pistachio"}, ()),
            ("Melocotón", "fruit", ("Pelusa", "Fuzz"), _PEACH, ()),
            ("Frambuesa", "fruit", ("Zarza", "Bramble"), {"en": "Raspberry"}, ()),
        ),
        pack_of(
            "films",
            ("Películas", "Films"),
            ("El Rey León", "cartoon", ("Sabana", "Savanna"), {"en": "The Lion King"}, ()),
            ("Titanic", "disaster", ("Témpano", "Floe"), {}, ()),
            default=False,
        ),
    )
}
WORDS = {word.text: word for pack in PACKS.values() for word in pack.words("es").values()}


@contextmanager
def refused(why):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.why is why, f"refused with {caught.value.why.name}, not {why.name}"


def phone(name):
    return f"phone-of-{name}"


def with_impostors(room, ids):
    """The same deal, with the impostors' parts given to these players."""
    odd = [part for part in room.current.parts if part.role == "impostor"]
    given = {player: odd[min(i, len(odd) - 1)] for i, player in enumerate(ids)}
    return room.with_round(
        parts=tuple(given.get(f.id, Part(f)).but(face=f) for f in room.current.faces)
    )


def reading_of(round_):
    """Returns the action that says that a card has been read, and its fields."""
    if round_.settings.clues != "answers":
        return "confirm", {}
    return "answer", {"text": min(round_.cast) if round_.word.family == "player" else "7"}


class Scenario:
    """The first name creates the room. Keywords other than these are settings."""

    def __init__(self, *names, seed=0, packs=PACKS, **settings):
        creator, *others = names or FOUR
        self.world = World(START, Random(seed), packs)
        self.room = open_room("BCDFGH", creator, phone(creator), Setup.default("es-ES", packs))
        self.ids = {creator: self.room.host}  # kept after people leave
        self.devices = {}  # of those who are not on their own phone
        self.address = ""  # the game's own
        self.join(*others)
        self.room = self.room.but(notices=())  # a test starts once they have all arrived
        if settings:
            self.set(**settings)

    def move(self, name, action, /, *, words=(), dialect=None, **fields):
        """What a form would send. Seats are given by name; None leaves a field out."""
        if name in self.devices:
            fields.setdefault("seat", name)
        if ACTIONS[action].in_step:
            fields.setdefault("deal", self.room.deal)
            fields.setdefault("step", self.room.step)
        for field in fields.keys() & {"target", "seat", "carrier"}:
            if isinstance(fields[field], str):
                fields[field] = self.ids.get(fields[field], fields[field])
        typed = {
            field: [str(v) for v in (value if isinstance(value, list | tuple) else [value])]
            for field, value in fields.items()
            if value is not None
        }
        digest = setup_digest(self.room) if action == "save-setup" else ""
        own_list = OwnList(tuple(words))
        return Move(
            action, self.device(name), typed, own_list, dialect, digest[:24], digest, self.address
        )

    def send(self, move):
        self.room = apply(self.room, move, self.world)
        self.ids.update((player.name, player.id) for player in self.room.players)
        return self

    def do(self, name, action, /, **fields):
        return self.send(self.move(name, action, **fields))

    def wait(self, seconds):
        self.world = replace(self.world, now=self.world.now + round(seconds * 1000))
        self.room = settle(self.room, self.world)
        return self

    def join(self, *names):
        for name in names:
            self.do(name, "join", name=name)
        return self

    def add_guest(self, name, *, carrier=None):
        self.do(self.host, "add-guest", name=name, target=carrier)
        self.devices[name] = self.player(name).device
        return self

    def set(self, **changes):
        """Sends the whole settings form, as the host."""
        values = {**asdict(self.room.settings), **changes}
        form = {k: "on" if v is True else v for k, v in values.items() if v is not False}
        return self.do(self.host, "settings", **form)

    def upload(self, *words):
        """Each is a text, or a `Word`."""
        words = [own_word(word) if isinstance(word, str) else word for word in words]
        return self.do(self.host, "words", words=words)

    def add_words(self, **words):
        """These are everyone's words, by who writes them."""
        for name, texts in words.items():
            for text in texts:
                self.do(name, "add-word", word=text)
        return self

    def save_setup(self):
        return self.do(self.host, "save-setup")

    def everyone(self, action):
        """All those whom the room is waiting for."""
        for name in self.awaited:
            self.do(name, action)
        return self

    def deal(self, word=None, *, impostor=None, decoy=None):
        """Starts the game or the next round. What is not named is left to the dice."""
        if self.phase == "lobby":
            self.everyone("ready").do(self.host, "start")
        else:
            self.do(self.host, "next")
        return self.rig(word, impostor=impostor, decoy=decoy)

    def rig(self, word=None, *, impostor=None, decoy=None):
        """Swaps what was just dealt, leaving all else equal. `impostor` is one name or several."""
        if impostor:
            names = [impostor] if isinstance(impostor, str) else impostor
            self.room = with_impostors(self.room, [self.ids[name] for name in names])
        if word:
            dealt = [WORDS.get(word) or own_word(word)]
            if self.round.decoy:
                kin = (w for w in WORDS.values() if w.family == dealt[0].family and w.text != word)
                dealt.append(WORDS[decoy] if decoy else next(kin))
            dealt = [w.said_in(self.round.settings.words_in, PACKS) or w for w in dealt]
            if self.round.decoy:
                self.room = self.room.with_round(decoy=dealt[1])
            used = (*self.room.used[: -len(dealt)], *(w.key for w in dealt))
            self.room = self.room.but(used=used).with_round(word=dealt[0])
        return self

    def ask(self, kind, number=0, *, swapped=False):
        """Swaps the questions just dealt for a pair that takes this kind of answer."""
        pairs = [p for p in pairs_in(self.round.settings.words_in) if p[0].family == kind]
        word, decoy = pairs[number][::-1] if swapped else pairs[number]
        self.room = self.room.with_round(word=word, decoy=decoy)
        return self

    def read_card(self, name):
        action, fields = reading_of(self.round)
        return self.do(name, action, **fields)

    def to_discussion(self):
        for name in self.awaited if self.phase == "reveal" else ():
            self.read_card(name)
        if self.phase == "verdict":
            self.do(self.host, "next")
        while self.phase == "clues":
            self.everyone("pass")
        return self

    def to_vote(self):
        return self.to_discussion().do(self.host, "call-vote")

    def vote(self, **ballots):
        for voter, suspect in ballots.items():
            self.do(voter, "vote", target=suspect)
        return self

    def accuse(self, suspect):
        """Plays on until all have chosen the suspect, who votes for the longest seated other."""
        self.to_vote()
        if self.round.settings.point_to_vote:
            return self.do(self.host, "point", target=suspect)
        other = next(
            n for n in self.cast if n != suspect and self.ids[n] in self.round.poll.candidates
        )
        return self.vote(**{name: other if name == suspect else suspect for name in self.awaited})

    def device(self, name):
        return self.devices.get(name, phone(name))

    def player(self, name):
        return self.room.player(self.ids[name])

    def name_of(self, player_id):
        return next((name for name, known in self.ids.items() if known == player_id), None)

    def request(self, kind):
        """The id of the newest claim, knock or takeover."""
        return [request.id for request in self.room.petitions if request.kind == kind][-1]

    @property
    def phase(self):
        return self.room.phase

    @property
    def round(self):
        return self.room.current

    @property
    def host(self):
        return self.name_of(self.room.host)

    @property
    def names(self):
        return [player.name for player in self.room.players]

    @property
    def awaited(self):
        return [player.name for player in awaited(self.room)]

    @property
    def cast(self):
        """Those dealt in, longest seated first."""
        return [face.name for face in sorted(self.round.faces, key=lambda face: int(face.id[1:]))]

    @property
    def impostors(self):
        return [name for name in self.cast if self.ids[name] in self.round.impostors]

    @property
    def civilians(self):
        return [name for name in self.cast if name not in self.impostors]

    @property
    def out(self):
        return [name for name in self.cast if self.round.cast[self.ids[name]].out]

    @property
    def chosen(self):
        return self.name_of(self.round.poll.chosen)

    @property
    def winner(self):
        return self.round.winner if self.phase == "result" else None

    @property
    def scores(self):
        return {player.name: player.score for player in self.room.players}

    @property
    def seconds_left(self):
        return self.room.timer.remaining(self.world.now) / 1000 if self.room.timer else None
