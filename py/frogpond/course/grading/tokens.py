"""Reads Python and Java as tokens, without the differences that are cheapest to make.

Layout, comments, types, messages and printing are dropped. A condition reads like its opposite,
and `n += 1` like `n = n + 1`. All that near copies need to know of a language is here.
"""

import ast
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

# Nesting beyond this is not read, so that no source can exhaust the stack.
DEEPEST = 60
UNGRADED = ("__str__", "__repr__", "toString")

LEXEME = re.compile(
    r"""//[^\n]*|/\*.*?(?:\*/|\Z)|\"\"\".*?(?:\"\"\"|\Z)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])'"""
    r"|[\w$]+|\+\+|--|&&|\|\||[-+*/%<>=!]=|\S",
    re.DOTALL,
)
JAVA_IDLE = re.compile(
    r"^(?:import|package) [\w.* ]+;|@\w+|\bthis\s*\.|\bSystem\.(?:out|err)\.print[^;\n]{0,200};",
    re.MULTILINE,
)
JAVA_DROPPED = re.compile(
    "public|private|protected|static|final|abstract|int|long|short|byte|boolean|var|void|new|else"
    "|[{}();,!.]"
)
JAVA_KEYWORDS = re.compile("if|for|while|do|switch|case|try|catch|return|break|continue|throw|null")
JAVA_ALIKE = {"!=": "==", ">": "<", "<=": "<", ">=": "<", "||": "&&", "for": "while"}


class Token(NamedTuple):
    text: str
    line: int
    # A name tells nothing by its spelling, only by where else it stands.
    is_name: bool = False


class CodeUnit(NamedTuple):
    """A function, a method or a constant: what can be moved about without changing the program."""

    path: str
    # What other code calls it, which for a constructor is its class. Empty if it always runs.
    name: str
    # The class that it is in, if any.
    owner: str
    tokens: list[Token]


def python_units(path: str, tree: ast.Module) -> list[CodeUnit]:
    """What is under `if __name__ == "__main__"` is left out."""
    return list(_units(path, tree.body, ""))


def _units(path: str, body: list[ast.stmt], owner: str) -> Iterator[CodeUnit]:
    for statement in body:
        match statement:
            case ast.If(test=ast.Compare(left=ast.Name(id="__name__"))):
                pass
            case ast.ClassDef(name=name):
                bases = [token for base in statement.bases for token in _tokens(base, 0, 0)]
                yield CodeUnit(path, name, "", bases)
                yield from _units(path, statement.body, name)
            case ast.FunctionDef(name=name) if name not in UNGRADED:
                tokens = [token for part in statement.body for token in _tokens(part, 0, 0)]
                yield CodeUnit(path, owner if name.endswith("__") else name, owner, tokens)
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                yield CodeUnit(path, name, owner, _tokens(statement, 0, 0))
            case ast.stmt() if not isinstance(statement, ast.FunctionDef):
                yield CodeUnit(path, owner, owner, _tokens(statement, 0, 0))


def _tokens(node: ast.AST, line: int, depth: int) -> list[Token]:
    line = getattr(node, "lineno", line)

    def of(*parts: ast.AST | str) -> list[Token]:
        return [
            token
            for part in (parts if depth < DEEPEST else ())
            for token in (
                [Token(part, line)] if isinstance(part, str) else _tokens(part, line, depth + 1)
            )
        ]

    def either_way(sign: str, parts: Iterable[ast.AST]) -> list[Token]:
        ordered = sorted(
            map(of, parts), key=lambda side: ["" if t.is_name else t.text for t in side]
        )
        return [token for side in ordered for token in (Token(sign, line), *side)][1:]

    match node:
        case (
            ast.Import()
            | ast.ImportFrom()
            | ast.Pass()
            | ast.Assert()
            | ast.Global()
            | ast.arguments()
            | ast.expr_context()
            | ast.AnnAssign(value=None)
            | ast.Expr(value=ast.Constant() | ast.Call(func=ast.Name(id="print")))
        ):
            return []
        case ast.Name(id=name) | ast.Attribute(value=ast.Name(id="self"), attr=name):
            return [Token(name, line, is_name=True)]
        case ast.Attribute(value=value, attr=name):
            return [*of(value), Token(name, line, is_name=True)]
        case ast.Constant(value=str() | bytes()) | ast.JoinedStr():
            return of('""')
        case ast.Constant(value=value):
            return of(hex(value) if type(value) is int else repr(value))
        case ast.UnaryOp(op=ast.Not(), operand=inner) | ast.Expr(value=inner):
            return of(inner)
        case ast.Raise():
            return of("Raise")
        case ast.Assign(targets=[ast.Tuple(elts=targets)], value=ast.Tuple(elts=values)):
            return of(*(ast.Assign([t], v) for t, v in zip(targets, values, strict=False)))
        case (
            ast.Assign(targets=[target, *_], value=value)
            | ast.AnnAssign(target=target, value=ast.expr() as value)
        ):
            return of(target, "=", value)
        case ast.AugAssign(target=target, op=op, value=value):
            return of(target, "=", ast.BinOp(target, op, value))
        case ast.BinOp(left=left, op=ast.Add() | ast.Mult() as op, right=right):
            return either_way(type(op).__name__, (left, right))
        case ast.BinOp(left=left, op=op, right=right):
            return of(left, op, right)
        case ast.Compare(left=left, ops=[op], comparators=[right]):
            is_order = isinstance(op, ast.Lt | ast.LtE | ast.Gt | ast.GtE)
            return either_way("<" if is_order else "==", (left, right))
        case ast.BoolOp(values=[first, *others]):
            return of(first, *(part for other in others for part in ("If", other)))
        case ast.List(elts=items) | ast.Tuple(elts=items):
            return of("[", *items)
        case ast.If(test=ast.Constant(value=False | 0), orelse=others):
            return of(*others)
        case ast.FunctionDef(body=body):
            return of(*body)
    return of(type(node).__name__, *ast.iter_child_nodes(node))


