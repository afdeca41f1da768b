"""Long work runs in a thread, so that the worker's other rooms play on."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

import gevent

from app.game.rules.refusals import Refusal

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def in_a_thread(
    work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Result:
    def caught() -> Result | Refusal:
        try:
            return work(*args, **kwargs)
        except Refusal as refusal:  # gevent would log it as a crash
            return refusal

    result: Result | Refusal = gevent.get_hub().threadpool.apply(caught)
    if isinstance(result, Refusal):
        raise result
    return result
