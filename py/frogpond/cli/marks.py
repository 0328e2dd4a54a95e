"""A class's marks, for a terminal, for another program, and as a file for each student."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from frogpond.course.grading import reports
from frogpond.course.grading.results import Report
from frogpond.errors import printable
from frogpond.words import listed

PAIRS_SHOWN = 30


def as_json(report: Report, piece: str) -> str:
    statuses = {
        status: report.named(status) for status in ("passed", "failed", "skipped", "advice")
    }
    fields = {"submission": report.name, "score": report.score, **statuses}
    fields |= {"points": report.points, "out_of": report.out_of, "piece": piece}
    if not report.results:
        fields |= dict.fromkeys(("score", "points", "out_of"))
    more: dict[str, object] = {"feedback": reports.feedback(report), "same_as": report.same_as}
    more["similar_to"] = [similar._asdict() for similar in report.similar_to]
    sources = {"id": report.id, "files": report.files, "notes": report.notes}
    return json.dumps(fields | sources | more | {"largest_field": report.reach or None})


def summary(graded: list[Report]) -> Iterator[str]:
    if len(graded) == 1:
        yield headed_feedback(graded[0])
        return
    yield reports.class_headline(graded)
    if commonest := reports.commonest_failures(graded):
        yield "\nCommonest failures"
        yield from (f"{count:5}  {check.name}: {check.title}" for check, count in commonest)
    if twins := reports.twins(graded):
        yield "\nThe same code but for names, comments and layout, which is worth a look"
        yield from (f"{len(names):5}  {printable(listed(names, 12))}" for names in twins)
    if pairs := reports.near_pairs(graded):
        yield "\nNear copies, by how much of the shorter is in the other. Read both before you act"
        yield from (printable(f"{share:5.0%}  {a} and {b}") for share, a, b in pairs[:PAIRS_SHOWN])
        if len(pairs) > PAIRS_SHOWN:
            yield f"       and {len(pairs) - PAIRS_SHOWN} more in --csv FILE and --json"
    width = min(40, max(len("Submission"), *(len(report.name) for report in graded)))
    yield f"\n{'Submission':<{width}}  Score  Largest  Failed"
    for report in graded:
        reach = f"{report.reach}×{report.reach}" if report.reach else ""
        score = f"{report.score:.0%}" if report.results else "–"
        start = f"{printable(report.name):<{width}}  {score:>5}  {reach:>7}"
        yield f"{start}  {' '.join(report.named('failed'))}".rstrip()
    if noted := [report for report in graded if report.notes]:
        yield "\nNotes"
        yield from (printable(f"  {one.name}: {' '.join(one.notes)}") for one in noted)
    if commonest:
        yield "\nEach student's feedback is in --csv FILE, --feedback DIR and --json."


def feedback_files(names: Iterable[str], folder: Path) -> dict[str, Path]:
    """A file for each submission, and no two alike even where letter case does not count."""
    files, taken = {}, set()
    for name in names:
        stem = re.sub(r"[^\w .()-]", "_", name)[-50:].strip(". ")
        while stem.casefold() in taken:
            stem += "_"
        taken.add(stem.casefold())
        files[name] = folder / f"{stem}.txt"
    return files


def headed_feedback(report: Report) -> str:
    return f"{printable(report.name)}\n{reports.feedback(report)}"
