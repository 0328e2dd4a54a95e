"""What the text of a Python program says of its search, where a run cannot tell.

A flood and a tour that forgets to undo make the very same steps. Only the tour has a goal.
"""

import ast
import warnings
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

ORDERS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
COLLECTING = (ast.AugAssign, ast.Yield)
TURNING_BACK = (ast.Return, ast.Continue, ast.Break, ast.Pass)
Arrival: TypeAlias = Literal["gathers", "prints", "returns"] | None


class Outline(NamedTuple):
    # It recurses, but never stops at a goal or gives a result.
    is_aimless: bool = False
    # The source text of each stack that a loop searches on, until it is of a certain height.
    stacks: frozenset[str] = frozenset()
    # What it does with a way to its goal, if that is one single place.
    arrival: Arrival = None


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
        recursive = _recursive(tree)
        is_aimless = bool(recursive) and not any(map(_has_a_goal, recursive))
        stacks = frozenset(one.stack for one in stack_loops(tree))
        return Outline(is_aimless, stacks, _arrival(tree))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return Outline()


def _walk(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    return (part for node in nodes for part in ast.walk(node))


def _calls(nodes: Iterable[ast.AST], name: str) -> list[ast.Call]:
    calls = (node for node in _walk(nodes) if isinstance(node, ast.Call))
    return [one for one in calls if ast.unparse(one.func) in (name, f"self.{name}", f"cls.{name}")]


def _functions(tree: ast.AST) -> list[ast.FunctionDef]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]


def _recursive(tree: ast.AST) -> list[ast.FunctionDef]:
    return [one for one in _functions(tree) if _calls(one.body, one.name)]


def _names(*nodes: ast.AST) -> set[str]:
    return {node.id for node in _walk(nodes) if isinstance(node, ast.Name)}


def _base_cases(function: ast.FunctionDef) -> Iterator[tuple[ast.expr, list[ast.stmt]]]:
    """The test of each that does more than turn back, and what it does."""
    for node in ast.walk(function):
        for branch in (node.body, node.orelse) if isinstance(node, ast.If) else ():
            is_idle = all(isinstance(part, TURNING_BACK) for part in branch)
            if isinstance(node, ast.If) and not (is_idle or _calls(branch, function.name)):
                yield node.test, branch


def _has_a_goal(function: ast.FunctionDef) -> bool:
    for node in ast.walk(function):
        match node:
            case ast.Return(value=ast.expr()) | ast.Yield() | ast.Raise():
                return True
    # What follows a loop that returns from any gap it finds is done only when there is none.
    loops = (one for one in function.body[:-1] if isinstance(one, ast.For))
    searching = _walk(one for one in loops if _calls([one], function.name))
    return any(isinstance(one, ast.Return) for one in searching) or any(_base_cases(function))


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


def meant_to_stay(tree: ast.AST, wants_every_way: bool) -> set[str]:
    """The variables whose writes a right program may leave, although undoing them would show."""
    recursive = _recursive(tree)
    visited = () if wants_every_way else map(_visited_places, recursive)
    return _tables_of_bounds(tree).union(_kept_by_helpers(tree), *map(_logs, recursive), *visited)


def _kept_by_helpers(tree: ast.AST) -> set[str]:
    """Lists of answers, which are added to by a function that only base cases call."""
    at_goals = {
        *_walk(part for one in _recursive(tree) for _, at in _base_cases(one) for part in at)
    }
    return {
        pushed_on(part)
        for helper in _functions(tree)
        if (calls := _calls([tree], helper.name)) and at_goals.issuperset(calls)
        for part in ast.walk(helper)
    }


def _logs(function: ast.FunctionDef) -> set[str]:
    """Lists of which the search reports only how long they have grown."""
    parts = list(ast.walk(function))
    tests = set(_walk(part.test for part in parts if isinstance(part, ast.If)))
    calls = [part for part in parts if isinstance(part, ast.Call) and part not in tests]
    counted = {one for call in calls if ast.unparse(call.func) == "len" for one in call.args}
    added_to = {getattr(call.func, "value", None) for call in calls if pushed_on(call)}
    passed = {one for call in _calls([function], function.name) for one in call.args}
    variables = {part for part in parts if isinstance(part, ast.Name | ast.Attribute)}
    return {*map(ast.unparse, counted)} - {
        *map(ast.unparse, variables - counted - added_to - passed)
    }


def _visited_places(function: ast.FunctionDef) -> set[str]:
    """Where the goal is a place, and is shown and not collected, one way there may be enough."""
    return {
        table
        for table, place, moving in _tables_of_places(function)
        for test, branch in _base_cases(function)
        if _names(test) & moving == place
        if not any(pushed_on(one) or isinstance(one, COLLECTING) for one in _walk(branch))
    }


