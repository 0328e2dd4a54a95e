"""Every file is accounted for, and every student has one row."""

import io
import json
import tarfile

import pytest

from frogpond.course.grading import reports
from frogpond.course.grading.downloads import roll, sorted_out
from frogpond.course.grading.results import Check, Failure, Report, Result
from frogpond.course.grading.submissions import File, Language, contents, mixed, unpacked
from frogpond.course.grading.versions import grade_best
from frogpond.course.python.sources import PYTHON, Module
from frogpond.course.python.starter import starter
from frogpond.jobs import finish
from tests.submissions import zipped

GOOD, BAD = "class SolveFrogField: good = 1", "class SolveFrogField: a_longer_but_bad_one = 1"
STACK, SOLVER = "class JumpsStack: good = 1", "import pila\nclass SolveFrogField: pass"
MONDAY, FRIDAY = "attempt_2027-02-08-09-30-00", "attempt_2027-02-12-09-30-00"


def by_the_word_good(submission):
    yield 0
    is_good = any(b"good" in file.data for file in submission.files)
    check = Check("a.one", "One")
    return Report(submission.name, [Result(check, None if is_good else Failure((), "", ""))])


def download(files, language=PYTHON):
    data = files if isinstance(files, bytes) else zipped(files)
    inside = finish(unpacked(finish(contents(data, language)), language))
    return sorted_out("all.zip", inside, language)


def graded(files, language=PYTHON):
    found = roll(download(files, language).submissions)
    return {one.name: finish(grade_best(one, language, by_the_word_good)) for one in found}


def tarred(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    return buffer.getvalue()


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "x" * 300_000}, *code]})


DOWNLOADS = {
    "Moodle's groups": (
        {
            "Team 1_41_assignsubmission_file_frog.ipynb": notebook(BAD),
            "Default_assignsubmission_file_pila.py": STACK,
            "Default_assignsubmission_file_rana.py": SOLVER,
        },
        {"Team 1": ("41", 0, "frog.ipynb"), "Default": (None, 1, "pila.py rana.py")},
    ),
    "Blackboard": (
        {
            f"Lab_2_ann_lee_{MONDAY}_frog.py": GOOD,
            f"Lab_2_ann_lee_{FRIDAY}_rana.py.txt": BAD,
            f"Lab_2_bo_lee_{MONDAY}_frog.py": GOOD,
            f"Lab_2_bo_lee_{FRIDAY}_report.pdf": "",
            f"Lab_2_cy_{MONDAY}.txt": "See my repository.",
        },
        {
            "ann_lee": ("ann_lee", 0, "rana.py.txt"),
            "bo_lee": ("bo_lee", 1, "frog.py"),
            "cy": ("cy", 0, ""),
        },
    ),
    "Brightspace": (
        {
            "7-90 - Ann - Feb 3, 2027 1215 PM/frog.py": GOOD,
            "7-90 - Ann - Feb 3, 2027 105 PM/frog.py": BAD,
            "8-90 - Bo - 30 January 2027 915 AM - frog.py": GOOD,
            "8-90 - Bo - 2 February 2027 915 AM - frog.py": BAD,
            "9-90 - Cy - 3 gen 2027 915/a.py": GOOD,
            "9-90 - Cy - 4 gen 2027 915/a.py": BAD,
            "index.html": "",
        },
        {
            "Ann": ("7", 0, "frog.py"),
            "Bo": ("8", 0, "frog.py"),
            "Cy": ("9", 1, "3 gen 2027 915/a.py"),
        },
    ),
    "Teams": (
        {
            "Work/Submitted files/Ann/Lab/Version 9/frog.py": GOOD,
            "Work/Submitted files/Ann/Lab/Version 10/frog.py": BAD,
            "Work/Working files/Ann/Lab/frog.py": GOOD,
            "Work/Working files/Bo/Lab/frog.py": GOOD,
        },
        {"Ann": (None, 0, "frog.py"), "Bo": (None, 1, "frog.py")},
    ),
    "Sakai": (
        {
            "Lab/grades.csv": "",
            "Lab/Lee, Ann(al1)/timestamp.txt": "",
            "Lab/Lee, Ann(al1)/Submission attachment(s)/frog.py": BAD,
            "Lab/Lee, Ann(al1)/Feedback Attachment(s)/mended.py": GOOD,
            "Lab/Bo(b2)/Submission attachment(s)/": "",
        },
        {"Lee, Ann": ("al1", 0, "frog.py"), "Bo": ("b2", 0, "")},
    ),
    "Canvas": (
        {
            "red_team_8_20_frog.tar-1.gz": tarred({"./src/frog.py": GOOD}),
            "bo_LATE_9_21_pila-2.py": STACK,
            "bo_LATE_9_22_rana.py": SOLVER,
            "cy_10_link.html": "",
            "di_11_23_frog.rar": "Rar!",
        },
        {
            "red_team": ("8", 1, "frog.tar.gz/src/frog.py"),
            "bo": ("9", 1, "pila.py rana.py"),
            "cy": ("10", 0, ""),
            "di": ("11", 0, ""),
        },
    ),
    "Canvas, anonymous": (
        {"anon_k3Fq8_1_pila.py": STACK, "anon_k3Fq8_2_rana.py": SOLVER, "anon_Zt0bM_3_a.py": BAD},
        {"k3Fq8": ("k3Fq8", 1, "pila.py rana.py"), "Zt0bM": ("Zt0bM", 0, "a.py")},
    ),
    "GitHub Classroom": (
        {"lab-submissions/lab-ann-lee/frog.py": GOOD, "lab-submissions/lab-bo/README.md": ""},
        {"ann-lee": ("ann-lee", 1, "frog.py"), "bo": ("bo", 0, "")},
    ),
    "names before files": (
        {"Ann - pila.py": STACK, "Ann - rana.py": SOLVER, "Bo - frog.py": BAD, "Cy - a.pdf": ""},
        {"Ann": (None, 1, "pila.py rana.py"), "Bo": (None, 0, "frog.py"), "Cy": (None, 0, "")},
    ),
}


