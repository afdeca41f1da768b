"""`python -m bench.languages`: what starting costs a worker, and each language's first use."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import psutil  # type: ignore[import-untyped]
from flask import Flask

from app import create_app
from app.config import Config
from app.game.words.judge import Judge
from app.languages import LANGUAGES


@contextmanager
def measured(what: str) -> Iterator[None]:
    process = psutil.Process()
    seconds, memory = time.process_time(), process.memory_info().rss
    yield
    seconds, memory = time.process_time() - seconds, process.memory_info().rss - memory
    print(f"{what:28} {seconds * 1000:5.0f} ms of CPU {memory / 1e6:6.1f} MB")


def use(app: Flask, language: str) -> None:
    with measured(f"{language}: a first lobby"):
        headers = {"Accept-Language": language}
        app.test_client().post("/rooms", data={"name": "A"}, headers=headers, follow_redirects=True)
    with measured(f"{language}: a first guess"):
        packs = {p.id: p for p in app.extensions["impostor"].rooms.packs.values() if p.default}
        judge = Judge(packs, (), LANGUAGES[language].dialect_in(""))
        # Only a guess that is nearly right is compared with the other words.
        judge.is_right("pizzas", packs["food"].words(language)["pizza"])


if __name__ == "__main__":
    with measured("Starting"):
        game = create_app(Config(rate_limits=False))
    for code in LANGUAGES:
        use(game, code)
