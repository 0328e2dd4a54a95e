"""What confinement adds to one submission, beside the same work unconfined."""

import statistics

from frogpond.cli.confinement import linux, policy
from frogpond.cli.confinement.policy import Confinement
from frogpond.cli.programs import Commands
from frogpond.cli.subprocesses import Subprocesses
from frogpond.course.grading import grader
from frogpond.course.grading.submissions import Submission
from frogpond.course.python.sources import PYTHON
from frogpond.course.python.starter import starter
from frogpond.jobs import finish
from tools.bench.figures import report, timed

ROUNDS = 21
# It fails every check at once, so that no search blurs the difference.
SUBMISSION = Submission.of_text(starter())


def in_python(confinement: Confinement | None) -> None:
    with Subprocesses(confinement=confinement).holding(SUBMISSION.files) as sandbox:
        finish(grader.grade(SUBMISSION, PYTHON, sandbox), lambda _: sandbox.wait())


def by_command(confinement: Confinement | None) -> None:
    with Subprocesses(confinement=confinement) as sandbox:
        finish(Commands("cat {file}", None).grade(SUBMISSION, sandbox), lambda _: sandbox.wait())


def run() -> None:
    kinds = {"Python": in_python}
    if policy.system_confines():
        print(f"Landlock {linux.landlock_version()}")
        kinds["--run"] = by_command
    else:
        print("This system has no Landlock: --run is left out, and Python has only audit hooks.")
    for name, grade in kinds.items():
        pairs = [(timed(grade, None)[0], timed(grade, Confinement())[0]) for _ in range(ROUNDS)]
        report(f"{name}: unconfined", 1000 * statistics.median(free for free, _ in pairs), "ms")
        added = statistics.median(confined - free for free, confined in pairs)
        report(f"{name}: confinement adds", 1000 * added, "ms", at_most=50)
