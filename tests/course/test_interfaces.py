import pytest

from frogpond import Coordinate, JumpCoordinate, JumpsStack, NoTourError, SolveFrogField
from frogpond.backtrack.stack import Stack
from tests.truth import is_path, is_tour, recorded, rectangle


def path_on(field):
    size = field.size()
    tokens = {field.read_token(Coordinate(*place)): place for place in rectangle(size, size)}
    return [tokens[token] for token in range(1, field.max_token() + 1)]


def test_coordinates_are_values():
    jump = JumpCoordinate(2, 5, 3)
    assert (jump.x(), jump.y(), jump.last_direction()) == (2, 5, 3)
    assert {Coordinate(2, 5), Coordinate(2, 5), jump} == {Coordinate(2, 5)}
    assert Coordinate(2, 5) not in (Coordinate(5, 2), (2, 5))


def test_the_stack_is_last_in_first_out():
    stack, a, b = JumpsStack(), JumpCoordinate(1, 1, 0), JumpCoordinate(1, 4, 3)
    assert (stack.pop(), stack.top(), stack.is_empty(), stack.size()) == (None, None, True, 0)
    assert stack.push(a) is a
    stack.push(b)
    assert (stack.top(), stack.is_empty(), stack.size()) == (b, False, 2)
    assert [stack.pop(), stack.pop(), stack.pop(), stack.size()] == [b, a, None, 0]


@pytest.mark.parametrize(
    "size", [pytest.param(n, marks=[pytest.mark.slow] * (n > 8)) for n in range(5, 31)]
)
def test_every_start_is_solved(size):
    """Past 12×12 some of a diagonal stands in for the rest, which `bench starts` goes through."""
    pads = rectangle(size, size)
    for start in pads if size <= 12 else [(n, n) for n in range(1, size + 1, 5)]:
        path = path_on(SolveFrogField().solve(size, Coordinate(*start)))
        assert path[0] == start
        assert is_tour(path, pads)


def test_solving_really_backtracks_on_the_stack(monkeypatch):
    pops, pop = [], Stack.pop
    monkeypatch.setattr(Stack, "pop", lambda stack: pops.append(stack) or pop(stack))
    for column in range(1, 31):
        SolveFrogField().solve(30, Coordinate(1, column))
        if pops:
            break
    assert pops


@pytest.mark.parametrize("size", [2, 3, 4])
def test_small_fields_have_no_tour_but_have_their_longest_paths(size):
    longest = recorded("frog-truth.json")["longest_path_per_start"][f"{size}x{size}"]
    for row, column in rectangle(size, size):
        start, tokens = Coordinate(row, column), longest[row - 1][column - 1]
        path = path_on(SolveFrogField().partial_solve(size, start, tokens))
        assert len(path) == tokens
        assert is_path(path, rectangle(size, size))
        with pytest.raises(NoTourError):
            SolveFrogField().partial_solve(size, start, tokens + 1)
        with pytest.raises(NoTourError):
            SolveFrogField().solve(size, start)


@pytest.mark.parametrize("size", [1, 9, 47])
def test_a_partial_solution_begins_a_tour(size):
    solver, start, tokens = SolveFrogField(), Coordinate(1, size), min(17, size * size)
    whole, part = solver.solve(size, start), solver.partial_solve(size, start, tokens)
    assert is_tour(path_on(whole), rectangle(size, size))
    assert path_on(part) == path_on(whole)[:tokens]
    assert str(part).split().count(".") == size * size - tokens


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda s: s.solve(0, Coordinate(1, 1)), "at least one row"),
        (lambda s: s.solve(1001, Coordinate(1, 1)), "too big"),
        (lambda s: s.solve("5", Coordinate(1, 1)), "whole number"),
        (lambda s: s.solve(5, Coordinate(0, 1)), "off the"),
        (lambda s: s.solve(5, (1, 1)), "Coordinate"),
        (lambda s: s.partial_solve(5, Coordinate(1, 1), 0), "maximum_token"),
        (lambda s: s.partial_solve(5, Coordinate(1, 1), 26), "maximum_token"),
        (lambda s: s.solve(5, Coordinate(1, 1)).read_token(Coordinate(6, 1)), "off the"),
        (lambda s: JumpCoordinate(1, 1, 25), "last_direction"),
    ],
)
def test_bad_arguments(call, cause):
    with pytest.raises(ValueError, match=cause):
        call(SolveFrogField())


def test_a_search_that_runs_out_of_time_does_not_say_that_there_is_no_tour():
    hasty, start = SolveFrogField("zebra", seconds=0), Coordinate(1, 1)
    with pytest.raises(TimeoutError, match="may or may not exist"):
        hasty.solve(10, start)
    with pytest.raises(TimeoutError):
        hasty.partial_solve(10, start, 90)
    assert SolveFrogField(seconds=0).solve(35, start).max_token() == 35 * 35
    with pytest.raises(ValueError, match="seconds must be"):
        SolveFrogField("zebra", "soon")
