"""The class of thirty is right, by the assignment's rules as they are written again here."""

import inspect
import re
import sys
import types
from itertools import pairwise

import pytest

from tests.class_of_thirty import COPIES, HONEST

# A disguise that broke the program would be no disguise.
ANSWERS = HONEST | {name: files["frog.py"] for name, files in COPIES.items() if len(files) == 1}


def method(owner, name):
    """In either spelling."""
    camel = re.sub("_(.)", lambda found: found[1].upper(), name)
    return getattr(owner, name, None) or getattr(owner, camel, None)


class Answer:
    def __init__(self, source, monkeypatch):
        self.lines = source.splitlines()
        module = types.ModuleType("answer")
        monkeypatch.setitem(sys.modules, "answer", module)
        exec(source, vars(module))
        made = [one for one in vars(module).values() if inspect.isclass(one)]
        made = [one for one in made if one.__module__ == "answer" and not inspect.isabstract(one)]
        self.cell = next(one for one in made if method(one, "x"))
        self.jump, self.stack, self.solver = (
            [one for one in made if method(one, name)][-1]
            for name in ("last_direction", "push", "partial_solve")
        )

    def new_stack(self):
        needs_room = "capacity" in inspect.signature(self.stack).parameters
        return self.stack(3000) if needs_room else self.stack()

    def path(self, side, start, tokens=None):
        """The cells in the order of their tokens. No path may be None, an error or a bare field."""
        solver, cell = self.solver(), self.cell(*start)
        try:
            if tokens:
                field = method(solver, "partial_solve")(side, cell, tokens)
            else:
                field = solver.solve(side, cell)
        except Exception as error:
            if "raise " not in self.source_line(error):
                raise
            return []
        if field is None:
            return []
        cells = [(x, y) for x in range(1, side + 1) for y in range(1, side + 1)]
        read = sorted((method(field, "read_token")(self.cell(*at)), at) for at in cells)
        eaten = [(token, at) for token, at in read if token != 0]
        assert [token for token, _ in eaten] == list(range(1, method(field, "max_token")() + 1))
        assert field.size() == side
        return [at for _, at in eaten]

    def source_line(self, error):
        trace = error.__traceback__
        while trace.tb_next:
            trace = trace.tb_next
        return self.lines[trace.tb_lineno - 1]


@pytest.fixture(params=ANSWERS)
def answer(request, monkeypatch):
    return Answer(ANSWERS[request.param], monkeypatch)


def test_there_are_thirty_and_none_has_a_library_collection():
    assert len(set(HONEST.values())) == 30
    library = re.compile(r"(import|from) (collections|queue|heapq)|self\.\w+\.(append|insert)\(")
    assert [name for name, source in HONEST.items() if library.search(source)] == []


def test_the_stack_is_last_in_first_out(answer):
    stack, other = answer.new_stack(), answer.new_stack()
    jumps = [answer.jump(1 + n % 7, 1 + n % 5, n % 9) for n in range(2000)]
    assert (jumps[17].x(), jumps[17].y(), method(jumps[17], "last_direction")()) == (4, 3, 8)
    assert all(stack.push(jump) is jump and stack.top() is jump for jump in jumps)
    assert (stack.size(), other.size(), method(stack, "is_empty")()) == (2000, 0, False)
    assert all(stack.pop() is jump for jump in reversed(jumps))
    assert (stack.pop(), stack.size(), method(stack, "is_empty")()) == (None, 0, True)


@pytest.mark.parametrize(
    ("side", "start", "tokens"), [(5, (1, 1), None), (1, (1, 1), None), (6, (2, 5), 17)]
)
def test_the_path_is_legal_and_as_long_as_asked(answer, side, start, tokens):
    path = answer.path(side, start, tokens)
    assert (path[0], len(path)) == (start, tokens or side * side)
    steps = {(abs(a - c), abs(b - d)) for (a, b), (c, d) in pairwise(path)}
    assert steps <= {(3, 0), (0, 3), (2, 2)}


def test_where_there_is_no_tour_it_has_gone_back_on_its_own_stack(answer, monkeypatch):
    popped, pop = [], answer.stack.pop
    monkeypatch.setattr(answer.stack, "pop", lambda stack: popped.append(1) or pop(stack))
    assert answer.path(4, (1, 1)) == []
    assert len(popped) >= 10
