"""Babel's extraction methods for our kinds of source."""

import ast
import re
from collections.abc import Iterator
from html.parser import HTMLParser
from typing import IO

# A line number, the function that was called, the phrase, and comments for translators.
Found = tuple[int, str | None, str | tuple[str, ...], list[str]]
Assignments = list[tuple[str, ast.expr]]

# Which arguments are phrases: of frogpond.words, and of the rows of Life's library and of lessons.
SPEAKERS = {
    "say": slice(0, 1),
    "phrase": slice(0, 1),
    "counted": slice(1, 3),
    "LibraryEntry": slice(1, 3),
    "Lesson": slice(0, 1),
    "LessonPage": slice(1, 2),
}
CODE_TAGS = ("code", "kbd", "pre")
WORDED_ATTRIBUTES = ("aria-label", "placeholder", "title")


def in_python(file: IO[bytes], *_: object, **__: object) -> Iterator[Found]:
    """Unlike Babel's own, this follows a conditional expression or a local variable."""
    tree = ast.parse(file.read())
    for scope in ast.walk(tree):
        if scope is tree or isinstance(scope, ast.FunctionDef):
            assigned = [] if scope is tree else list(_assignments(scope))
            for call in ast.walk(scope):
                if isinstance(call, ast.Call) and (name := ast.unparse(call.func)) in SPEAKERS:
                    yield from _phrases(name, call, assigned)


def _phrases(speaker: str, call: ast.Call, assigned: Assignments) -> Iterator[Found]:
    texts = [list(_literals(argument, assigned)) for argument in call.args[SPEAKERS[speaker]]]
    if speaker == "counted" and len(texts) == 2 and len(texts[0]) == len(texts[1]):
        yield from ((call.lineno, "ngettext", forms, []) for forms in zip(*texts, strict=True))
    else:
        yield from ((call.lineno, None, text, []) for found in texts for text in found)


def _assignments(function: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    for node in ast.walk(function):
        if isinstance(node, ast.Assign):
            target, value = node.targets[0], node.value
            if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
                yield from zip(map(ast.unparse, target.elts), value.elts, strict=False)
            else:
                yield ast.unparse(target), value


def _literals(node: ast.expr, assigned: Assignments) -> Iterator[str]:
    match node:
        case ast.Constant(value=str(text)) if text:
            yield text
        case ast.IfExp(body=one, orelse=other):
            yield from _literals(one, assigned)
            yield from _literals(other, assigned)
        case ast.Name(id=wanted):
            for name, value in assigned:
                if name == wanted:
                    yield from _literals(value, [])


def in_comments(file: IO[bytes], *_: object, **__: object) -> Iterator[Found]:
    """The comments inside functions, for code that the page shows."""
    source = file.read().decode()
    lines = source.splitlines()
    for function in ast.walk(ast.parse(source)):
        if isinstance(function, ast.FunctionDef):
            for line in lines[function.lineno - 1 : function.end_lineno]:
                if comment := line.partition("# ")[2]:
                    yield function.lineno, None, comment, []


def in_javascript(file: IO[bytes], *_: object, **__: object) -> Iterator[Found]:
    for number, line in enumerate(file.read().decode().splitlines(), 1):
        yield from ((number, None, text, []) for text in re.findall(r'say\("(.*?)"[,)]', line))


def in_html(file: IO[bytes], *_: object, **__: object) -> Iterator[Found]:
    """Each run of text and each worded attribute, but for what is in <code>, <kbd> or <pre>."""
    markup = _Markup()
    markup.feed(file.read().decode())
    yield from markup.found


class _Markup(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[Found] = []
        self._in_code = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if name in WORDED_ATTRIBUTES and value:
                self.handle_data(value)
        self._in_code |= tag in CODE_TAGS

    def handle_endtag(self, tag: str) -> None:
        self._in_code &= tag not in CODE_TAGS

    def handle_data(self, data: str) -> None:
        if re.search("[A-Za-z]{2}", data) and not self._in_code:
            self.found.append((self.getpos()[0], None, " ".join(data.split()), []))
