"""Steps that judge a field, by the same marking as a printed grid."""

from frogpond.course.grading.steps import Reply, Step, judged, shown
from frogpond.frog.boards.board import Board
from frogpond.frog.text.assignment import Assignment, against
from frogpond.frog.text.following import follow
from frogpond.words import counted, say


def some_field(code: str) -> Step:
    def objection(got: object) -> str:
        return "" if isinstance(got, dict) and "type" in got else shown(got)

    return judged(code, say("A field."), objection)


def no_answer(code: str) -> Step:
    def objection(got: Reply) -> str:
        return "" if got.fault == "raised" or got == Reply(None) else str(got)

    return Step(code, say("None or an exception, since there is no such path."), objection)


def every_cell(size: int) -> str:
    side = f"range(1, {size + 1})"
    return f"[field.read_token(Coordinate(row, column)) for row in {side} for column in {side}]"


def whole_numbers(got: object) -> str:
    if not isinstance(got, list):
        return shown(got)
    return next((shown(token) for token in got if type(token) is not int), "")


def path_on_the_field(size: int, start: tuple[int, int], tokens: int) -> Step:
    board, asked = Board(size, size), Assignment(start=start, tokens=tokens)

    def objection(got: object) -> str:
        if whole_numbers(got) or not isinstance(got, list) or len(got) != board.area:
            return whole_numbers(got) or shown(got)
        if min(got) < 0:
            at = board.name(got.index(min(got)))
            return say("{cell} reads {token}. A free pad should read 0.", cell=at, token=min(got))
        marked = against(follow(board, [(at, n) for at, n in enumerate(got) if n]), asked)
        return "" if marked.as_asked else marked.reason

    return judged(every_cell(size), a_path(start, tokens), objection)


def a_path(start: tuple[int, int], tokens: int) -> str:
    one = "Token 1 on ({row},{column}), and no other."
    many = "Tokens 1 to {n}, each one jump from the last, starting on ({row},{column})."
    return counted(tokens, one, many, row=start[0], column=start[1])
