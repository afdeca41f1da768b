"""A built-in pack lists concepts by id. A language's words for them are read when first needed."""

import csv
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from app.game.words.word import Word
from app.languages import FOLDER, LANGUAGES, SOURCE

CONCEPTS = Path(__file__).parent / "concepts"


class Concept(NamedTuple):
    id: str
    family: str  # empty if no other concept is near enough to be its similar word
    drawable: str = ""  # "yes" if a twelve-year-old could draw it in a dozen lines
    emoji: str = ""
    part: str = ""  # those that share one are also a pack of their own


@dataclass(frozen=True, eq=False)
class BuiltInPack:
    id: str
    icon: str
    default: bool
    concepts: tuple[Concept, ...]
    _words: dict[str, dict[str, Word]] = field(default_factory=dict, repr=False)

    @cached_property
    def has_pictures(self) -> bool:
        return any(concept.emoji for concept in self.concepts)

    def title(self, language: str) -> str:
        return LANGUAGES[language].packs.get(self.id) or LANGUAGES[SOURCE].packs[self.id]

    def words(self, language: str) -> Mapping[str, Word]:
        if language not in self._words:
            said = _vocabulary(language)
            self._words[language] = {
                concept.id: said[concept.id].but(
                    pack=self.id,
                    family=concept.family or concept.id,  # a family of one is never paired
                    emoji=concept.emoji,
                    drawable=concept.drawable == "yes",
                )
                for concept in self.concepts
                if concept.id in said
            }
        return self._words[language]


def built_in_packs() -> Iterator[BuiltInPack]:
    for path in CONCEPTS.glob("[!.]*.csv"):
        lines = path.read_text(encoding="utf-8").splitlines()
        about = dict(line[1:].split(",") for line in lines if line.startswith("#"))
        rows = csv.DictReader(line for line in lines if not line.startswith("#"))
        concepts = tuple(Concept(**row) for row in rows)
        yield BuiltInPack(path.stem, about["icon"], about["default"] == "yes", concepts)
        parts = defaultdict(list)
        for concept in concepts:
            if concept.part:
                parts[concept.part].append(concept)
        for part, within in parts.items():
            yield BuiltInPack(f"{path.stem}-{part}", about["icon"], False, tuple(within))


@cache
def _vocabulary(language: str) -> dict[str, Word]:
    """Without the concepts that the language leaves out: those with no row, or with no word."""
    regions = LANGUAGES[language].regions
    with (FOLDER / language / "words.csv").open(encoding="utf-8-sig", newline="") as file:
        return {
            row["id"]: Word(
                key=row["id"],
                text=row["word"],
                language=language,
                forms={region: row[region] for region in regions if row.get(region)},
                aliases=tuple(filter(None, row.get("aliases", "").split("|"))),
                hint=row.get("hint", ""),
                is_hard=row.get("hard") == "yes",
            )
            for row in csv.DictReader(file, restval="")
            if row["word"]
        }