@pytest.mark.parametrize("kind", DOWNLOADS)
def test_each_student_has_one_row(kind):
    files, rows = DOWNLOADS[kind]
    found = graded(files).items()
    assert {name: (one.id, one.points, " ".join(one.files)) for name, one in found} == rows


@pytest.mark.parametrize(
    "names",
    [
        "hw_2026_001_ann.py|hw_2026_002_bo.py",
        "hw_2026_101_ann.py|hw_2026_102_bo.py",
        "hw_2026_101_frog.py|hw_2026_102_frog.py",
        "a_1_101_ann.py|a_1_102_bo.py|b_2_103_cy.py|b_2_104_di.py",
        "hw_2026_101_ann.py|hw_2026_102_bo.py|lab_2026_103_cy.py",
        "frog - Ann.py|frog - Bo.py|rana - Cy.py",
        "ann_1_2_a.py|bo_3_4_a.py|cy.py",
    ],
)
def test_no_two_students_are_merged_on_a_guess(names):
    files = {name: f"{GOOD} # {name}" for name in names.split("|")}
    assert list(graded(files)) == list(files)


def test_a_folder_that_holds_a_group_is_not_one_student():
    files = {f"{group}/{group}{n}/frog.py": f"{GOOD}{n}" for group in "ab" for n in range(5)}
    assert len(graded(files)) == 10


@pytest.mark.parametrize("shape", ["{}/frog.py", "{}.py", "frog_{}.py"])
def test_nor_is_a_small_group(shape):
    people = {"A": ["ann", "bo"], "B": ["1001", "1002", "s3"]}
    paths = [f"{group}/{shape.format(name)}" for group in people for name in people[group]]
    files = {path: f"{GOOD} # {path}" for path in paths}
    assert sorted(graded(files)) == sorted(path.removesuffix("/frog.py") for path in paths)
    assert "“A” may hold the work of several students" in download(files).remarks[0]


@pytest.mark.parametrize(
    "names", ["old/a.py|final/a.py", "ann.py|ann2.py|frog.py", "frog.py|frog (1).py|v2/frog.py"]
)
def test_versions_are_no_group(names):
    files = {f"ann/{name}": f"{GOOD} # {name}" for name in names.split("|")}
    assert list(graded(files | {"bo/frog.py": GOOD})) == ["ann", "bo"]


