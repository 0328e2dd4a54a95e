"""What the teachers' page shows."""

from collections.abc import Iterator, Sequence

from frogpond.course.grading import reports
from frogpond.course.grading.checks import CHECKS
from frogpond.course.grading.results import Report
from frogpond.errors import printable
from frogpond.frog.boards.pieces import PIECES, piece_named
from frogpond.tabs.teach.classwork import COLUMNS, Classwork
from frogpond.tabs.teach.grids import Grids, Row
from frogpond.tabs.teach.mode import PAGES, TeachMode
from frogpond.ui.report import check_title, report_nodes
from frogpond.ui.widgets import (
    Node,
    Widgets,
    button,
    children,
    node,
    note,
    pressed,
    shown,
    text,
    value,
)
from frogpond.words import counted, listed, phrase, say

VERDICTS = {
    "tour": phrase("Tour"),
    "partial": phrase("Partial"),
    "illegal": phrase("Illegal"),
    "unreadable": phrase("Unreadable"),
}
COMMONEST_SHOWN = 5


def widgets(teach: TeachMode) -> Widgets:
    found: Widgets = {}
    for page in PAGES:
        found[f"teach-to-{page}"] = pressed(page == teach.page)
        found[f"teach-{page}"] = shown(page == teach.page)
    roster = teach.roster
    found["teach-class"] = shown(teach.page != PAGES[0] and (roster.code or roster.grids))
    found["teach-kept"] = shown(teach.is_shelved)
    if teach.page == "code":
        return found | _code(teach.code, has_worksheet=roster.worksheet is not None)
    if teach.page == "grids":
        return found | _grids(teach.grids)
    checks = (node("li", check_title(check)) for check in CHECKS)
    return found | {"teach-checks": children(checks)}


def _code(work: Classwork, has_worksheet: bool) -> Widgets:
    graded, ungraded = work.graded, work.ungraded
    label = counted(len(ungraded), "Grade one submission", "Grade {n} submissions")
    commonest = reports.commonest_failures(graded)[:COMMONEST_SHOWN] if len(graded) > 1 else []
    names = listed([printable(submission.name[:60]) for submission in ungraded], 12)
    rows = (row for one in work.table.in_order(graded) for row in _report_rows(one, work.unfolded))
    return {
        "teach-choose-code": {"class": None if graded or ungraded else "primary"},
        "teach-grade": text(label) | shown(ungraded and not work.is_grading),
        "teach-csv": shown(graded) | {"class": None if ungraded else "primary"},
        "teach-worksheet": shown(graded and has_worksheet),
        "teach-remarks": note(" ".join(work.remarks)),
        "teach-waiting": note(names and say("Not graded yet: {names}.", names=names)),
        "teach-marks": shown(graded),
        "teach-headline": text(reports.class_headline(graded) if graded else ""),
        "teach-commonest": children(
            node("li", [node("strong", f"{count} ✗"), node("span", check_title(check))])
            for check, count in commonest
        ),
        "teach-mark-heads": children(work.table.headings()),
        "teach-mark-rows": children(rows),
    }


def _report_rows(report: Report, unfolded: str) -> Iterator[Node]:
    is_open, failed = report.name == unfolded, report.named("failed")
    name = button(printable(report.name), "code.unfold", report.name, "link")
    name = name._replace(attributes=(*name.attributes, ("aria-expanded", str(is_open).lower())))
    near = [one for one in report.similar_to if one.submission not in report.same_as]
    cells = [
        node("th", [name, *_note_count(report)], scope="row"),
        node("td", f"{report.score:.0%}", "" if report.score == 1 else "bad"),
        node("td", f"{report.reach}×{report.reach}" if report.reach else ""),
        node("td", listed(failed, 3) if failed else "✓"),
        _same_as([*report.same_as, *reports.with_shares(near)]),
    ]
    yield node("tr", cells)
    if is_open:
        yield node("tr", [node("td", report_nodes(report), colspan=str(len(COLUMNS)))], "unfolded")


def _note_count(report: Report) -> Iterator[Node]:
    if not report.files:
        yield node("div", say("There is nothing to grade."), "small")
    elif report.notes:
        yield node("div", counted(len(report.notes), "One note", "{n} notes"), "small")


def _grids(grids: Grids) -> Widgets:
    piece = piece_named(grids.typed["piece"])
    names = {each.name: say(word).capitalize() for word, each in PIECES.items()}
    names.setdefault(piece.name, say("Your own"))
    pieces = (node("option", label, value=name) for name, label in names.items())
    return {
        **{f"teach-{name}": value(typed) for name, typed in grids.typed.items()},
        "teach-piece": children(pieces) | value(piece.name),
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
