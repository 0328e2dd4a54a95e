"""The system calls that confined code is refused, and the filter that tells Linux so."""

import errno
import struct
from collections.abc import Iterable
from typing import NamedTuple

# The kernel's name for each, in the order of the numbers below.
MACHINES = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7}
NUMBERS: dict[str, tuple[int, int | None]] = {
    "socket": (41, 198),
    "socketpair": (53, 199),
    "io_uring_setup": (425, 425),
    "shmget": (29, 194),
    "shmat": (30, 196),
    "shmctl": (31, 195),
    "semget": (64, 190),
    "semop": (65, 193),
    "semctl": (66, 191),
    "semtimedop": (220, 192),
    "msgget": (68, 186),
    "msgsnd": (69, 189),
    "msgrcv": (70, 188),
    "msgctl": (71, 187),
    "mq_open": (240, 180),
    "mq_unlink": (241, 181),
    "add_key": (248, 217),
    "request_key": (249, 218),
    "keyctl": (250, 219),
    "chmod": (90, None),
    "fchmod": (91, 52),
    "fchmodat": (268, 53),
    "fchmodat2": (452, 452),
    "chown": (92, None),
    "fchown": (93, 55),
    "lchown": (94, None),
    "fchownat": (260, 54),
    "utime": (132, None),
    "utimes": (235, None),
    "futimesat": (261, None),
    "utimensat": (280, 88),
    "setxattr": (188, 5),
    "lsetxattr": (189, 6),
    "fsetxattr": (190, 7),
    "removexattr": (197, 14),
    "lremovexattr": (198, 15),
    "fremovexattr": (199, 16),
    "setpriority": (141, 140),
    "ioprio_set": (251, 30),
    "prlimit64": (302, 261),
    "sched_setparam": (142, 118),
    "sched_setscheduler": (144, 119),
    "sched_setaffinity": (203, 122),
    "sched_setattr": (314, 274),
    "truncate": (76, 45),
    "open": (2, None),
    "openat": (257, 56),
    "openat2": (437, 437),
    "kill": (62, 129),
    "tkill": (200, 130),
    "tgkill": (234, 131),
    "rt_sigqueueinfo": (129, 138),
    "rt_tgsigqueueinfo": (297, 240),
    "pidfd_send_signal": (424, 424),
    "fcntl": (72, 25),
    "ioctl": (16, 29),
}
# From here on calls are answered as by an older kernel, since nobody has judged them.
FIRST_UNKNOWN = 463

# A filter cannot see which file is meant, and a linker must make its output runnable. So a
# command is allowed one mode: it takes nothing from the owner, and gives nothing to anyone else.
PRIVATE_MODE = 0o700
SOCK_DGRAM, SOCK_RAW, SOCK_TYPE = 2, 3, 0xF
O_TRUNC, O_ACCMODE = 0o1000, 3
F_SETOWN, F_SETOWN_EX, FIOSETOWN, SIOCSPGRP = 8, 15, 0x8901, 0x8902
WORD = 0xFFFFFFFF


class Denial(NamedTuple):
    """Of these calls: always, or when one argument is among some values, or unless it is."""

    calls: str
    argument: int = 0
    when: tuple[int, ...] = ()
    unless: tuple[int, ...] = ()
    mask: int = WORD
    upper_half: bool = False


ALWAYS: tuple[Denial, ...] = (
    # The network, and other ways to talk to a stranger. A datagram pair can write to any address.
    Denial("socket io_uring_setup"),
    Denial("socketpair", 1, when=(SOCK_DGRAM, SOCK_RAW), mask=SOCK_TYPE),
    Denial("shmget shmat shmctl semget semop semctl semtimedop msgget msgsnd msgrcv msgctl"),
    Denial("mq_open mq_unlink add_key request_key keyctl"),
    # A file's mode, owner, times and attributes. `touch` gives no path, and is allowed.
    Denial("chmod fchmod", 1, unless=(PRIVATE_MODE,), mask=0o7777),
    Denial("fchmodat fchmodat2", 2, unless=(PRIVATE_MODE,), mask=0o7777),
    Denial("chown fchown lchown fchownat utime utimes futimesat"),
    Denial("utimensat", 1, unless=(0,)),
    Denial("utimensat", 1, unless=(0,), upper_half=True),
    Denial("setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr"),
    # Slowing another process down. 0 means the caller.
    Denial("setpriority ioprio_set"),
    Denial("prlimit64 sched_setparam sched_setscheduler sched_setaffinity", unless=(0,)),
    Denial("sched_setattr", unless=(0,)),
)
ANY_MODE = (Denial("chmod fchmod fchmodat fchmodat2"),)
# These two stand in for what an older Landlock lacks.
TRUNCATING = (
    Denial("truncate openat2"),
    Denial("open", 1, when=(O_TRUNC, O_TRUNC | O_ACCMODE), mask=O_TRUNC | O_ACCMODE),
    Denial("openat", 2, when=(O_TRUNC, O_TRUNC | O_ACCMODE), mask=O_TRUNC | O_ACCMODE),
)
SIGNALLING = (
    Denial("kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo pidfd_send_signal"),
    Denial("fcntl", 1, when=(F_SETOWN, F_SETOWN_EX)),
    Denial("ioctl", 1, when=(FIOSETOWN, SIOCSPGRP)),
)

# Classic BPF, and where it finds the parts of a call.
LOAD, AND, IF_EQUAL, IF_AT_LEAST, RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
NUMBER, MACHINE, ARGUMENTS = 0, 4, 16
ALLOW, FAIL = 0x7FFF0000, 0x00050000


def program(refusals: Iterable[Denial], machine: str) -> list[bytes]:
    unknown = _step(RETURN, FAIL | errno.ENOSYS)
    steps = [_step(LOAD, MACHINE), _step(IF_EQUAL, MACHINES[machine], then_skip=1), unknown]
    steps += [_step(LOAD, NUMBER), _step(IF_AT_LEAST, FIRST_UNKNOWN, else_skip=1), unknown]
    for refusal in refusals:
        body = [*_test_of_argument(refusal), _step(RETURN, FAIL | errno.EPERM)]
        for call in refusal.calls.split():
            if (number := NUMBERS[call][list(MACHINES).index(machine)]) is not None:
                steps += [_step(LOAD, NUMBER), _step(IF_EQUAL, number, else_skip=len(body)), *body]
    return [*steps, _step(RETURN, ALLOW)]


def _test_of_argument(refusal: Denial) -> list[bytes]:
    """It skips the step after it, if the call is to be let through."""
    if not (values := refusal.when or refusal.unless):
        return []
    place = ARGUMENTS + 8 * refusal.argument + 4 * refusal.upper_half
    steps = [_step(LOAD, place), _step(AND, refusal.mask)]
    for done, value in enumerate(values, 1):
        left = len(values) - done
        skips = (left, int(left == 0)) if refusal.when else (left + 1, 0)
        steps.append(_step(IF_EQUAL, value, *skips))
    return steps


def _step(operation: int, value: int, then_skip: int = 0, else_skip: int = 0) -> bytes:
    return struct.pack("HBBI", operation, then_skip, else_skip, value)
