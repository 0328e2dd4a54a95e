"""Moodle's grading worksheet."""

import csv
import io

import pytest

from frogpond.course.grading.results import Check, Failure, Report, Result
from frogpond.course.grading.worksheet import GradingWorksheet
from frogpond.errors import BadInput

SHEET = """\
Identifier,"Full name",Group,Grade,"Maximum Grade","Last modified (grade)","Feedback comments"
"Participant 7","Ann Lee",Red,,30.00,-,
"Participant 8","Ann Lee",Red,,30.00,-,
"Participant 9",Niccolò,Blue,12.00,30.00,-,"Fine; - see me"
"""


def report(name, id=None, files=("frog.py",)):
    failure = Failure((), "None", "<b>")
    results = [Result(Check(f"a.{n}", "A"), None if n else failure) for n in range(3)]
    return Report(name, results, id=id, files=files)


def filled(text, *graded):
    sheet = GradingWorksheet.read(text.encode())
    places = sheet.places(graded)
    rows = csv.reader(io.StringIO(sheet.filled(graded, places).decode("utf-8-sig")))
    return list(rows), " ".join(sheet.remarks(graded, places))


def grades(text, *graded):
    return [row[3] for row in filled(text, *graded)[0][1:]]


def test_only_the_grade_and_the_feedback_change():
    rows, remarks = filled(SHEET, report("Ann Lee (8)", "8"))
    before = list(csv.reader(io.StringIO(SHEET)))
    assert "<br>  Got:       &lt;b&gt;" in rows[2][6]
    before[2][3], before[2][6] = "20.00", rows[2][6]
    assert (rows, remarks) == (before, "")


def test_a_group_s_id_is_not_taken_for_a_participant_s():
    assert grades(SHEET, report("Red", "9")) == ["20.00", "20.00", "12.00"]


def test_no_grade_is_a_guess():
    rows, remarks = filled(SHEET, report("Ann Lee"), report("niccolò"), report("A", "7", files=()))
    assert [row[3] for row in rows[1:]] == ["", "", "20.00"]
    assert (
        "Not found in the worksheet: “Ann Lee”. The worksheet has no new grade for “A”" in remarks
    )


def test_as_an_italian_spreadsheet_saves_it():
    text = "Compito 2\n\nIdentificativo;Stato;Gruppo;Valutazione;Voto massimo\n"
    assert grades(f"{text};;\nPartecipante 7;;;;10,00;\n", report("Ann", "7")) == ["6,67"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Maximum Grade", "Scale", "no column “Maximum Grade”"),
        ("30.00", "1,000", "is no participant"),
        ("30.00", "1.000", "maximum grade of “1.000”"),
        ("Participant ", "Participant 1", "Nobody"),
        ("ò", "\ufffd", "UTF-8"),
    ],
)
def test_what_is_unclear_is_refused(old, new, cause):
    with pytest.raises(BadInput, match=cause):
        filled(SHEET.replace(old, new), report("Ann", "7"))
