"""The Python in a Jupyter notebook."""

import ast
import json
import re
import warnings

from frogpond.errors import BadInput
from frogpond.words import say

# A line for IPython or the shell, as opposed to one that goes on with % or !=.
MAGIC = re.compile(r"^(?=%%?[a-z]|![\w./])", re.MULTILINE)
DEFINES = re.compile(r"^(?:class|def|import|from) ", re.MULTILINE)


def code_cells(notebook: str) -> list[str]:
    try:
        cells = json.loads(notebook)["cells"]
        return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise BadInput(say("This notebook is damaged.")) from None


def notebook_of(cells: list[str]) -> str:
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})


def script_of(cells: list[str]) -> str:
    """A cell that only tries the code out is left blank, as a script's demo is left unrun."""
    cells = [MAGIC.sub("# ", cell).removesuffix("\n") for cell in cells]
    names = [_names(cell) for cell in cells]
    kept = {at for at, cell in enumerate(cells) if DEFINES.search(cell)}
    needed = {name for at in kept for name in names[at][0] - names[at][1]}
    for at in reversed(range(len(cells))):
        read, bound = names[at]
        if at not in kept and bound & needed:
            kept.add(at)
            needed |= read
    return "\n".join(c if at in kept else "\n" * c.count("\n") for at, c in enumerate(cells))


def _names(cell: str) -> tuple[set[str], set[str]]:
    """Those that it reads, and those that it binds."""
    read, bound = set[str](), set[str]()
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(cell)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return read, bound
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=name, ctx=ast.Load()):
                read.add(name)
            case ast.Name(id=name) | ast.arg(arg=name):
                bound.add(name)
    return read, bound
