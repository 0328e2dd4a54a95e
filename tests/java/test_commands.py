import csv
import json
import time
import zipfile

import pytest

from frogpond.cli.main import main
from frogpond.course.watching.watch import reopened
from frogpond.jobs import finish
from tests.java.helpers import DATA, RECURSING, changed, line_of, needs_jdk
from tests.submissions import PLAIN


@pytest.fixture
def mixed_class(tmp_path):
    (path := tmp_path / "class.zip").write_bytes((DATA / "class.zip").read_bytes())
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("P08 Python_4107_assignsubmission_file_/frog.py", PLAIN)
    return str(path)


def rows_of(text):
    return {row["submission"][:3]: row for row in map(json.loads, text.splitlines())}


@needs_jdk
def test_a_class_that_mixes_the_languages(mixed_class, capsys):
    assert main(["grade", mixed_class, "--json"]) == 1
    rows = rows_of(capsys.readouterr().out)
    full = [name for name, row in rows.items() if row["score"] == 1]
    assert full == ["J01", "J02", "J03", "J06", "P08"]
    assert {"rules.no-library-collections", "SolveFrogField.partial-solve"} < {
        *rows["J04"]["failed"]
    }
    assert "line 14 of Rana.java: you went back" in rows["J05"]["feedback"]
    assert rows["J07"]["failed"] == ["SolveFrogField.no-tour"]
    assert [name[:3] for name in rows["J06"]["same_as"]] == ["J01", "J02", "J03"]
    assert rows["J07"]["similar_to"]
    assert not rows["P08"]["similar_to"]


def test_without_a_jdk_nobody_is_given_a_zero(mixed_class, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("JAVA_HOME", raising=False)
    assert main(["grade", mixed_class, "--json", "--csv", str(tmp_path / "marks.csv")]) == 2
    out, err = capsys.readouterr()
    rows = rows_of(out)
    assert rows.pop("P08")["score"] == 1
    assert {(row["score"], row["points"]) for row in rows.values()} == {(None, None)}
    assert all("Install a JDK" in text for text in (err, *(r["feedback"] for r in rows.values())))
    sheet = csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines(True))
    assert [row["points"] for row in sheet] == [""] * 7 + ["28"]
    assert main(["grade", mixed_class]) == 2
    assert "  0%" not in capsys.readouterr().out
    alone = str(DATA / "Looping.java")
    assert main(["grade", alone, "--gradescope", str(tmp_path / "results.json")]) == 2
    assert not (tmp_path / "results.json").exists()
    assert main(["watch", alone]) == 2
    assert "Install a JDK" in capsys.readouterr().err.splitlines()[-1]


@needs_jdk
def test_watch_names_the_first_fault_and_saves_the_run(tmp_path, capsys):
    source = changed(
        RECURSING, "        pads[index] = 0;\n", "", "N(-3, 0), S(3, 0)", "S(3, 0), N(-3, 0)"
    )
    (folder := tmp_path / "Project/src/edu/frog").mkdir(parents=True)
    (folder / "Solver.java").write_text(source)
    (folder / "Demo.java").write_text("package edu.frog; class Demo {}")
    saved = tmp_path / "frog.run"
    assert main(["watch", str(tmp_path / "Project"), "4", "--json", "--save", str(saved)]) == 1
    said = json.loads(capsys.readouterr().out)
    assert (said["fault"], said["file"]) == ("left-behind", "src/edu/frog/Solver.java")
    assert said["line"] == line_of(source, "trail.pop();\n        return false") + 1
    again = finish(reopened(saved.read_bytes(), time.perf_counter).job())
    assert (again.reason, again.detail.variables["wanted"]) == (said["reason"], "16")


def test_a_run_that_was_saved_by_an_earlier_release_opens():
    watch = reopened((DATA.parent / "released/java-token-left.run").read_bytes(), time.perf_counter)
    outcome = finish(watch.job())
    assert (outcome.fault, outcome.file, outcome.line) == ("left-behind", "Rana.java", 14)
    assert "f.togli(p.pop());" in watch.program.files["Rana.java"].split("\n")[13]


def test_the_starter_replaces_no_work(tmp_path):
    assert main(["starter", "--java", str(tmp_path / "new")]) == 0
    assert len(list((tmp_path / "new").glob("*.java"))) == 10
    (work := tmp_path / "new/Frog.java").write_text("mine")
    assert main(["starter", "--java", str(tmp_path / "new")]) == 2
    assert work.read_text() == "mine"
