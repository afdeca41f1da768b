"""One connection for all of a worker's scripts, sent in batches.

Whoever gets the turn sends everything that is waiting, so a busy worker makes fewer round trips
and nobody starves. redis-py's client and pool cost more than a round trip itself.
"""

from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Lock
from typing import Any

from hiredis import pack_command
from redis import ConnectionError, ResponseError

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

    def execute(self, *command: Any) -> Any:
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
        try:
            if self._connection.is_connected:
                # Redis may have hung up since the last batch. Sending twice is safe: a save that
                # did run fails its compare-and-set, and its move is then found to be a repeat.
                with suppress(ConnectionError):
                    self._exchange(batch)
            if unanswered := [call for call in batch if not call.is_answered]:
                self._connection.disconnect()
                self._connection.connect()
                self._exchange(unanswered)
        except BaseException as error:
            self._connection.disconnect()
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

    def _exchange(self, batch: list[_Call]) -> None:
        packed = b"".join([pack_command(call.command) for call in batch])
        self._connection.send_packed_command([packed], check_health=False)
        for call in batch:
            try:
                call.answer(self._connection.read_response())
            except ResponseError as error:  # this command's alone
                call.answer(error)

    def close(self) -> None:
        self._connection.disconnect()
