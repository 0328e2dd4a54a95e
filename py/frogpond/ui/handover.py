"""What passes between tabs: the player's board, the teachers' page and Code."""

import re
import zlib
from typing import NamedTuple

from frogpond.frog.boards.position import Position
from frogpond.frog.text.following import Marked, follow
from frogpond.ui.context import Context
from frogpond.ui.links import Fields, Link, damaged
from frogpond.ui.mode import File
from frogpond.ui.pond.links import position_fields

STRAY = re.compile(r"(\d{1,3}):(\d{1,10})")
GRIDS = Link("teach", {"page": "grids"})
CODE = Link("code", {})


class PassedFiles:
    """They are too large for a link, so they wait here while it is followed."""

    def __init__(self) -> None:
        self.files: list[File] = []


def pass_to_teachers(context: Context, files: list[File], piece: str) -> None:
    context.shared(PassedFiles).files = files
    context.visit(Link("teach", {**GRIDS.fields, "piece": piece}))


class StudentRun(NamedTuple):
    """A search by a student's code, for the Code tab to run again and show."""

    student: str
    # The text of each Python file, by its name.
    files: dict[str, str]
    # The field with its piece, and the frog on the start.
    start: Position
    # So many tokens from `partial_solve`, or None for `solve`.
    tokens: int | None = None
    # The limit that it was marked under, if not the usual one.
    work: int | None = None
    # What the check that it failed had to say.
    finding: str = ""


class PassedRun:
    """It waits here until the Code tab has opened."""

    def __init__(self) -> None:
        self.run: StudentRun | None = None


def pass_to_code(context: Context, run: StudentRun) -> None:
    """The teachers' page stays as it is, and the Code tab offers the way back to it."""
    context.shared(PassedRun).run = run
    context.visit(Link("code", {"passed": "1"}))


def is_for_code(data: bytes) -> bool:
    """Whether it begins as a saved run does. Other tabs take compressed files of their own."""
    try:
        return b'"frogpond-run"' in zlib.decompressobj(wbits=31).decompress(data[:4096], 200)
    except zlib.error:
        return False


def marked_link(marked: Marked) -> Link:
    """The legal beginning as a game, and then every other token as cell:token."""
    strays = ",".join(f"{cell}:{token}" for cell, token in marked.strays)
    return Link("play", position_fields(marked.position) | {"marked": strays or "legal"})


def read_marked(fields: Fields, position: Position) -> Marked:
    """The grid of such a link, judged afresh."""
    board, tokens = position.board, list(position.tokens.items())
    for text in fields["marked"].split(",") if fields["marked"] != "legal" else ():
        stray = STRAY.fullmatch(text)
        if not stray or int(stray[1]) >= board.area or int(stray[1]) in board.holes:
            raise damaged()
        tokens.append((int(stray[1]), max(1, int(stray[2]))))
    return follow(board, tokens)
