"""What a check is made of: calls to make, and what each should give."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from frogpond.course.calls import Call, Reply
from frogpond.course.grading.boards import Case
from frogpond.course.record import Value
from frogpond.errors import printable
from frogpond.words import phrase, say

FAILURES = {
    "work": phrase("No answer within {work:,} rounds of loops and calls. Does a loop never end?"),
    "clock": phrase("No answer within {text} s. Does a loop never end?"),
    "output": phrase("It printed without end."),
    "record": phrase("No answer by the time that its record was full."),
    "crashed": phrase("The program ended or crashed before it answered."),
    "missing": phrase("No class could be found that is a {text}."),
    "syntax": phrase("It cannot be read: {text}"),
    "uncompiled": phrase("It does not compile: {text}"),
    "unmade": phrase("No object of this class could be made. We tried: {text}"),
    "RecursionError": phrase("It recursed too deeply."),
    "EOFError": phrase("It asked for input, and nobody is there to type."),
    "SystemExit": phrase("It ended the program."),
    "MemoryError": phrase("It ran out of memory."),
}
Literal = Callable[[Value], str]


class Heard(NamedTuple):
    """All that one call told."""

    call: Call
    reply: Reply
    printed: str = ""
    # If it was watched: what was pushed on the student's stack, and None for each pop.
    stack: Sequence[tuple[Value] | None] = ()

    @property
    def trouble(self) -> str:
        return trouble_with(self.reply)


def trouble_with(reply: Reply) -> str:
    """A sentence, if it is no result."""
    failure, text = reply.failure, printable(reply.text[:300])
    template = FAILURES.get(failure, phrase("It raised {text}"))
    return failure and say(template, text=text or printable(failure), work=reply.work)


class Step(NamedTuple):
    call: Call
    expected: str = ""
    # Is given all that its trial has heard, this call last. Says what is wrong, or else "".
    objection: Callable[[Sequence[Heard]], str] = lambda heard: heard[-1].trouble
    # The search that it asks for, of which the judge may have more to say.
    case: Case | None = None


class Trial(NamedTuple):
    """Steps that need no others before them."""

    steps: Sequence[Step]
    # If they fail, passing this will do instead.
    second_chance: "Trial | None" = None

    @property
    def calls(self) -> tuple[Call, ...]:
        return tuple(step.call for step in self.steps)


def unjudged(call: Call) -> Step:
    """What it gives is another check's business."""
    return Step(call, objection=lambda _: "")


def shown(reply: Reply, literal: Literal) -> str:
    match reply.facts:
        case {"value": value}:
            return printable(literal(value))[:60]
        case {"cell": (int(row), int(column))}:
            return the_jump(row, column)
    return say("An object of type {name}", name=printable(str(reply.facts.get("type"))[:60]))


def the_jump(row: int, column: int) -> str:
    return say("The jump to ({row},{column})", row=row, column=column)
