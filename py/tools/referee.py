"""Says whether a submission breaks the assignment, by brute force. It shares no code with the
grader, and asks far more of it: every start, every length of path, and a stack beside a list.

It runs the code in its own interpreter, unconfined, so it is only for code that we wrote.
"""

import inspect
import random
import signal
import sys
from collections.abc import Iterator
from itertools import pairwise, product
from typing import Any

JUMPS = {(3, 0), (-3, 0), (0, 3), (0, -3), (2, 2), (2, -2), (-2, 2), (-2, -2)}
SECONDS_A_SEARCH = 1.5
Place = tuple[int, int]


class Wrong(BaseException):
    pass


def require(holds: object, what: object) -> None:
    if not holds:
        raise Wrong(what)


def ask(owner: Any, method: str, *arguments: object) -> Any:
    first, *rest = method.split("_")
    found = getattr(owner, method, None) or getattr(owner, first + "".join(map(str.title, rest)))
    return found(*arguments)


def cells(side: int) -> list[Place]:
    return [(row, column) for row, column in product(range(1, side + 1), repeat=2)]


def onward(path: list[Place], side: int) -> Iterator[Place]:
    near = ((path[-1][0] + down, path[-1][1] + right) for down, right in JUMPS)
    return (cell for cell in near if 0 < min(cell) <= max(cell) <= side and cell not in path)


def longest(path: list[Place], side: int) -> int:
    return max((longest([*path, cell], side) for cell in onward(path, side)), default=len(path))


class Referee:
    def __init__(self, source: str) -> None:
        self.own: dict[str, Any] = {"__name__": __name__ + "_subject", "print": lambda *_: None}
        sys.modules[self.own["__name__"]] = sys.modules[__name__]
        exec(source, self.own)

    def coordinates(self) -> None:
        for row, column in cells(6):
            for cell in self.own["Coordinate"](row, column), self.jump(row, column, 1):
                require((cell.x(), cell.y()) == (row, column), "a coordinate's cell")
        codes = {ask(self.jump(2, 2, way), "last_direction") for way in range(1, 8)}
        require(len(codes) == 7, "a jump's direction")

    def jump(self, *arguments: int) -> Any:
        return self.own["JumpCoordinate"](*arguments)

    def stack(self) -> None:
        kind, luck = self.own["JumpsStack"], random.Random(1)
        for chance in 0.3, 0.55, 0.9:
            stack, model = kind(*[1000] * len(inspect.signature(kind).parameters)), list[Any]()
            for _ in range(1000):
                require(stack.size() == len(model), "size")
                require(ask(stack, "is_empty") == (not model), "is_empty")
                require(not model or stack.top() is model[-1], "top")
                if luck.random() < chance:
                    model.append(self.jump(luck.randint(1, 9), luck.randint(1, 9), 1))
                    require(stack.push(model[-1]) is model[-1], "push")
                else:
                    require(stack.pop() is (model.pop() if model else None), "pop")
            while model:
                require(stack.pop() is model.pop(), "pop")

    def path(self, side: int, start: Place, *tokens: int) -> list[Place]:
        """What a search left on its field, which must be a path from the start."""
        signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_A_SEARCH)
        method, make = "partial_solve" if tokens else "solve", self.own["Coordinate"]
        try:
            field = ask(self.own["SolveFrogField"](), method, side, make(*start), *tokens)
        except ValueError as error:
            require("no such path" in str(error), error)
            return []
        if not field:
            return []
        read = {cell: ask(field, "read_token", make(*cell)) for cell in cells(side)}
        path = sorted((cell for cell in read if read[cell] != 0), key=read.__getitem__)
        # A field with too few tokens is one way of saying that there is no path.
        if len(path) >= (tokens[0] if tokens else side * side - 1):
            require([read[cell] for cell in path] == list(range(1, len(path) + 1)), "the tokens")
            require(path[0] == start, "the start")
            require(all((c - a, d - b) in JUMPS for (a, b), (c, d) in pairwise(path)), "a jump")
            require((field.size(), ask(field, "max_token")) == (side, len(path)), "the field")
        return path

    def searches(self) -> None:
        for side, start in ((n, cell) for n in (2, 3, 4) for cell in cells(n)):
            most = longest([start], side)
            require(len(self.path(side, start)) < side * side - 1, ("no tour", side, start))
            # The frog may put its token down only as it leaves, so `most` itself is not asked.
            for tokens in (*range(1, most), most + 1):
                found = len(self.path(side, start, tokens))
                require(found == tokens if tokens < most else found < tokens, (side, start, tokens))
        for side, start in (7, (7, 7)), (8, (1, 8)), (10, (10, 1)), (12, (6, 6)):
            require(len(self.path(side, start, 12)) == 12, (side, start))
        for start in cells(5):
            path = self.path(5, start)
            require(len(path) == 25 or (len(path) == 24 and any(onward(path, 5))), (5, start))

    def backtracking(self) -> None:
        kind, used = self.own["JumpsStack"], set()

        def noted(method: Any) -> Any:
            def noting(*given: object) -> Any:
                used.add(method)
                return method(*given)

            return noting

        kind.push, kind.pop = noted(kind.push), noted(kind.pop)
        self.path(4, (2, 2))
        require(len(used) == 2, "the stack is not used")


def fault_in(source: str) -> str:
    """Nothing, if none was found."""
    signal.signal(signal.SIGVTALRM, lambda *_: require(False, "endless"))
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_A_SEARCH)
    try:
        referee = Referee(source)
        for test in referee.coordinates, referee.stack, referee.searches, referee.backtracking:
            test()
    except (Wrong, Exception) as error:
        return repr(error)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return ""


if __name__ == "__main__":
    print(fault_in(sys.stdin.read()), end="")
