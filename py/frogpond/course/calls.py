"""Calls on a submission, described as data so that they serve any language, and what each gave."""

from collections.abc import Callable, Sequence
from typing import Any, Final, Literal, NamedTuple, TypeAlias

from frogpond.course.record import Event, Garbled, Value
from frogpond.course.running import Stream
from frogpond.jobs import Job

# As Python spells them. A runner tries the course's spelling too: isEmpty.
INTERFACES = {
    "Coordinate": ("x", "y"),
    "JumpCoordinate": ("x", "y", "last_direction"),
    "JumpsStack": ("push", "pop", "top", "is_empty", "size"),
    "Field": ("max_token", "read_token", "size"),
    "SolveFrogField": ("solve", "partial_solve"),
}
WORK_FOR_A_CALL = 1_000_000


class Kept(NamedTuple):
    """What an earlier call gave, by the name that it was kept under."""

    name: str


class Made(NamedTuple):
    """A new object of that interface."""

    interface: str
    arguments: tuple["Argument", ...]


# In a call that is made several times, it stands for 1, 2 and so on.
ROUND: Final = "round"
Argument: TypeAlias = int | Kept | Made | Literal["round"] | None


def _as_data(argument: Argument) -> object:
    if isinstance(argument, Made):
        return {"make": argument.interface, "with": [*map(_as_data, argument.arguments)]}
    return {"kept": argument.name} if isinstance(argument, Kept) else argument


class Call(NamedTuple):
    """A method of what is kept as `on`. With no `on`, it makes an object of that interface."""

    on: str
    name: str
    arguments: tuple[Argument, ...] = ()
    keep: str = ""
    work: int = WORK_FOR_A_CALL
    # Whether its writes, calls and stack are reported too.
    watch: bool = False
    # If it is made so many times, its facts are what `each` gave.
    times: int = 0

    def as_data(self) -> dict[str, object]:
        data = self._asdict()
        given = data.pop("arguments")
        return data | {"with": [*map(_as_data, given)]}


class Reply(NamedTuple):
    # Of a result: "value" if it is plain; else "type", and any of "is", "cell" and "tokens".
    facts: dict[str, Value]
    work: int
    place: int
    # An exception's name, "syntax" or "missing"; or why it was halted: "work", "input", "output".
    failure: str = ""
    text: str = ""
    # Whether the student's own `raise` did it, which can be an answer.
    is_deliberate: bool = False

    @classmethod
    def of(cls, event: Event) -> "Reply | None":
        match event:
            case "result", place, facts, work:
                return cls(facts, work, place)
            case "error", place, name, text, _, is_deliberate, work:
                return cls({}, work, place, name, text, is_deliberate)
            case "halt", place, why, work:
                return cls({}, work, place, why)
        return None

    @property
    def is_an_answer(self) -> bool:
        """Whether its exception is the student's way of saying that there is no path."""
        return self.is_deliberate and self.failure != "NotImplementedError"

    def tokens(self, origin: int) -> dict[tuple[int, int], Value]:
        """Of a field, by row and column from 1. None where reading one raised."""
        rows: Any = self.facts.get("tokens")
        if not (isinstance(rows, tuple) and all(isinstance(row, tuple) for row in rows)):
            return {}
        return {
            (row, column): token
            for row, tokens in enumerate(rows[origin : len(rows) - 1 + origin], 1)
            for column, token in enumerate(tokens[origin : len(tokens) - 1 + origin], 1)
        }


class Slip(NamedTuple):
    """What did not stop a run, and may yet matter: a "property" called "Coordinate.x"."""

    place: int
    kind: str
    text: str


class Replies:
    """All that a submission's run told. A run that crashed has fewer replies than calls."""

    def __init__(self) -> None:
        # The student's name for each interface that they implemented. None until it has loaded.
        self.classes: dict[str, Value] | None = None
        # What went wrong while its files were loaded.
        self.troubles: list[Reply] = []
        self.slips: list[Slip] = []
        self.replies: list[Reply] = []
        self.printed = ""

    def take(self, event: Event) -> None:
        if reply := Reply.of(event):
            (self.troubles if self.classes is None else self.replies).append(reply)
        elif event[0] == "loaded":
            self.classes = event[2]
        elif event[0] == "slip":
            self.slips.append(Slip(*event[1:]))
        elif event[0] == "print":
            self.printed += event[2]


def in_camel_case(method: str) -> str:
    """As the course spells it."""
    first, *rest = method.split("_")
    return first + "".join(word.title() for word in rest)


def call_options(calls: Sequence[Call], size: int = 5) -> dict[str, object]:
    """`size` is for a constructor that asks for the field's."""
    return {"calls": [call.as_data() for call in calls], "size": size}


def replies_to(stream: Stream) -> Job[Replies]:
    replies = Replies()
    yield from drained(stream, replies.take)
    return replies


def drained(stream: Stream, take: Callable[[Event], object]) -> Job[None]:
    """Hands on each event, up to the end of the run, or of what can be read of it."""
    try:
        while not stream.ending:
            for event in stream.take():
                take(event)
            yield None
    except Garbled:
        return
    finally:
        stream.stop()


def search_calls(size: int, start: tuple[int, int], tokens: int | None, work: int) -> list[Call]:
    """`solve`, or `partial_solve` if so many tokens are wanted. The last is the search."""
    name, more = ("solve", ()) if tokens is None else ("partial_solve", (tokens,))
    return [
        Call("", "SolveFrogField", keep="solver"),
        Call("", "Coordinate", start, keep="start"),
        Call("solver", name, (size, Kept("start"), *more), work=work),
    ]


# (3,3) is on a 5×5 field however it is counted.
ORIGIN_CALLS = [
    *search_calls(5, (3, 3), 10, WORK_FOR_A_CALL),
    Call("solver", "solve", (5, Kept("start"))),
]


def origin_in(replies: Sequence[Reply]) -> int:
    """Whether the fields that ORIGIN_CALLS gave count from 0 or from 1."""

    def fit(reply: Reply, origin: int) -> tuple[int, int]:
        tokens = list(reply.tokens(origin).values())
        return -tokens.count(None), len(set(tokens))

    # If the start reads as (2,2), it counts from 1 and only `read_token` forgets to.
    well_read = (reply for reply in replies if reply.tokens(1).get((2, 2)) != 1)
    return 0 if any(fit(reply, 0) > fit(reply, 1) for reply in well_read) else 1
