"""Finds the Java among a student's files, by reading it. Nothing here compiles or runs it."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath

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
from frogpond.course.grading.copies import java_code
from frogpond.course.grading.likeness import java_fingerprint
from frogpond.course.grading.submissions import File, Language
from frogpond.course.grading.tokens import CodeUnit
from frogpond.course.record import MAX_FILES, Value
from frogpond.course.running import Program
from frogpond.decoding import decode
from frogpond.errors import BadInput, excerpt, printable
from frogpond.words import say

JAVA_RUNNER = "java"
MAX_CODE_BYTES = 400_000
# Blackboard and mail add .txt to a source, and Canvas may then number it.
SUFFIX = re.compile(r"\.java(?:(?:-\d+)?\.txt)?$", re.IGNORECASE)
COMMENT_OR_TEXT = re.compile(
    r'//.*|/\*(?s:.*?)(?:\*/|\Z)|"""(?s:.*?)(?:"""|\Z)|"(?:\\.|[^"\\\n])*+"?|\'(?:\\.|[^\'\\\n])*+\'?'
)
BRACE_OR_TYPE = re.compile(r"[{}]|(?<![.\w])(?:class|interface|enum|record)\s+(\w+)")
IMPLEMENTED = re.compile(
    r"\b(?:implements|class(?=\s+(?:SolveFrogField|JumpsStack)\b))\b([^{;]{0,300})"
)
PACKAGE = re.compile(r"\bpackage\s+([\w.]+)\s*;")
IMPORT = re.compile(r"\bimport\s+([\w.]+)\.(\w+|\*)\s*;")
TEST = re.compile(r"\b(?:org\.junit|junit\.framework|org\.testng)\.")
SOLVER = "SolveFrogField"


class JavaFile:
    def __init__(self, file: File) -> None:
        self.file, self.problem, self.source = file, _trimmed(file).problem, ""
        try:
            self.source = "" if self.problem else re.sub(r"\r\n?", "\n", decode(file.data))
        except BadInput as error:
            self.problem = str(error)
        self.name = SUFFIX.sub("", file.path).rpartition("/")[2]
        code = COMMENT_OR_TEXT.sub(" ", self.source)
        self.types = _outermost_types(code)
        self.words = set(re.findall(r"\w+", code))
        # A class may also stand in its interface's place, under its name.
        self.implements = set(re.findall(r"\w+", " ".join(IMPLEMENTED.findall(code))))
        self.package = "".join(PACKAGE.findall(code)[:1])
        self.imports: list[tuple[str, str]] = IMPORT.findall(code)
        self.is_wanted = not (self.problem or TEST.search(code) or self.name.endswith("-info"))

    @property
    def fullness(self) -> tuple[int, bool, int]:
        """Greater for the likelier of two attempts, and least for the starter."""
        undone = self.source.count("UnsupportedOperationException")
        return -undone, self.name in self.types, len(self.source)


def _outermost_types(code: str) -> set[str]:
    types, depth = set(), 0
    for found in BRACE_OR_TYPE.finditer(code):
        depth += (found[0] == "{") - (found[0] == "}")
        if found[1] and not depth:
            types.add(found[1])
    return types


def _sources(files: Iterable[File]) -> list[JavaFile]:
    """Without tests, and without what cannot be read."""
    found = (JavaFile(file) for file in files if _is_java(file.path))
    return [one for one in found if one.is_wanted and one.source.strip()]


class JavaCode:
    """One version of a student's work. The solver comes first."""

    def __init__(self, sources: list[JavaFile]) -> None:
        self._sources = sorted(sources, key=lambda one: SOLVER not in one.implements)
        texts = {one.file.path: one.source for one in self._sources}
        self.program = Program("submission", texts, JAVA_RUNNER)

    def fingerprint(self) -> str:
        """Of the classes that implement something, and all that they name. A demo is left out."""
        graded = [one for one in self._sources if one.implements & INTERFACES.keys()]
        for one in graded:
            graded += [new for new in self._sources if new.types & one.words and new not in graded]
        return java_fingerprint(one.source for one in graded)

    def units(self) -> list[CodeUnit]:
        return java_code(self.program.files)

    def breaches(self, classes: Mapping[str, str]) -> list[Breach]:
        """Only the compiler can tell, and it reports them as slips."""
        return []

    def should_load(self, trouble: Reply) -> str:
        if trouble.failure == "uncompiled":
            return say("Every file compiles, with no library but the JDK’s.")
        return say("Each class can be loaded. A demo belongs in main.")

    def spelt(self, call: Call, classes: Mapping[str, str]) -> str:
        def made(interface: str, arguments: Iterable[Argument]) -> str:
            return f"new {printable(classes.get(interface, interface))}({given(arguments)})"

        def given(arguments: Iterable[Argument]) -> str:
            return ", ".join(map(argument, arguments))

        def argument(one: Argument) -> str:
            if isinstance(one, Made):
                return made(*one)
            return one.name if isinstance(one, Kept) else "n" if one == ROUND else self.literal(one)

        text = f"{call.on}.{in_camel_case(call.name)}({given(call.arguments)})"
        text = text if call.on else made(call.name, call.arguments)
        if call.times:
            return f"for (int n = 1; n <= {call.times}; n++) {text}"
        return f"{call.keep} = {text}" if call.keep else text

    def literal(self, value: Value) -> str:
        return json.dumps(value, ensure_ascii=False)


def _code_in(files: list[File]) -> JavaCode:
    sources = _sources(files)
    if sum(len(one.source) for one in sources) > MAX_CODE_BYTES:
        raise _too_long()
    if len(sources) > MAX_FILES:
        raise BadInput(say("A program may have up to {n} files.", n=MAX_FILES))
    if not sources:
        unread = (JavaFile(file) for file in files if _is_java(file.path))
        problems = (f"{excerpt(one.file.path, 60)}: {one.problem}" for one in unread if one.problem)
        raise BadInput(next(problems, say("The Java files are empty, or are only tests.")))
    return JavaCode(sources)


def left_out(texts: Mapping[str, str]) -> dict[str, str]:
    """Each of the five interfaces that no file declares, with the package that it is sought in."""
    files = [JavaFile(File(path, text.encode(errors="replace"))) for path, text in texts.items()]
    users = [one for one in files if one.words & INTERFACES.keys()]
    imports = [pair for one in users for pair in one.imports if not pair[0].startswith("java")]
    told = {name: package for package, name in imports if name in INTERFACES}
    told |= {name: one.package for one in files for name in one.types & INTERFACES.keys()}
    # Of the packages that they can all see, one that has no source here is the course's own.
    votes = Counter([*(p for p, name in imports if name == "*"), *(one.package for one in users)])
    own = {one.package for one in files}
    likeliest = max(votes, key=lambda package: (votes[package], package not in own), default="")
    home = next(iter(told.values()), likeliest)
    everything = COMMENT_OR_TEXT.sub(" ", "\n".join(texts.values()))
    declared = set(BRACE_OR_TYPE.findall(everything))
    return {name: told.get(name, home) for name in INTERFACES if name not in declared}


def _versions(files: list[File]) -> list[list[File]]:
    """One from each solver, with the nearest of every other class."""
    sources = sorted(_sources(files), key=lambda one: one.fullness, reverse=True)[: 10 * MAX_FILES]
    solvers = [one for one in sources if SOLVER in one.implements]
    versions: dict[frozenset[str], list[File]] = {}
    begun = [one for one in sources if one.implements & INTERFACES.keys()]
    for root in solvers[:MAX_FILES] or begun[:1]:
        version, taken = [], set[str]()
        for one in sorted(sources, key=lambda one: _nearness(one, root), reverse=True):
            is_rival = one in solvers and one is not root and not one.types & root.words
            if not (is_rival or one.types & taken):
                version.append(one)
                taken |= one.types
        key = frozenset(one.source for one in version)
        versions.setdefault(key, sorted(one.file for one in version))
    return list(versions.values())


def _nearness(one: JavaFile, root: JavaFile) -> tuple[bool, int, int]:
    folders, own = (set(PurePosixPath(file.file.path).parents) for file in (one, root))
    return one is root, len(folders & own), -len(folders)


def _is_one(files: list[File]) -> bool:
    """No class is written twice, and there is not both a second solver and a second stack."""
    sources, types, implemented = [], set[str](), Counter[str]()
    for one in (one for file in files for one in _sources([file])):
        implemented.update(one.implements)
        if one.types & types or min(implemented[SOLVER], implemented["JumpsStack"]) > 1:
            return False
        sources.append(one)
        types |= one.types
    tops = {one.file.path.partition("/")[0] for one in sources if SOLVER in one.implements}
    are_apart = len(tops) > 1 and not all(map(_is_java, tops))
    return not are_apart and (len(sources) > 1 or any("src/" in one.file.path for one in sources))


def _trimmed(file: File) -> File:
    return File(file.path, problem=str(_too_long())) if len(file.data) > MAX_CODE_BYTES else file


def _too_long() -> BadInput:
    return BadInput(say("This is too much code: the limit is {n:,} bytes.", n=MAX_CODE_BYTES))


def _is_java(path: str) -> bool:
    return bool(SUFFIX.search(path))


def _stands_alone(path: str) -> bool:
    """An interface that lies loose among a class's work is the teacher's."""
    return _is_java(path) and SUFFIX.sub("", path) not in INTERFACES


JAVA = Language(_is_java, _stands_alone, _is_one, _versions, _trimmed, _code_in)
