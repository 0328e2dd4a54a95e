"""`frogpond grade`, `starter`, and the naming of files."""

import csv
import json
import shlex
import sys

import pytest

from frogpond.cli.main import main
from tests.class_of_thirty import COPIES, HONEST
from tests.cli.systems import FOR_RUN
from tests.submissions import (
    PLAIN,
    POP_RAISES,
    RECURSIVE,
    RENAMED,
    changed,
    with_fewer_cases,
    zipped,
)
from tests.truth import DATA

JAVASCRIPT = (DATA / "submissions/frog.js").read_text()
PYTHON = shlex.quote(sys.executable)
NODE = "node frog.js {size} {row} {column}"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with_fewer_cases(monkeypatch)


@pytest.fixture
def write(tmp_path):
    def write(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)

    return write


def graded(capsys, *arguments):
    status = main(["grade", "--json", "--seconds", "20", *arguments])
    lines = map(json.loads, capsys.readouterr().out.splitlines())
    return status, {line["submission"]: line for line in lines}


def test_a_class_from_moodle(write, capsys, tmp_path):
    students = {"=Ann": PLAIN, "Bo": RENAMED, "Cy": POP_RAISES, "Di": POP_RAISES + "1 / 0"}
    files = {f"{name}_1_assignsubmission_file/frog.py": code for name, code in students.items()}
    write({"class.zip": zipped(files | {"../Ed_2_assignsubmission_file/a.pdf": ""})})
    assert main(["grade", "class.zip", "--seconds=20", "--csv=marks.csv", "--feedback=back"]) == 1
    printed = capsys.readouterr()
    assert "Commonest failures\n    2  " in printed.out
    assert "    2  =Ann and Bo\n" in printed.out
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["submission"]: row for row in csv.DictReader(file)}
    assert (rows["'=Ann"]["percent"], rows["'=Ann"]["same_as"]) == ("100", "Bo")
    assert (rows["Cy"]["JumpsStack.pop-when-empty"], rows["Cy"]["JumpsStack.top"]) == ("0", "1")
    assert "stack.pop()" in (tmp_path / "back/Cy.txt").read_text()
    assert "Ann" not in (tmp_path / "back/Bo.txt").read_text()


def test_json_and_patterns(write, capsys):
    write({"a.py": PLAIN.encode("utf-16"), "b.py": RECURSIVE})
    status, lines = graded(capsys, "*.py")
    assert (status, list(lines)) == (0, ["a.py", "b.py"])
    assert [lines["a.py"][name] for name in ("score", "failed", "same_as")] == [1, [], []]
    assert "JumpsStack.pop-when-empty" in lines["a.py"]["passed"]


def test_a_stray_or_a_bad_zip_among_the_paths_costs_nobody_else(write, capsys):
    write({"a.py": PLAIN, "b.zip": b"PK\3\4", "notes.txt": ""})
    _, lines = graded(capsys, "*")
    assert {name: line["score"] for name, line in lines.items()} == {"a.py": 1, "b.zip": 0}
    assert "damaged" in lines["b.zip"]["feedback"]


def test_results_for_gradescope(write, tmp_path):
    write({"submission/frog.py": "import queue\n" + POP_RAISES})
    assert main(["grade", "submission", "--seconds=20", "--gradescope=results.json"]) == 1
    results = json.loads((tmp_path / "results.json").read_text())
    tests = results["tests"]
    assert results["score"] == sum(test["score"] for test in tests)
    assert results["score"] == sum(test["max_score"] for test in tests) - 2
    assert ["Expected" in test["output"] for test in tests if test["status"] == "failed"] == [1, 1]


@pytest.mark.parametrize(
    ("files", "is_full"),
    [({"frog.py": PLAIN, "scratch.py": "1 / 0"}, True), ({".DS_Store": ""}, False)],
)
def test_gradescope_always_gets_a_result(write, tmp_path, files, is_full):
    write({f"submission/{name}": text for name, text in files.items()})
    main(["grade", "submission", "--seconds=20", "--gradescope=results.json"])
    results = json.loads((tmp_path / "results.json").read_text())
    assert results["score"] == is_full * sum(test["max_score"] for test in results["tests"])
    assert ("scratch.py" in results["output"]) == is_full


