"""A text that is being read, and what it has said so far about its pattern."""

import re
from collections.abc import Iterable, Iterator

from frogpond.errors import BadInput, excerpt
from frogpond.jobs import Job
from frogpond.life.cells import NOTHING, Cells, Run
from frogpond.life.cells.box import Place
from frogpond.life.cells.editing import Stroke, painted
from frogpond.life.rules.marked import STATES, MarkedRule
from frogpond.life.rules.notation import Finder, no_rules, rule_from_file, suffix_of
from frogpond.life.rules.rule_file import name_in
from frogpond.life.world import Pattern, World, find_world, world_of
from frogpond.words import say

# A format is recognised from this much of a text.
HEAD = 1 << 18
MAX_NAME = 120
MAX_COMMENT_CHARACTERS = 100_000
LONGEST_COMMENT = 5000
LONGEST_LINE = 1 << 16
PASSAGE = 1 << 13
LINES_PER_SLICE = 200
# Paints nothing. A reader yields it to let the page breathe while it passes over no cells.
PAUSE: Stroke = (0, 0, 0, 0)


class PatternText:
    def __init__(
        self,
        text: str,
        world: World | None = None,
        rules: Finder = no_rules,
        given: Finder = no_rules,
    ) -> None:
        """`world` takes the place of the text's own rule, and a `given` table of its own copy."""
        # A rule table may follow the pattern that needs it.
        self.text, mark, rest = text.partition("\n@RULE")
        self.table = (mark + rest).lstrip()
        self.world, self._settled, self._rules = world or World(), bool(world), rules
        self._given = given
        self.rule = ""
        self.name = ""
        self.generation = 0
        self._comments: list[str] = []
        self._comment_characters = 0
        # Where the line last read begins and ends.
        self.line_start = self.position = 0
        # Where the next cell would have gone, if run-length code ended without its "!".
        self.broke_off_at: Place | None = None

    def lines(self) -> Iterator[str]:
        """Those not yet read, stripped. A very long one comes in pieces."""
        while self.position < len(self.text):
            self.line_start = start = self.position
            end = self.text.find("\n", start, start + LONGEST_LINE)
            self.position = end + 1 if end >= 0 else start + LONGEST_LINE
            yield self.text[start : self.position].strip()

    def passages(self) -> Iterator[str]:
        """The same, many lines at a time."""
        while self.position < len(self.text):
            self.line_start = start = self.position
            end = self.text.find("\n", start + PASSAGE, start + LONGEST_LINE)
            self.position = end + 1 if end >= 0 else start + LONGEST_LINE
            yield self.text[start : self.position]

    def unread_line(self, after: str = "") -> None:
        """All but its beginning, `after`."""
        self.position = self.text.index(after, self.line_start) + len(after)

    def comment(self, line: str) -> None:
        line = line.removeprefix(" ")
        self._comment_characters += len(line) + 1
        if self._comment_characters <= MAX_COMMENT_CHARACTERS:
            starts = range(0, len(line) or 1, LONGEST_COMMENT)
            self._comments += [line[at : at + LONGEST_COMMENT].rstrip() for at in starts]

    def progress(self) -> float:
        return min(1, self.position / len(self.text))

    def settle_world(self) -> Job[None]:
        """Once the rule has been read."""
        name, _, grid = self.rule.partition(":")
        if self._settled or not self.rule:
            return
        name = name.strip()
        if self.table and name_in(self.table).lower() == name.lower():
            rule = yield from rule_from_file(self._given(name) or self.table, name)
            self.world = world_of(rule, grid)
        else:
            self.world = yield from find_world(self.rule, self._rules)
        self._settled = True

    def states(self) -> list[int]:
        """For each state that the file may use, ours. Under another rule its marks may be lost."""
        rule, suffix = self.world.rule, suffix_of(self.rule.partition(":")[0])
        if suffix and not rule.text:
            kept = rule.states if isinstance(rule, MarkedRule) else 2
            return [state if state < kept else state % 2 for state in range(STATES[suffix])]
        return list(range(rule.states))

    def painted(self, runs: Iterable[Stroke]) -> Job[Cells]:
        return (yield from painted(runs, NOTHING, self.progress))

    def pattern(self, cells: Cells) -> Job[Pattern]:
        yield from self.settle_world()
        name, comments = " ".join(self.name.split())[:MAX_NAME].rstrip(), tuple(self._comments)
        return Pattern(self.world, cells, self.generation, name, comments, bool(self.rule))

    def fault(self, cause: str) -> BadInput:
        line = self.text.count("\n", 0, self.line_start) + 1
        return BadInput(say("Line {line:,}: {cause}", line=line, cause=cause))

    def unexpected(self, text: str) -> BadInput:
        return self.fault(say("{text} does not belong in this pattern.", text=excerpt(text)))

    def no_such_state(self, state: int) -> BadInput:
        message = "there is a cell in state {state}, which the rule {rule} does not have."
        return self.fault(say(message, state=state, rule=self.world.name))


def runs_of_marks(row: str, left: int, y: int, marks: str = "*") -> Iterator[Run]:
    for match in re.finditer(f"[{marks}]+", row):
        yield left + match.start(), y, len(match[0]), 1
