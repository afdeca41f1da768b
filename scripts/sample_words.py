"""Draws 200 of a language's words, for a reader to translate back without seeing their source.

python -m scripts.sample_words de 1             # the words alone
python -m scripts.sample_words de 1 --sources   # then the same, with what they should mean
"""

import argparse
import csv
from pathlib import Path
from random import Random

LANGUAGES = Path(__file__).parent.parent / "app" / "languages"


def rows_of(language: str) -> dict[str, dict[str, str]]:
    with (LANGUAGES / language / "words.csv").open(encoding="utf-8", newline="") as file:
        return {row["id"]: row for row in csv.DictReader(file) if row["word"]}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("seed")
    parser.add_argument("--sources", action="store_true")
    asked = parser.parse_args()
    rows, sources = rows_of(asked.language), [rows_of("es"), rows_of("en")]
    for number, key in enumerate(Random(asked.language + asked.seed).sample(sorted(rows), 200), 1):
        meant = [source[key]["word"] for source in sources if key in source]
        shown = [*rows[key].values(), "←", *meant] if asked.sources else [rows[key]["word"]]
        print(number, *filter(None, shown), sep=" · ")
