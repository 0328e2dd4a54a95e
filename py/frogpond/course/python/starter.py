"""The file that a student fills in."""

import textwrap

from frogpond.frog.boards.pieces import FROG, Piece
from frogpond.words import say

COMMENT_WIDTH = 54
UNDONE = "raise NotImplementedError"


def starter(piece: Piece = FROG, side: int = 5) -> str:
    """Its comments are in the reader's language. Its demo solves a field of that side."""
    message = "A cell and how the frog got there: 1 to {n} clockwise from north, 0 for the landing."
    source = f"""\
# {piece.rule} {say("It eats each pad once.")}
# {say("Search by backtracking: push each jump on your stack, and pop it to go back.")}
# {say("Fill in every method. Rows and columns count from 1.")}
# {say("Use no library collection. A list is fine as a plain array, but not as your stack.")}


class Coordinate:
    # {say("A cell: x is its row, and y its column.")}

    def __init__(self, x, y):
        {UNDONE}

    def x(self):
        {UNDONE}

    def y(self):
        {UNDONE}

    # {say("These two are advice: the assignment does not ask for them.")}

    def __eq__(self, other):
        {UNDONE}

    def __hash__(self):
        {UNDONE}


class JumpCoordinate(Coordinate):
    # {say(message, n=len(piece.jumps))}

    def __init__(self, x, y, last_direction):
        {UNDONE}

    def last_direction(self):
        {UNDONE}


class JumpsStack:
    # {say("It must have room for a thousand jumps.")}

    def __init__(self):
        {UNDONE}

    def push(self, jump):
        # {say("Return the jump.")}
        {UNDONE}

    def pop(self):
        # {say("Take the latest jump off and return it, or None if there is none.")}
        {UNDONE}

    def top(self):
        # {say("Return the latest jump and leave it there, or None if there is none.")}
        {UNDONE}

    def is_empty(self):
        {UNDONE}

    def size(self):
        {UNDONE}


class Field:
    # {say("A square of pads. How it is made and filled is up to you.")}

    def size(self):
        # {say("The length of a side.")}
        {UNDONE}

    def max_token(self):
        # {say("The highest token. The frog stands on it.")}
        {UNDONE}

    def read_token(self, coordinate):
        # {say("The token on a cell, or 0 where the frog has never been.")}
        {UNDONE}


class SolveFrogField:
    # {say("Token 1 goes on the start. Where there is no such path, return None or raise.")}

    def solve(self, field_size, start):
        # {say("Return a Field with a token on every cell.")}
        {UNDONE}

    def partial_solve(self, field_size, start, maximum_token):
        # {say("Return a Field with exactly that many tokens.")}
        {UNDONE}


if __name__ == "__main__":
    # {say("Try things out here. The checks do not run this part.")}
    field = SolveFrogField().solve({side}, Coordinate(1, 1))
    lines = range(1, {side + 1})
    for row in lines:
        print(*(f"{{field.read_token(Coordinate(row, column)):2}}" for column in lines))
"""
    return "".join(map(_wrapped, source.splitlines()))


def _wrapped(line: str) -> str:
    indent, sign, comment = line.partition("# ")
    lines = textwrap.wrap(comment, COMMENT_WIDTH - len(indent)) if sign else [""]
    return "".join(f"{indent}{sign}{part}\n" for part in lines)
