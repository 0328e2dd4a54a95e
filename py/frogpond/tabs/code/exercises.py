"""What each exercise asks of a solver, the path of exercises, and the files that they open on."""

import re
import sys
import textwrap
from collections.abc import Callable, Container, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from frogpond.course.python.sources import kind_of
from frogpond.course.python.starter import starter
from frogpond.course.watching.story import Outcome, Story
from frogpond.course.watching.watch import Watch
from frogpond.errors import BadInput, excerpt
from frogpond.frog.boards.board import Board, Cell, cells_of
from frogpond.frog.boards.pieces import FROG, Piece
from frogpond.frog.boards.position import Position
from frogpond.words import phrase, say, translated

Goal: TypeAlias = Callable[[Watch, Board, Outcome], Outcome]
# The walk of the first exercise is shorter, and a search that does not prune shows it sooner.
STEPS_EXAMINED = 1000

# A side, and the row and column of the start.
Trial = tuple[int, int, int]
# Any order of jumps gets through these in moments. The last has no tour.
SMALL: tuple[Trial, ...] = ((5, 1, 1), (5, 3, 3), (5, 2, 4), (4, 1, 2))
# Warnsdorff's rule finishes these however it breaks ties. Plain search is lost on them.
LARGER: tuple[Trial, ...] = ((6, 1, 2), (6, 3, 3), (7, 1, 4), (7, 4, 4))


PROGRAM, FREE, ASSIGNMENT = "program", "starter", "assignment"
JUMPS = re.compile(r"(?<=JUMPS = \[\n)[^\]]+")
FIND_THE_BUG = phrase(
    "This solver has one mistake. Run it, step back from where it stops, and fix it."
)


def solves(watch: Watch, board: Board, outcome: Outcome) -> Outcome:
    return outcome


def solves_by_recursion(watch: Watch, board: Board, outcome: Outcome) -> Outcome:
    if outcome.verdict == "tour" and not watch.story.recurses:
        return _unmet(outcome, say("It finds a tour, but no function in it calls itself."))
    return outcome


def solves_with_the_stack(watch: Watch, board: Board, outcome: Outcome) -> Outcome:
    if outcome.verdict == "tour" and (watch.story.recurses or not outcome.pushes):
        message = "The answer is right. Now get it with the stack, and no recursion."
        return _unmet(outcome, say(message))
    return outcome


def lists_every_jump(watch: Watch, board: Board, outcome: Outcome) -> Outcome:
    """The exercise's own `solve` tries each listed jump, so the steps show what was listed."""
    if (
        outcome.verdict == "unfinished"
        or outcome.fault not in (None, "gave-up")
        or not outcome.path
    ):
        return outcome
    tried = {(*path, cell) for _, path, cell in _pushes(watch.story)}
    for step, path, cell in _pushes(watch.story):
        now = Position(board, (*path, cell))
        on_the_walk = now.path == outcome.path[: len(now.path)]
        for pad in now.legal_jumps() if on_the_walk else ():
            if (*now.path, pad) not in tried:
                message = "From {cell} the frog can also jump to {pad}, which is not in your list."
                reason = say(message, cell=board.name(cell), pad=board.name(pad))
                return _unmet(outcome, reason)._replace(see_step=step, cell=pad)
    reason = say("Your list is right, all the way to the end of this walk.")
    return Outcome("met", outcome.steps, reason, path=outcome.path)


def prunes(watch: Watch, board: Board, outcome: Outcome) -> Outcome:
    if outcome.verdict in ("fault", "unfinished"):
        return outcome
    for step, path, _ in _pushes(watch.story):
        free = Position(board, path).free
        ways_in = free | 1 << path[-1] if path else 0
        for pad in cells_of(free) if path else ():
            if not board.reach[pad] & ways_in:
                message = "Step {step:,}: nothing leads to {pad} any more, yet the search goes on."
                reason = say(message, step=step - 1, pad=board.name(pad))
                return _unmet(outcome, reason)._replace(see_step=step - 1, cell=pad)
    return outcome


def _unmet(outcome: Outcome, reason: str) -> Outcome:
    return Outcome("unfinished", outcome.steps, reason, path=outcome.path)


def _pushes(story: Story) -> Iterator[tuple[int, tuple[Cell, ...], Cell]]:
    """The step of each, the path before it, and its cell."""
    path: tuple[Cell, ...] = ()
    for step, move in enumerate(story.log[:STEPS_EXAMINED]):
        if move:
            yield step, path, move[0]
        path = (*path, move[0]) if move else path[:-1]


class Exercise(NamedTuple):
    title: str
    task: str
    hint: str = ""
    goal: Goal | None = None
    trials: tuple[Trial, ...] = SMALL
    most_steps: int = 500_000
    # Where its first text comes from, if not from samples/.
    template: Callable[[Piece], str] | None = None


