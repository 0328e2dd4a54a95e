"""The peer for verdicts and longest paths: OR-tools CP-SAT's AddCircuit, on one worker.

Only the solve is timed, and not the making of the model.
"""

from typing import Any

from frogpond.frog.boards.position import Position
from tools.bench.figures import cpu_timed


def verdict(position: Position, seconds: float = 120) -> tuple[float, str]:
    from ortools.sat.python import cp_model

    taken, status, _ = _solve(position, seconds, may_skip=False)
    answers = {cp_model.OPTIMAL: "solvable", cp_model.INFEASIBLE: "impossible"}
    return taken, answers.get(status, "undecided")


def most_tokens(position: Position, seconds: float = 120) -> tuple[float, int | None]:
    """None if it was not proved in time."""
    from ortools.sat.python import cp_model

    board, path = position.board, position.path
    taken, status, eaten = _solve(position, seconds, may_skip=True)
    if status == cp_model.INFEASIBLE:
        return taken, 0
    if status != cp_model.OPTIMAL:
        return taken, None
    return taken, 0 if board.closed and len(path) + eaten < 3 else len(path) + eaten


def _solve(position: Position, seconds: float, may_skip: bool) -> tuple[float, Any, int]:
    """A circuit through node 0, which stands between the last token and the frog."""
    from ortools.sat.python import cp_model

    board, path, model = position.board, position.path, cp_model.CpModel()
    free = [pad for pad in board.pads() if pad not in path]
    nodes = {cell: node for node, cell in enumerate([*path[-1:], *free], 1)}
    pairs = [(node, nodes[pad]) for cell, node in nodes.items() for pad in position.exits(cell)]
    if path or not board.closed:
        pairs += [(0, nodes[cell]) for cell in path[-1:] or free]
        last = [cell for cell in nodes if not board.closed or cell in board.neighbours[path[0]]]
        pairs += [(nodes[cell], 0) for cell in last]
    skips = [(node, node, model.new_bool_var("")) for node in map(nodes.get, free) if may_skip]
    # A node with no jump at all would go unnoticed.
    never = [(node, node, False) for node in nodes.values() if not may_skip]
    model.add_circuit([(a, b, model.new_bool_var("")) for a, b in pairs] + skips + never)
    if may_skip:
        model.maximize(len(free) - sum(skipped for _, _, skipped in skips))
    solver = cp_model.CpSolver()
    # Its own measure of work, in rough seconds, which a busy machine does not use up.
    solver.parameters.num_workers, solver.parameters.max_deterministic_time = 1, seconds
    taken, status = cpu_timed(solver.solve, model)
    return taken, status, round(solver.objective_value)
