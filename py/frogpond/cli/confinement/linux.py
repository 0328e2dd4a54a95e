"""Asks Linux to confine this process, and all that it starts, for good.

Landlock guards files and signals. A seccomp filter refuses the calls that Landlock does not see.
"""

import ctypes
import os
import stat
import struct
import sys
from collections.abc import Iterable
from contextlib import suppress

from frogpond.cli.confinement import seccomp

LANDLOCK_CREATE_RULESET, LANDLOCK_ADD_RULE, LANDLOCK_RESTRICT_SELF = 444, 445, 446
ASK_VERSION = RULE_PATH_BENEATH = 1
EXECUTE, WRITE_FILE, READ_FILE, READ_DIR = 1, 2, 4, 8
MAKE_DEVICES, TRUNCATE = 1 << 6 | 1 << 11, 1 << 14
READ = EXECUTE | READ_FILE | READ_DIR
OF_A_FILE = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE
SCOPE_SIGNAL = 2
# The versions of Landlock that began to guard these.
MOVING, TRUNCATING, SIGNALLING = 2, 3, 6

PR_GET_SECCOMP, PR_SET_SECCOMP, PR_SET_CHILD_SUBREAPER, PR_SET_NO_NEW_PRIVS = 21, 22, 36, 38
SECCOMP_MODE_FILTER = 2
CAPABILITY_VERSION, CAP_DAC_OVERRIDE = 0x20080522, 1 << 1


def landlock_version() -> int:
    """0 unless this system offers all that `confine` needs."""
    if sys.platform == "linux" and os.uname().machine in seccomp.MACHINES and sys.maxsize > 2**32:
        with suppress(OSError):
            _call("prctl", PR_GET_SECCOMP)
            return _call("syscall", LANDLOCK_CREATE_RULESET, 0, 0, ASK_VERSION)
    return 0


def adopt_orphans() -> None:
    """Whatever descends from this process then stays its descendant."""
    _call("prctl", PR_SET_CHILD_SUBREAPER, 1)


def confine(
    version: int, readable: Iterable[str], writable: Iterable[str], may_chmod: bool
) -> None:
    """It binds the calling thread, so there must be no other yet."""
    _call("prctl", PR_SET_NO_NEW_PRIVS, 1)
    _restrict_files(version, readable, writable)
    _drop_capabilities()
    os.umask(0o777 & ~seccomp.PRIVATE_MODE)
    refusals = seccomp.ALWAYS + (() if may_chmod else seccomp.ANY_MODE)
    refusals += seccomp.TRUNCATING if version < TRUNCATING else ()
    refusals += seccomp.SIGNALLING if version < SIGNALLING else ()
    steps = seccomp.program(refusals, os.uname().machine)
    code = ctypes.create_string_buffer(b"".join(steps))
    program = struct.pack("HP", len(steps), ctypes.addressof(code))
    _call("prctl", PR_SET_SECCOMP, SECCOMP_MODE_FILTER, program)


def _restrict_files(version: int, readable: Iterable[str], writable: Iterable[str]) -> None:
    guarded = (1 << 13 + (version >= MOVING) + (version >= TRUNCATING)) - 1
    wanted = struct.pack("QQQ", guarded, 0, SCOPE_SIGNAL if version >= SIGNALLING else 0)
    ruleset = _call("syscall", LANDLOCK_CREATE_RULESET, wanted, len(wanted), 0)
    for path in readable:
        _grant(ruleset, path, READ)
    for path in writable:
        _grant(ruleset, path, guarded & ~MAKE_DEVICES)
    _call("syscall", LANDLOCK_RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)


def _grant(ruleset: int, path: str, rights: int) -> None:
    try:
        place = os.open(path, os.O_PATH)
    except OSError:
        return  # What we cannot reach, the code does not need.
    if not stat.S_ISDIR(os.fstat(place).st_mode):
        rights &= OF_A_FILE
    rule = struct.pack("=Qi", rights, place)
    _call("syscall", LANDLOCK_ADD_RULE, ruleset, RULE_PATH_BENEATH, rule, 0)
    os.close(place)


def _drop_capabilities() -> None:
    """Root keeps one, to reach a language that another user installed. Landlock overrules it."""
    header, held = struct.pack("Ii", CAPABILITY_VERSION, 0), ctypes.create_string_buffer(24)
    _call("capget", header, held)
    kept = struct.unpack_from("I", held)[0] & CAP_DAC_OVERRIDE
    _call("capset", header, struct.pack("6I", kept, kept, 0, 0, 0, 0))


def _call(function: str, *arguments: object) -> int:
    # prctl wants its unused arguments to be 0, and every number a whole word.
    padded = (*arguments, 0, 0, 0, 0)[:5]
    words = [ctypes.c_long(one) if isinstance(one, int) else one for one in padded]
    result: int = getattr(ctypes.CDLL(None, use_errno=True), function)(*words)
    if result < 0:
        number = ctypes.get_errno()
        raise OSError(number, f"{function} {arguments[0]!r}: {os.strerror(number)}")
    return result
