"""Grades each version of a student's work, gives the best, and accounts for the other files."""

from collections.abc import Callable, Iterable

from frogpond.course.grading.results import Report
from frogpond.course.grading.submissions import File, Language, Submission
from frogpond.errors import excerpt
from frogpond.jobs import Job
from frogpond.words import listed, say

MAX_VERSIONS = 4
FILES_NAMED = 20


def grade_best(
    submission: Submission, language: Language, grade: Callable[[Submission], Job[Report]]
) -> Job[Report]:
    """`grade` gets a version and all that is not readable code, or everything if there is none."""
    versions = language.versions(submission.files)[:MAX_VERSIONS]
    beside = [file for file in submission.files if not (file.data and language.is_code(file.path))]
    graded = []
    for version in versions:
        report = yield from grade(submission._replace(files=version + beside))
        graded.append(report._replace(files=[file.path for file in version]))
    unrun = [report for report in graded if not report.results]
    if unrun and all(report.score < 1 for report in graded):  # It might have been the best.
        return unrun[0]._replace(
            id=submission.id, files=(), notes=[*submission.notes, *unrun[0].notes]
        )
    if graded := [report for report in graded if report.results]:
        best = max(graded, key=lambda report: report.points)
        notes = [_not_the_best(report) for report in graded if report is not best]
    else:
        best = yield from grade(submission)
        notes = [say("There is nothing to grade.")]
    used = {path for report in graded for path in report.files}
    code = [file for file in submission.files if file.path in used]
    opened = [one for one in beside if one.data and is_named_in(code, one)]
    rest = [file for file in submission.files if file.path not in used and file not in opened]
    notes += passed_over(
        language.trimmed(one) if language.is_code(one.path) else one for one in rest
    )
    return best._replace(id=submission.id, notes=[*submission.notes, *notes, *best.notes])


def is_named_in(code: Iterable[File], file: File) -> bool:
    name = file.path.rpartition("/")[2].encode(errors="replace")
    return any(name in one.data for one in code)


def _not_the_best(report: Report) -> str:
    message = "Another version, {files}, got {points} of {out_of}. The best one counts."
    files = listed([excerpt(path, 100) for path in report.files], 4)
    return say(message, files=files, points=report.points, out_of=report.out_of)


def passed_over(files: Iterable[File]) -> list[str]:
    """Sentences that list them, with the reason for each that could not be read."""
    named = [(excerpt(file.path, 100), file.problem) for file in files if not file.is_folder]
    notes = [f"{name}: {problem}" for name, problem in named if problem][:FILES_NAMED]
    if names := [name for name, problem in named if not problem]:
        notes.append(say("Passed over: {files}.", files=listed(names, FILES_NAMED)))
    return notes
