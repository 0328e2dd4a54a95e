"""Watches a log of `push 1,4` and `pop` lines, which a program in any language can print."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from frogpond.course.watching.files import CUT, DEFINITION, MAX_LOG_BYTES
from frogpond.course.watching.judge import Judge
from frogpond.course.watching.mistakes import Mistake, taken_from_under
from frogpond.course.watching.story import Outcome, Over, Story
from frogpond.errors import BadInput
from frogpond.frog.boards.board import Board, Cell
from frogpond.frog.text.cleaning import plain
from frogpond.jobs import Clock, Job
from frogpond.words import counted, phrase, say

# Only this much of a line is read, and every repeat in the patterns is bounded or possessive.
LINE_START = 200
CHARACTERS_AT_A_TIME = 2048
# So much of a log tells whether it counts from 0.
BATCHES_TO_TELL = 100
# Room for a build tool's banner before the first step of a pasted log.
PASTE_START = 20_000

GAP = r"""[\s,;:=>(\[{"'-]{0,12}?"""
NUMBER = r"(?:(?:x|y|r|c|row|col|column)\s?[=:]\s?)?(-?\d{1,9}+)(?:\.0++)?"
CELL = rf"""{GAP}(?:\w{{0,10}}Coordinate[(\[{{])?{NUMBER}[\s,;"']++{NUMBER}(?!\.?\d)"""
# After a pop: nothing, a remark such as "(dead end)", or how Java prints an object by default.
REMARK = r"""[\s,;.()"']*+$|(?:\(\))?\s*+(?:[(#:]|//|(?<=\s)-)\D*+$|\s++[\w.$]++@[0-9a-f]++$"""
STEP = rf"(?:push{CELL}|(pop)(?:{CELL}|{REMARK}))"
PLAIN = re.compile(rf"""[\s"']*+{STEP}""", re.IGNORECASE)
# As a logger writes it, after a time or a level. Tried only if no line is a plain push.
PREFIXED = re.compile(rf".*?\b{STEP}", re.IGNORECASE)

# Python that speaks of a step, and is none: a comment, a method's call, or what prints a log.
CODE = re.compile(r"""\s*+(?:#\s|[\w.]*\.(?:push|pop)\(|[\w.]++\(f?["'])""")

NO_LOG = phrase("There is no line like “push 1,4” here, so this is not a solver’s log.")

# Whether it is a push, and the row and column that it names, if any.
Step = tuple[bool, tuple[int, int] | None]


def is_log(text: str) -> bool:
    """Whether text that is pasted among code is rather a log: it has a push, and a step more."""
    lines = (line[:LINE_START] for line in text[:PASTE_START].splitlines() if not CODE.match(line))
    steps = [step for line in lines if (step := _step(PREFIXED, line))]
    return len(steps) > 1 and any(push for push, _ in steps) and not DEFINITION.search(text)


def watch_log(
    text: str, board: Board, start: Cell | None, story: Story, clock: Clock
) -> Job[Outcome]:
    """Without a `start`, the first push is the start."""
    pattern, first = yield from _first_push(text)
    shift = int((yield from _counts_from_zero(text, pattern, board)))
    first = first[0] + shift, first[1] + shift
    on_the_board = 0 < first[0] <= board.rows and 0 < first[1] <= board.columns
    if start is None:
        start = board.cell(*first) if on_the_board else 0
    judge, number, last_step_on = Judge(board, start, story), 0, 0
    judge.sees_returns = False
    try:
        for batch, progress in _in_batches(text):
            for line in batch.split("\n"):
                number += 1
                if step := _step(pattern, line[:LINE_START]):
                    is_push, place = step
                    place = place and (place[0] + shift, place[1] + shift)
                    _take(judge, (is_push, place), last_step_on := number)
                elif line.strip():
                    story.print(line + "\n")
            judge.look_for_a_circle()
            yield progress
        judge.require_no_circle(0)
        if text.endswith(CUT):
            message = "Only the first {limit} MB of a log are read. They hold no mistake."
            return judge.outcome("unfinished", say(message, limit=MAX_LOG_BYTES // 2**20))
        if len(judge.path) <= 1:
            return (yield from judge.returned(last_step_on, clock))
    except Over as over:
        return over.outcome
    one = "The log ends in the middle of the search, with no mistake in its {n:,} step."
    many = "The log ends in the middle of the search, with no mistake in its {n:,} steps."
    return judge.outcome("unfinished", counted(judge.steps, one, many))


def _take(judge: Judge, step: Step, line: int) -> None:
    (is_push, place), path, board = step, judge.path, judge.board
    if is_push and place:
        if place[0] > board.rows or place[1] > board.columns:
            message = (
                "({row},{column}) is off the {size} field. Is that the size your program used?"
            )
            sentence = say(message, row=place[0], column=place[1], size=board.size)
            judge.fail(Mistake("illegal-jump", sentence), line)
        judge.put_at(*place, len(path) + 1, line)
        if judge.first_tour is not None:  # It may go on to pop the tour as it prints it.
            raise Over(judge.tour())
    elif not path:
        judge.fail(Mistake("error", say("you popped, but the stack is empty.")), line)
    elif place and place != board.place(path[-1]) and place in map(board.place, path):
        judge.fail(taken_from_under(board, path, board.cell(*place)), line)
    else:
        judge.remove(path[-1], line)


def _first_push(text: str) -> Job[tuple[re.Pattern[str], tuple[int, int]]]:
    for pattern in (PLAIN, PREFIXED):
        for batch, _ in _in_batches(text):
            for line in batch.split("\n") if "push" in batch.lower() else ():
                is_push, place = _step(pattern, line[:LINE_START]) or (False, None)
                if is_push and place:
                    return pattern, place
            yield None
    raise BadInput(say(NO_LOG))


def _counts_from_zero(text: str, pattern: re.Pattern[str], board: Board) -> Job[bool]:
    """One that has both a 0 and the last row or column counts from 1, and has left the field."""
    has_zero = False
    for batch, _ in islice(_in_batches(text), BATCHES_TO_TELL):
        for line in batch.split("\n"):
            if (step := _step(pattern, line[:LINE_START])) and (place := step[1]):
                if place[0] == board.rows or place[1] == board.columns:
                    return False
                has_zero |= 0 in place
        yield None
    return has_zero


@lru_cache(maxsize=2048)
def _step(pattern: re.Pattern[str], line: str) -> Step | None:
    if not (found := pattern.match(plain(line))):
        return None
    row, column = found[1] or found[4], found[2] or found[5]
    return not found[3], (int(row), int(column)) if row else None


def _in_batches(text: str) -> Iterator[tuple[str, float]]:
    """Whole lines, and the share of the text that has been read."""
    begin = 0
    while begin < len(text):
        end = text.find("\n", begin + CHARACTERS_AT_A_TIME) % (len(text) + 1)
        yield text[begin:end], end / len(text)
        begin = end + 1
