"""One connection for all of a worker's scripts, sent in batches.

Whoever gets the turn sends everything that is waiting, so a busy worker makes fewer round trips
and nobody starves. redis-py's client and pool cost more than a round trip itself.
"""

import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Lock
from typing import Any

from hiredis import pack_command
from redis import ConnectionError, ResponseError

_FRESH_SECONDS = 0.25

Command = tuple[Any, ...]


class _Call:
    __slots__ = ("command", "is_answered", "nudge", "reply")

    def __init__(self, command: Command) -> None:
        self.command = command
        self.reply: Any = None
        self.is_answered = False
        self.nudge: SimpleQueue[None] | None = None  # made only for one that has to wait

    def answer(self, reply: Any) -> None:
        self.reply, self.is_answered = reply, True
        if self.nudge is not None:
            self.nudge.put(None)


class Pipeline:
    def __init__(self, connection: Any) -> None:
        self._connection = connection
        self._mutex = Lock()  # never held while waiting
        self._waiting: list[_Call] = []
        self._is_busy = False
        self._used_at = 0.0

    def ask(self, command: Command) -> Any:
        call = _Call(command)
        with self._mutex:
            self._waiting.append(call)
        while not call.is_answered:
            if batch := self._take_turn(call):
                self._send(batch)
            elif call.nudge is not None and not call.is_answered:
                with suppress(Empty):
                    call.nudge.get(timeout=1)  # in case the one nudged before it was killed
        if isinstance(call.reply, Exception):
            raise call.reply
        return call.reply

    def _take_turn(self, call: _Call) -> list[_Call]:
        with self._mutex:
            if self._is_busy:
                call.nudge = call.nudge or SimpleQueue()
                return []
            batch, self._waiting = self._waiting, []
            self._is_busy = bool(batch)
            return batch

    def _send(self, batch: list[_Call]) -> None:
        connection = self._connection
        try:
            self._connect()
            packed = b"".join([pack_command(call.command) for call in batch])
            connection.send_packed_command([packed], check_health=False)
            for call in batch:
                try:
                    call.answer(connection.read_response())
                except ResponseError as error:  # this command's alone
                    call.answer(error)
            self._used_at = time.monotonic()
        except BaseException as error:
            connection.disconnect()
            was_killed = not isinstance(error, Exception)
            for call in batch:
                if not call.is_answered:
                    call.answer(ConnectionError("interrupted") if was_killed else error)
            if was_killed:
                raise
        finally:
            with self._mutex:
                self._is_busy = False
                if self._waiting and (nudge := self._waiting[0].nudge):
                    nudge.put(None)

    def _connect(self) -> None:
        connection = self._connection
        # Only after a pause is it worth asking whether Redis has hung up meanwhile.
        if connection.is_connected and time.monotonic() - self._used_at > _FRESH_SECONDS:
            with suppress(ConnectionError):
                if not connection.can_read():
                    return
            connection.disconnect()
        if not connection.is_connected:
            connection.connect()

    def close(self) -> None:
        self._connection.disconnect()
