"""A class of 120 in Java, a tenth of them endless, beside compiling each with javac."""

import json
import random
import re
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from frogpond.cli.java.jdk import find_jdk
from tools.bench.figures import report, timed
from tools.bench.grading import ENDLESS, STUDENTS, report_marks
from tools.tasks import ENVIRONMENT, ROOT

SEARCH = "        side = fieldSize;\n"
JAVAC_SAMPLES = 6


def sources() -> list[str]:
    """Plain backtrackers, each with its own order of moves: the slowest honest kind."""
    plain = (ROOT / "tests/data/java/Recursing.java").read_text()
    (ways,), dice = re.findall(r"N\(-3, 0\).*(?=;)", plain), random.Random(1)
    each = re.findall(r"\w+\(.*?\)", ways)
    shuffled = [plain.replace(ways, ", ".join(dice.sample(each, 8))) for _ in range(STUDENTS)]
    endless = f"        while (fieldSize > 0) side++;\n{SEARCH}"
    return [
        source if n % (STUDENTS // ENDLESS) else source.replace(SEARCH, endless)
        for n, source in enumerate(shuffled)
    ]


def run() -> None:
    jdk = find_jdk()
    print(f"Java {jdk.version}")
    with tempfile.TemporaryDirectory() as folder:
        path, one = Path(folder, "class.zip"), Path(folder, "Solver.java")
        with zipfile.ZipFile(path, "w") as archive:
            for n, source in enumerate(sources()):
                archive.writestr(f"Student {n:03}_{n}_assignsubmission_file/{one.name}", source)
        command = [sys.executable, "-m", "frogpond", "grade", str(path), "--json", "--jobs=2"]
        seconds, done = timed(lambda: subprocess.run(command, env=ENVIRONMENT, capture_output=True))
        one.write_text(source)
        javac = [jdk.javac, str(one)]
        sample, _ = timed(lambda: [subprocess.run(javac, check=True) for _ in range(JAVAC_SAMPLES)])
    report(f"{STUDENTS} submissions, two at a time", seconds, "s", at_most=90)
    report(f"javac alone for each, from {JAVAC_SAMPLES}", sample * STUDENTS / JAVAC_SAMPLES, "s")
    report_marks(sum(json.loads(line)["score"] == 1 for line in done.stdout.splitlines()))
