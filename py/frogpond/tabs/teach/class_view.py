"""What a class's code shows: its table of marks, one student, or a pair side by side."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from frogpond.course.grading import reports
from frogpond.course.grading.copies import MOST_LISTED, Passage
from frogpond.course.grading.results import Check
from frogpond.course.python.modules import lines_of
from frogpond.errors import printable
from frogpond.tabs.teach.classwork import MarkedRow
from frogpond.tabs.teach.command_results import command_for
from frogpond.tabs.teach.mode import TeachMode
from frogpond.tabs.teach.pictures import histogram, waiting_pond
from frogpond.tabs.teach.review import Review, SideBySide
from frogpond.tabs.teach.students import Student
from frogpond.ui.report import check_title, report_nodes
from frogpond.ui.widgets import Node, Widgets, button, children, node, note, picture, shown, text
from frogpond.words import counted, listed, say

COMMONEST_SHOWN = 5
PASSAGES_SHOWN = 20
LINES_AROUND = 2
PICTURE_PIXELS = 320


def class_widgets(teach: TeachMode) -> Widgets:
    student = teach.review.student
    screens = {"teach-overview": shown(not student), "teach-review": shown(student)}
    if student:
        return screens | _review(teach.review, student, teach.code.rows)
    return screens | _lead(teach) | _without_marks(teach) | _marks(teach)


def _lead(teach: TeachMode) -> Widgets:
    work, roster = teach.code, teach.roster
    scores, ungraded = [row.score for row in work.rows.values()], len(work.ungraded)
    is_own, done = not roster.is_sample, work.asked_for - ungraded
    if work.is_grading:
        headline = say("Graded {done} of {n}", done=done, n=work.asked_for)
    elif scores:
        message = "Full marks: {full} of {n}. Mean score: {mean:.0%}."
        headline = say(message, full=scores.count(1), n=len(scores), mean=sum(scores) / len(scores))
    else:
        headline = say("Grade a class")
    drawn = histogram(scores) if scores else waiting_pond()
    label = counted(ungraded, "Grade one submission", "Grade {n} submissions")
    return {
        "teach-picture": children([picture(drawn, PICTURE_PIXELS)]),
        "teach-headline": text(headline),
        "teach-invitation": shown(not roster.code),
        "teach-sample-note": shown(roster.is_sample),
        "teach-grading": shown(work.is_grading),
        "teach-progress": {"progress": f"{done / max(1, work.asked_for):.3f}"},
        "teach-actions": shown(not work.is_grading),
        "teach-grade": text(label) | shown(ungraded),
        "teach-leave": shown(roster.is_sample) | _golden(not ungraded),
        "teach-csv": shown(scores) | _golden(is_own and not ungraded),
        "teach-worksheet": shown(scores and roster.worksheet),
        "teach-choose-code": shown(is_own) | _golden(not (scores or ungraded)),
        "teach-sample": shown(not roster.code),
        **({"task": shown(False)} if work.is_grading else {}),
    }


def _golden(is_next: bool) -> dict[str, object]:
    return {"class": "primary" if is_next else None}


def _without_marks(teach: TeachMode) -> Widgets:
    waiting = [] if teach.code.is_grading else [one.name for one in teach.code.ungraded]
    others = [one for one in teach.roster.code if not one.report]
    gone = [one.name for one in others if not one.has_files]
    elsewhere = [one.name for one in others if not one.runs_here]
    sentences = (
        say("Not graded yet: {names}.", names=_names(waiting)) if waiting else "",
        say("Drop the files or results of {names} again.", names=_names(gone)) if gone else "",
    )
    message = (
        "The page cannot run Java, so there is no mark yet for {names}."
        " Run this, and drop its results here:"
    )
    return {
        "teach-waiting": note(" ".join(filter(None, sentences))),
        "teach-elsewhere": shown(elsewhere),
        "teach-elsewhere-names": text(say(message, names=_names(elsewhere)) if elsewhere else ""),
        "teach-command": text(command_for(teach.roster.rubric)),
        "teach-remarks": note(" ".join(teach.code.remarks)),
    }


def _names(names: Sequence[str]) -> str:
    return printable(listed([name[:60] for name in names], 12))


def _marks(teach: TeachMode) -> Widgets:
    rows, table, review = teach.code.rows, teach.code.table, teach.review
    commonest = [] if len(rows) < 2 else _commonest(rows.values())
    missed = teach.roster.uncompared
    if missed is None:
        warning = say("Near copies have not been looked for yet.")
    else:
        message = "Near copies of {names} may be missed: not all of their code could be read here."
        warning = say(message, names=_names(missed)) if missed else ""
    return {
        "teach-marks": shown(rows),
        "teach-mark-heads": children(table.headings()),
        "teach-mark-rows": children(
            _table_row(row, rows, review.last_row_id * (str(row.number) == review.last_row))
            for row in table.in_order(rows.values())
        ),
        "teach-uncompared": note(warning),
        "teach-commonest-title": shown(commonest),
        "teach-commonest": children(
            node("li", [node("strong", f"{count} ✗"), node("span", check_title(check))])
            for check, count in commonest
        ),
    }


def _commonest(rows: Iterable[MarkedRow]) -> list[tuple[Check, int]]:
    failing = (row.report for row in rows if row.failed)
    return reports.commonest_failures(failing)[:COMMONEST_SHOWN]


def _table_row(row: MarkedRow, rows: Mapping[str, MarkedRow], element_id: str) -> Node:
    report, likes = row.report, {name: share for name, share in row.likes.items() if name in rows}
    name = button(printable(report.name), "review.show", str(row.number), "link")
    if element_id:
        name = name._replace(attributes=(*name.attributes, ("id", element_id)))
    like = node("td")
    if likes:
        named = [n if n in row.same_as else f"{n} ({share:.0%})" for n, share in likes.items()]
        pair = f"{row.number},{rows[next(iter(likes))].number}"
        like = node(
            "td", [button(printable(listed(named, 2)), "review.show", pair, "link")], "same-as"
        )
    cells = [
        node("th", [name, *_note_count(row)], scope="row"),
        node("td", f"{row.score:.0%}", "" if row.score == 1 else "bad"),
        node("td", f"{report.reach}×{report.reach}" if report.reach else ""),
        node("td", printable(listed(row.failed, 2)) if row.failed else "✓"),
        like,
    ]
    return node("tr", cells)


def _note_count(row: MarkedRow) -> Iterator[Node]:
    if not row.report.files:
        yield node("div", say("There is nothing to grade."), "small")
    elif notes := row.report.notes:
        yield node("div", counted(len(notes), "One note", "{n} notes"), "small")


def _review(review: Review, student: Student, rows: Mapping[str, MarkedRow]) -> Widgets:
    names = [printable(one.name) for one in (student, review.other) if one]
    if review.other:
        parts = _pair(review.side_by_side, names)
    else:
        parts = _feedback(review, rows[student.name], rows)
    return {"teach-who": text(listed(names)), "teach-student": children(parts)}


def _feedback(review: Review, row: MarkedRow, rows: Mapping[str, MarkedRow]) -> Iterator[Node]:
    failed = [check.name for check, _ in reports.failures(row.report)]
    replays = [name for name in failed if name in review.replays]

    def watch(check: Check, _: object) -> list[Node]:
        if check.name not in replays:
            return []
        style = "primary" * (check.name == replays[0])
        return [
            node("div", [button(say("Watch the failed run"), "review.replay", check.name, style)])
        ]

    yield from report_nodes(row.report, watch)
    comparisons = [
        button(
            say("Compare with {name}", name=printable(name[:60])),
            "review.show",
            f"{row.number},{rows[name].number}",
        )
        for name in row.likes
        if name in rows
    ]
    yield node("div", comparisons[:MOST_LISTED], "buttons")


def _pair(found: SideBySide | None, names: Sequence[str]) -> Iterator[Node]:
    if not found:
        yield node("p", say("Their code has not been compared yet."))
        return
    if not found.sources:
        yield node("p", say("Their code is not here. Drop their files again to compare it."))
        return
    hint = (
        "The marked passages match, but for names and layout."
        " That is a reason to look, and no proof of copying."
    )
    yield node("p", say(hint) if found.passages else say("No one passage matches."))
    sides = list(zip(names, found.sources, strict=True))
    for pair in found.passages[:PASSAGES_SHOWN]:
        figures = (
            _listing(name, one.path, files[one.path], (one,), is_whole=False)
            for (name, files), one in zip(sides, pair, strict=True)
        )
        yield node("div", figures, "side-by-side")
    wholes = (
        node(
            "div",
            (
                _listing(name, path, source, tuple(pair[side] for pair in found.passages), True)
                for path, source in files.items()
            ),
        )
        for side, (name, files) in enumerate(sides)
    )
    summary = node("summary", say("Both programs in full"))
    yield node("details", [summary, node("div", wholes, "side-by-side")])


def _listing(
    name: str, path: str, source: str, passages: Sequence[Passage], is_whole: bool
) -> Node:
    """An element for each run of lines, since a file may have thousands."""
    marked = {n for one in passages if one.path == path for n in range(one.first, one.last + 1)}
    lines = list(enumerate(lines_of(source.rstrip()), 1))
    if not is_whole:
        lines = lines[max(0, min(marked) - 1 - LINES_AROUND) : max(marked) + LINES_AROUND]
    runs = (
        node(
            "mark" if is_marked else "span",
            "\n".join(f"{n:3} {printable(line.expandtabs(4))}" for n, line in run),
        )
        for is_marked, run in groupby(lines, lambda line: line[0] in marked)
    )
    caption = node("figcaption", f"{name} · {printable(path.rpartition('/')[2])}", "small")
    return node("figure", [caption, node("pre", runs, tabindex="0")])
