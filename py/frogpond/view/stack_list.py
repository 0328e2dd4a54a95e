"""The stack as rows, top first."""

from functools import lru_cache
from itertools import islice

from frogpond.frog.board import Board, Cell
from frogpond.frog.search import Search
from frogpond.view.widgets import Node, node
from frogpond.words import counted, say

MAX_ROWS = 100


def stack_rows(search: Search, as_calls: bool) -> list[Node]:
    board = search.board
    rows = [
        _row(board, search.tokens - depth, e.cell, e.last_direction(), tuple(e.untried), as_calls)
        for depth, e in enumerate(islice(search.stack, MAX_ROWS))
    ]
    if hidden := search.stack.size() - len(rows):
        rows.append(_remark(counted(hidden, "One more entry below", "{n} more entries below")))
    if search.exhausted:
        rows.append(_remark(say("The stack is empty")))
    if fixed := len(search.start.path) - 1:
        one, many = "One earlier token stays put", "{n} earlier tokens stay put"
        rows.append(_remark(counted(fixed, one, many)))
    return rows


@lru_cache(maxsize=4 * MAX_ROWS)
def _row(
    board: Board, token: int, cell: Cell, arrival: int, untried: tuple[int, ...], as_call: bool
) -> Node:
    heading = board.piece.heading
    return node(
        "tr",
        [
            node("td", str(token)),
            node("td", f"explore{board.name(cell)}" if as_call else board.name(cell)),
            node("td", heading(arrival) if arrival else say("start")),
            node("td", " ".join(map(heading, untried)) or "–"),
        ],
    )


def _remark(text: str) -> Node:
    return node("tr", [node("td", text, colspan="4")], "remark")
