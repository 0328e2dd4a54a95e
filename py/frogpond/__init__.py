"""The hungry frog puzzle. These names are the stable interface: see docs/reference/python.md."""

import sys
from importlib import import_module

# Each is imported when first asked for, so that the page starts without them.
# __init__.pyi lists them again, for type checkers.
_HOMES = {
    "Problem": "backtrack.problem",
    "solutions": "backtrack.search",
    **dict.fromkeys(("Coordinate", "JumpCoordinate", "JumpsStack"), "course.jumps"),
    **dict.fromkeys(("Field", "NoTourError", "SolveFrogField"), "course.solver"),
    "Queens": "problems.queens.problem",
    "Sudoku": "problems.sudoku.problem",
}
# The page does not carry these, and a solver that it runs may begin `from frogpond import *`.
if sys.platform != "emscripten":
    _HOMES |= {"Life": "api.life", "Pond": "api.pond"}

__all__ = sorted(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'frogpond' has no attribute {name!r}")
    globals()[name] = value = getattr(import_module(f"frogpond.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
