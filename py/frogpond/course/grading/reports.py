"""Reports in words, for a student and for the class, and in the forms that other programs take."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from frogpond.course.grading.copies import Similar
from frogpond.course.grading.results import Check, Failure, Report, Result, rounded
from frogpond.errors import printable
from frogpond.words import counted, listed, say, translated

CALLS_SHOWN = 8
# What makes a spreadsheet take a cell for a formula, in both widths.
FORMULA_SIGNS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


def headline(report: Report) -> str:
    if not report.results:
        return say("Not graded.")
    message = "Score: {points} of {out_of} ({score:.0%})."
    return say(message, points=report.points, out_of=report.out_of, score=report.score)


def reach_sentence(report: Report) -> str:
    message = "Beside the score: the largest field that it solved in good time is {n}×{n}."
    return say(message, n=report.reach) if report.reach else ""


def details(failure: Failure) -> Iterator[tuple[str, str]]:
    """Labels and their texts."""
    if called := failure.called:
        cut = called if len(called) <= CALLS_SHOWN else (called[0], "…", *called[2 - CALLS_SHOWN :])
        yield say("Called"), "\n".join(cut)
    yield say("Expected"), failure.expected
    yield say("Got"), failure.got
    if failure.line:
        path = printable(failure.path[:200])
        yield say("Where"), say("{file}, line {line}", file=path, line=failure.line)


def skipped_for(report: Report, failed: Check) -> str:
    names = [
        result.check.name
        for result in report.results
        if result.cause == failed.name and result.check.points
    ]
    one = "One more check depends on this one, and was skipped: {names}."
    many = "{n} more checks depend on this one, and were skipped: {names}."
    return counted(len(names), one, many, names=listed(names, 4)) if names else ""


def failures(report: Report) -> list[tuple[Check, Failure]]:
    """Those that cost points, and then the advice."""
    found = [(result.check, result.failure) for result in report.results if result.failure]
    return sorted(found, key=lambda pair: not pair[0].points)


def title_of(check: Check) -> str:
    """Of one that failed."""
    title = translated(check.title)
    return title if check.points else say("{title} (advice, which costs nothing)", title=title)


def feedback(report: Report) -> str:
    """For the student, and so with no word of who else has the same code."""
    lines = [headline(report), reach_sentence(report), *report.notes]
    for check, failure in failures(report):
        lines += [f"\n{check.name}: {title_of(check)}", *_laid_out(failure)]
        lines.append((skipped := skipped_for(report, check)) and f"  {skipped}")
    return "\n".join(filter(None, lines))


def _laid_out(failure: Failure) -> Iterator[str]:
    for label, text in details(failure):
        yield f"  {label + ':':<10} " + text.replace("\n", "\n" + " " * 13)


def commonest_failures(reports: Iterable[Report]) -> list[tuple[Check, int]]:
    """By name, since a check's steps, and the wording of one that was stored, vary by student."""
    failed = [one.check for report in reports for one in report.results if one.status == "failed"]
    checks = {check.name: check for check in failed}
    return [(checks[name], n) for name, n in Counter(one.name for one in failed).most_common()]


def twins(reports: Iterable[Report]) -> list[list[str]]:
    groups = {tuple(sorted([one.name, *one.same_as])) for one in reports if one.same_as}
    return [list(group) for group in sorted(groups)]


def near_pairs(reports: Iterable[Report]) -> list[tuple[float, str, str]]:
    """The share and both names, the closest first. Twins are not said again."""
    pairs = {
        (share, min(one.name, other), max(one.name, other))
        for one in reports
        for other, share in one.similar_to
        if other not in one.same_as
    }
    return sorted(pairs, key=lambda pair: (-pair[0], pair))


def with_shares(similar: Iterable[Similar]) -> list[str]:
    return [f"{name} ({share:.0%})" for name, share in similar]


def class_headline(reports: Sequence[Report]) -> str:
    full = sum(report.score == 1 for report in reports)
    marked = [report for report in reports if report.results]
    if not marked:
        return say("Not graded.")
    mean = sum(report.score for report in marked) / len(marked)
    message = "Full marks: {full} of {n}. Mean score: {mean:.0%}."
    return say(message, full=full, n=len(marked), mean=mean)


def as_csv(reports: Sequence[Report]) -> bytes:
    """The numbers are whole unless the teacher's points are not, and so suit any decimal mark."""
    heads = ["submission", "percent", "points", "out_of", "largest_field", "same_as", "failed"]
    # Marks that were kept from an earlier release may have other checks.
    checks = list(dict.fromkeys(result.check.name for one in reports for result in one.results))
    rows = [
        [
            printable(one.name),
            *((round(100 * one.score), one.points, one.out_of) if one.results else ("", "", "")),
            one.reach or "",
            *(printable(" | ".join(one.same_as)), " ".join(one.named("failed"))),
            *_passes(one, checks),
            *(feedback(one), printable(one.id or ""), printable(" | ".join(one.files))),
            " ".join(one.notes),
            printable(" | ".join(with_shares(one.similar_to))),
        ]
        for one in reports
    ]
    return spreadsheet([[*heads, *checks, "feedback", "id", "files", "notes", "similar_to"], *rows])


def _passes(report: Report, checks: list[str]) -> list[object]:
    passed = {result.check.name: int(result.status == "passed") for result in report.results}
    return [passed.get(check, "") for check in checks]


def spreadsheet(rows: Iterable[Iterable[object]]) -> bytes:
    """CSV in which no text is a formula, with the mark that tells Excel that it is UTF-8."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [defused(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig", "replace")


def defused(cell: str) -> str:
    # Where the list separator is a semicolon, Excel begins a new cell after each one.
    parts = cell.split(";")
    return ";".join(f"'{p}" if p.lstrip(' \t"').startswith(FORMULA_SIGNS) else p for p in parts)


def for_gradescope(report: Report) -> dict[str, object]:
    """Its results.json. The score at the top overrides the sum of the tests."""
    above = "\n".join(filter(None, [headline(report), reach_sentence(report), *report.notes]))
    tests = [_gradescope_test(report, result) for result in report.results]
    return {"score": report.points, "output": above, "output_format": "text", "tests": tests}


def _gradescope_test(report: Report, result: Result) -> dict[str, object]:
    if result.failure:
        output = "\n".join(_laid_out(result.failure))
    else:
        output = result.cause and say("Skipped, since it depends on {check}.", check=result.cause)
    return {
        "name": f"{result.check.name}: {translated(result.check.title)}",
        "score": rounded(report.earned(result)),
        "max_score": 0 if result.check.is_rule else rounded(result.check.points),
        "status": "failed" if result.status != "passed" and result.check.points else "passed",
        "output": output,
    }
