"""A text that is being read, and what it has said so far about its pattern."""

import re
from collections.abc import Iterable, Iterator

from frogpond.errors import BadInput, excerpt
from frogpond.jobs import Job
from frogpond.life.cells import NOTHING, Cells, Run
from frogpond.life.cells.editing import painted
from frogpond.life.rules.notation import keeps_history
from frogpond.life.world import Pattern, World, parse_world
from frogpond.words import say

# A format is recognised from this much of a text.
HEAD = 1 << 18
MAX_NAME = 120
MAX_COMMENT_CHARACTERS = 100_000
LONGEST_LINE = 1 << 16
LINES_PER_SLICE = 200
# Paints nothing. A reader yields it to let the page breathe while it passes over no cells.
PAUSE: Run = (0, 0, 0, 0)


class Source:
    def __init__(self, text: str, world: World | None = None) -> None:
        self.text = text
        self._imposed = world
        self.rule = ""
        self.name = ""
        self.generation = 0
        self._comments: list[str] = []
        self._comment_characters = 0
        # Where the line last read begins and ends.
        self.line_start = self.position = 0

    def lines(self) -> Iterator[str]:
        """Those not yet read, stripped. A very long one comes in pieces."""
        while self.position < len(self.text):
            self.line_start = start = self.position
            end = self.text.find("\n", start, start + LONGEST_LINE)
            self.position = end + 1 if end >= 0 else start + LONGEST_LINE
            yield self.text[start : self.position].strip()

    def unread_line(self) -> None:
        self.position = self.line_start

    def comment(self, line: str) -> None:
        self._comment_characters += len(line) + 1
        if self._comment_characters <= MAX_COMMENT_CHARACTERS:
            self._comments.append(line.removeprefix(" "))

    def progress(self) -> float:
        return min(1, self.position / len(self.text))

    def world(self) -> World:
        return self._imposed or parse_world(self.rule or "B3/S23")

    def states(self) -> list[int]:
        """For each state that the file may use, ours."""
        if keeps_history(self.rule):
            return [state % 2 for state in range(7)]
        return list(range(self.world().rule.states))

    def painted(self, runs: Iterable[Run]) -> Job[Cells]:
        return (yield from painted(runs, NOTHING, self.progress))

    def pattern(self, cells: Cells) -> Pattern:
        name = " ".join(self.name.split())[:MAX_NAME]
        return Pattern(self.world(), cells, self.generation, name, tuple(self._comments))

    def fault(self, cause: str) -> BadInput:
        line = self.text.count("\n", 0, self.line_start) + 1
        return BadInput(say("Line {line:,}: {cause}", line=line, cause=cause))

    def unexpected(self, text: str) -> BadInput:
        return self.fault(say("{text} does not belong in this pattern.", text=excerpt(text)))

    def no_such_state(self, state: int) -> BadInput:
        message = "there is a cell in state {state}, which the rule {rule} does not have."
        return self.fault(say(message, state=state, rule=self.world().name))


def runs_of_marks(row: str, left: int, y: int, marks: str = "*") -> Iterator[Run]:
    for match in re.finditer(f"[{marks}]+", row):
        yield left + match.start(), y, len(match[0]), 1
