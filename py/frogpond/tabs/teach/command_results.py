"""Reads what `frogpond grade --json` printed, as untrusted data."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from frogpond import archives
from frogpond.course.grading.downloads import MAX_SUBMISSIONS
from frogpond.course.grading.results import Check, Failure, Report, Result
from frogpond.course.grading.rubric import Rubric
from frogpond.course.grading.submissions import is_wanted
from frogpond.decoding import UNDECODED, decode, wrong_encoding
from frogpond.errors import BadInput, excerpt
from frogpond.jobs import Job
from frogpond.tabs.teach.stored_rows import a, read_similar, texts, up_to
from frogpond.tabs.teach.students import LANGUAGE
from frogpond.ui.records import MISSHAPEN
from frogpond.words import say

MAX_BYTES = 10 * 2**20
LARGEST_FIELD = 1000
STATUSES = ("passed", "failed", "skipped", "advice")
NOT_SPACE = re.compile(r"\S")
# Of a failure in the feedback, which the command always writes in English.
DETAIL = re.compile(r"^  (Called|Expected|Got|Where): *(.*(?:\n {13}.*)*)", re.MULTILINE)
PLACE = re.compile(r"(.*), line (\d{1,9})")
SKIPPED = re.compile(r"^  (One|\d{1,3}) more checks? depend.*?: (.*)\.$", re.MULTILINE)


def are_results(name: str, data: bytes) -> bool:
    """By its name, or by a field that each result has. UTF-16 has zeros between the letters."""
    start = data[:4000].replace(b"\0", b"")
    looks_so = b'"submission":' in start and not is_wanted(name, LANGUAGE)
    return looks_so or name.lower().endswith((".json", ".jsonl"))


def command_for(rubric: Rubric) -> str:
    """The one whose results belong in a class with this assignment."""
    options = "".join(f" --{name} {text}" for name, text in rubric.for_link().items())
    return f"frogpond grade class.zip{options} --json > results.json"


def read_results(data: bytes, rubric: Rubric, checks: Sequence[Check]) -> Job[list[Report]]:
    """`checks` have the class's points. One result that does not agree with them refuses all."""
    archives.require_small(len(data), MAX_BYTES)
    reports: dict[str, Report] = {}
    for number, fields in enumerate(_objects(decode(data)), 1):
        if number > MAX_SUBMISSIONS:
            message = "A class has up to {limit:,} rows. Start another class for these."
            raise BadInput(say(message, limit=MAX_SUBMISSIONS))
        try:
            report = _report(fields, rubric, checks)
        except BadInput:
            raise
        except MISSHAPEN:
            message = "Result {n} is not as “frogpond grade --json” writes it."
            raise BadInput(say(message, n=number)) from None
        if reports.setdefault(report.name, report) != report:
            message = "There are two different results for {name}. Keep one."
            raise BadInput(say(message, name=excerpt(report.name, 60)))
        yield None
    if not reports:
        raise BadInput(say("There are no results in this file."))
    return list(reports.values())


def _objects(text: str) -> Iterator[Any]:
    """A line each, or as another tool has laid them out: indented, or in one list."""
    if UNDECODED in text:
        raise wrong_encoding(text[max(0, text.index(UNDECODED) - 20) :][:40])
    decoder, end = json.JSONDecoder(), 0
    while start := NOT_SPACE.search(text, end):
        try:
            value, end = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            line = getattr(error, "lineno", 0) or text.count("\n", 0, start.start()) + 1
            message = "Line {n} is cut short, or is not JSON. Save the command’s output as it is."
            raise BadInput(say(message, n=line)) from None
        yield from value if isinstance(value, list) else [value]


def _report(fields: Any, rubric: Rubric, checks: Sequence[Check]) -> Report:
    name, twins = a(str, fields["submission"]), texts(fields["same_as"])
    statuses = {check: status for status in STATUSES for check in texts(fields[status])}
    number = None if fields["id"] is None else a(str, fields["id"])
    if not statuses and fields["points"] is None:  # The command could not run it either.
        return Report(name, [], id=number)
    is_same_piece = fields.get("piece", rubric.piece.name) == rubric.piece.name
    if not is_same_piece or statuses.keys() != {check.name for check in checks}:
        raise _of_another_assignment(name, rubric)
    report = Report(
        name,
        _results(checks, statuses, a(str, fields["feedback"])),
        reach=int(up_to(LARGEST_FIELD, fields["largest_field"] or 0)),
        notes=texts(fields["notes"]),
        fingerprint=f"like {min(name, *twins)}" if twins else "",
        id=number,
        files=texts(fields["files"]),
        similar_to=read_similar(fields["similar_to"]),
    )
    if (report.points, report.out_of) != (fields["points"], fields["out_of"]):
        raise _of_another_assignment(name, rubric)
    return report


def _of_another_assignment(name: str, rubric: Rubric) -> BadInput:
    message = (
        "The result for {name} has other checks or points than this class."
        " Set them alike, or run: {command}"
    )
    return BadInput(say(message, name=excerpt(name, 60), command=command_for(rubric)))


def _results(checks: Sequence[Check], statuses: dict[str, str], feedback: str) -> list[Result]:
    """The feedback has a paragraph for each failure, which counts what it caused to be skipped."""
    paragraphs = {text.partition(":")[0]: text for text in feedback.split("\n\n")[1:]}
    failed = [name for name, status in statuses.items() if status in ("failed", "advice")]
    named, unnamed = dict[str, str](), dict[str, int]()
    for name in failed:
        if skipped := SKIPPED.search(paragraphs[name]):
            names = [word for word in re.split("[, ]", skipped[2]) if word in statuses]
            named |= dict.fromkeys(names, name)
            unnamed[name] = int(skipped[1].replace("One", "1")) - len(names)

    def cause_of(check: Check) -> str:
        """Only the first few are named, so the others come after the last of those."""
        if check.name in named:
            return named.pop(check.name)
        for cause, count in unnamed.items():
            if count and check.points and cause not in named.values():
                unnamed[cause] -= 1
                return cause
        if check.points or not failed:
            raise ValueError(check)
        return failed[0]

    # As the grader orders them: the rules first, unless they too were skipped.
    ordered = sorted(checks, key=lambda one: not one.is_rule or statuses[one.name] == "skipped")
    return [
        Result(
            check,
            _failure(paragraphs[check.name]) if check.name in failed else None,
            cause_of(check) if statuses[check.name] == "skipped" else "",
        )
        for check in ordered
    ]


def _failure(paragraph: str) -> Failure:
    details = {
        label: text.replace("\n" + " " * 13, "\n") for label, text in DETAIL.findall(paragraph)
    }
    place = PLACE.fullmatch(details.get("Where", ""))
    path, line = (place[1], int(place[2])) if place else ("", 0)
    called = tuple(details.get("Called", "").splitlines())
    return Failure(called, details["Expected"], details["Got"], path, line)
