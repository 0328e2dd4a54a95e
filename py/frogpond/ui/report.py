"""One submission's report, as the student sees it in Code and the teacher in their table."""

from collections.abc import Callable, Iterator

from frogpond.course.grading import reports
from frogpond.course.grading.results import Check, Failure, Report
from frogpond.ui.widgets import Node, node
from frogpond.words import counted, translated


def report_nodes(
    report: Report, more: Callable[[Check, Failure], list[Node]] = lambda *_: []
) -> list[Node]:
    """What failed comes first, each with `more` under it, and what passed is folded away."""
    remarks = filter(None, (reports.reach_sentence(report), *report.notes))
    parts = [
        node("p", reports.headline(report), "report-score"),
        *(_failed(report, *failed, more(*failed)) for failed in reports.failures(report)),
        *_passed(report),
        *(node("p", remark, "small") for remark in remarks),
    ]
    return [node("div", parts, "report")]


def _failed(report: Report, check: Check, failure: Failure, more: list[Node]) -> Node:
    details = [
        part
        for label, text in reports.details(failure)
        for part in (node("dt", label), node("dd", text))
    ]
    skipped = reports.skipped_for(report, check)
    sign = "✗ " if check.points else ""
    title = [node("span", f"{sign}{reports.title_of(check)} "), node("code", check.name)]
    parts = [node("p", title), node("dl", details), *more]
    return node(
        "div", [*parts, node("p", skipped, "small")] if skipped else parts, "report-failure"
    )


def _passed(report: Report) -> Iterator[Node]:
    passed = (result.check for result in report.results if result.status == "passed")
    if checks := [check for check in passed if not check.is_rule]:
        summary = counted(len(checks), "One check passed", "{n} checks passed")
        listed = node("ul", [node("li", check_title(check, "✓ ")) for check in checks])
        yield node("details", [node("summary", summary), listed])


def check_title(check: Check, sign: str = "") -> list[Node]:
    return [node("span", f"{sign}{translated(check.title)} "), node("code", check.name)]
