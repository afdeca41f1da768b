import re
import socket

import pytest

from tests.support.phones import Phone
from tests.support.processes import Game

pytestmark = pytest.mark.slow

CHANGES = 600


def stalled(game, phone):
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    connection.settimeout(30)
    connection.connect(("127.0.0.1", game.port))
    cookie = f"Cookie: device={phone.http.cookies['device']}"
    connection.sendall(f"GET /r/{phone.code}/events HTTP/1.0\r\n{cookie}\r\n\r\n".encode())
    return connection


def test_a_stream_that_stops_reading_holds_bounded_memory_and_delays_nobody(tmp_path, redis, store):
    with Game(tmp_path, workers=1, REDIS_URL=redis.url) as game:
        maya, (worker,) = Phone(game.url, "Maya").create(), game.workers
        # A long list makes each of the host's screens big, so the kernel's buffers soon fill.
        maya.tap("words", text="\n".join(f"Una palabra bastante larga {n}" for n in range(500)))
        room = store.load(maya.code).room

        with stalled(game, maya) as connection, maya.listen() as reading:
            size = len(reading.until("room"))

            def change_often(room):
                # Among few screens, or the fragment cache would grow too.
                for _ in range(CHANGES):
                    room = store.save(room, room.but(deal=1 - room.deal)).room
                    assert f'data-version="{room.version}"' in reading.until("room")
                return room

            room = change_often(room)
            before = worker.memory_info().rss
            room = change_often(room)
            assert worker.memory_info().rss - before < CHANGES * size / 4

            room = store.save(room, room.but(deal=2)).room
            backlog, latest = bytearray(), f'data-version="{room.version}"'.encode()
            while latest not in backlog[-200_000:]:
                more = connection.recv(65536)
                assert more and backlog.count(b"event:tick") < 20
                backlog += more
    assert len(re.findall(rb"event: ?room", backlog)) < CHANGES
