"""Tells a solver from a log, and holds each to its limit."""

import re

from frogpond.decoding import decode
from frogpond.errors import BadInput
from frogpond.words import say

MAX_SOURCE_LENGTH = 100_000
MAX_LOG_BYTES = 32 * 2**20
# A program that goes round in a circle prints a log without end, whose beginning shows the fault.
# So a longer log is cut rather than refused, and then ends with this.
CUT = "\n[…]"
DEFINITION = re.compile(r"^(?:def|class) \w++ ?[(:\[]", re.MULTILINE)
OTHER_LANGUAGES = (".java", ".c", ".cpp", ".cs", ".js", ".kt", ".rs", ".go")


def read_work(name: str, data: bytes) -> tuple[str, bool]:
    """The text, and whether it is a log. Pasted text has no name."""
    if name.lower().endswith(OTHER_LANGUAGES):
        message = (
            "Only Python can be run here. Have your program print “push 1,4” and “pop” as it"
            " goes, and open what it prints."
        )
        raise BadInput(say(message))
    text = with_plain_line_ends(decode(data[:MAX_LOG_BYTES]))
    if name.lower().endswith(".py") or DEFINITION.search(text, 0, MAX_SOURCE_LENGTH):
        require_length(text)
        return text, False
    return text.rpartition("\n")[0] + CUT if len(data) > MAX_LOG_BYTES else text, True


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def require_length(source: str) -> None:
    if len(source) > MAX_SOURCE_LENGTH:
        raise BadInput(
            say("The code is longer than {limit:,} characters.", limit=MAX_SOURCE_LENGTH)
        )