def _tables_of_places(function: ast.FunctionDef) -> Iterator[tuple[str, set[str], set[str]]]:
    """Each with the parameters that say where the search is, and all those that change."""
    parameters = [one.arg for one in function.args.args if one.arg not in ("self", "cls")]
    calls = _calls([function], function.name)
    given = {
        name: [call.args[at] for call in calls if at < len(call.args)]
        for at, name in enumerate(parameters)
    }
    moving = {name for name in given if {*map(ast.unparse, given[name])} != {name}}
    counters = {name for name in given if {*map(ast.unparse, given[name])} == {f"{name} + 1"}}
    for table, key in filter(None, map(_marked, ast.walk(function))):
        # A key may name the next place by some parameters and some of the arguments for others.
        ahead = key.difference(parameters)
        passed_on = {name for name in given if any(_names(one) & ahead for one in given[name])}
        place = (key | passed_on) & moving
        if place and place.isdisjoint(counters):
            yield table, place, moving


def _arrival(tree: ast.AST) -> Arrival:
    """What is done at a goal that is one single place, so that each answer is a way there."""
    done = [
        part
        for function in _recursive(tree)
        for _, place, moving in _tables_of_places(function)
        for node in ast.walk(function)
        if isinstance(node, ast.If) and not _calls(node.body, function.name)
        if _pinned(node.test, moving) == place
        for part in _walk(node.body)
    ]
    if _shows_its_trail(tree, set(done)):
        return None
    # Of these lists, one item may be all that is wanted.
    sampled = {*map(_sampled, ast.walk(tree))} - {""}
    if any(_gathers(part) and pushed_on(part) not in sampled for part in done):
        return "gathers"
    if any(isinstance(one, ast.Assign) and _names(one.value) for one in done):
        return None
    if "print" in _names(*done):
        return "prints"
    return "returns" if any(isinstance(one, ast.Return) and one.value for one in done) else None


def _shows_its_trail(tree: ast.AST, at_goals: set[ast.AST]) -> bool:
    """If it prints where it has been, it prints otherwise when undone, although it was right."""
    on_the_way = set(_walk(_recursive(tree))) - at_goals
    marked = {table for table, _ in filter(None, map(_marked, on_the_way))}
    trails = marked.union(map(pushed_on, on_the_way)) - {""}
    return any(
        call in on_the_way or not trails.isdisjoint(map(ast.unparse, _walk(call.args)))
        for call in set(_calls([tree], "print")) - at_goals
    )


def _pinned(test: ast.expr, moving: set[str]) -> set[str]:
    """Those of the parameters that can each have just one value when it holds."""
    match test:
        case ast.BoolOp(op=ast.And(), values=parts):
            return {name for part in parts for name in _pinned(part, moving)}
        case ast.Compare(left=left, ops=ops) if all(isinstance(op, ast.Eq) for op in ops):
            sides = [left, *test.comparators]
            if not all(_names(side) & moving for side in sides):
                parts = [part for side in sides for part in getattr(side, "elts", [side])]
                return {*map(ast.unparse, parts)} & moving
    return set()


def _gathers(node: ast.AST) -> bool:
    """Whether it counts a way, keeps it beside others, or weighs it against the best."""
    match node:
        case ast.Call(func=ast.Name(id="min" | "max")):
            return True
        case ast.Compare(ops=[order]):
            return isinstance(order, ORDERS)
        case ast.Call(args=[ast.Call() | ast.Subscript() | ast.Name() | ast.BinOp()]):
            return bool(pushed_on(node))
        case ast.AugAssign(value=added):
            return isinstance(added, ast.Constant | ast.List)
    return isinstance(node, ast.Yield)


def _sampled(node: ast.AST) -> str:
    """The list whose first or last item it is."""
    if isinstance(node, ast.Subscript) and ast.unparse(node.slice) in ("0", "-1"):
        return ast.unparse(node.value)
    return ""


def _marked(node: ast.AST) -> tuple[str, set[str]] | None:
    """The table that it marks, and the names in the key."""
    match node:
        case ast.Assign(targets=[ast.Subscript() as entry], value=ast.Constant()):
            return _table(entry), _names(entry) - {_table(entry).partition(".")[0]}
        case ast.Call(func=ast.Attribute(value=table, attr="add"), args=[key]):
            return ast.unparse(table), _names(key)
    return None


def _tables_of_bounds(tree: ast.AST) -> set[str]:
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
