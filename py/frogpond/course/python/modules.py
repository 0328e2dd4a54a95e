"""Reads one file of Python: as much of it as parses, and which interfaces it implements."""

import ast
import re
import warnings
from collections.abc import Iterator

# The methods that mark a class out, in either spelling. Any one of them will do.
MARKS = {
    "Coordinate": "x",
    "JumpCoordinate": "last_?direction",
    "JumpsStack": "push",
    "Field": "read_?token",
    "SolveFrogField": "(partial_?)?solve",
}
NAMED = re.compile(rf"^(?:class[ \t]+|(?=\w+ ?=))({'|'.join(MARKS)})\b", re.MULTILINE)
BEGINS_A_STATEMENT = re.compile(r"(?!(?:else|elif|except|finally)\b)[A-Za-z_@]")
MOST_SYNTAX_ERRORS = 10


def lines_of(source: str) -> list[str]:
    """As Python counts them."""
    return re.split(r"\r\n?|\n", source)


def readable_part(source: str) -> tuple[ast.Module, bool]:
    """Without each top-level statement that has a syntax error; and whether that is all of it."""
    lines = lines_of(source)
    for errors in range(MOST_SYNTAX_ERRORS):
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse("\n".join(lines)), not errors
        except SyntaxError as error:
            _blank_out(lines, error)
        except (ValueError, RecursionError, MemoryError):
            break
    return ast.Module([], []), False


def _blank_out(lines: list[str], error: SyntaxError) -> None:
    # An empty block is noticed only at whatever follows it.
    block = re.search(r"indented block after .* on line (\d+)", error.msg)
    wrong = int(block[1]) if block else error.lineno or 1
    starts = [
        index
        for index, line in enumerate(lines)
        if BEGINS_A_STATEMENT.match(line) and not (index and lines[index - 1].startswith("@"))
    ]
    first = max((index for index in starts if index < wrong), default=0)
    end = min((index for index in starts if index >= wrong), default=len(lines))
    lines[first:end] = [""] * (end - first)


def implemented(source: str, tree: ast.Module) -> set[str]:
    """A class with an interface's name counts too, unless it is only that interface."""
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    abstract = {one.name for one in classes if _is_abstract(one)}
    methods = {m.name.lower() for one in classes if not _is_abstract(one) for m in _methods(one)}
    marked = {name for name in MARKS if any(re.fullmatch(MARKS[name], m) for m in methods)}
    return marked | set(NAMED.findall(source)) - abstract


def _methods(definition: ast.ClassDef) -> Iterator[ast.FunctionDef]:
    return (node for node in definition.body if isinstance(node, ast.FunctionDef))


def _is_abstract(definition: ast.ClassDef) -> bool:
    def is_empty(method: ast.FunctionDef) -> bool:
        body = (part.value if isinstance(part, ast.Expr) else part for part in method.body)
        is_marked = any("abstract" in ast.dump(one) for one in method.decorator_list)
        return is_marked or all(isinstance(part, ast.Pass | ast.Constant) for part in body)

    methods = list(_methods(definition))
    return bool(methods) and all(map(is_empty, methods))
