"""A run's steps, work and record depend on its code alone. These tests run in Pyodide too."""

import contextlib
import io

import pytest

from frogpond.course.python.inside.recorder import Hooks, Recorder
from frogpond.course.python.sources import python_program
from frogpond.course.record import Reader
from tests.code.helpers import InProcess, watched
from tests.code.shapes import SEARCHES

COLOURING = """
import random
{setup}
NEXT_TO = {{a: [b for b in range(9) if b != a and (a * b + a + b) % 4 < 2] for a in range(9)}}
given = []

def colour(node):
    if node == 9:
        return all(given[a] != given[a + 4] for a in range(5)) and given[8] == max(given)
    for one in {choices}:
        if not any(given[other] == one for other in NEXT_TO[node] if other < node):
            given.append(one)
            if colour(node + 1):
                return True
            given.pop()
    return False

print(colour(0))
"""
# What comes first, the choices, and the steps and work that CPython 3.11 took.
STYLES = {
    "comprehensions": (
        "",
        "[c for c in {c: 0 for c in range(6)} if c in {k for k in range(5)}]",
        (111, 1850),
    ),
    "a set of numbers": ("", "{40, 3, 17, 9, 1000} - set(given[-1:])", (229, 1166)),
    "strings looked up": (
        "USED = {f'{n}{n % 6}' for n in range(9)}",
        "[c for c in range(6) if f'{node}{c}' not in USED]",
        (185, 1069),
    ),
    "strings sorted": ("COLOURS = set('abcde')", "sorted(COLOURS)", (111, 632)),
    "tuples looked up": (
        "USED = {(n, n % 6) for n in range(9)}",
        "[c for c in range(6) if (node, c) not in USED]",
        (185, 1069),
    ),
    "tuples sorted": ("COLOURS = {(n % 2, n) for n in range(5)}", "sorted(COLOURS)", (111, 637)),
    "sample": ("", "random.sample(range(5), 5)", (13, 200)),
    "its own Random": (
        "luck = random.Random()",
        "sorted(range(5), key=lambda _: luck.random())",
        (790, 5120),
    ),
    "shuffle": (
        "random.seed('frog')\ndef mixed(a):\n    random.shuffle(a)\n    return a",
        "mixed([0, 1, 2, 3, 4])",
        (916, 5120),
    ),
    "choice": (
        "",
        "[random.choice(range(5)), random.randint(0, 4), *random.choices(range(5), k=3)]",
        (961, 5120),
    ),
}
# Lines whose writes look alike from one time to the next, and are not.
LOOKALIKES = """
class Key:
    hashed = 0
    def __hash__(self):
        Key.hashed += 1
        return 1

def put(row, index, value):
    row[index] = value

def take(bag, value):
    bag.remove(value)

path, seen, grid, tally = [], set(), [[0, 0], [0, 0]], {}
for turn in range(40):
    path.append(turn % 3)
    put(path, -1, 7)
    put(grid[turn % 2], 0, [turn] if turn > 30 else 1)
    if turn % 7 == 6:
        grid = [grid[1], [0, 0]]
    if turn % 9 == 8:
        path, seen = path[:2], set(seen)
    seen.add(turn % 2)
    take(seen, turn % 2)
    try:
        take(seen, 0)
    except KeyError:
        tally[turn % 2] = Key()
    path.append(turn % 5 + 5)
    take(path, turn % 5 + 5)

def shuffle(row, n):
    for i in range(n):
        row[i], row[0] = row[0], row[i]
        row[i] += 1
        path.pop()
    row[0], row[0] = 1, 2

shuffle(order := [3, 1, 2], 3)
print(path, seen, grid, order, Key.hashed)
"""


def record(source, **options):
    program, reader = python_program({"main.py": source}), Reader()
    request = {"kind": program.kind, "files": program.files, "work": 5_000, **options}
    messages = InProcess().start(program.runner, request).messages
    return [event for message in messages for event in reader.read(message)]


@pytest.mark.parametrize("style", STYLES)
def test_every_python_takes_the_same_steps_and_work(style):
    setup, choices, figures = STYLES[style]
    source = COLOURING.format(setup=setup, choices=choices)
    assert (watched(source, work=5_000)[0].steps, record(source)[-1][-1]) == figures


@pytest.mark.parametrize("name", ["lookalikes", *SEARCHES])
def test_a_write_that_is_looked_up_is_recorded_as_it_would_have_been(name, monkeypatch):
    _, source = SEARCHES.get(name, ("", LOOKALIKES))
    quick = record(source, details_from=-1)
    monkeypatch.setattr(Recorder, "writer", Hooks.writer)
    assert quick == record(source, details_from=-1)


def test_a_write_that_is_looked_up_does_what_the_program_meant():
    with contextlib.redirect_stdout(io.StringIO()) as plain:
        exec(LOOKALIKES, {})
    printed = [event[2] for event in record(LOOKALIKES, details_from=-1) if event[0] == "print"]
    assert "".join(printed) == plain.getvalue()


def test_a_look_at_the_given_field_is_a_unit_of_work():
    source = """
def solve(field, stack, start):
    for _ in range(100):
        field.contains(start) and field.read_token(start)
"""
    assert record(source, size=5, start=[1, 1])[-1][-1] == 1 + 3 * 100
