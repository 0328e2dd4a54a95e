"""What the teachers' page shows. A class's code has a view of its own."""

from collections.abc import Sequence

from frogpond.course.grading.results import Check, Report, Result, rounded
from frogpond.errors import printable
from frogpond.frog.boards.pieces import PIECES, Piece, piece_named
from frogpond.tabs.teach.class_view import class_widgets
from frogpond.tabs.teach.grids import Grids, Row
from frogpond.tabs.teach.mode import PAGES, TeachMode
from frogpond.ui.report import check_title
from frogpond.ui.widgets import (
    Node,
    Widget,
    Widgets,
    button,
    children,
    node,
    pressed,
    shown,
    text,
    value,
)
from frogpond.words import listed, phrase, say

VERDICTS = {
    "tour": phrase("Tour"),
    "partial": phrase("Partial"),
    "illegal": phrase("Illegal"),
    "unreadable": phrase("Unreadable"),
}


def widgets(teach: TeachMode) -> Widgets:
    found: Widgets = {}
    for page in PAGES:
        found[f"teach-to-{page}"] = pressed(page == teach.page)
        found[f"teach-{page}"] = shown(page == teach.page)
    roster = teach.roster
    shows_rows = teach.page == "grids" or (teach.page == "code" and not teach.review.student)
    has_rows = (roster.code or roster.grids) and not roster.is_sample
    found["teach-class"] = shown(shows_rows and has_rows)
    found["teach-kept"] = shown(teach.is_shelved)
    if teach.page == "assignment":
        return found | _assignment(teach)
    if teach.page == "code":
        return found | class_widgets(teach)
    return found | _grids(teach.grids) if teach.page == "grids" else found


def _assignment(teach: TeachMode) -> Widgets:
    piece, assignment = teach.roster.rubric.piece, teach.assignment
    total = Report("", [Result(check) for check in assignment.checks]).out_of
    return {
        **{f"teach-points-{name}": value(typed) for name, typed in assignment.typed.items()},
        "teach-own-piece": _pieces(piece),
        "teach-own-leaps": value(piece.notation),
        "teach-own-rule": text(piece.rule),
        "teach-for-students": {"data-value": str(assignment.for_students)},
        "teach-total": text(say("Points: {total} in all", total=total) if total else say("Points")),
        "teach-checks": children(map(_check_row, assignment.checks)),
    }


def _check_row(check: Check) -> Node:
    points = f"{'−' * check.is_rule}{rounded(check.points)}" if check.points else say("Advice")
    return node("tr", [node("th", check_title(check), scope="row"), node("td", points)])


def _pieces(piece: Piece) -> Widget:
    names = {each.name: say(word).capitalize() for word, each in PIECES.items()}
    names.setdefault(piece.name, say("Your own"))
    options = (node("option", label, value=name) for name, label in names.items())
    return children(options) | value(piece.name)


def _grids(grids: Grids) -> Widgets:
    piece = piece_named(grids.typed["piece"])
    return {
        **{f"teach-{name}": value(typed) for name, typed in grids.typed.items()},
        "teach-piece": _pieces(piece),
        "teach-leaps": value(piece.notation),
        "teach-rule": text(piece.rule),
        "teach-choose-grids": {"class": None if grids.rows else "primary"},
        "teach-grids-csv": shown(grids.rows),
        "teach-grid-table": shown(grids.rows),
        "teach-grid-heads": children(grids.table.headings()),
        "teach-grid-rows": children(map(_grid_row, grids.table.in_order(grids.rows))),
    }


def _grid_row(row: Row) -> Node:
    name = [button(row.name, "grids.show", str(row.number), "link")] if row.marked else row.name
    verdict = f"{'✓' if row.as_asked else '✗'} {say(VERDICTS[row.verdict])}"
    cells = [
        node("th", name, scope="row"),
        node("td", verdict, "" if row.as_asked else "bad"),
        node("td", row.reason),
        _same_as(row.same_as),
    ]
    return node("tr", cells)


def _same_as(names: Sequence[str]) -> Node:
    return node("td", printable(listed(names, 2)), "same-as" if names else "")
