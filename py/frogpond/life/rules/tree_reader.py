"""A @TREE section: three settings, and then one node a line, each after its branches."""

from frogpond.jobs import Job
from frogpond.life.rules.neighbourhoods import MOORE, VON_NEUMANN
from frogpond.life.rules.rule import MAX_STATES
from frogpond.life.rules.sections import RuleFault, RuleLine, Section
from frogpond.life.rules.tabled import Decisions, Definition
from frogpond.words import listed, say

SETTINGS = ("num_states", "num_neighbors", "num_nodes")
CORNERS, SIDES = ((-1, -1), (1, -1), (-1, 1), (1, 1)), ((0, -1), (-1, 0), (1, 0), (0, 1))
# By the number of neighbours: the neighbourhood, and the order in which the tree asks about it.
NEIGHBOURHOODS = {"4": (VON_NEUMANN, SIDES), "8": (MOORE, CORNERS + SIDES)}


def read_tree(section: Section) -> Job[Definition]:
    settings: dict[str, RuleLine] = {}
    lines = []
    for line in section.lines():
        if (name := line.setting()[0]) in SETTINGS:
            settings[name] = line
        elif line.text:
            lines.append(line)
        yield None
    if missing := [name for name in SETTINGS if name not in settings]:
        message = "the tree must first give its {settings}."
        raise RuleFault(section.start, say(message, settings=listed(missing)))
    states_line, around_line, count_line = (settings[name] for name in SETTINGS)
    states = states_line.whole_number(states_line.setting()[1], 2, MAX_STATES)
    if around_line.setting()[1] not in NEIGHBOURHOODS:
        raise around_line.fault(say("a tree has 4 or 8 neighbours."))
    around, asked = NEIGHBOURHOODS[around_line.setting()[1]]
    tree = Decisions([], [*(1 + around.offsets.index(offset) for offset in asked), 0])
    for line in lines:
        tree.nodes.append(_node(line, tree, states))
        yield len(tree.nodes) / len(lines)
    count = count_line.whole_number(count_line.setting()[1], 1, 10**8)
    if len(lines) != count or tree.nodes[-1][0] != len(tree.order):
        message = "the tree should have {count:,} nodes and end with its root. It has {found:,}."
        raise count_line.fault(say(message, count=count, found=len(lines)))
    return Definition(around, states, tree)


def _node(line: RuleLine, tree: Decisions, states: int) -> tuple[int, list[int]]:
    first, *rest = line.text.split()
    height = line.whole_number(first, 1, len(tree.order))
    if len(rest) != states:
        message = "a node has a branch for each of the {states} states, and this has {count}."
        raise line.fault(say(message, states=states, count=len(rest)))
    branches = [line.whole_number(n, 0, states - 1 if height == 1 else 10**8) for n in rest]
    if height > 1 and any(n >= len(tree.nodes) or tree.nodes[n][0] != height - 1 for n in branches):
        raise line.fault(say("it refers to a node that is missing or the wrong size."))
    return height, branches
