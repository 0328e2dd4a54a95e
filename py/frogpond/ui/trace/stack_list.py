"""The stack, top first: as the rows of a table, or as the linked nodes that it is made of."""

from collections.abc import Sequence
from functools import lru_cache

from frogpond.backtrack.snapshot import StackEntry
from frogpond.problems.subject import Names
from frogpond.ui.trace.pointing import NOTHING, Lit
from frogpond.ui.widgets import Node, node
from frogpond.words import counted, say

MAX_ROWS = 64
MAX_CHOICES = 9


def stack_head(names: Names) -> list[Node]:
    headings = *map(say, names.headings), say("Still to try")
    return [node("th", heading) for heading in headings]


def stack_rows(
    stack: Sequence[StackEntry],
    names: Names,
    lit: Lit = NOTHING,
    function: str = "",
    most: int = MAX_ROWS,
) -> list[Node]:
    """With the name of a function, each entry is shown as a call of it."""
    rows = []
    for entry in reversed(stack[-most:]):
        depth, name, *more = names.row(entry)
        if function:
            name = function + (name if name.startswith("(") else f"({name})")
        texts = depth, name, *more, _choices(entry, names)
        rows.append(_row(texts, _key(entry), _style(entry, lit)))
    remarks = _remarks(stack, most) or ([] if stack else [say("The stack is empty")])
    columns = str(len(names.headings) + 1)
    return rows + [node("tr", [node("td", text, colspan=columns)], "remark") for text in remarks]


def linked_nodes(stack: Sequence[StackEntry], names: Names, lit: Lit = NOTHING) -> list[Node]:
    boxes = [
        node(
            "li",
            [node("span", names.move(entry.move)), node("code", "below")],
            f"box {_style(entry, lit)}",
            data_point=_key(entry),
        )
        for entry in reversed(stack[-MAX_ROWS:])
        if entry.token
    ]
    bottom = "…" if len(stack) > MAX_ROWS else "None"
    return [node("li", [node("code", "_top")]), *boxes, node("li", [node("code", bottom)])]


def _key(entry: StackEntry) -> str:
    return Lit(entry.cell, entry.pushed_at).key


def _style(entry: StackEntry, lit: Lit) -> str:
    return "lit" if entry.pushed_at == lit.step else ""


def _choices(entry: StackEntry, names: Names) -> str:
    untried = entry.untried
    if len(untried) > MAX_CHOICES:
        return f"{' '.join(map(names.choice, untried[:5]))} … {names.choice(untried[-1])}"
    return " ".join(map(names.choice, untried)) or "–"


@lru_cache(maxsize=4 * MAX_ROWS)
def _row(texts: tuple[str, ...], key: str, style: str) -> Node:
    return node("tr", [node("td", text) for text in texts], style, data_point=key)


def _remarks(stack: Sequence[StackEntry], most: int) -> list[str]:
    remarks = []
    if (hidden := len(stack) - most) > 0:
        remarks.append(counted(hidden, "One more entry below", "{n} more entries below"))
    if stack and (fixed := stack[0].token - 1) > 0:
        remarks.append(counted(fixed, "One earlier token stays put", "{n} earlier tokens stay put"))
    return remarks
