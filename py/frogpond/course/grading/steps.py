"""What a check is made of: calls to make, and what each should give."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from frogpond.errors import excerpt, printable
from frogpond.words import phrase, say

FAULTS = {
    "raised": phrase("It raised {error}"),
    "recursion": phrase("It recursed too deeply."),
    "slow": phrase("No answer within {error:g} s. Does a loop never end?"),
    "input": phrase("It asked for input, and nobody is there to type."),
    "output": phrase("It printed without end."),
    "exit": phrase("It ended the program."),
    "memory": phrase("It ran out of memory."),
    "crashed": phrase("The program ended or crashed before it answered."),
}


class Reply(NamedTuple):
    """What one call gave: a value, as JSON carries it, or one of the FAULTS."""

    value: object = None
    fault: str = ""
    path: str = ""
    line: int = 0

    def __str__(self) -> str:
        if not self.fault:
            return shown(self.value)
        error = self.value if self.fault == "slow" else printable(str(self.value)[:300])
        return say(FAULTS[self.fault], error=error)


class Step(NamedTuple):
    code: str
    expected: str
    # What came back, if that is wrong. Otherwise "".
    objection: Callable[[Reply], str]
    # How many times the usual limit it may take.
    patience: float = 1


class Failure(NamedTuple):
    # The calls of the check, up to the one that went wrong.
    called: tuple[str, ...]
    expected: str
    got: str
    path: str = ""
    line: int = 0


class Check(NamedTuple):
    name: str
    title: str
    steps: Callable[[], Iterable[Step]] = tuple
    # It is not tried unless these passed.
    needs: tuple[str, ...] = ()
    # It is tried anyway. But if it fails after one of these did, that one is the likely cause.
    uses: tuple[str, ...] = ()

    @property
    def interface(self) -> str:
        return self.name.partition(".")[0]

    @property
    def is_rule(self) -> bool:
        return self.interface == "rules"


class Checks(list[Check]):
    def add(
        self, name: str, title: str, needs: Iterable[Check] = (), uses: Iterable[Check] = ()
    ) -> Callable[[Callable[[], Iterable[Step]]], Check]:
        def added(steps: Callable[[], Iterable[Step]]) -> Check:
            needed, used = (tuple(check.name for check in checks) for checks in (needs, uses))
            self.append(Check(name, title, steps, needed, used))
            return self[-1]

        return added


def judged(code: str, expected: str, objection: Callable[[object], str]) -> Step:
    """A call that must come back, with a value to which there is no objection."""
    return Step(code, expected, lambda got: str(got) if got.fault else objection(got.value))


def do(code: str) -> Step:
    return judged(code, say("It runs to its end."), lambda _: "")


def expect(code: str, expected: object) -> Step:
    return judged(code, shown(expected), lambda got: "" if got == expected else shown(got))


def cell(row: int, column: int) -> object:
    """How a coordinate or a jump comes back."""
    return {"cell": [row, column]}


def shown(value: object) -> str:
    match value:
        case {"cell": [int(row), int(column)]}:
            return say("The jump to ({row},{column})", row=row, column=column)
        case {"type": str(name)}:
            return say("An object of type {name}", name=printable(name[:60]))
        case str():
            return excerpt(value, 60)
    return text if len(text := repr(value)) <= 60 else f"{text[:60]}…"
