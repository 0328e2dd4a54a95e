"""What a student hands in, and the unpacking of its archives."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from frogpond import archives
from frogpond.course.grading.code import Code
from frogpond.errors import BadInput
from frogpond.jobs import Job
from frogpond.words import say

CLASS_LIMITS = archives.Limits(size=200 * 2**20, files=50_000)
STUDENT_LIMITS = CLASS_LIMITS._replace(size=40 * 2**20, files=10_000)
MAX_NESTING = 3
CLUTTER = re.compile(r"(?:^|/)(?:\.[^./]|__MACOSX|(?:__pycache__|venv|site-packages)(?:/|$))")
# Canvas numbers a file that is handed in again, as in frog.tar-1.gz.
ARCHIVE = re.compile(r"\.(?:zip|tgz|rar|7z|tar(?:(?:-\d+)?\.(?:gz|bz2|xz))?)$", re.IGNORECASE)


class File(NamedTuple):
    # With "/" between folders, and at the end of an empty one. It is the student's own text.
    path: str
    # Empty unless the file is code.
    data: bytes = b""
    # Why it could not be read.
    problem: str = ""

    @property
    def is_folder(self) -> bool:
        return not self.path.rpartition("/")[2]


class Submission(NamedTuple):
    name: str
    files: list[File]
    # The platform's, for the student.
    id: str | None = None
    # What the teacher should look at. The student sees them too, so they name nobody else.
    notes: Sequence[str] = ()

    @classmethod
    def of_text(cls, source: str) -> "Submission":
        return cls("", [File("frog.py", source.encode(errors="replace"))])


def _one_version(files: list[File]) -> list[list[File]]:
    return [[file for file in files if file.data]] if any(file.data for file in files) else []


def _unread(files: list[File]) -> Code:
    raise BadInput(say("No file was found."))


class Language(NamedTuple):
    """All that sorting a class, choosing among a student's files and grading know of a language."""

    is_code: Callable[[str], bool]
    # Whether a file that lies loose among the class's is somebody's whole submission.
    stands_alone: Callable[[str], bool] = lambda _: False
    # Whether these files are one student's, rather than a class's.
    is_one: Callable[[list[File]], bool] = lambda _: False
    # The code of each program among one student's files, the likeliest first.
    versions: Callable[[list[File]], list[list[File]]] = _one_version
    # A file of code, without what the grader never reads.
    trimmed: Callable[[File], File] = lambda file: file
    # What there is to grade among the files of one version. Raises BadInput if there is nothing.
    read: Callable[[list[File]], Code] = _unread


def mixed(*languages: Language) -> Language:
    return Language(
        lambda path: any(one.is_code(path) for one in languages),
        lambda path: any(one.stands_alone(path) for one in languages),
        # Work in a second language may be a second student's.
        lambda files: any(one.is_one(files) for one in languages) and _are_alike(files, languages),
        lambda files: [version for one in languages for version in one.versions(files)],
        lambda file: next(one for one in languages if one.is_code(file.path)).trimmed(file),
        lambda files: next((one for one in languages if one.versions(files)), languages[0]).read(
            files
        ),
    )


def _are_alike(files: list[File], languages: Iterable[Language]) -> bool:
    return sum(bool(language.versions(files)) for language in languages) <= 1


def unpacked(files: Iterable[File], language: Language) -> Job[list[File]]:
    """With each archive as a folder. One that cannot be unpacked costs only its owner."""
    found: list[File] = []
    size, waiting = 0, [(file, 0) for file in files]
    while waiting:
        file, depth = waiting.pop()
        if not is_archive(file.path) or file.problem or depth == MAX_NESTING:
            found.append(file)
            continue
        try:
            inside = yield from contents(file.data, language, STUDENT_LIMITS)
            more = sum(len(one.data) for one in inside)
            archives.require_small(size + more, CLASS_LIMITS.size)
            if len(found) + len(waiting) + len(inside) > CLASS_LIMITS.files:
                raise too_many_files()
        except BadInput as error:
            found.append(File(file.path, problem=str(error)))
            continue
        size += more
        waiting += [
            (one._replace(path=f"{file.path}/{one.path}"), depth + 1)
            for one in inside or [File("")]
        ]
    found.sort()
    # Sorted, a folder comes just before what it holds.
    return [
        file
        for file, following in zip(found, [*found[1:], File("")], strict=False)
        if not (file.is_folder and following.path.startswith(file.path))
    ]


def contents(
    archive: bytes, language: Language, limits: archives.Limits = CLASS_LIMITS
) -> Job[list[File]]:
    def wanted(path: str) -> bool:
        return is_wanted(path, language) and not CLUTTER.search(path)

    entries = yield from archives.entries(archive, limits, STUDENT_LIMITS.size, wanted)
    return [File(*entry) for entry in entries if not CLUTTER.search(entry.path)]


def is_zip(path: str) -> bool:
    return path.lower().endswith(".zip")


def is_archive(path: str) -> bool:
    return bool(ARCHIVE.search(path))


def is_wanted(path: str, language: Language) -> bool:
    return is_archive(path) or language.is_code(path)


def too_many_files() -> BadInput:
    return BadInput(say("There are too many files: the limit is {n:,}.", n=CLASS_LIMITS.files))
