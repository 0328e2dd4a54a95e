"""Finds the code among a student's files, by reading it. Nothing here runs it."""

import ast
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from frogpond.course.grading import notebooks
from frogpond.course.grading.submissions import File, Language
from frogpond.decoding import decode
from frogpond.errors import BadInput, excerpt
from frogpond.words import listed, say

CLASSES = ("Coordinate", "JumpCoordinate", "JumpsStack", "SolveFrogField")
DEFINITION = re.compile(rf"^(?:class[ \t]+|(?=\w+ ?=))({'|'.join(CLASSES)})\b", re.MULTILINE)
IMPORT = re.compile(r"^[ \t]{0,40}(?:from|import)[ \t].*", re.MULTILINE)
MAX_CODE_BYTES = 200_000
# How many files are tried as the start of a version.
MAX_ROOTS = 50
# Blackboard and mail add .txt to a script, and Canvas may then number it.
SUFFIX = re.compile(r"\.(?:py(?:(?:-\d+)?\.txt)?|ipynb)$", re.IGNORECASE)
NOBODYS = ("__init__.py", "setup.py", "conftest.py")


class Module:
    def __init__(self, file: File) -> None:
        self.file, self.path, self.problem, self.source = file, file.path, file.problem, ""
        *self.folders, name = SUFFIX.sub("", file.path).split("/")
        self.name = self.folders[-1] if name == "__init__" and self.folders else name
        try:
            self.source = "" if file.problem else _source(file)
        except BadInput as error:
            self.problem = str(error)
        self.defines = set(DEFINITION.findall(self.source))
        self.mentions = set(re.findall(r"\w+", " ".join(IMPORT.findall(self.source))))

    @property
    def fullness(self) -> tuple[bool, int, int, int]:
        """Greater for the likelier of two attempts, and least for the starter."""
        undone = self.source.count("NotImplementedError")
        is_begun = bool(self.defines) and not undone >= self.source.count("def ") > 0
        return is_begun, len(self.defines), -undone, len(self.source)

    @cached_property
    def tree(self) -> ast.Module:
        """Empty if it does not parse, which loading it will report."""
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(self.source)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return ast.Module([], [])


class Program(NamedTuple):
    # Those that define the classes, and all that they import. Tests and demos are left out.
    modules: dict[str, Module]
    # For each class, the modules to look in. The solver's own comes first, since it imports the
    # classes that it was written for.
    homes: dict[str, list[str]]

    def nodes(self) -> Iterator[tuple[Module, ast.AST]]:
        """All that runs on import, which leaves out what is under `if __name__ == "__main__"`."""
        for module in self.modules.values():
            for statement in module.tree.body:
                match statement:
                    case ast.If(test=ast.Compare(left=ast.Name(id="__name__"))):
                        continue
                yield from ((module, node) for node in ast.walk(statement))


def program_in(files: list[File]) -> Program:
    """Raises BadInput if there is nothing to run."""
    modules = [Module(file) for file in files if _is_python(file.path)]
    readable = [module for module in modules if not module.problem]
    if not any(module.defines for module in readable):
        for path, _, problem in (*files, *(File(m.path, problem=m.problem) for m in modules)):
            if problem:
                raise BadInput(f"{excerpt(path, 60)}: {problem}")
    if not readable:
        names = listed([excerpt(file.path, 60) for file in files if file.path], 4)
        message = "There is no Python file, only {names}." if names else "No file was found."
        raise BadInput(say(message, names=names))
    readable.sort(key=lambda one: one.fullness, reverse=True)
    named = {module.name: module for module in reversed(readable)}
    chosen = [next((m for m in readable if name in m.defines), readable[0]) for name in CLASSES]
    used = _with_imports(chosen, named)
    if sum(len(module.source) for module in used.values()) > MAX_CODE_BYTES:
        raise _too_long()
    homes = {name: [chosen[-1].name, home.name] for name, home in zip(CLASSES, chosen, strict=True)}
    return Program(used, homes)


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
        if CLASSES[-1] in root.defines or not any(root in version for version in versions.values()):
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
        if not any(name in module.defines for module in used.values()):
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


def is_submission(source: str) -> bool:
    """Whether this is work on the assignment, rather than a solver to watch."""
    return "SolveFrogField" in DEFINITION.findall(source)


PYTHON = Language(_is_python, _stands_alone, _is_one, _versions, _trimmed)
