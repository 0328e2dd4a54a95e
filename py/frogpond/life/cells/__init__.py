"""Which cells are in which state. Both forms are immutable, and answer the same questions.

A Tree holds any pattern, however vast. A Raster is what the engines for bounded grids give back.
"""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from frogpond.life.cells.box import Box, Run
from frogpond.life.cells.raster import Raster
from frogpond.life.cells.tree import NOTHING, Tree

__all__ = ["NOTHING", "Box", "Cells", "Raster", "Run", "Tree", "each_cell"]

Cells: TypeAlias = Tree | Raster


def each_cell(runs: Iterable[Run]) -> Iterator[tuple[int, int, int]]:
    for left, y, length, state in runs:
        for x in range(left, left + length):
            yield x, y, state
