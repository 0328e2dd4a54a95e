"""Finds the code among a student's files, and tells its kind, by reading it. Nothing is run."""

import ast
import re
import warnings
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from frogpond.course.calls import (
    INTERFACES,
    ROUND,
    Argument,
    Call,
    Kept,
    Made,
    Reply,
    in_camel_case,
)
from frogpond.course.grading.code import Breach
from frogpond.course.grading.copies import python_code
from frogpond.course.grading.likeness import fingerprint
from frogpond.course.grading.submissions import File, Language
from frogpond.course.grading.tokens import CodeUnit
from frogpond.course.python import notebooks, rules
from frogpond.course.python.modules import implemented, readable_part
from frogpond.course.record import Value
from frogpond.course.running import Kind, Program
from frogpond.decoding import decode
from frogpond.errors import BadInput, excerpt, printable
from frogpond.words import listed, say

RUNNER = "frogpond.course.python.inside.runner:main"
ASSIGNMENT = re.compile(
    r"^class[ \t]+SolveFrogField\b|^[ \t]+def[ \t]+partial_?solve\b", re.MULTILINE | re.IGNORECASE
)
WRITTEN_FOR_US = re.compile(r"\bfrogpond\b|\.put_token\(")
# The solver is the last.
CLASSES = tuple(INTERFACES)
IMPORT = re.compile(r"^[ \t]{0,40}(?:from|import)[ \t].*", re.MULTILINE)
MAX_CODE_BYTES = 200_000
# How many files are tried as the start of a version.
MAX_ROOTS = 50
# Blackboard and mail add .txt to a script, and Canvas may then number it.
SUFFIX = re.compile(r"\.(?:py(?:(?:-\d+)?\.txt)?|ipynb)$", re.IGNORECASE)
NOBODYS = ("__init__.py", "setup.py", "conftest.py")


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


class Module:
    def __init__(self, file: File) -> None:
        self.file, self.path, self.problem, self.source = file, file.path, file.problem, ""
        *self.folders, name = SUFFIX.sub("", file.path).split("/")
        self.name = self.folders[-1] if name == "__init__" and self.folders else name
        try:
            self.source = "" if file.problem else _source(file)
        except BadInput as error:
            self.problem = str(error)
        self.tree, self.defines = _read(self.source)
        self.mentions = set(re.findall(r"\w+", " ".join(IMPORT.findall(self.source))))

    @property
    def fullness(self) -> tuple[bool, int, int, int]:
        """Greater for the likelier of two attempts, and least for the starter."""
        undone = self.source.count("NotImplementedError")
        return self.is_begun, len(self.defines), -undone, len(self.source)

    @property
    def is_begun(self) -> bool:
        undone = self.source.count("NotImplementedError")
        return bool(self.defines) and not undone >= self.source.count("def ") > 0


@lru_cache(maxsize=16)
def _read(source: str) -> tuple[ast.Module, set[str]]:
    tree, _ = readable_part(source)
    return tree, implemented(source, tree)


class PythonCode:
    """The files that define the classes, and all that they import. Tests and demos are left out."""

    def __init__(self, modules: Sequence[Module]) -> None:
        self._modules = modules
        self.program = Program("submission", {one.path: one.source for one in modules}, RUNNER)

    def fingerprint(self) -> str:
        return fingerprint([module.tree for module in self._modules])

    def units(self) -> list[CodeUnit]:
        return python_code({module.path: module.tree for module in self._modules})

    def breaches(self, classes: Mapping[str, str]) -> list[Breach]:
        sources = [rules.Source(one.name, one.path, one.source, one.tree) for one in self._modules]
        return rules.breaches(sources, classes.get("JumpsStack", "JumpsStack"))

    def should_load(self, trouble: Reply) -> str:
        if trouble.failure == "syntax":
            return say("Python can read every line.")
        if trouble.failure in ("ImportError", "ModuleNotFoundError"):
            return say("It imports only the standard library, and files that were handed in.")
        path, line = self.program.locate(trouble.place)
        statements = (part for one in self._modules if one.path == path for part in one.tree.body)
        wrong = next((part for part in statements if line <= (part.end_lineno or 0)), None)
        if isinstance(wrong, ast.ClassDef | ast.FunctionDef) and trouble.failure == "NameError":
            return say("Each name is defined before it is used.")
        return say("It loads. A demo belongs under: {guard}", guard='if __name__ == "__main__":')

    def spelt(self, call: Call, classes: Mapping[str, str]) -> str:
        def argument(one: Argument) -> str:
            if isinstance(one, Made):
                return self.spelt(Call("", *one), classes)
            return one.name if isinstance(one, Kept) else "n" if one == ROUND else repr(one)

        given, course = ", ".join(map(argument, call.arguments)), in_camel_case(call.name)
        method = course if any(course in one.source for one in self._modules) else call.name
        operators = {"equals": f"{call.on} == {given}", "hash_code": f"hash({call.on})"}
        text = operators.get(call.name, f"{call.on}.{method}({given})")
        if not call.on:
            text = f"{printable(classes.get(call.name, call.name))}({given})"
        if call.times:
            return f"for n in range(1, {call.times + 1}): {text}"
        return f"{call.keep} = {text}" if call.keep else text

    def literal(self, value: Value) -> str:
        return repr(value)


