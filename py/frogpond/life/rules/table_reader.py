"""A @TABLE section: settings, variables, and transitions that stand for their symmetric images."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations, product
from math import prod
from operator import itemgetter
from typing import NamedTuple

from frogpond.errors import excerpt
from frogpond.jobs import Job
from frogpond.life.cells.bits import plane_of
from frogpond.life.rules.neighbourhoods import HEXAGONAL, LINE, MOORE, VON_NEUMANN
from frogpond.life.rules.rule import MAX_STATES
from frogpond.life.rules.sections import RuleFault, RuleLine, Section
from frogpond.life.rules.tabled import Definition, Transitions
from frogpond.words import listed, say

# Once symmetries and repeated variables are written out. With over 32 states, fewer in proportion.
MAX_TRANSITIONS = 1_000_000
NEIGHBOURHOODS = {
    "Moore": (MOORE, "rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal"),
    "vonNeumann": (VON_NEUMANN, "rotate4 rotate4reflect reflect_horizontal"),
    "hexagonal": (HEXAGONAL, "rotate2 rotate3 rotate6 rotate6reflect"),
    "oneDimensional": (LINE, "reflect"),
}
SETTINGS = ("n_states", "neighborhood", "symmetries")
_VARIABLE = re.compile(r"var\s+([^\s=,{}]+)[\s=]*+\{?([^{}]*+)\}?", re.IGNORECASE)
_ENTRY = re.compile(r"\{[^{}]*\}|[^\s,]+")

States = tuple[int, ...]
# The states that an entry allows, or the name of a variable that is the same state each time.
Slot = States | str


class Template(NamedTuple):
    # The cell, the different entries among its neighbours, and the next state.
    slots: list[Slot]
    # For each image in turn, which slot each of its inputs is.
    images: Sequence[int]
    bound: dict[str, States]


def read_table(section: Section) -> Job[Definition]:
    settings: dict[str, RuleLine] = {}
    table = None
    for line in section.lines():
        if (name := line.setting()[0]) in SETTINGS:
            if table:
                raise line.fault(say("settings come before the variables and transitions."))
            settings[name] = line
        elif line.text:
            table = table or _Table(settings, line.number)
            table.add(line)
        yield None
    table = table or _Table(settings, section.start)
    return Definition(table.around, table.states, (yield from table.written_out()))


class _Table:
    def __init__(self, settings: dict[str, RuleLine], first_line: int) -> None:
        if missing := [name for name in SETTINGS if name not in settings]:
            message = "the table must first give its {settings}."
            raise RuleFault(first_line, say(message, settings=listed(missing)))
        states, around, symmetry = (settings[name] for name in SETTINGS)
        self.states = states.whole_number(states.setting()[1], 2, MAX_STATES)
        self.around, symmetries = NEIGHBOURHOODS[_choice(around, list(NEIGHBOURHOODS))]
        self._symmetry = _choice(symmetry, ["none", *symmetries.split(), "permute"])
        self._inputs = 1 + self.around.size
        self._variables: dict[str, States] = {}
        self._templates: list[Template] = []
        self._count, self._limit = 0, MAX_TRANSITIONS * 32 // max(32, self.states)

    def add(self, line: RuleLine) -> None:
        if not re.match(r"var\s", line.text, re.IGNORECASE):
            self._add_transition(line)
        elif variable := _VARIABLE.fullmatch(line.text):
            self._variables[variable[1]] = self._states(line, f"{{{variable[2]}}}")
        else:
            raise line.fault(say("write a variable like this: {example}", example="var a={1,2}"))

    def _add_transition(self, line: RuleLine) -> None:
        entries = _ENTRY.findall(line.text)
        if len(entries) == 1 and self.states <= 10:
            entries = list(line.text)
        if len(entries) != self._inputs + 1:
            message = (
                "a transition has {needed} entries, not {count}: "
                "the cell, its {size} neighbours and its next state."
            )
            size = self.around.size
            raise line.fault(say(message, needed=size + 2, count=len(entries), size=size))
        bound = {e: self._variables[e] for e in sorted(entries) if e in self._variables}
        bound = {name: states for name, states in bound.items() if entries.count(name) > 1}
        slots: list[Slot] = [e if e in bound else self._states(line, e) for e in entries]
        cell, *ring, output = slots
        if isinstance(output, tuple) and len(output) > 1:
            message = "the next state {name} must be one state, or a variable that is an input too."
            raise line.fault(say(message, name=excerpt(entries[-1])))
        different = list(dict.fromkeys(ring))
        images = _images(self._symmetry, tuple(1 + different.index(slot) for slot in ring))
        self._count += len(images) // self._inputs * prod(map(len, bound.values()))
        if self._count > self._limit:
            message = (
                "with its symmetries and repeated variables, the table now has more than "
                "{limit:,} transitions. Is one variable used where several were meant?"
            )
            raise line.fault(say(message, limit=self._limit))
        self._templates.append(Template([cell, *different, output], images, bound))

    def _states(self, line: RuleLine, entry: str) -> States:
        members = re.findall(r"[^\s,]+", entry[1:-1]) if entry[0] + entry[-1] == "{}" else []
        states: dict[int, None] = {}
        for member in dict.fromkeys(members or [entry]):
            if member in self._variables:
                states |= dict.fromkeys(self._variables[member])
            elif member.isdecimal():
                states[line.whole_number(member, 0, self.states - 1)] = None
            else:
                message = "{text} is neither a state nor a variable that is defined above."
                raise line.fault(say(message, text=excerpt(member)))
        return tuple(states)

    def written_out(self) -> Job[Transitions]:
        """In Golly's order, which decides between images that match the same cells."""
        width = (self.states + 7) // 8

        @lru_cache(maxsize=1024)
        def as_bits(states: States) -> bytes:
            return sum(1 << state for state in states).to_bytes(width, "little")

        rows, outputs = bytearray(), bytearray()
        for slots, images, bound in self._templates:
            arranged, names = itemgetter(*images), list(reversed(bound))
            for choice in product(*map(bound.__getitem__, names)):
                chosen = [(choice[names.index(s)],) if isinstance(s, str) else s for s in slots]
                rows += b"".join(arranged(list(map(as_bits, chosen))))
                outputs += bytes(chosen[-1]) * (len(images) // self._inputs)
                yield len(outputs) / self._count
        allowed: list[list[int]] = [[] for _ in range(self._inputs)]
        for position, state in product(range(self._inputs), range(self.states)):
            column = rows[position * width + state // 8 :: self._inputs * width]
            allowed[position].append(plane_of(column, state % 8))
            yield None
        return Transitions(allowed, bytes(outputs))


def _choice(line: RuleLine, choices: list[str]) -> str:
    name, value = line.setting()
    for choice in choices:
        if choice.lower() == value.lower():
            return choice
    message = "{value} is not a choice for {name}. The choices are {choices}."
    raise line.fault(say(message, value=excerpt(value), name=name, choices=listed(choices)))


@lru_cache(maxsize=512)
def _images(symmetry: str, ring: tuple[int, ...]) -> bytes:
    """The different ways to arrange the ring, end to end, each behind a 0 for the cell itself."""
    if symmetry == "permute":
        if ring != (in_order := tuple(sorted(ring))):
            return _images(symmetry, in_order)
        images = list(permutations(ring))
    else:
        turns = int(re.sub(r"\D", "", symmetry) or 1)
        images = [ring[at:] + ring[:at] for at in range(0, len(ring), len(ring) // turns)]
        if "reflect" in symmetry:
            # A line has no neighbour to the north for the mirror to pass through.
            images += [i[::-1] if symmetry == "reflect" else i[:1] + i[:0:-1] for i in images]
    return b"".join(bytes((0, *image)) for image in dict.fromkeys(images))