EXERCISES = {
    PROGRAM: Exercise(phrase("Any program"), ""),
    FREE: Exercise(phrase("Your own solver"), ""),
    "jumps": Exercise(
        phrase("List the legal jumps"),
        phrase("Make legal_jumps return only the pads that are on the field and not yet eaten."),
        phrase(
            "Ask field.contains(pad) first. Only then is it safe to ask field.read_token(pad),"
            " which is 0 for a pad that is free."
        ),
        lists_every_jump,
        ((5, 1, 1), (6, 3, 4), (8, 8, 2), (3, 2, 2)),
    ),
    "recursion": Exercise(
        phrase("A recursive solver"),
        phrase("Finish explore, so that it returns True once every pad is eaten."),
        phrase(
            "The field is full when the token is field.size() ** 2. Otherwise call explore on each"
            " legal jump. If none returns True, remove your token before you return False."
        ),
        solves_by_recursion,
    ),
    "bug-1": Exercise(
        phrase("Find the bug: the trail"),
        FIND_THE_BUG,
        phrase("There are two ways for explore to return False. Do both clear the pad?"),
        solves,
    ),
    "stack": Exercise(
        phrase("A solver with a stack"),
        phrase("No recursion now. Finish the loop, so that it goes back from a dead end."),
        phrase(
            "Pop the dead end and remove its token. Its last_direction() says which jump led there,"
            " so the pad below goes on with the direction after that."
        ),
        solves_with_the_stack,
    ),
    "bug-2": Exercise(
        phrase("Find the bug: the circle"),
        FIND_THE_BUG,
        phrase("Watch the variable tried after a pop. Which direction does next_jump begin with?"),
        solves,
    ),
    "bug-3": Exercise(
        phrase("Find the bug: the missing tour"),
        FIND_THE_BUG,
        phrase("Go to step 20, and watch the list pads. Is each pad in it really tried?"),
        solves,
    ),
    "warnsdorff": Exercise(
        phrase("Warnsdorff’s rule"),
        phrase("Sort the jumps, fewest exits first, and finish 7×7 within 5,000 steps."),
        phrase("A pad’s exits are len(legal_jumps(field, pad)). Give that to sorted as its key."),
        solves,
        LARGER,
        most_steps=5_000,
    ),
    "pruning": Exercise(
        phrase("Pruning"),
        phrase("Go back as soon as some free pad can no longer be reached."),
        phrase(
            "A free pad is lost if it has no legal jumps of its own, unless the frog can jump to"
            " it right now. Without that exception, the last pad of a tour would count as lost."
        ),
        prunes,
    ),
    ASSIGNMENT: Exercise(
        phrase("The course’s assignment"),
        phrase("Fill in the five classes. Run marks them with the checks that your teacher uses."),
        template=starter,
    ),
    "subset-sum": Exercise(
        phrase("Your own problem: subset sum"),
        phrase("Learn’s search runs on whatever problem() returns. Change it, or write another."),
    ),
}
PATH = [name for name, exercise in EXERCISES.items() if exercise.goal]


def require_exercise(name: str) -> str:
    if name not in EXERCISES:
        message = "There is no exercise called {name}. The exercises are {names}."
        raise BadInput(say(message, name=excerpt(name), names=", ".join(EXERCISES)))
    return name


def file_name(name: str) -> str:
    return {PROGRAM: "program.py", FREE: "solver.py", ASSIGNMENT: "frog.py"}.get(
        name, f"exercise-{name}.py"
    )


def exercise_in(file: str, source: str) -> str:
    """A file that was saved from an exercise goes back to it, even as "exercise-stack (1).py"."""
    saved_from = (name for name in EXERCISES if file.startswith(f"exercise-{name}"))
    by_kind = {"submission": ASSIGNMENT, "script": PROGRAM}
    return next(saved_from, by_kind.get(kind_of(source), FREE))


def next_exercise(name: str, passed: Container[str]) -> str:
    onward = [*PATH[PATH.index(name) :], *PATH]
    return next((other for other in onward if other not in passed), ASSIGNMENT)


def first_text(name: str, piece: Piece = FROG) -> str:
    """The exercises of the path are the frog's alone, since their boards are chosen for it."""
    if template := EXERCISES[name].template:
        return template(piece)
    if name != FREE or piece == FROG:
        return _sample(name)
    jumps = ", ".join(f"({down},{right})" for down, right in piece.jumps)
    return JUMPS.sub(textwrap.indent(textwrap.fill(jumps, 40), "    "), _sample(name))


def worked_answer(name: str) -> str:
    return _sample(f"{name}-answer")


def _sample(name: str) -> str:
    """With its comments in the reader's language. In the page, the file is inside a zip."""
    loader: Any = sys.modules[__name__].__loader__
    text = loader.get_data(str(Path(__file__).with_name("samples") / f"{name}.txt")).decode()
    parts = (line.partition("# ") for line in text.splitlines())
    return "".join(f"{code}{sign}{note and translated(note)}\n" for code, sign, note in parts)
