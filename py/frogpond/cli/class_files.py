"""Reads a class's submissions from the files, folders and zips that were named."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from frogpond import archives
from frogpond.cli.files import read_bytes
from frogpond.course.grading import submissions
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


def submitted_files(names: list[str], language: Language, alone: bool) -> Iterator[Path]:
    """All that is at these paths, but for strays that lie loose, such as an earlier marks.csv.

    `alone` says that there is one submission, which may then read any file beside its code.
    """

    def is_submitted(file: Path) -> bool:
        if alone and submissions.is_wanted(file.name, language):
            return True
        return bool(submissions.submissions_in("", [File(file.name)], language))

    for path in map(Path, names):
        if path.is_file() and submissions.is_wanted(path.name, language):
            yield path
        for folder, _, inside in os.walk(path):
            files = (Path(folder, name) for name in inside)
            yield from filter(is_submitted, files) if Path(folder) == path else files


def _submissions_at(name: str, language: Language) -> list[Submission]:
    path = Path(name)
    if path.is_dir():
        files = list(_files_under(path, language))
    elif submissions.is_zip(name):
        files = finish(submissions.unzipped(read_bytes(name, CLASS_LIMITS.size), language))
    elif language.is_code(name) or not path.exists():
        return [Submission(name, [File(path.name, read_bytes(name, STUDENT_LIMITS.size))])]
    else:
        raise BadInput(f"{excerpt(name, 200)} is no .py file, folder or zip. See --run.")
    files = finish(submissions.unpacked(files, language))
    if found := submissions.submissions_in(path.resolve().name, files, language):
        return found
    raise BadInput(f"There is no submission in {excerpt(name, 200)}.")


def _files_under(root: Path, language: Language) -> Iterator[File]:
    count = size = 0
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if not CLUTTER.search(name)]
        if Path(folder) == root:
            # So that a student whose folder is empty, or cannot be entered, still gets a row.
            yield from (File(f"{name}/") for name in folders)
        for path in (Path(folder, name) for name in names if not CLUTTER.search(name)):
            file = _file(path, path.relative_to(root).as_posix(), language)
            count, size = count + 1, size + len(file.data)
            archives.require_small(size, CLASS_LIMITS.size)
            if count > CLASS_LIMITS.files:
                raise submissions.too_many_files()
            yield file


def _file(path: Path, name: str, language: Language) -> File:
    if not submissions.is_wanted(name, language):
        return File(name)
    if not path.is_file():
        return File(name, problem="This is not an ordinary file.")
    try:
        archives.require_small(path.stat().st_size, STUDENT_LIMITS.size)
        return File(name, read_bytes(str(path), STUDENT_LIMITS.size))
    except BadInput as error:
        return File(name, problem=str(error))
