"""What the grader asks of a submission's language, and the rules that hold in all of them."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple, Protocol

from frogpond.course.calls import Call, Reply
from frogpond.course.grading.results import Check, Failure
from frogpond.course.grading.tokens import CodeUnit
from frogpond.course.record import Value
from frogpond.course.running import Program
from frogpond.words import phrase

LOADS = Check("rules.loads", phrase("The code loads without an error, a question or a wait"))
OWN_WORK = Check("rules.own-work", phrase("It does not import Frog Pond’s solver or classes"))
NO_COLLECTIONS = Check("rules.no-library-collections", phrase("It uses no forbidden library class"))
FROM_ONE = Check("rules.counts-from-one", phrase("Rows and columns count from 1"))
AS_GIVEN = Check(
    "rules.interfaces", phrase("The interfaces have their methods, as they were given")
)
RULES = (LOADS, OWN_WORK, NO_COLLECTIONS, FROM_ONE, AS_GIVEN)


class Breach(NamedTuple):
    rule: Check
    failure: Failure
    # The interfaces that earn nothing on its account.
    bars: frozenset[str] = frozenset()


class Code(Protocol):
    """One version of a student's work. `classes` has their name for each interface."""

    @property
    def program(self) -> Program: ...

    def fingerprint(self) -> Hashable:
        """Equal for code that differs only in names, comments and layout."""

    def units(self) -> list[CodeUnit]:
        """For finding near copies."""

    def breaches(self, classes: Mapping[str, str]) -> list[Breach]:
        """The rules that reading it shows to be broken."""

    def should_load(self, trouble: Reply) -> str:
        """What was expected instead, with the advice that fits this trouble."""

    def spelt(self, call: Call, classes: Mapping[str, str]) -> str:
        """As the student would write it."""

    def literal(self, value: Value) -> str:
        """A plain value, likewise."""
