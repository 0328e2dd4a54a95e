"""What the text of a Python program says of its search, where a run cannot tell.

A flood and a tour that forgets to undo make the very same steps. Only the tour has a goal.
"""

import ast
import warnings
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

ORDERS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)


class Outline(NamedTuple):
    # It recurses, but never stops at a goal or gives a result.
    is_aimless: bool = False
    # The source text of each stack that a loop searches on, until it is of a certain height.
    stacks: frozenset[str] = frozenset()


class StackLoop(NamedTuple):
    loop: ast.While
    # The source text of its stack.
    stack: str
    goals: list[ast.If]


@lru_cache(maxsize=8)
def outline_of(*sources: str) -> Outline:
    """Nothing is known of a program in another language."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.Module([part for text in sources for part in ast.parse(text).body], [])
        functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
        recursive = [one for one in functions if _calls(one.body, one.name)]
        is_aimless = bool(recursive) and not any(map(_has_a_goal, recursive))
        return Outline(is_aimless, frozenset(one.stack for one in stack_loops(tree)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return Outline()


def _walk(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    return (part for node in nodes for part in ast.walk(node))


def _calls(nodes: Iterable[ast.AST], name: str) -> bool:
    called = (node.func for node in _walk(nodes) if isinstance(node, ast.Call))
    return any(ast.unparse(one) in (name, f"self.{name}", f"cls.{name}") for one in called)


def _has_a_goal(function: ast.FunctionDef) -> bool:
    turning_back = (ast.Return, ast.Continue, ast.Break, ast.Pass)
    for node in ast.walk(function):
        match node:
            case ast.Return(value=ast.expr()) | ast.Yield() | ast.Raise():
                return True
            case ast.If(body=body, orelse=otherwise):
                ends = [one for one in (body, otherwise) if not _calls(one, function.name)]
                if not all(isinstance(part, turning_back) for end in ends for part in end):
                    return True
    return False


def stack_loops(tree: ast.AST) -> Iterator[StackLoop]:
    """The outermost loops that push on a list, pop it, and look at its height."""
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.While) and (found := _stack_loop(node)):
            yield found
        elif not isinstance(node, ast.expr):
            yield from stack_loops(node)


def _stack_loop(loop: ast.While) -> StackLoop | None:
    parts = list(ast.walk(loop))
    for stack in sorted({*map(pushed_on, parts)} & {*map(popped_from, parts)} - {""}):
        tests = (part for part in parts if isinstance(part, ast.If))
        if goals := [one for one in tests if _asks_if_full(one.test, stack)]:
            return StackLoop(loop, stack, goals)
    return None


def _asks_if_full(test: ast.expr, stack: str) -> bool:
    match test:
        case ast.Compare(left=left, ops=[ast.Eq() | ast.GtE()], comparators=[right]):
            sides = {ast.unparse(left), ast.unparse(right)}
            return f"len({stack})" in sides and sides.isdisjoint(("0", "1"))
    return False


def pushed_on(node: ast.AST) -> str:
    match node:
        case ast.Call(func=ast.Attribute(value=stack, attr="append")):
            return ast.unparse(stack)
        case ast.AugAssign(target=stack, op=ast.Add(), value=ast.List(elts=[_])):
            return ast.unparse(stack)
    return ""


def popped_from(node: ast.AST) -> str:
    match node:
        case ast.Call(func=ast.Attribute(value=stack, attr="pop"), args=[] | [ast.UnaryOp()]):
            return ast.unparse(stack)
    return ""


def tables_of_bounds(tree: ast.AST) -> set[str]:
    """Those that keep the best so far, as in `if cost < cheapest[town]: cheapest[town] = cost`."""
    compared = {
        (_table(one), ast.unparse(other))
        for node in ast.walk(tree)
        if isinstance(node, ast.Compare) and isinstance(node.ops[-1], ORDERS)
        for one in [node.left, *node.comparators]
        for other in [node.left, *node.comparators]
        if not isinstance(other, ast.Constant)
    }
    return {
        _table(node.targets[0])
        for node in ast.walk(tree)
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Subscript)
        if (_table(node.targets[0]), ast.unparse(node.value)) in compared
    }


def _table(entry: ast.expr) -> str:
    match entry:
        case ast.Subscript(value=table) | ast.Call(func=ast.Attribute(value=table, attr="get")):
            return _table(table) or ast.unparse(table)
    return ""