def test_moodle_s_worksheet_is_filled_in_with_the_better_version(write, capsys, tmp_path):
    own = {"frog.py": POP_RAISES, "frog_old.py": PLAIN}
    write({f"class/Ann_7_assignsubmission_file/{name}": code for name, code in own.items()})
    write({"class/sheet.csv": "Identifier,Grade,Maximum Grade\nParticipant 7,,30.00\n"})
    _, lines = graded(capsys, "class", "--worksheet=class/sheet.csv", "--csv=filled.csv")
    assert (lines["Ann"]["id"], lines["Ann"]["files"]) == ("7", ["frog_old.py"])
    assert "“frog.py”" in lines["Ann"]["notes"][0]
    assert "Participant 7,30.00,30.00" in (tmp_path / "filled.csv").read_text()


def test_a_report_alone_leaves_the_grade_blank_under_run(write, capsys, tmp_path):
    write({"class/Ann_7_assignsubmission_file/report.pdf": "%PDF"})
    write({"sheet.csv": "Identifier,Grade,Maximum Grade\nParticipant 7,,30.00\n"})
    graded(capsys, "class", "--run=cat {file}", *FOR_RUN, "--worksheet=sheet.csv", "--csv=a.csv")
    assert "Participant 7,,30.00" in (tmp_path / "a.csv").read_text()


def test_the_starter_is_a_submission_with_everything_to_do(capsys):
    assert main(["starter", "frog.py"]) == 0
    assert main(["starter", "frog.py"]) == 2
    _, lines = graded(capsys, "frog.py")
    assert lines["frog.py"]["score"] == 0
    assert "NotImplementedError" in lines["frog.py"]["feedback"]
    assert not [name for name in lines["frog.py"]["failed"] if name.startswith("rules.")]


def test_programs_in_another_language(write, capsys):
    write(
        {
            "class/ann/project/frog.js": JAVASCRIPT + "process.exitCode = 25;",
            "class/bo/frog.js": changed("visit(row - 1, column - 1", "visit(0, 0", JAVASCRIPT),
            "class/cy/frog.js": "for (;;) require('fs').writeSync(1, 'ribbit'.repeat(999))",
            "class/di/frog.js": "throw Error('oops')",
            "class/ed/.DS_Store": "",
            "class/notes.txt": "",
        }
    )
    status, lines = graded(capsys, "class", "--run", NODE, *FOR_RUN)
    assert (status, {name: line["failed"] for name, line in lines.items()}) == (
        1,
        {
            "ann": [],
            "bo": ["SolveFrogField.several-starts"],
            "cy": ["SolveFrogField.tour"],
            "di": ["SolveFrogField.tour"],
            "ed": ["SolveFrogField.tour"],
        },
    )
    assert "node frog.js 5 3 3" in lines["bo"]["feedback"]
    assert "printed without end" in lines["cy"]["feedback"]
    assert "oops" in lines["di"]["feedback"]


@pytest.mark.parametrize(
    ("printed", "failed"),
    [
        ("(1,1) (1,4) (4,4) (4,1) (1,4) none", []),
        ("[[1,5,9,2], [6,10,13,7], [11,14,15,12], [4,8,16,3]]", ["SolveFrogField.no-tour"]),
    ],
)
def test_where_there_is_no_tour_only_a_full_field_is_wrong(write, capsys, printed, failed):
    write({"frog.js": JAVASCRIPT})
    _, lines = graded(
        capsys, "frog.js", f"--run=[ {{size}} = 4 ] && echo '{printed}' || {NODE}", *FOR_RUN
    )
    assert lines["frog.js"]["failed"] == failed