def code_in(files: list[File]) -> PythonCode:
    """Raises BadInput if there is nothing to run."""
    modules = [Module(file) for file in files if _is_python(file.path)]
    readable = [module for module in modules if not module.problem]
    if not any(module.defines for module in readable):
        for path, _, problem in (*files, *(File(m.path, problem=m.problem) for m in modules)):
            if problem:
                raise BadInput(f"{excerpt(path, 60)}: {problem}")
    if not readable:
        names = listed([excerpt(file.path, 60) for file in files if file.path], 4)
        message = "There is no Python or Java, only {names}." if names else "No file was found."
        raise BadInput(say(message, names=names))
    readable.sort(key=lambda one: one.fullness, reverse=True)
    named = {module.name: module for module in reversed(readable)}
    chosen = [next((m for m in readable if name in m.defines), readable[0]) for name in CLASSES]
    used = _with_imports(chosen[::-1], named)
    if sum(len(module.source) for module in used.values()) > MAX_CODE_BYTES:
        raise _too_long()
    return PythonCode(list(used.values()))


def _versions(files: list[File]) -> list[list[File]]:
    """One from each solver, and then from each other definition that none has used."""
    modules = [Module(file) for file in files if _is_python(file.path)]
    readable = [module for module in modules if not module.problem]
    readable.sort(key=lambda one: one.fullness, reverse=True)
    roots = [module for module in readable if module.defines]
    if not roots and len(readable) == len(modules):
        roots = readable[:1]
    versions: dict[frozenset[str], list[Module]] = {}
    for root in sorted(roots, key=lambda one: CLASSES[-1] not in one.defines)[:MAX_ROOTS]:
        is_a_solver = CLASSES[-1] in root.defines and root.is_begun
        if is_a_solver or not any(root in version for version in versions.values()):
            version = _completed(root, readable)
            versions.setdefault(frozenset(module.source for module in version), version)
    return [sorted(module.file for module in version) for version in versions.values()]


def _completed(root: Module, modules: list[Module]) -> list[Module]:
    """With what it imports and the classes that it lacks, from its own folder if they are there."""
    nearest = sorted(modules, key=lambda one: (one is not root, one.folders != root.folders))
    named = {module.name: module for module in reversed(nearest)}
    used = _with_imports([root], named)
    if CLASSES[-1] in root.defines:  # Another solver is another version, and lends nothing.
        nearest = [module for module in nearest if CLASSES[-1] not in module.defines]
    for name in CLASSES:
        if not any(name in one.defines and (one.is_begun or one is root) for one in used.values()):
            home = [module for module in nearest if name in module.defines][:1]
            used = _with_imports([*used.values(), *home], named)
    return list(used.values())


def _source(file: File) -> str:
    file = _trimmed(file)
    if file.problem:
        raise BadInput(file.problem)
    text = decode(file.data)
    return notebooks.script_of(notebooks.code_cells(text)) if _is_notebook(file.path) else text


def _trimmed(file: File) -> File:
    try:
        if _is_notebook(file.path) and not file.problem:
            cells = notebooks.code_cells(decode(file.data))
            file = file._replace(data=notebooks.notebook_of(cells).encode())
        if len(file.data) > MAX_CODE_BYTES:
            raise _too_long()
    except BadInput as error:
        return File(file.path, problem=str(error))
    return file


def _with_imports(roots: list[Module], named: dict[str, Module]) -> dict[str, Module]:
    used: dict[str, Module] = {}
    waiting = list(roots)
    for module in waiting:
        if module.name not in used:
            used[module.name] = module
            waiting += [named[name] for name in sorted(module.mentions & named.keys())]
    return used


def _too_long() -> BadInput:
    return BadInput(say("This is too much code: the limit is {n:,} bytes.", n=MAX_CODE_BYTES))


def _is_python(path: str) -> bool:
    return bool(SUFFIX.search(path))


def _is_notebook(path: str) -> bool:
    return path.lower().endswith(".ipynb")


def _stands_alone(path: str) -> bool:
    return _is_python(path) and path not in NOBODYS


def _is_one(files: list[File]) -> bool:
    """No class is defined twice, and the files belong together."""
    modules, defined = [], Counter[str]()
    for module in (Module(file) for file in files if _is_python(file.path)):
        modules.append(module)
        defined.update(module.defines)
        if max(defined.values(), default=0) > 1:
            return False
    definers = {module.name for module in modules if module.defines}
    imported = any(definers & one.mentions for one in modules if not one.defines)
    alone = len(modules) == 1 and "/" not in modules[0].path
    return len(definers) > 1 or imported or (alone and any("/" in file.path for file in files))


PYTHON = Language(_is_python, _stands_alone, _is_one, _versions, _trimmed, code_in)
