"""A quick way to find a tour that proves nothing when it fails: Warnsdorff plus Pósa rotations."""

from random import Random

from frogpond.frog.boards.board import Cell
from frogpond.frog.boards.position import Position
from frogpond.jobs import Job


def tour_by_rotations(
    position: Position, rotations: int, rng: Random
) -> Job[tuple[Cell, ...] | None]:
    path = yield from path_by_rotations(position, rotations, rng)
    return path if Position(position.board, path).won else None


def path_by_rotations(position: Position, rotations: int, rng: Random) -> Job[tuple[Cell, ...]]:
    """Extend the path greedily. When stuck, reverse its tail so that it ends somewhere else.

    If the end is one jump from an earlier pad, the path can jump there and run backwards instead.
    """
    board = position.board
    neighbours, reach, random = board.neighbours, board.reach, rng.random
    home = reach[position.path[0]] if board.closed else -1
    free, path = position.free, [position.path[-1]]
    on_path = {path[0]}
    turns = 0
    while free or not home >> path[-1] & 1:
        end = path[-1]
        if reach[end] & free:
            exits = [
                ((reach[pad] & free).bit_count() + random(), pad)
                for pad in neighbours[end]
                if free >> pad & 1
            ]
            pad = min(exits)[1]
            free ^= 1 << pad
            path.append(pad)
            on_path.add(pad)
        else:
            cuts = [path.index(pad) + 1 for pad in neighbours[end] if pad in on_path]
            cuts = [cut for cut in cuts if cut < len(path) - 1]
            if not cuts or not rotations:
                break
            rotations -= 1
            wanted = free or 1 << position.path[0]
            cut = rng.choice([cut for cut in cuts if reach[path[cut]] & wanted] or cuts)
            path[cut:] = path[: cut - 1 : -1]
        turns += 1
        if not turns % 32:
            yield None
    return (*position.path[:-1], *path)
