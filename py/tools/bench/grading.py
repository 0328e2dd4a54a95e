"""A class of 120 on the command line, a tenth of them endless."""

import io
import json
import random
import re
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from tools.bench.figures import report, timed
from tools.tasks import ENVIRONMENT, ROOT

STUDENTS = 120
ENDLESS = STUDENTS // 10
SEARCH = "        field, stack = Field(side), JumpsStack()\n"


def class_zip() -> bytes:
    """Plain backtrackers, each with its own order of moves: the slowest honest kind."""
    plain = (ROOT / "tests/data/submissions/plain.txt").read_text()
    moves, dice, data = re.findall(r"\(-?\d, -?\d\)", plain), random.Random(1), io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for n in range(STUDENTS):
            source = re.sub("MOVES = .*", f"MOVES = [{', '.join(dice.sample(moves, 8))}]", plain)
            if n % (STUDENTS // ENDLESS) == 0:
                source = source.replace(SEARCH, f"        while True: pass\n{SEARCH}")
            archive.writestr(f"Student {n:03}_{n}_assignsubmission_file/frog.py", source)
    return data.getvalue()


def report_marks(full: int) -> None:
    report("Full marks", full, at_least=STUDENTS - ENDLESS)
    report("Less than full marks", STUDENTS - full, at_least=ENDLESS)


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "class.zip")
        path.write_bytes(class_zip())
        command = [sys.executable, "-m", "frogpond", "grade", str(path), "--json", "--jobs=2"]
        seconds, done = timed(lambda: subprocess.run(command, env=ENVIRONMENT, capture_output=True))
    report(f"{STUDENTS} submissions, two at a time", seconds, "s", at_most=20)
    report_marks(sum(json.loads(line)["score"] == 1 for line in done.stdout.splitlines()))
