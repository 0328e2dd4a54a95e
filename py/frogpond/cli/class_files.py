"""Reads a class's submissions from the files, folders and archives that were named."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from frogpond import archives
from frogpond.cli.files import read_bytes
from frogpond.course.grading import submissions
from frogpond.course.grading.downloads import sorted_out
from frogpond.course.grading.submissions import (
    CLASS_LIMITS,
    CLUTTER,
    STUDENT_LIMITS,
    File,
    Language,
    Submission,
)
from frogpond.errors import BadInput, excerpt
from frogpond.jobs import finish

# Most of it may be videos and reports, which are never unpacked.
MAX_DOWNLOAD_BYTES = 2**30


def submissions_among(names: list[str], language: Language) -> Iterator[Submission]:
    """Among several, as from `class/*`, a stray is passed over and a bad zip gets its row."""
    for name in names:
        try:
            yield from _submissions_at(name, language)
        except BadInput as error:
            if len(names) == 1 or not Path(name).exists():
                raise
            if Path(name).is_dir() or submissions.is_wanted(name, language):
                yield Submission(name, [File(Path(name).name, problem=str(error))])
            else:
                print(f"{excerpt(name, 200)} was passed over.", file=sys.stderr)


def one_submission(name: str, language: Language) -> Submission:
    """Whatever is at this path, however many programs it holds and even if it cannot be read."""
    path = Path(name)
    try:
        return Submission(path.resolve().name, _files_at(name, language))
    except BadInput as error:
        if not path.exists():
            raise
        return Submission(path.resolve().name, [File(path.name, problem=str(error))])


def submitted_files(names: list[str], language: Language, alone: bool) -> Iterator[Path]:
    """All that is at these paths, but for strays that lie loose, such as an earlier marks.csv.

    `alone` says that there is one submission, which may then read any file beside its code.
    """

    def is_submitted(file: Path) -> bool:
        if alone and submissions.is_wanted(file.name, language):
            return True
        return bool(sorted_out("", [File(file.name)], language).submissions)

    for path in map(Path, names):
        if path.is_file() and submissions.is_wanted(path.name, language):
            yield path
        for folder, _, inside in os.walk(path):
            files = (Path(folder, name) for name in inside)
            yield from filter(is_submitted, files) if Path(folder) == path else files


def _submissions_at(name: str, language: Language) -> list[Submission]:
    files, path = _files_at(name, language), Path(name)
    if not (path.is_dir() or submissions.is_archive(name)):
        return [Submission(name, files)]
    found, remarks = sorted_out(path.resolve().name, files, language)
    if not found:
        raise BadInput(f"There is no submission in {excerpt(name, 200)}.")
    for remark in remarks:
        print(remark, file=sys.stderr)
    return found


def _files_at(name: str, language: Language) -> list[File]:
    path = Path(name)
    if path.is_dir():
        files = list(_files_under(path, language))
    elif submissions.is_archive(name):
        files = finish(submissions.contents(read_bytes(name, MAX_DOWNLOAD_BYTES), language))
    elif language.is_code(name) or not path.exists():
        return [File(path.name, read_bytes(name, STUDENT_LIMITS.size))]
    else:
        raise BadInput(f"{excerpt(name, 200)} is no .py or .java file, folder or zip. See --run.")
    return finish(submissions.unpacked(files, language))


def _files_under(root: Path, language: Language) -> Iterator[File]:
    paths: list[Path] = []
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if not CLUTTER.search(name)]
        # So that a student whose folder is empty, or cannot be entered, still gets a row.
        yield from (File(f"{Path(folder, name).relative_to(root).as_posix()}/") for name in folders)
        paths += (Path(folder, name) for name in names if not CLUTTER.search(name))
        if len(paths) > CLASS_LIMITS.files:
            raise submissions.too_many_files()
    size = 0
    # The smallest first, so that only the largest are left out.
    for path in sorted(paths, key=_size):
        yield (file := _file(path, path.relative_to(root).as_posix(), language, size))
        size += len(file.data)


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0


def _file(path: Path, name: str, language: Language, size_so_far: int) -> File:
    if not submissions.is_wanted(name, language):
        return File(name)
    if not path.is_file():
        return File(name, problem="This is not an ordinary file.")
    try:
        archives.require_small(_size(path), STUDENT_LIMITS.size)
        archives.require_small(size_so_far + _size(path), CLASS_LIMITS.size)
        return File(name, read_bytes(str(path), STUDENT_LIMITS.size))
    except BadInput as error:
        return File(name, problem=str(error))
