"""--share: a public address from cloudflared. The game never calls that address itself."""

import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from app.command.child import PACKAGE_PARENT
from app.command.output import say
from app.config import Config, ConfigError, variable
from app.terminal import _

_INSTALL = {
    "win32": "winget install --id Cloudflare.cloudflared",
    "darwin": "brew install cloudflared",
}
_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"
if sys.platform == "win32":
    _NO_CTRL_C = subprocess.CREATE_NEW_PROCESS_GROUP
else:
    _NO_CTRL_C = 0


class Tunnel:
    """Any worker can ask it, as the address is in a file."""

    def __init__(self, address_file: Path) -> None:
        self._file = address_file
        self._address = ""

    def address(self) -> str:
        """Empty while the tunnel is down."""
        with suppress(OSError):
            address, is_whole, _rest = self._file.read_text().partition("\n")
            if is_whole:
                self._address = address
        return self._address

    @contextmanager
    def opened(self, program: str, target: str) -> Iterator[None]:
        say(_("Asking cloudflared for a public address..."))
        with subprocess.Popen(
            [sys.executable, "-m", "app.command.cloudflared", program, target, self._file],
            cwd=PACKAGE_PARENT,
            bufsize=0,
            stdin=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
            creationflags=_NO_CTRL_C,
        ) as keeper:
            assert keeper.stdin and keeper.stderr
            try:
                while not self.address():
                    if keeper.poll() is not None:
                        raise _not_opened(keeper.stderr.read().decode())
                    time.sleep(0.05)
                yield
            finally:
                with suppress(OSError):
                    keeper.stdin.write(b"\n")  # a worker that lingers would keep its input open


def find_program(config: Config) -> str:
    for setting in ("public_url", "trusted_proxies"):
        if getattr(config, setting):
            clash = _("--share sets the address itself: unset %(name)s", name=variable(setting))
            raise ConfigError(clash)
    if program := shutil.which("cloudflared"):
        return str(Path(program).absolute())
    how = _("get the package for your system from %(page)s", page=_DOWNLOADS)
    if command := _INSTALL.get(sys.platform):
        how = _("run '%(command)s' and open a new terminal", command=command)
    raise ConfigError(_("--share needs cloudflared, which is not installed: %(how)s", how=how))


def _not_opened(last_words: str) -> ConfigError:
    return ConfigError(
        _(
            "cloudflared opened no tunnel. Check the internet connection, or start without "
            "--share. It said: %(words)s",
            words=last_words,
        )
    )