def test_teams_in_another_language():
    texts = {"Ann": GOOD, "Bo": BAD}
    files = {f"Lavoro/File di lavoro/{name}/Rana/frog.py": GOOD for name in texts}
    files |= {f"Lavoro/File inviati/{n}/Rana/Versione 1/frog.py": t for n, t in texts.items()}
    assert {name: one.points for name, one in graded(files).items()} == {"Ann": 1, "Bo": 0}


def test_a_lone_program_gets_the_files_that_it_names():
    files = [File("frog.py", f"{GOOD}; open('moves.txt')".encode()), File("moves.txt", b"3 0")]
    (only,), remarks = sorted_out("ann", [*files, File("marks.csv", b"Bo,9")], PYTHON)
    assert (only.files, remarks) == (files, ["Passed over: “marks.csv”."])
    assert finish(grade_best(only, PYTHON, by_the_word_good)).notes == []


def test_the_teacher_is_told_of_strays_and_of_what_spoils_a_pattern():
    files = dict.fromkeys(["a_1_2_a.py", "b_3_4_a.py", "mine.py", "notes.pdf"], GOOD)
    misfit, strays = download(files).remarks
    assert misfit.endswith("from Canvas, take out “mine.py”.")
    assert strays == "Passed over: “notes.pdf”."


def test_the_better_version_counts_and_the_rest_is_listed():
    own = {"frog.py": BAD, "frog_old.py": GOOD, "test.py": "import frog", "a.zip": "PK"}
    ann = graded({f"ann/{name}": text for name, text in own.items()} | {"bo/": ""})["ann"]
    assert (ann.points, ann.files) == (1, ["frog_old.py"])
    assert ann.notes == [
        "Another version, “frog.py”, got 0 of 1. The best one counts.",
        "“a.zip”: The zip file is damaged, encrypted or packed unusually.",
        "Passed over: “test.py”.",
    ]


def test_a_version_takes_its_imports_from_its_own_folder():
    texts = {"frog.py": starter(), "a/pila.py": STACK + "0", "b/pila.py": STACK}
    texts |= {"a/rana.py": SOLVER, "b/rana.py": SOLVER}
    versions = PYTHON.versions([File(path, text.encode()) for path, text in texts.items()])
    own = [{file.path for file in version} for version in versions]
    assert own == [{"a/pila.py", "a/rana.py"}, {"b/pila.py", "b/rana.py"}, {"frog.py"}]


def test_what_cannot_be_read_costs_only_its_owner():
    found = graded({"ann.py": GOOD, "bo.py": bytes(41 * 2**20), "cy.rar": "Rar!", "di.ipynb": "["})
    assert found.pop("ann.py").points == 1
    for report, cause in zip(found.values(), ["too large", "Zip the", "damaged"], strict=True):
        assert report.notes[0] == "There is nothing to grade."
        assert cause in report.notes[1]


def test_names_in_utf_8_need_no_flag():
    data = zipped({"XXlise/a.py": GOOD, "bo/a.py": BAD}).replace(b"XX", "É".encode())
    assert list(graded(data)) == ["bo", "Élise"]


def test_a_notebook_runs_without_its_magics_and_its_trials():
    cells = [
        "!pip list\n%time\nimport math",
        "SIDE = 5",
        "class A:\n  side = SIDE",
        "a = A(input())",
    ]
    source, names = Module(File("a.ipynb", notebook(*cells, "a.b(").encode())).source, {}
    exec(source, names)
    assert (names["A"].side, "a" in names) == (5, False)


def test_a_class_may_mix_languages():
    def versions(files):
        return [code] if (code := [file for file in files if file.path.endswith(".c")]) else []

    both = mixed(PYTHON, Language(lambda path: path.endswith(".c"), versions=versions))
    found = graded({"ann/a.py": GOOD, "ann/b.py": "import a", "bo/src/a.c": "good"}, both)
    assert {name: one.files for name, one in found.items()} == {"ann": ["a.py"], "bo": ["src/a.c"]}


def test_the_commonest_failures_agree_with_the_rows():
    found = graded({"ann.py": BAD, "bo.py": BAD, "cy.py": GOOD}).values()
    assert [(check.name, n) for check, n in reports.commonest_failures(found)] == [("a.one", 2)]
