import pytest

from frogpond.cli.java.sandbox import Java
from frogpond.cli.subprocesses import Subprocesses
from frogpond.course.grading import grader
from frogpond.course.grading.submissions import File, Submission
from frogpond.course.grading.versions import grade_best
from frogpond.course.java.sources import JAVA
from frogpond.jobs import finish


@pytest.fixture(scope="session")
def java():
    """One warm compiler for all the tests."""
    with Subprocesses() as processes, Java(processes) as java:
        yield java


@pytest.fixture
def finished(java):
    return lambda job: finish(job, lambda done: done is None and java.processes.wait())


@pytest.fixture
def graded(java, finished):
    def grade(source):
        texts = source if isinstance(source, dict) else {"Rana.java": source}
        files = [File(p, t.encode() if isinstance(t, str) else t) for p, t in texts.items()]
        with java.sandbox() as sandbox:
            work = Submission("", files)
            return finished(grade_best(work, JAVA, lambda one: grader.grade(one, JAVA, sandbox)))

    return grade
