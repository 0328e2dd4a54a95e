"""Whatever a class hands in, it is sorted and read, or refused in words."""

from contextlib import suppress
from random import Random

import pytest

from frogpond.course.grading.downloads import roll, sorted_out
from frogpond.course.grading.submissions import File, unpacked
from frogpond.course.python.sources import PYTHON
from frogpond.errors import BadInput
from frogpond.jobs import finish
from tests.fuzz.mangling import mangled_text
from tests.submissions import PLAIN, RECURSIVE, zipped

pytestmark = pytest.mark.slow

ROUNDS = 60
FOLDERS = (
    "",
    "",
    "a/",
    "a/b/",
    "../",
    "/",
    "Ann_1_assignsubmission_file/",
    "bo_111_222_",
    "a_b_attempt_2027-02-11-09-30-00_",
    "1-2 - Cy - Feb 3, 2027 915 AM/",
    "Di - ",
)
NAMES = (
    "frog.py",
    "FROG.PY",
    ".py",
    "__init__.py",
    "queue.py",
    "notes.pdf",
    "all.zip",
    "a.ipynb",
    "a.tgz",
    "",
)
OPENINGS = ("", "import frogpond\r", "\fimport queue\n", "x = " + "1 + " * 3000 + "1\n", "(" * 300)


def handed_in(luck):
    path = luck.choice(FOLDERS) + luck.choice(NAMES)
    source = luck.choice(OPENINGS) + mangled_text(luck.choice([PLAIN, RECURSIVE]), luck)
    data = source.encode(luck.choice(["utf-8", "utf-16", "cp1252"]), "replace")
    return File(path, zipped({"a.py": data}) if "zip" in path and luck.random() < 0.7 else data)


def test_only_bad_input_escapes():
    luck, read = Random(1), 0
    for _ in range(ROUNDS):
        files = finish(unpacked([handed_in(luck) for _ in range(luck.randint(1, 4))], PYTHON))
        for submission in roll(sorted_out("class", files, PYTHON).submissions):
            assert all(PYTHON.versions(submission.files))
            with suppress(BadInput):
                code = PYTHON.read(submission.files)
                code.breaches({})
                read += bool(code.fingerprint())
    assert read > ROUNDS / 10
