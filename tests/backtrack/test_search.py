import zlib
from itertools import islice, pairwise, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frogpond import Coordinate, SolveFrogField, solutions
from frogpond.backtrack.search import explore
from frogpond.backtrack.stepping import Search
from frogpond.frog.boards.board import Board
from frogpond.frog.boards.position import Position
from frogpond.frog.searching.bitboards import ON_BITBOARDS, FastFrog
from frogpond.frog.searching.problem import Frog
from frogpond.frog.searching.strategies import STRATEGIES
from frogpond.tabs.learn.links import read_subject
from frogpond.ui.links import Link
from tests.backtrack.examples import fewer
from tests.ponds import positions
from tests.truth import all_tours, described, recorded

strategies = st.sampled_from(list(STRATEGIES.values()))
orders = st.permutations(range(1, 9))
RELEASED = recorded("released/steps-v1.json")


class Orderings:
    def __init__(self, letters):
        self.letters, self.word = letters, []

    def choices(self):
        assert not self.solved()
        yield from self.letters

    def refusal(self, letter):
        return "used" if letter in self.word else None

    def apply(self, letter):
        self.word.append(letter)

    def undo(self):
        self.word.pop()

    def solved(self):
        return len(self.word) == len(self.letters)


@pytest.mark.parametrize("letters", ["", "a", "frog"])
def test_solutions_come_in_the_order_of_the_choices(letters):
    assert list(solutions(Orderings(letters))) == list(map(list, permutations(letters)))


def test_solutions_are_lazy_and_leave_the_problem_as_it_was():
    problem = Orderings("abcdefghijklmnop")
    found = solutions(problem)
    assert next(found) == problem.word == list(problem.letters)
    found.close()
    assert problem.word == []


def test_what_is_not_a_problem_is_told_what_it_lacks(monkeypatch):
    monkeypatch.delattr(Orderings, "undo")
    with pytest.raises(ValueError, match=r"has no undo$"):
        next(solutions(Orderings("ab")))


@pytest.mark.parametrize("link", RELEASED["searches"])
def test_each_strategy_takes_the_steps_that_released_links_name(link):
    fields = Link.parse(f"learn?{link}").fields
    source = read_subject(fields).timeline().source
    cells = [move and move[0] for move in source.moves(0, 1500)]
    assert [len(cells), zlib.crc32(repr(cells).encode())] == RELEASED["searches"][link]


@pytest.mark.parametrize("asked", RELEASED["fields"])
def test_the_course_solver_gives_the_released_fields(asked):
    size, row, column = map(int, asked.split(","))
    field = SolveFrogField().solve(size, Coordinate(row, column))
    assert zlib.crc32(str(field).encode()) == RELEASED["fields"][asked]


@fewer
@given(positions(), strategies, orders)
def test_every_strategy_finds_exactly_the_tours_that_exist(position, strategy, order):
    frog = Frog(position, strategy.rule, order)
    found = [described(frog.position)[0] for _ in solutions(frog)]
    assert sorted(found) == sorted(all_tours(*described(position)))


@pytest.mark.parametrize("name", ["warnsdorff", "warnsdorff-pruning"])
def test_warnsdorff_goes_where_there_are_fewest_exits(name):
    frog = Frog(Position(Board(8, 8), (27,)), STRATEGIES[name].rule)
    Search(frog).run(30)
    stages = [frog.position.rewound(tokens) for tokens in range(1, 30)]
    for before, after in pairwise(stages):
        fewest = min(len(before.exits(cell)) for cell in before.legal_jumps())
        assert len(after.legal_jumps()) == fewest


class Enough(Exception):
    pass


def calls_made_by(search, kind, *arguments):
    """The first thousand things that a search asks or tells a frog."""
    calls = []

    def noting(name):
        def method(self, *values):
            answer = getattr(kind, name)(self, *values)
            calls.append((name, values, list(answer) if name == "choices" else answer))
            if len(calls) == 1000:
                raise Enough
            return answer

        return method

    # Not `refusal`, which the strategies ask too: a wrong answer would show in what is applied.
    watched = type("Watched", (kind,), {n: noting(n) for n in ("choices", "apply", "undo")})
    try:
        list(search(watched(*arguments)))
    except Enough:
        assert len(calls) == 1000
    return calls


roomy = positions(st.sampled_from([Board(5, 5), Board(6, 7, closed=True)]), max_tokens=12)


@given(positions() | roomy, strategies, orders)
def test_the_fast_and_recursive_forms_match_the_shown_search_step_for_step(
    position, strategy, order
):
    shown = Frog, position, strategy.rule, order
    fast = FastFrog, position, ON_BITBOARDS[strategy.rule], order
    expected = calls_made_by(solutions, *shown)
    assert calls_made_by(lambda frog: explore(frog, []), *shown) == expected
    assert calls_made_by(lambda frog: Search(frog).steps(), *fast) == expected


def test_the_fast_form_marks_the_steps_that_solve():
    moves = islice(Search(Orderings("ab")).steps(), 99)
    assert [move and move[1:] for move in moves] == [
        *[("a", False), ("b", True), None, None],
        *[("b", False), ("a", True), None, None],
    ]
