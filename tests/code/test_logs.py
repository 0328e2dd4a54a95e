import time
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frogpond.course.watching import files
from frogpond.course.watching.files import read_work
from frogpond.course.watching.logs import watch_log
from frogpond.course.watching.story import Story
from frogpond.errors import BadInput
from frogpond.frog.boards.board import Board
from frogpond.jobs import finish

JUMPS = [(-3, 0), (-2, 2), (0, 3), (2, 2), (3, 0), (2, -2), (0, -3), (-2, -2)]


def log_of(size=5, push="push {},{}", pop="pop"):
    lines = []

    def explore(path):
        lines.append(push.format(*path[-1]))
        pads = [(path[-1][0] + down, path[-1][1] + right) for down, right in JUMPS]
        legal = (pad for pad in pads if min(pad) > 0 and max(pad) <= size and pad not in path)
        if len(path) == size**2 or any(explore([*path, pad]) for pad in legal):
            return True
        lines.append(pop.format(*path[-1]))
        return False

    explore([(1, 1)])
    return "\n".join(lines) + "\n"


def read(data, size=5, story=None):
    text, _ = read_work("", data if isinstance(data, bytes) else data.encode())
    return finish(watch_log(text, Board(size, size), None, story or Story(), time.perf_counter))


@pytest.mark.parametrize(
    ("push", "pop"),
    [
        ("push {},{}", "pop"),
        ("  PUSH ({}, {})\r", "\tPop ({}, {})\r"),
        ("push {} {}", "pop()"),
        ("Push: [{};{}] depth 3", "pop."),
        ('"push","{}","{}"', '"pop","",""'),
        ("push\t{}\t{}\n", "pop\t\t\n"),
        ("push Coordinate[x={}, y={}]", "pop Coordinate[x={}, y={}]"),
        ("push {},{}\nclass java.util.Stack", "pop Main$Jump@1b6d3586"),
        ("push {},{} (forward)", "pop (dead end)"),
        ("push {},{}\npop: 130", "pop() // back"),
        ("\x1b[32mpush\x1b[0m {}.0, {}.0", "\x1b[31mpop\x1b[0m"),
        ("12:00:01.5 [main] DEBUG - push {},{}", "12:00:02 [main] DEBUG - pop"),
        ("push {},{}\npopulation 5\n# push 9,9\npushes: 1,335", "about to pop\npop count: 3\npop"),
    ],
)
def test_a_log_reads_the_same_however_it_is_printed(push, pop):
    for codec in ("utf-8", "utf-8-sig", "utf-16"):
        assert read(f"My solver\n{log_of(5, push, pop)}Done!".encode(codec))[:2] == ("tour", 154)


@pytest.mark.parametrize(
    ("log", "fault", "step", "line"),
    [
        ("hello\npush 1,1\npush 2,2", "illegal-jump", 1, 3),
        ("push 5,5\npush 5,2\npush 2,2\npush 0,0", "illegal-jump", 3, 4),
        ("push 3,3\npush 3,6", "illegal-jump", 1, 2),
        ("push 1,1\npush 1,4\npush 1,1", "eaten-twice", 2, 3),
        (log_of().replace("pop\n", ""), "left-behind", 18, 19),
        ("push 1,1\npush 1,4\npush 4,4\npop 1,4", "left-behind", 3, 4),
        ("push 1,1\n" + "push 1,4\npop\n" * 30, "repeats", 3, 4),
        ("push 1,1\n" + "push 1,4\npop\npush 4,1\npop\n" * 30 + "push 1,4", "repeats", 5, 6),
        ("push 1,1\npush 1,4\npop\npop\n", "gave-up", 3, 4),
        ("push 1,1\npop\npop", "error", 2, 3),
    ],
)
def test_a_log_is_diagnosed_at_its_own_line(log, fault, step, line):
    outcome = read(log)
    assert (outcome.fault, outcome.steps, outcome.line) == (fault, step, line)


def test_how_a_log_ends_decides_what_is_claimed():
    assert read(log_of(4), 4).verdict == "impossible"
    assert read("push 1,1\npush 1,4\n")[:2] == ("unfinished", 1)
    assert read(log_of() + "pop\n" * 25)[:2] == ("tour", 154)
    assert read(log_of(6), 6)[:2] == ("tour", 1335)


def test_a_log_past_the_limit_is_judged_by_its_beginning(monkeypatch):
    monkeypatch.setattr(files, "MAX_LOG_BYTES", 1000)
    assert read("push 1,1\n" + "push 1,4\npop\n" * 1000).fault == "repeats"
    # Where it is cut the stack is empty, which is no sign that the solver gave up.
    assert read("push 1,1\npop\n" + "again\n" * 200 + log_of()).verdict == "unfinished"


def test_a_log_of_a_larger_field_is_asked_about_its_size():
    assert "Is that the size your program used?" in read(log_of(6)).reason


def test_other_lines_are_the_output_of_their_step():
    story = Story()
    read("push 1,1\npush 1,4\ntrying east\npop", story=story)
    assert story.printed_by(2, 5) == [(1, "trying east\n")]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("", b"", "not a solver’s log"),
        ("grid.txt", b"1 2 3\npop", "not a solver’s log"),
        ("Main.java", b"class Main {}", "Only Python can be run"),
    ],
)
def test_what_is_no_log_is_refused_with_its_cause(name, data, cause):
    with pytest.raises(BadInput, match=cause):
        read(read_work(name, data)[0])


WORDS = ["push ", "pop", "push 1,1\n", "push 1,4\n", "pop\n", "\n", "\r", ",", "-", "(", " " * 300]
PIECES = st.sampled_from([*WORDS, "9" * 5000, "٣", "²", "4", "x=", "#", "@", "İ", "\x85"])


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(PIECES, max_size=20).map("".join).map(str.encode) | st.binary(max_size=40))
def test_only_bad_input_escapes_the_reader(data):
    with suppress(BadInput):
        assert read(data).verdict in ("fault", "unfinished")
