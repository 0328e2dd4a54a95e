"""The table of marked files."""

from frogpond.app.marker import Marker, Row
from frogpond.app.shell import Shell
from frogpond.view.widgets import Node, Widgets, button, children, node, shown, text
from frogpond.words import say

VERDICTS = {"tour": "Tour", "partial": "Partial", "illegal": "Illegal"}


def dialog_widgets(shell: Shell) -> Widgets:
    marker = shell.shared(Marker)
    return {
        "marking-summary": text(marker.summary),
        "marking-table": shown(marker.rows),
        "marking-rows": children(_row(index, row) for index, row in enumerate(marker.rows)),
    }


def _row(index: int, row: Row) -> Node:
    verdict = say(VERDICTS[row.marked.verdict] if row.marked else "Unreadable")
    good = row.marked is not None and row.marked.as_asked
    name = [button(row.name, "marker.show", str(index))] if row.marked else row.name
    cells = [
        node("td", name),
        node("td", f"{'✓' if good else '✗'} {verdict}", "" if good else "bad"),
        node("td", row.reason),
    ]
    return node("tr", cells)
