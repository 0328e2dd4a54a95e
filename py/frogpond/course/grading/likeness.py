"""Tells when two programs are the same but for names, comments and layout."""

import ast
import re
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import TypeVar

from frogpond.course.calls import INTERFACES
from frogpond.course.grading.tokens import Token, lexemes

Key = TypeVar("Key")
# The assignment's own names, which keep their meaning. Both spellings come to these.
METHODS = re.compile("x|y|lastdirection|push|pop|top|isempty|size|(max|read)token|(partial)?solve")
JAVA_FIXED = re.compile(
    "abstract|assert|boolean|break|byte|case|catch|char|class|continue|default|do|double|else|enum"
    "|extends|false|final|finally|float|for|if|implements|instanceof|int|interface|long|new|null"
    "|private|protected|public|record|return|short|static|super|switch|this|throw|throws|true|try"
    "|var|void|while|yield|" + "|".join(INTERFACES)
)
UNREAD_FIELDS = ("annotation", "returns", "type_comment", "kind", "ctx", "simple", "module")
# A word of the program is a name that the student chose, in one of these scopes, or else FIXED.
FIXED, LOCAL, SHARED, ATTRIBUTE = range(4)
Word = tuple[int, str]


def alike(fingerprints: Mapping[Key, Hashable]) -> dict[Key, list[Key]]:
    """For each key, the others with its fingerprint. An empty one is like nothing."""
    groups: dict[Hashable, list[Key]] = {}
    for key, mark in fingerprints.items():
        groups.setdefault(mark, []).append(key)
    return {
        key: [other for other in groups[mark] if other != key] if mark else []
        for key, mark in fingerprints.items()
    }


def fingerprint(trees: Sequence[ast.Module]) -> str:
    """Definitions in a fixed order, with each chosen name replaced by when it first appears."""
    chosen = {name for tree in trees for name in _bound(tree)}
    found = (unit for tree in trees for unit in _units(tree.body))
    units = [[(FIXED, owner), *_words(unit, chosen)] for owner, unit in found]
    return _numbered(units)


def _numbered(units: list[list[Word]]) -> str:
    units.sort(key=lambda words: [text if scope == FIXED else "" for scope, text in words])
    numbers: dict[tuple[int, Word], int] = {}
    return " ".join(
        word[1]
        if word[0] == FIXED
        else str(numbers.setdefault((n if word[0] == LOCAL else -1, word), len(numbers)))
        for n, words in enumerate(units)
        for word in words
    )


def java_fingerprint(sources: Iterable[str]) -> str:
    """The same, from the words of each member of each class."""
    members = [member for source in sources for member in _java_members(source)]
    # What only ever follows a dot is the library's.
    chosen = {
        word.text
        for member in members
        for before, word in pairwise([Token("", 0), *member])
        if word.is_name and before.text != "." and not JAVA_FIXED.fullmatch(word.text)
    }
    return _numbered([list(_java_words(member, chosen)) for member in members])


def _java_members(source: str) -> Iterator[list[Token]]:
    """The head of a class is one too. Imports, `main` and bare signatures are left out."""
    member, depth = list[Token](), 0
    for word in lexemes(source):
        member.append(word)
        texts = {one.text for one in member} if word.text in "{};" and depth < 2 else set()
        if word.text == "{" and not depth and texts & {"class", "interface", "enum", "record"}:
            yield from [] if "interface" in texts else [member]
            member = []
            continue
        depth = max(0, depth + (word.text == "{") - (word.text == "}"))
        if word.text in "};" and not depth:
            is_bare = "(" in texts and not texts & {"{", "="}
            if len(member) > 1 and not (is_bare or texts & {"import", "package", "main"}):
                yield member
            member = []


def _java_words(member: list[Token], chosen: set[str]) -> Iterator[Word]:
    texts = [word.text for word in member]
    opening = texts.index("(") if "(" in texts else len(texts)
    local = {
        word.text
        for kind, word, after in zip(
            member[opening:], member[opening + 1 :], texts[opening + 2 :], strict=False
        )
        if (kind.is_name or kind.text == "]") and kind.text != "return" and after in "=;,):"
    }
    for before, text, after in zip(["", *texts], texts, [*texts[1:], ""], strict=False):
        if text not in chosen or (METHODS.fullmatch(text.lower()) and after == "("):
            yield FIXED, text
        else:
            yield LOCAL if text in local and before != "." else SHARED, text


def text_fingerprint(sources: Iterable[bytes]) -> tuple[str, ...]:
    """For a language that we cannot parse: the same but for layout and C's kinds of comment."""
    texts = (source.decode("latin-1") for source in sources)
    return tuple(sorted("".join(word.text for word in lexemes(text)) for text in texts))


def _units(body: list[ast.stmt], owner: str = "") -> Iterator[tuple[str, ast.stmt]]:
    """What may be put in another order, or another file: functions, methods and statements."""
    for statement in body:
        if isinstance(statement, ast.ClassDef):
            yield from _units(
                statement.body, statement.name if statement.name in INTERFACES else ""
            )
        elif not isinstance(statement, ast.Import | ast.ImportFrom) and not _is_idle(statement):
            yield owner, statement


def _is_idle(node: object) -> bool:
    match node:
        case ast.Pass() | ast.Expr(value=ast.Constant()) | ast.AnnAssign(value=None):
            return True
        case ast.Assign(targets=[ast.Name(id="__slots__" | "__author__")]):
            return True
    return False


def _bound(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case (
                ast.Name(id=name, ctx=ast.Store())
                | ast.Attribute(attr=name, ctx=ast.Store())
                | ast.arg(arg=name)
                | ast.FunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.ExceptHandler(name=str(name))
                | ast.alias(asname=str(name))
            ):
                yield name


def _words(unit: ast.stmt, chosen: set[str]) -> Iterator[Word]:
    local = set(_bound(unit)) - {unit.name} if isinstance(unit, ast.FunctionDef) else set()
    called = {node.func for node in ast.walk(unit) if isinstance(node, ast.Call)}
    waiting: list[ast.AST] = [unit]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.AnnAssign) and node.value:
            node = ast.Assign([node.target], node.value)
        yield FIXED, type(node).__name__
        for field, value in ast.iter_fields(node):
            for item in () if field in UNREAD_FIELDS else _listed(value):
                if isinstance(item, ast.AST):
                    waiting.append(item)
                    yield FIXED, field
                elif isinstance(node, ast.Constant):
                    yield FIXED, repr(item if not isinstance(item, int) else hex(item))
                elif isinstance(item, str):
                    is_method = node is unit or (node in called and field == "attr")
                    yield _name(item, node, is_method, chosen, local)


def _listed(value: object) -> list[object]:
    return [item for item in value if not _is_idle(item)] if isinstance(value, list) else [value]


def _name(name: str, node: ast.AST, is_method: bool, chosen: set[str], local: set[str]) -> Word:
    if is_method and METHODS.fullmatch(method := name.replace("_", "").lower()):
        return FIXED, method
    if name not in chosen or name in INTERFACES or name.endswith("__"):
        return FIXED, name
    if isinstance(node, ast.keyword):
        return FIXED, ""
    if isinstance(node, ast.Attribute):
        return ATTRIBUTE, name
    return LOCAL if name in local else SHARED, name
