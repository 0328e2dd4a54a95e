"""The lines of a .rule file's sections, and faults that name their line."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from frogpond.errors import BadInput, excerpt
from frogpond.words import say

LONGEST_LINE = 10_000


class RuleFault(BadInput):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(say("Line {line:,}: {cause}", line=line, cause=cause))
        self.line = line


class RuleLine(NamedTuple):
    number: int
    # Without its comment.
    text: str

    def fault(self, cause: str) -> RuleFault:
        return RuleFault(self.number, cause)

    def whole_number(self, text: str, least: int, most: int) -> int:
        if not (re.fullmatch("[0-9]{1,9}", text) and least <= int(text) <= most):
            message = "{text} should be a number from {least:,} to {most:,}."
            raise self.fault(say(message, text=excerpt(text), least=least, most=most))
        return int(text)

    def setting(self) -> tuple[str, str]:
        """The name, in lower case, and the value of a line like "n_states: 4"."""
        name, _, value = self.text.replace("=", ":").partition(":")
        return name.strip().lower().replace("bour", "bor"), value.strip()


class Section(NamedTuple):
    # The number of its first line, which begins with "@".
    start: int
    text: str

    def lines(self) -> Iterator[RuleLine]:
        """After the first. Empty ones come too, so that a reader can pause among them."""
        for number, line in enumerate(re.finditer(r"\n(.*)", self.text), self.start + 1):
            text = line[1].partition("#")[0].strip()
            if len(text) > LONGEST_LINE:
                message = "it is too long. The limit is {limit:,} characters."
                raise RuleFault(number, say(message, limit=LONGEST_LINE))
            yield RuleLine(number, text)
