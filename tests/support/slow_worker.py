"""A worker so busy that its last callers wait longer than Redis is given to answer."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest.mock import patch

from redis import Connection

from app.game.store.backends import TIMEOUT_SECONDS
from app.game.store.urls import connect

_ECHO = "return tonumber(ARGV[1])"


def replies_to_a_crowd(url, callers):
    send = Connection.send_command

    def dawdling(connection, *command, **options):
        if command[0] in ("EVAL", "EVALSHA"):
            time.sleep(TIMEOUT_SECONDS * 0.6)
        return send(connection, *command, **options)

    with (
        patch.object(Connection, "send_command", dawdling),
        closing(connect(url)) as backend,
        ThreadPoolExecutor(callers) as crowd,
    ):
        backend.count("k")  # connects, which is done once
        return list(crowd.map(lambda number: backend.run(_ECHO, ["k"], number), range(callers)))
