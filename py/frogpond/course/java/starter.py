"""The five interfaces as the course gives them, and the classes that a student fills in."""

import textwrap

from frogpond.frog.boards.pieces import FROG, Piece
from frogpond.words import say

# What each extends, and its own methods.
GIVEN = {
    "Coordinate": ("", ("int x()", "int y()")),
    "JumpCoordinate": ("Coordinate", ("int lastDirection()",)),
    "JumpsStack": (
        "",
        (
            "JumpCoordinate push(JumpCoordinate jump)",
            "JumpCoordinate pop()",
            "JumpCoordinate top()",
            "boolean isEmpty()",
            "int size()",
        ),
    ),
    "Field": ("", ("int maxToken()", "int readToken(Coordinate coordinate)", "int size()")),
    "SolveFrogField": (
        "",
        (
            "Field solve(int fieldSize, Coordinate start)",
            "Field partialSolve(int fieldSize, Coordinate start, int maximumToken)",
        ),
    ),
}
# The head of each class to fill in, and its constructor's parameters.
CLASSES = {
    "Coordinate": ("Cell", "int x, int y"),
    "JumpCoordinate": ("Jump", "int x, int y, int lastDirection"),
    "JumpsStack": ("Jumps", ""),
    "Field": ("Pond", "int size"),
    "SolveFrogField": ("Frog", ""),
}
UNDONE = "throw new UnsupportedOperationException();"
COMMENT_WIDTH = 84


def methods_of(name: str) -> tuple[str, ...]:
    """With those that it inherits."""
    parent, methods = GIVEN[name]
    return (*methods_of(parent), *methods) if parent else methods


def interface(name: str, comments: dict[str, str] | None = None) -> str:
    (parent, methods), said = GIVEN[name], comments or {}
    lines = [
        _comment(said.get(f"{name}.{method.split()[1].partition('(')[0]}", ""), "    ")
        + f"    {method};\n"
        for method in methods
    ]
    head = f"public interface {name}" + f" extends {parent}" * bool(parent)
    return _comment(said.get(name, "")) + head + " {\n" + "\n".join(lines) + "}\n"


def java_starter(piece: Piece = FROG) -> dict[str, str]:
    """Each file's text by its name. The comments are in the reader's language."""
    comments = _comments(piece)
    interfaces = {f"{name}.java": interface(name, comments) for name in GIVEN}
    return interfaces | {f"{CLASSES[name][0]}.java": _class(name) for name in GIVEN}


def _class(name: str) -> str:
    own, parameters = CLASSES[name]
    members = [f"    public {own}({parameters}) {{\n    }}\n"]
    members += [
        f"    @Override\n    public {method} {{\n        {UNDONE}\n    }}\n"
        for method in methods_of(name)
    ]
    rule = say("Fill in every method. Use no library class to hold your jumps or your tokens.")
    return f"{_comment(rule)}public class {own} implements {name} {{\n" + "\n".join(members) + "}\n"


def _comments(piece: Piece) -> dict[str, str]:
    return {
        "Coordinate": say("A cell: x is its row, and y its column. Both count from 1."),
        "JumpCoordinate": say("A cell, and a code of your own for how the frog got there."),
        "JumpsStack": say("The search backtracks on this stack."),
        "JumpsStack.push": say("Return the jump."),
        "JumpsStack.pop": say("Take the latest jump off and return it, or null if there is none."),
        "JumpsStack.top": say("Return the latest jump and leave it there."),
        "Field": say("A square of pads. How it is made and filled is up to you."),
        "Field.maxToken": say("The number of tokens."),
        "Field.readToken": say("The token on a cell, or 0 where the frog has never been."),
        "Field.size": say("The length of a side."),
        "SolveFrogField": f"{piece.rule} {say('It eats each pad once.')} "
        + say("Token 1 goes on the start. Where there is no such path, return null or throw."),
        "SolveFrogField.solve": say("Return a Field with a token on every cell."),
        "SolveFrogField.partialSolve": say("Return a Field with exactly that many tokens."),
    }


def _comment(text: str, indent: str = "") -> str:
    return "".join(f"{indent}// {line}\n" for line in textwrap.wrap(text, COMMENT_WIDTH))
