"""What this machine can confine."""

import pytest

from frogpond.cli.confinement.policy import system_confines

LEFT_OUT = "This system has no Landlock: confining anything but Python was not tested."
needs_landlock = pytest.mark.skipif(not system_confines(), reason=LEFT_OUT)
# For tests of something else, whose code starts processes.
FOR_RUN = [] if system_confines() else ["--unconfined"]


def is_locked(file):
    import fcntl

    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    return False
