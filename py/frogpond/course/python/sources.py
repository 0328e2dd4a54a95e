"""Tells which kind of program some Python is, by reading it. Nothing here runs it."""

import ast
import re
import warnings
from collections.abc import Mapping
from functools import lru_cache

from frogpond.course.running import Kind, Program

RUNNER = "frogpond.course.python.inside.runner:main"
ASSIGNMENT = re.compile(
    r"^class[ \t]+SolveFrogField\b|^[ \t]+def[ \t]+partial_?solve\b", re.MULTILINE | re.IGNORECASE
)
WRITTEN_FOR_US = re.compile(r"\bfrogpond\b|\.put_token\(")


def python_program(files: Mapping[str, str]) -> Program:
    """Among several files, the assignment's solver comes first, or else a `main.py`."""
    names = sorted(
        files, key=lambda name: (kind_of(files[name]) != "submission", name != "main.py")
    )
    return Program(kind_of(files[names[0]]), {name: files[name] for name in names}, RUNNER)


@lru_cache(maxsize=8)
def kind_of(source: str) -> Kind:
    if ASSIGNMENT.search(source):
        return "submission"
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return "solver" if WRITTEN_FOR_US.search(source) else "script"
    defined = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    if solve := defined.get("solve"):
        parameters = [one.arg for one in solve.args.args]
        awaits_us = "solve" not in used and (len(parameters) == 3 or parameters[:1] == ["field"])
        is_ours = ".put_token(" in source and "def put_token" not in source
        if awaits_us or is_ours or parameters == ["field", "stack", "start"]:
            return "solver"
    has_methods = "def choices" in source or WRITTEN_FOR_US.search(source)
    return "problem" if "problem" in defined and has_methods else "script"
