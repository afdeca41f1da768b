"""Safari's engine, as WebKitGTK under a virtual screen. It is not an iPhone."""

import os
import subprocess
from contextlib import ExitStack, closing

import pytest

from tests.support.processes import program
from tests.support.webkit import WebKitPhone
from tests.support.wifi import WiFi


@pytest.fixture(scope="module")
def display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "800x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        yield ":" + screen.stdout.readline().decode().strip()
        screen.terminate()


@pytest.fixture
def webkit(display, tmp_path):
    """Opens a phone on a site. A script error or a CSP violation that it saw fails the test."""
    env = {
        **os.environ,
        "DISPLAY": display,
        "HOME": str(tmp_path),
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # there is no GPU
    }
    with ExitStack() as stack:
        phones = []

        def new(site, name):
            phones.append(stack.enter_context(closing(WebKitPhone(site, name, env))))
            return phones[-1]

        yield new
        assert not [fault for phone in phones for fault in phone.faults()]


@pytest.fixture
def wifi(game):
    with closing(WiFi(game)) as relay:
        yield relay
