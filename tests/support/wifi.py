"""The network between one phone and the game: a relay on loopback that can fail as real ones do."""

import socket
import threading
from contextlib import suppress


class WiFi:
    def __init__(self, game):
        self.holds_streams = False  # as a buffering proxy does
        self.streams = []  # those that the page has open
        self.streams_opened = 0
        self._stalled = set()
        self._game = ("127.0.0.1", game.port)
        self._door = socket.create_server(("127.0.0.1", 0))
        self._lines = []
        self.url = f"http://127.0.0.1:{self._door.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def stall(self):
        """The open streams go silent without closing, as under a locked screen."""
        self._stalled.update(self.streams)

    def close(self):
        for line in (self._door, *self._lines):
            _hang_up(line)
            line.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                self._lines.append(phone := self._door.accept()[0])
                self._lines.append(server := socket.create_connection(self._game))
                for way in (self._up, self._down):
                    threading.Thread(target=way, args=(phone, server), daemon=True).start()

    def _up(self, phone, server):
        with suppress(OSError):
            while data := phone.recv(65536):
                if b"/events" in data.partition(b"\r\n")[0]:
                    if self.holds_streams:
                        self._stalled.add(phone)
                    self.streams.append(phone)
                    self.streams_opened += 1
                server.sendall(data)
        while phone in self.streams:
            self.streams.remove(phone)
        _hang_up(server)

    def _down(self, phone, server):
        with suppress(OSError):
            while data := server.recv(65536):
                if phone not in self._stalled:
                    phone.sendall(data)
        if phone not in self._stalled:
            _hang_up(phone)


def _hang_up(line):
    with suppress(OSError):
        line.shutdown(socket.SHUT_RDWR)
