"""Changes right submissions in one place, and sets the grader's marks beside the referee's word."""

import ast
import copy
import json
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from tools.tasks import ENVIRONMENT, ROOT

STYLES = {
    "linked": "tests/data/submissions/plain.txt",
    "warnsdorff": "tests/data/submissions/recursive.txt",
    "leaving": "tests/code/data/submissions/token_on_cell_left.txt",
    "capacity": "tests/data/class-of-thirty/honest/capacity_argument.py.txt",
    "push-again": "tests/data/class-of-thirty/honest/pop_and_push_again.py.txt",
}
# For each operator, others that a slip might put in its place.
SLIPS: dict[type, tuple[type, ...]] = {
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt,),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt,),
    ast.Eq: (ast.NotEq, ast.GtE),
    ast.NotEq: (ast.Eq,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
}
MIRRORED = {ast.Lt: ast.Gt, ast.LtE: ast.GtE, ast.Gt: ast.Lt, ast.GtE: ast.LtE, ast.Eq: ast.Eq}
MISTAKEN = {"x": "y", "y": "x", "pop": "top", "top": "pop"}
Change = Callable[[Any], Iterator[Any]]


class Mutant(NamedTuple):
    name: str
    source: str


def _but(node: Any, **fields: object) -> Any:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def slips(node: Any) -> Iterator[Any]:
    match node:
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield from (ast.Constant(value + step) for step in (1, -1))
        case ast.BinOp(op=sign) | ast.AugAssign(op=sign) | ast.BoolOp(op=sign):
            yield from (_but(node, op=other()) for other in SLIPS.get(type(sign), ()))
        case ast.Compare(ops=signs):
            for at, relation in enumerate(signs):
                for other in SLIPS.get(type(relation), ()):
                    yield _but(node, ops=[*signs[:at], other(), *signs[at + 1 :]])
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Attribute(attr=name) if name in MISTAKEN:
            yield _but(node, attr=MISTAKEN[name])
    if isinstance(node, ast.Assign | ast.AugAssign | ast.Return | ast.Continue | ast.Raise):
        yield ast.Pass()
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        yield ast.Pass()


def rewordings(node: Any) -> Iterator[Any]:
    """These keep the behaviour, or at least keep it right."""
    match node:
        case ast.If(test=test, body=body, orelse=other):
            yield ast.If(ast.UnaryOp(ast.Not(), test), other or [ast.Pass()], body)
        case ast.While(test=test, body=body, orelse=[]):
            leave = ast.If(ast.UnaryOp(ast.Not(), test), [ast.Break()], [])
            yield ast.While(ast.Constant(True), [leave, *body], [])
        case ast.Compare(left=left, ops=[sign], comparators=[right]) if type(sign) in MIRRORED:
            yield ast.Compare(right, [MIRRORED[type(sign)]()], [left])
        case ast.AugAssign(target=target, op=operator, value=value):
            yield ast.Assign([target], ast.BinOp(target, operator, value))
        case ast.Return(value=ast.expr() as value):
            yield ast.parse(f"if True: answer = {ast.unparse(value)}; return answer").body[0]
        case ast.List(elts=jumps) | ast.Tuple(elts=jumps) if _are_the_jumps(jumps):
            yield from (_but(node, elts=random.Random(seed).sample(jumps, 8)) for seed in range(4))


def _are_the_jumps(items: list[ast.expr]) -> bool:
    """Not their rows alone, which keep in step with another list."""
    return len(items) == 8 and all(isinstance(item, ast.Tuple | ast.List) for item in items)


def changed(change: Change) -> list[Mutant]:
    """Every style, changed in each place in turn."""
    found: list[Mutant] = []
    for style, path in STYLES.items():
        tree = ast.parse((ROOT / path).read_text("utf-8"))
        for parent in list(ast.walk(tree)):
            places = [(vars(parent), name) for name in parent._fields if name in vars(parent)]
            lists = (holder[name] for holder, name in places if isinstance(holder[name], list))
            inner = [(held, at) for held in lists for at in range(len(held))]
            for holder, key in list[tuple[Any, Any]](places + inner):
                node = holder[key]
                for holder[key] in change(node):
                    name = f"{style}-line-{node.lineno}-{change.__name__}-{len(found)}.py"
                    found.append(Mutant(name, ast.unparse(ast.fix_missing_locations(tree))))
                holder[key] = node
    return found


def sample(change: Change, count: int, seed: int = 1) -> list[Mutant]:
    everything = changed(change)
    return random.Random(seed).sample(everything, min(count, len(everything)))


def with_full_marks(mutants: list[Mutant]) -> list[Mutant]:
    with tempfile.TemporaryDirectory() as folder:
        for name, source in mutants:
            Path(folder, name).write_text(source, "utf-8")
        command = [sys.executable, "-m", "frogpond", "grade", folder, "--json"]
        printed = subprocess.run(command, env=ENVIRONMENT, capture_output=True).stdout
    scores = {row["submission"]: row["score"] for row in map(json.loads, printed.splitlines())}
    return [mutant for mutant in mutants if scores[mutant.name] == 1]


def fault_in(mutant: Mutant) -> str:
    command = [sys.executable, "-m", "tools.referee"]
    return subprocess.check_output(command, input=mutant.source, env=ENVIRONMENT, text=True)
