"""Work that needs redis-py runs in a child, as gevent must patch a server before that loads."""

import os
import subprocess
import sys
from pathlib import Path

from app.config import ConfigError
from app.terminal import _

PACKAGE_PARENT = Path(__file__).parents[2]  # the current folder may hold some other `app`


def run_in_child(module: str, **env: str) -> None:
    """The last line that a failed child wrote becomes the command's error."""
    child = subprocess.run(
        [sys.executable, "-m", module],
        cwd=PACKAGE_PARENT,
        env={**os.environ, **env},
        stderr=subprocess.PIPE,
        text=True,
    )
    if child.returncode:
        raise ConfigError(child.stderr.strip().rpartition("\n")[2] or _("cannot use Redis"))
