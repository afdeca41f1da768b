"""The host's laptop neither falls asleep during a game nor stops it by pausing the terminal."""

import os
import subprocess
import sys
import termios
import threading
from contextlib import contextmanager, suppress

import pytest
from jeepney import HeaderFields, MessageType, message_bus, new_method_return
from jeepney.io.blocking import open_dbus_connection

from tests.support.operator import SERVERS
from tests.support.phones import Party, Phone
from tests.support.processes import Game, eventually, program
from tests.support.rounds import catch_the_impostor

pytestmark = pytest.mark.slow

SOON_IDLE = "import app.command.awake; app.command.awake.IDLE_SECONDS = 1; "
CANNOT = "cannot keep this computer awake"


@contextmanager
def desktop(folder):
    """Yields a bus of its own, and the calls that a stand-in for GNOME has been sent on it."""
    address, calls = f"unix:dir={folder}", []

    def answer(connection):
        with connection, suppress(OSError):
            while message := connection.receive():
                if message.header.message_type is MessageType.method_call:
                    calls.append(message.header.fields[HeaderFields.member])
                    reply = ("u", (1,)) if calls[-1] == "Inhibit" else ()
                    connection.send(new_method_return(message, *reply))

    command = [program("dbus-daemon"), "--session", "--print-address", "--address", address]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bus:
        try:
            address = bus.stdout.readline().strip()
            connection = open_dbus_connection(address)
            connection.send_and_get_reply(message_bus.RequestName("org.gnome.SessionManager"))
            threading.Thread(target=answer, args=[connection], daemon=True).start()
            yield address, calls
        finally:
            bus.kill()


@pytest.mark.parametrize("server", SERVERS)
def test_it_stays_awake_while_people_tap_and_may_sleep_afterwards(tmp_path_factory, server):
    folder = tmp_path_factory.mktemp("bus")  # short enough to hold a socket
    command = (sys.executable, "-c", SOON_IDLE + SERVERS[server])
    with (
        desktop(folder) as (bus, calls),
        Game(folder, command=command, DBUS_SESSION_BUS_ADDRESS=bus) as game,
    ):
        once = ["Inhibit", "Uninhibit"]
        eventually(lambda: calls == once)  # a try, at the start
        maya = Phone(game.url, "Maya").create()
        with maya.listen():
            eventually(lambda: calls == once * 2)
            maya.tap("lock")
            eventually(lambda: calls == once * 3)
    assert CANNOT not in game.log.read_text()


def test_the_terminal_says_once_that_the_system_refuses(tmp_path):
    with Game(tmp_path, DBUS_SESSION_BUS_ADDRESS=f"unix:path={tmp_path}/none") as game:
        Phone(game.url, "Maya").create().tap("lock")
    assert game.log.read_text().count(CANNOT) == 1


@pytest.mark.parametrize("server", SERVERS)
def test_the_game_starts_and_plays_on_while_the_terminal_is_paused(tmp_path, server):
    window, terminal = os.openpty()
    in_terminal = ("sh", "-c", f'exec "$@" <>{os.ttyname(terminal)} >&0 2>&0', "sh")
    command = (*in_terminal, sys.executable, "-c", SERVERS[server])
    os.set_blocking(window, False)
    shown = bytearray()

    def shows(text):
        with suppress(BlockingIOError):
            shown.extend(os.read(window, 65_536))
        return text in shown

    try:
        termios.tcflow(terminal, termios.TCOOFF)
        with Game(tmp_path, command=command, IMPOSTOR_LOG_LEVEL="debug") as game:
            assert not shows(b"El Impostor")
            termios.tcflow(terminal, termios.TCOON)
            eventually(lambda: shows(b"Ctrl-C"))
            termios.tcflow(terminal, termios.TCOOFF)
            catch_the_impostor(Party(game.url).to_vote())
            assert not shows(b"room_created")
            termios.tcflow(terminal, termios.TCOON)
            eventually(lambda: shows(b"room_created"))
    finally:
        os.close(terminal)
        os.close(window)
