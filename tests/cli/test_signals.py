"""Real signals, sent once a student's code has said, by a file in its folder, that it is running.

That file stays locked until the last of its processes has gone.
"""

import csv
import glob
import os
import shlex
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from frogpond.site.places import SOURCES
from tests.cli.systems import FOR_RUN, is_locked
from tests.submissions import PLAIN

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs signals and `timeout`")
PATIENCE = 60
PYTHON = shlex.quote(sys.executable)
HANGS = """
import fcntl, os, select
fcntl.flock(os.open("locked", os.O_WRONLY | os.O_CREAT), fcntl.LOCK_EX)
if not os.fork():
    os.setsid()
    os.rename("locked", "running")
select.select([], [], [], 100)  # Watched code does not really sleep.
"""
SOLVER = "def solve(field, stack, start):" + HANGS.replace("\n", "\n    ")
GRADE = ["grade", "class", "--jobs=1", "--seconds=100", "--csv=marks.csv", "--feedback=back"]
COMMANDS = {
    "grade": GRADE,
    "run": [*GRADE, f"--run=timeout 100 {PYTHON} frog.py; true"],
    "build": [*GRADE, f"--build={PYTHON} frog.py", "--run=true"],
    "watch": ["watch", "solver.py", "--seconds=100"],
}


@pytest.fixture(autouse=True)
def beside_a_class(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, code in {"ann": "pass", "bo": HANGS + PLAIN, "cy": "pass"}.items():
        Path("class", name).mkdir(parents=True)
        Path("class", name, "frog.py").write_text(code)
    Path("solver.py").write_text(SOLVER)
    Path("temp").mkdir()


def once_running():
    deadline = time.monotonic() + PATIENCE
    while not (found := glob.glob("temp/*/running")):  # noqa: PTH207 (folders come and go)
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return Path(found[0]).open()


@contextmanager
def hanging(arguments, ignored=None):
    def as_in_a_terminal():
        for ending in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            signal.signal(ending, signal.SIG_IGN if ending == ignored else signal.SIG_DFL)

    here = Path.cwd()
    places = {"PYTHONPATH": SOURCES / "py", "TMPDIR": here / "temp"}
    with subprocess.Popen(
        [sys.executable, "-m", "frogpond", *arguments, *FOR_RUN],
        env=os.environ | places,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=as_in_a_terminal,
    ) as process:
        try:
            with once_running() as running:
                assert is_locked(running)
                yield process
                assert not is_locked(running)
            assert not list(Path("temp").iterdir())
        finally:
            process.kill()


def stopped(process, *endings):
    for ending in endings:
        process.send_signal(ending)
    return process.communicate(timeout=PATIENCE)


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
@pytest.mark.parametrize("command", COMMANDS)
def test_a_signal_keeps_the_marks_and_leaves_no_code_behind(command, name):
    ending = signal.Signals[name]
    with hanging(COMMANDS[command]) as process:
        printed, said = stopped(process, ending)
    assert process.returncode == (130 if ending == signal.SIGINT else -ending)
    assert "Traceback" not in said
    if command != "watch":
        assert printed.startswith("ann\nScore: 0")
        assert "1 of 3 submissions. The marks so far are kept. Not graded: bo and cy." in said
        with Path("marks.csv").open(encoding="utf-8-sig", newline="") as sheet:
            assert [row["submission"] for row in csv.DictReader(sheet)] == ["ann"]
        assert [file.name for file in Path("back").iterdir()] == ["ann.txt"]


def test_with_no_marks_yet_the_old_sheet_stays():
    Path("marks.csv").write_text("last week's")
    with hanging(["grade", "class/bo", *GRADE[2:], "--force"]) as process:
        assert "Nothing was written" in stopped(process, signal.SIGINT)[1]
    assert (Path("marks.csv").read_text(), Path("back").exists()) == ("last week's", False)


def test_a_closed_terminal_does_not_cost_the_marks():
    with hanging(GRADE) as process:
        process.stdout.close()
        process.stderr.close()
        process.send_signal(signal.SIGHUP)
        process.wait(PATIENCE)
    assert '"ann"' in Path("marks.csv").read_text("utf-8")


def test_ctrl_c_says_so_even_if_it_ended_the_reader_of_the_marks():
    with hanging(GRADE) as process:
        process.stdout.close()
        process.send_signal(signal.SIGINT)
        assert process.stderr.read().endswith("Not graded: bo and cy.\n")
        assert process.wait(PATIENCE) == 130


def test_under_nohup_a_hangup_is_ignored():
    with hanging(GRADE, ignored=signal.SIGHUP) as process:
        stopped(process, signal.SIGHUP, signal.SIGTERM)
    assert process.returncode == -signal.SIGTERM


def test_the_code_ends_even_if_the_command_is_killed_outright():
    command = [sys.executable, "-m", "frogpond", *COMMANDS["watch"], *FOR_RUN]
    places = {"PYTHONPATH": SOURCES / "py", "TMPDIR": Path("temp").resolve()}
    with subprocess.Popen(command, env=os.environ | places) as process, once_running() as running:
        process.kill()
        deadline = time.monotonic() + PATIENCE
        while is_locked(running):
            assert time.monotonic() < deadline
            time.sleep(0.01)