def lexemes(source: str) -> Iterator[Token]:
    """The words and signs of Java, or of any language with C's comments and strings."""
    line, place = 1, 0
    for found in LEXEME.finditer(source):
        line += source.count("\n", place, found.start())
        place = found.start()
        if not found[0].startswith(("//", "/*")):
            yield Token(found[0], line, found[0].replace("$", "_").isidentifier())


def java_units(path: str, source: str) -> list[CodeUnit]:
    """It only matches brackets, so it reads code that does not compile, and most of Java's kin."""
    source = source.replace("\r\n", "\n").replace("\r", "\n")
    words = list(lexemes(JAVA_IDLE.sub(lambda idle: "\n" * idle[0].count("\n"), source)))
    found: list[CodeUnit] = []
    owners, unit, depth = [""], list[Token](), 0
    for word in words:
        unit.append(word)
        if word.text == "{" and not depth and (name := _class_named(unit)):
            found.append(CodeUnit(path, name, "", [one for one in unit if one.is_name][-4:]))
            owners.append(name)
            unit = []
        elif word.text == "}" and not depth:
            owners, unit = owners[:-1] or [""], []
        else:
            depth += (word.text == "{") - (word.text == "}")
            if word.text in ";}" and not depth:
                found.append(_java_unit(path, owners[-1], unit))
                unit = []
    return [one for one in (*found, _java_unit(path, "", unit)) if one.name not in UNGRADED]


def _class_named(head: list[Token]) -> str:
    kinds = ("class", "interface", "enum", "record")
    return next((name.text for kind, name in pairwise(head) if kind.text in kinds), "")


def _java_unit(path: str, owner: str, words: list[Token]) -> CodeUnit:
    """A method is its body. A field goes with its class."""
    texts = [word.text for word in words]
    head = texts[: texts.index("{")] if "{" in texts else []
    if "(" in head[1:] and "=" not in head:
        name = head[head.index("(", 1) - 1]
        if not JAVA_KEYWORDS.fullmatch(name):
            return CodeUnit(path, name, owner, _java_tokens(words[len(head) :]))
    return CodeUnit(path, owner, owner, _java_tokens(words) if "=" in texts else [])


def _java_tokens(words: list[Token]) -> list[Token]:
    tokens: list[Token] = []
    for word in words:
        text = '""' if word.text[0] in "\"'" else JAVA_ALIKE.get(word.text, word.text)
        if text in ("++", "--", "+=", "-=", "*="):
            by_one = [] if text[1] == "=" else [Token("1", word.line)]
            tokens += [Token("=", word.line), Token(text[0], word.line), *by_one]
        elif (
            text in "+-*"
            and len(tokens) > 2
            and tokens[-2].text == "="
            and (tokens[-1].text == tokens[-3].text)
        ):
            tokens[-1] = Token(text, word.line)
        elif not JAVA_DROPPED.fullmatch(text):
            is_name = word.is_name and not JAVA_KEYWORDS.fullmatch(text)
            tokens.append(Token("if" if text == "&&" else text, word.line, is_name))
    return tokens
