"""The command speaks to its operator without ever waiting for the terminal."""

from functools import partial

import click

from app.background import write_later
from app.terminal import translated


def say(message: str, *, bold: bool = False) -> None:
    write_later(partial(click.secho, translated(message), bold=bold or None))
