"""Ctrl+C, SIGTERM and SIGHUP, put off until what must not be left half done is done."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

ENDINGS = [one for one in signal.Signals if one.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@contextmanager
def signals_held() -> Iterator[list[int]]:
    """Gives those that have come, for long work to look at. The first takes effect on leaving.

    An exception raised by a handler could fall between starting a process and noting it down, or
    in the middle of clearing up.
    """
    received: list[int] = []
    handlers = {
        ending: signal.signal(ending, lambda number, _: received.append(number))
        for ending in ENDINGS
        if signal.getsignal(ending) != signal.SIG_IGN  # As under nohup.
    }
    try:
        yield received
    finally:
        for ending, handler in handlers.items():
            signal.signal(ending, handler)
        if received:
            signal.raise_signal(received[0])
