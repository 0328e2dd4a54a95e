"""Golly's .rule files: a name, a table or a tree, and colours and names for the states.

Its older .table and .tree files are one such section alone, and take their name from the file.
"""

import re
from collections.abc import Iterator

from frogpond.errors import BadInput
from frogpond.jobs import Job
from frogpond.life.rules.sections import RuleFault, RuleLine, Section
from frogpond.life.rules.table_reader import read_table
from frogpond.life.rules.tabled import Legend, Tabled
from frogpond.life.rules.tree_reader import read_tree
from frogpond.words import say

__all__ = [
    "EXTENSIONS",
    "NAME",
    "RuleFault",
    "is_rule_file",
    "name_from_file",
    "name_in",
    "preference",
    "read_rule",
]

MAX_CHARACTERS = 8_000_000
MAX_SECTIONS = 1000
MAX_STATE_NAME = 60
NAME = r"\w[\w.+-]{0,199}"
# In the order in which Golly looks for them.
EXTENSIONS = (".rule", ".table", ".tree")
READERS = {"TABLE": read_table, "TREE": read_tree}
_HEADING = re.compile(r"^[ \t]*+@([A-Z]+)", re.MULTILINE)
_FIRST_LINE = re.compile(rf"\s*+@RULE[ \t]++({NAME})(?!\S)")
_OLDER = re.compile(
    r"(?:\s|#.*+)*+(?:(?P<TABLE>n_states|neighbou?rhood|symmetries)|(?P<TREE>num_\w+))[ \t]*+[:=]",
    re.IGNORECASE,
)


def is_rule_file(text: str) -> bool:
    return bool(re.match(r"\s*+@RULE\b", text) or _OLDER.match(text))


def preference(file_name: str) -> int:
    """Of several files for one rule, the one with the least is used."""
    return next((n for n, end in enumerate(EXTENSIONS) if file_name.lower().endswith(end)), 0)


def name_from_file(file_name: str) -> str:
    """Without its extension, or the " (1)" of a second download."""
    name = re.match(NAME, re.sub(r"(?i)(\.(rule|table|tree|txt))+$", "", file_name))
    return name[0] if name else ""


def name_in(text: str) -> str:
    if not (first := _FIRST_LINE.match(text)):
        message = "a rule file begins with @RULE and a name of letters, digits, “-” and “_”."
        raise RuleFault(1, say(message))
    return first[1]


def read_rule(text: str, older_name: str = "") -> Job[Tabled]:
    """`older_name` names a table or a tree that has no heading."""
    if len(text) > MAX_CHARACTERS:
        message = "The rule file is too large: the limit is {limit:,} characters."
        raise BadInput(say(message, limit=MAX_CHARACTERS))
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    older = _OLDER.match(text) if older_name else None
    heading = f"@RULE {older_name}\n@{older.lastgroup}\n" if older else ""
    # Faults are numbered by the file's own lines.
    name, sections = name_in(heading or text), _sections(heading + text, 1 - heading.count("\n"))
    if not (kind := next((kind for kind in sections if kind in READERS), None)):
        raise RuleFault(1, say("the rule has neither a @TABLE nor a @TREE."))
    definition = yield from READERS[kind](sections[kind])
    legend = yield from _legend(sections, definition.states)
    # Icons are not drawn, and would be most of every link.
    kept = "".join(section.text for kind, section in sections.items() if kind != "ICONS")
    lines = kept.strip().split("\n")
    return Tabled(name, "\n".join([*map(str.rstrip, lines), ""]), definition, legend)


def _sections(text: str, first_line: int) -> dict[str, Section]:
    """In order. Of two with the same heading, the first counts."""
    sections: dict[str, Section] = {}
    heading = _HEADING.search(text)
    line = first_line + text.count("\n", 0, heading.start() if heading else 0)
    for _ in range(MAX_SECTIONS):
        if not heading:
            return sections
        following = _HEADING.search(text, heading.end())
        body = text[heading.start() : following.start() if following else None]
        sections.setdefault(heading[1], Section(line, body))
        heading, line = following, line + body.count("\n")
    raise RuleFault(line, say("there are more than {limit:,} sections.", limit=MAX_SECTIONS))


def _legend(sections: dict[str, Section], states: int) -> Job[Legend]:
    """As in Golly, a line that means nothing here is passed over."""
    colours: dict[int, str] = {}
    names: dict[int, str] = {}
    for line in sections.get("COLORS", Section(0, "")).lines():
        colours.update(_colours(line, states))
        yield None
    for line in sections.get("NAMES", Section(0, "")).lines():
        if (named := re.match(r"([0-9]{1,3})\s+(.+)", line.text)) and int(named[1]) < states:
            names[int(named[1])] = named[2][:MAX_STATE_NAME]
        yield None
    return Legend(colours, names)


def _colours(line: RuleLine, states: int) -> Iterator[tuple[int, str]]:
    """From a state and its colour, or from the two ends of a gradient over the live states."""
    leading = re.split(r"[^0-9\s,]", line.text[:100], maxsplit=1)[0]
    numbers = [min(255, int(n)) for n in re.findall("[0-9]+", leading)]
    if len(numbers) >= 6:
        ends = list(zip(numbers[:3], numbers[3:6], strict=True))
        for state in range(1, states):
            part = (state - 1) / max(1, states - 2)
            yield state, "#" + bytes(round(a + (b - a) * part) for a, b in ends).hex()
    elif len(numbers) >= 4 and numbers[0] < states:
        yield numbers[0], "#" + bytes(numbers[1:4]).hex()