def test_a_program_may_print_its_progress(write, capsys):
    write({"frog.py": (DATA / "submissions/progress-boards.py.txt").read_text()})
    status, lines = graded(
        capsys, "frog.py", f"--run={PYTHON} frog.py {{size}} {{row}} {{column}}", *FOR_RUN
    )
    assert (status, lines["frog.py"]["score"]) == (0, 1)


def test_a_program_that_fails_to_build_is_not_run(write, capsys):
    write({"it's mine.js": "function ("})
    _, lines = graded(
        capsys, "*.js", "--build=node --check {file}", "--run=node {file} {size}", *FOR_RUN
    )
    assert lines["it's mine.js"]["failed"] == ["rules.builds"]
    assert "SyntaxError" in lines["it's mine.js"]["feedback"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("nowhere.py", "cannot be opened"),
        ("*.java", "No file matches"),
        ("notes.txt", "no .py or .java file"),
        ("cut.zip", "damaged"),
        ("empty", "no submission"),
        ("a.py --allow b.py", "needs a folder"),
        ("a.py --allow . --unconfined", "not allowed with"),
        ("a.py --seconds nan", "--seconds"),
        ("a.py --csv nowhere/marks.csv", "cannot be written"),
        ("--csv a.py b.py", "overwritten"),
        ("a.py b.py --gradescope results.json", "one submission"),
        ("a.py --worksheet notes.txt", "needs --csv"),
        ("a.py --worksheet notes.txt --csv a.csv", "no column"),
        ("a.py --unconfined --run {sise}", "{sise}"),
        ("a.py --unconfined --run jaava", "no command “jaava”"),
    ],
)
def test_bad_input_names_its_cause(write, capsys, arguments, cause):
    write({"a.py": "", "b.py": "", "notes.txt": "", "cut.zip": b"PK\3\4", "empty/.DS_Store": ""})
    assert main(["grade", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no such name")
@pytest.mark.parametrize(("command", "suffix"), [("check", "txt"), ("grade", "py")])
def test_a_file_s_name_cannot_forge_a_line(write, capsys, command, suffix):
    write({f"a\nforged \x1b[2K.{suffix}": "", f"b.{suffix}": ""})
    main([command, f"*.{suffix}"])
    printed = capsys.readouterr().out
    assert "a forged" in printed
    assert "\nforged" not in printed
    assert "\x1b" not in printed


def test_near_copies_are_told_to_the_teacher_alone(write, capsys, tmp_path):
    copied = COPIES["counter_in_jump--branches_swapped_and_renamed"]["frog.py"]
    write({"a.py": HONEST["counter_in_jump"], "b.py": copied, "c.py": HONEST["starter_linked"]})
    _, lines = graded(capsys, "*.py")
    (similar,) = lines["a.py"]["similar_to"]
    assert (similar["submission"], lines["c.py"]["similar_to"]) == ("b.py", [])
    assert 0.7 < similar["share"] < 1
    assert "b.py" not in lines["a.py"]["feedback"]
    main(["grade", "a.py", "b.py", "--csv=marks.csv"])
    assert f"{similar['share']:.0%}  a.py and b.py" in capsys.readouterr().out
    assert f"a.py ({similar['share']:.0%})" in (tmp_path / "marks.csv").read_text("utf-8-sig")


def test_the_teachers_own_points_and_piece(write, capsys):
    write({"ann.py": POP_RAISES})
    assert main(["grade", "ann.py", "--json", "--points", "JumpsStack=3.5"]) == 1
    row = json.loads(capsys.readouterr().out)
    assert (row["points"], row["out_of"], row["advice"]) == (24, 24.5, [])
    for words in ["grade", "ann.py"], ["grade", "ann.py", "--run", "cat {file}"], ["starter"]:
        assert main([*words, "--piece", "zebra"]) == 2
        assert "zebra cannot be graded" in capsys.readouterr().err
    assert main(["starter", "--piece", "3x0,1x1"]) == 0
    assert "solve(4, " in capsys.readouterr().out
