"""With no Redis, the same scripts run on fakeredis, inside this process."""

import time
from typing import Any

from fakeredis import FakeRedis, FakeServer

from app.game.store.backends import REPLIES, Backend

TIDY_SECONDS = 60


class InMemory(Backend):
    def __init__(self) -> None:
        client = FakeRedis(server=FakeServer(), single_connection_client=True, **REPLIES)
        super().__init__(client, subscriber_client=client)
        self._tidied_at = time.monotonic()

    def run(self, script: str, keys: list[str], *args: str | bytes | int) -> Any:
        if time.monotonic() - self._tidied_at >= TIDY_SECONDS:
            self._tidied_at = time.monotonic()
            self.client.dbsize()  # fakeredis frees expired keys only when it has to count them
        return super().run(script, keys, *args)
