"""The experiment: runs a program with the undoing done for it, and reports no writes.

Each recursive call, and each round of a loop that recurses, is an attempt. In a search with a stack
of its own, an attempt lasts from a push to its pop. A container is copied when an attempt first
writes to it, and put back when the attempt is over.
"""

import ast
from collections import defaultdict, deque
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from frogpond.course.python.inside.recorder import Hooks
from frogpond.course.python.inside.rewriting import Site
from frogpond.course.python.inside.tape import Tape
from frogpond.course.python.inside.values import is_plain, plain
from frogpond.course.record import MAX_CELLS
from frogpond.course.watching.outline import (
    StackLoop,
    meant_to_stay,
    popped_from,
    pushed_on,
    stack_loops,
)

MOST_MARKS = 5_000
SIMPLE = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Delete, ast.Expr)


class Saved(NamedTuple):
    container: Any
    copy: Any
    place: int
    name: str


@dataclass
class Transaction:
    # The line of its loop, or 0 for a call.
    loop: int = 0
    saved: dict[int, Saved] = field(default_factory=dict)
    recursed: bool = False
    succeeded: bool = False


class Rollback(Hooks):
    """`which` is "failed", "all", "ways" or "popped": see records.md. `only` names a variable."""

    reports = frozenset({"calls", "writes", "rounds"})

    def __init__(self, tape: Tape, which: str, only: str) -> None:
        super().__init__(tape)
        self._undoes_all, self._only = which != "failed", only
        self._is_in_a_loop, self._wants_every_way = which == "popped", which == "ways"
        self._attempts: list[Transaction] = []
        self._depth = 0
        self._reported: set[str] = set()
        # The variables that are never put back.
        self._spared = {""}
        self._tokens: dict[str, object] = {}
        # By variable: each different write, with the container, whose id must stay its own.
        self._marks = defaultdict[str, dict[object, object]](dict)

    def rewritten(self, tree: ast.Module, first_place: int) -> ast.Module:
        self._spared |= meant_to_stay(tree, self._wants_every_way)
        for search in list(stack_loops(tree)) if self._is_in_a_loop else ():
            answers = (part for goal in search.goals for part in ast.walk(goal))
            self._spared |= {search.stack, *map(pushed_on, answers)}
            _mark_attempts(search, first_place)
        return super().rewritten(tree, first_place)

    def store(self, value: Any, target: Any, key: Any, root: Any, site: Site) -> None:
        self._save(target, site, key, value, adds=self._is_a_token(value, site))
        target[key] = value

    def delete(self, target: Any, key: Any, root: Any, site: Site) -> None:
        self._save(target, site, key)
        del target[key]

    def method(self, target: Any, name: str, site: Site, *arguments: Any) -> Any:
        # To pop from the middle and append is to reorder.
        adds = name in ("append", "add") or (name == "pop" and arguments in ((), (-1,)))
        self._save(target, site, name, *arguments[:1], adds=adds)
        return getattr(target, name)(*arguments)

    def before(self, target: Any, site: Site) -> None:
        self._save(target, site, adds=True)

    def after(self, target: Any, site: Site) -> None:
        if isinstance(target, list):
            self._save(target, site, target[-1:], adds=True)

    def _is_a_token(self, value: Any, site: Site) -> bool:
        """Whether it is all that the search has ever put there, as a queen's "Q" is."""
        if not (self._attempts and is_plain(value)):
            return False
        return bool(self._tokens.setdefault(site[1], value) == value)

    def _save(self, target: Any, site: Site, *write: object, adds: bool = False) -> None:
        # A loop's own variables are its state, whereas those of one call are scratch.
        name, tape = site[1] if self._is_in_a_loop else site[2], self.tape
        if not (self._attempts and tape.recording) or name in self._spared:
            return
        if len(marks := self._marks[name]) < MOST_MARKS:
            parts = (part if is_plain(part) else tape.aside(plain, part) for part in write)
            mark = (self._depth, 0 if _is_array(target) else id(target), *parts)
            if mark not in marks:
                marks[mark] = target
                tape.note(("mark", site[0], name, adds and bool(site[1])))
        saved = self._attempts[-1].saved
        if id(target) not in saved and self._only in ("", name) and _can_be_saved(target):
            saved[id(target)] = Saved(target, target.copy(), site[0], name)

    def call(self, place: int, name: str) -> int:
        if self.tape.recording:
            self.calls += 1
            self._depth += 1
            self._attempts.append(Transaction())
            self.tape.step(("call", place, name))
        return 0

    def leave(self, place: int, result: Any, has_rounds: bool) -> None:
        attempts = self._attempts
        if not (self.tape.recording and attempts):
            return
        while attempts[-1].loop:
            self._end(undo=False)
        self._depth -= 1
        outcome = self.result(result)
        is_outermost = len(attempts) == 1
        # A call that is made in a round is undone with it, after its caller has had the chance.
        is_due = bool(place) and (is_outermost or not has_rounds)
        self._end(undo=is_due and (self._undoes_all or not outcome))
        self.tape.step(("return", place, outcome if is_outermost else bool(outcome)))
        if not is_outermost:
            attempts[-1].recursed = True
            attempts[-1].succeeded |= bool(outcome)

    def round(self, loop: int, goes_on: bool) -> None:
        attempts = self._attempts
        if not (self.tape.recording and attempts):
            return
        if (last := attempts[-1]).loop == loop:
            self._end(undo=last.recursed and (self._undoes_all or not last.succeeded))
        if goes_on:
            attempts.append(Transaction(loop))

    def found(self, place: int, variables: tuple[str, ...]) -> None:
        if self._attempts and self._undoes_all:
            self._attempts[-1].recursed = True
        super().found(place, variables)

    def _end(self, undo: bool) -> None:
        attempt = self._attempts.pop()
        if undo:
            for saved in reversed(attempt.saved.values()):
                self._put_back(*saved)
        elif self._attempts:
            outer = self._attempts[-1]
            outer.saved = attempt.saved | outer.saved
            outer.recursed |= attempt.recursed
            outer.succeeded |= attempt.succeeded and bool(attempt.loop)

    def _put_back(self, container: Any, copy: Any, place: int, name: str) -> None:
        if self.tape.aside(_are_equal, container, copy):
            return
        if isinstance(container, dict | set):
            container.clear()
            self.tape.aside(container.update, copy)
        elif isinstance(container, deque):
            container.clear()
            container.extend(copy)
        else:
            container[:] = copy
        if name not in self._reported:
            self._reported.add(name)
            self.tape.note(("undone", place, name, self.calls))


