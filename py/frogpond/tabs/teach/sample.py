"""A small class to try. Its solvers, in samples/, share the assignment's other four classes."""

import sys
from pathlib import Path
from typing import Any

from frogpond.course.grading.submissions import File
from frogpond.tabs.teach.students import Student
from frogpond.words import phrase, say

NAMES = {
    "right": phrase("A right answer"),
    "near-copy": phrase("A near copy"),
    "slip": phrase("A slip in the stack"),
    "no-stack": phrase("Ignores its stack"),
    "no-undo": phrase("Leaves tokens behind"),
    "seven-jumps": phrase("Lacks a jump"),
}
# A pop() that forgets the empty stack.
SLIP = "        if self.is_empty():\n            return None\n"


def sample_class() -> list[Student]:
    classes, students = _text("classes"), []
    for solver, name in NAMES.items():
        source = f"{classes.replace(SLIP, '') if solver == 'slip' else classes}\n\n{_text(solver)}"
        students.append(Student(say(name), [File("frog.py", source.encode())]))
    return students


def _text(name: str) -> str:
    loader: Any = sys.modules[__name__].__loader__  # In the page, the package is a zip.
    data: bytes = loader.get_data(str(Path(__file__).with_name("samples") / f"{name}.txt"))
    return data.decode()
