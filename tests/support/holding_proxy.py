"""A proxy on loopback that passes a response on only once it has ended, as a quick tunnel does."""

import socket
import threading
from contextlib import suppress


class HoldingProxy:
    def __init__(self, port: int) -> None:
        self.in_flight: list[str] = []  # the paths of the requests that are not answered yet
        self.asked: list[str] = []
        self._game = ("127.0.0.1", port)
        self._door = socket.create_server(("127.0.0.1", 0))
        self._lines: list[socket.socket] = []
        self.url = f"http://127.0.0.1:{self._door.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def held(self, part: str) -> int:
        return sum(part in path for path in self.in_flight)

    def close(self) -> None:
        for line in (self._door, *self._lines):
            _hang_up(line)
            line.close()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                self._lines.append(phone := self._door.accept()[0])
                threading.Thread(target=self._relay, args=(phone,), daemon=True).start()

    def _relay(self, phone: socket.socket) -> None:
        with suppress(OSError), phone:
            if not (start := phone.recv(65536)):
                return
            first_line, rest = start.split(b"\r\n", 1)
            path = first_line.split()[1].decode()
            with socket.create_connection(self._game) as server:
                server.sendall(first_line + b"\r\n" + rest.replace(b": keep-alive", b": close", 1))
                self.asked.append(path)
                self.in_flight.append(path)
                threading.Thread(target=_send_up, args=(phone, server), daemon=True).start()
                try:
                    whole = b"".join(iter(lambda: server.recv(65536), b""))
                finally:
                    self.in_flight.remove(path)
            phone.sendall(whole)
            _hang_up(phone)


def _send_up(phone: socket.socket, server: socket.socket) -> None:
    with suppress(OSError):
        while data := phone.recv(65536):
            server.sendall(data)
    _hang_up(server)


def _hang_up(line: socket.socket) -> None:
    with suppress(OSError):
        line.shutdown(socket.SHUT_RDWR)