def _mark_attempts(search: StackLoop, first_place: int) -> None:
    """The plain statements around a push belong to it, and those around a pop may undo it."""

    def hook(beside: ast.stmt, name: str, *arguments: Any) -> ast.stmt:
        given: list[ast.expr] = [*map(ast.Constant, (first_place + beside.lineno, *arguments))]
        call = ast.Call(ast.Name(f"__{name}__", ast.Load()), given, [])
        return ast.copy_location(ast.Expr(call), beside)

    def marked(block: list[ast.stmt]) -> list[ast.stmt]:
        statements: list[ast.stmt] = []
        for is_simple, group in groupby(block, lambda one: isinstance(one, SIMPLE)):
            run = list(group)
            parts = [part for one in run if is_simple for part in ast.walk(one)]
            pushes = sum(pushed_on(part) == search.stack for part in parts)
            pops = sum(popped_from(part) == search.stack for part in parts)
            statements += [hook(run[0], "call", search.stack) for _ in range(pushes - pops)]
            statements += run + [hook(run[-1], "return", None, False) for _ in range(pops - pushes)]
        return statements

    for node in list(ast.walk(search.loop)):
        if isinstance(node, ast.If | ast.For | ast.While | ast.Try):
            node.body, node.orelse = marked(node.body), marked(node.orelse)
    for goal in search.goals:
        goal.body.insert(0, hook(goal, "found", (search.stack,)))


def _can_be_saved(target: Any) -> bool:
    is_known = isinstance(target, list | dict | set | deque | bytearray) or _is_array(target)
    return is_known and len(target) <= MAX_CELLS


def _is_array(target: Any) -> bool:
    return type(target).__module__ == "numpy"


def _are_equal(one: Any, other: Any) -> bool:
    return bool((one == other).all() if _is_array(one) else one == other)
