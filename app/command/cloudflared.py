"""This keeps a quick tunnel open, and its address in a file, until its own input ends.

It is a process apart so that the tunnel closes however the command ends: one that was left behind
would make public whatever took the port next.
"""

import os
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from app.command import banner

_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?=\s)")
_CONNECTED = "Registered tunnel connection"
_REVOKED = "Tunnel not found"  # as after a long sleep; it would go on trying for ever
_OPEN_SECONDS = 45
_LONGEST_PAUSE = 60
# A new address reaches DNS up to 6 s late. Nothing may look it up sooner, even to check: a
# router can remember "no such host" for half an hour.
_DNS_SECONDS = 8


class Keeper:
    def __init__(self, program: str, target: str, address_file: Path) -> None:
        self._settings = address_file.with_name("cloudflared.yml")
        self._address_file = address_file
        # Over TCP, as many networks drop the UDP that it would try first.
        self._command = [program, "tunnel", "--config", str(self._settings), "--protocol", "http2"]
        self._command += ["--url", target]
        self._child: subprocess.Popen[str] | None = None
        self._starting = threading.Lock()

    def keep(self) -> str:
        """Returns, with cloudflared's last words, only if the first tunnel does not open."""
        opened, last_words = self._run(is_first=True)
        if not opened:
            return last_words
        pause = 1
        while True:
            time.sleep(pause)
            pause = 1 if self._run()[0] else min(2 * pause, _LONGEST_PAUSE)

    def stop(self) -> None:
        """Ends this process too."""
        self._starting.acquire()
        if self._child:
            self._child.kill()  # asked politely, it waits for half a minute
            self._child.wait()
        self._publish("")
        os._exit(0)

    def _run(self, is_first: bool = False) -> tuple[bool, str]:
        try:
            child = self._start()
        except OSError as error:
            return False, str(error)
        timeout = threading.Timer(_OPEN_SECONDS, child.kill)
        timeout.start()
        address, opened, last_words = "", False, ""
        with child:
            for line in child.stdout or ():
                last_words = line.strip() or last_words
                if not address and (found := _ADDRESS.search(line)):
                    address = found[0]
                elif address and not opened and _CONNECTED in line:
                    timeout.cancel()
                    time.sleep(_DNS_SECONDS)
                    opened = True
                    self._publish(address)
                    if not is_first:
                        banner.show_tunnel_change(address)
                elif opened and _REVOKED in line:
                    child.kill()
        timeout.cancel()
        self._publish("")
        if opened and not self._starting.locked():
            banner.show_tunnel_change("")
        return opened, last_words

    def _start(self) -> subprocess.Popen[str]:
        # The operator's own settings could name another tunnel, or other things to publish.
        env = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
        self._settings.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._settings.write_text("no-autoupdate: true\n")
        with self._starting:
            self._child = subprocess.Popen(
                self._command,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,  # never shown: its errors quote rooms' addresses
                encoding="utf-8",
                errors="replace",
            )
        return self._child

    def _publish(self, address: str) -> None:
        with suppress(FileNotFoundError):  # a cleaned folder, which the next start makes again
            self._address_file.write_text(address + "\n")


def _stop_at_end_of_input(keeper: Keeper) -> None:
    os.read(0, 1)
    keeper.stop()


if __name__ == "__main__":
    keeper = Keeper(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
    signal.signal(signal.SIGTERM, lambda *_: threading.Thread(target=keeper.stop).start())
    threading.Thread(target=_stop_at_end_of_input, args=[keeper], daemon=True).start()
    sys.stderr.buffer.write(keeper.keep()[-500:].encode())
