"""Students' rows as JSON data. See docs/reference/formats.md. What is read back is not trusted."""

from typing import Any, TypeVar

from frogpond.course.grading.copies import Similar
from frogpond.course.grading.results import Check, Failure, Replay, Report, Result
from frogpond.course.grading.rubric import MAX_POINTS
from frogpond.course.grading.submissions import File
from frogpond.course.record import MAX_WORK
from frogpond.tabs.teach.students import Student, numbered

T = TypeVar("T")
# The checks of a report, in order, with their points. A whole class has only one or two.
Scheme = tuple[Check, ...]


def row_data(student: Student, with_files: bool, schemes: dict[Scheme, int]) -> dict[str, object]:
    """Its scheme is added to `schemes`, if it is new."""
    files = [
        {"path": path, "text": data.decode(errors="surrogateescape"), "problem": problem}
        for path, data, problem in (student.files if with_files else ())
    ]
    return {
        "name": student.name,
        "id": student.id,
        "files": files if with_files and student.has_files else None,
        "notes": student.notes,
        "mark": student.report and _mark_data(student.report, schemes),
        "attempts": student.attempts,
    }


def _mark_data(report: Report, schemes: dict[Scheme, int]) -> dict[str, object]:
    scheme = tuple([result.check for result in report.results])
    return {
        "scheme": schemes.setdefault(scheme, len(schemes)),
        "failed": {r.check.name: _failure_data(r.failure) for r in report.results if r.failure},
        "skipped": {r.check.name: r.cause for r in report.results if r.cause},
        "reach": report.reach,
        "files": report.files,
        "notes": report.notes,
        "likeness": report.fingerprint,
        "similar_to": [similar._asdict() for similar in report.similar_to],
    }


def _failure_data(failure: Failure) -> dict[str, object]:
    return failure._asdict() | {"replay": failure.replay and failure.replay._asdict()}


def read_rows(rows: Any, schemes: Any) -> list[Student]:
    """Raises BadInput, or one of `records.MISSHAPEN`."""
    known = dict(enumerate(map(_scheme, a(list, schemes))))
    return numbered([_row(row, known) for row in a(list, rows)])


def _scheme(checks: Any) -> Scheme:
    """Only names, titles and points, whether or not the grader still has those checks."""
    scheme = tuple(
        Check(a(str, name), a(str, title), up_to(MAX_POINTS, points))
        for name, title, points in checks
    )
    if not Report("", [Result(check) for check in scheme]).out_of:
        raise ValueError(checks)
    return scheme


def _row(row: Any, schemes: dict[int, Scheme]) -> Student:
    files = [
        File(
            a(str, one["path"]),
            one["text"].encode(errors="surrogateescape"),
            a(str, one["problem"]),
        )
        for one in row["files"] or ()
    ]
    return Student(
        a(str, row["name"]),
        files,
        None if row["mark"] is None else _report(row["mark"], schemes),
        None if row["id"] is None else a(str, row["id"]),
        texts(row["notes"]),
        row["files"] is not None,
        a(int, row["attempts"]),
    )


def _report(mark: Any, schemes: dict[int, Scheme]) -> Report:
    failed = {name: _failure(fields) for name, fields in mark["failed"].items()}
    skipped = {name: a(str, cause) for name, cause in mark["skipped"].items()}
    return Report(
        "",
        [Result(c, failed.get(c.name), skipped.get(c.name, "")) for c in schemes[mark["scheme"]]],
        reach=a(int, mark["reach"]),
        notes=texts(mark["notes"]),
        fingerprint=a(str, mark["likeness"]),
        files=texts(mark["files"]),
        similar_to=read_similar(mark["similar_to"]),
    )


def read_similar(pairs: Any) -> list[Similar]:
    return [Similar(a(str, one["submission"]), up_to(1, one["share"])) for one in a(list, pairs)]


def _failure(fields: Any) -> Failure:
    expected, got, path = (a(str, fields[name]) for name in ("expected", "got", "path"))
    replay = None if fields["replay"] is None else _replay(fields["replay"])
    called = tuple(texts(fields["called"]))
    return Failure(called, expected, got, path, a(int, fields["line"]), replay)


def _replay(fields: Any) -> Replay:
    side, row, column = (a(int, fields[name]) for name in ("side", "row", "column"))
    tokens = None if fields["tokens"] is None else a(int, fields["tokens"])
    origin, work = int(up_to(1, fields["origin"])), int(up_to(MAX_WORK, fields["work"]))
    return Replay(a(str, fields["piece"]), side, row, column, tokens, origin, work)


def up_to(most: float, value: object) -> float:
    if not (isinstance(value, int | float) and 0 <= value <= most):
        raise ValueError(value)
    return value


def texts(values: object) -> list[str]:
    return [a(str, value) for value in a(list, values)]


def a(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value
