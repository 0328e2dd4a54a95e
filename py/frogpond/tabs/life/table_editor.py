"""Writing a rule table. Every keystroke is on the shelf, beside the last text that worked."""

import re

from frogpond.errors import BadInput
from frogpond.jobs import Job
from frogpond.life.rules.rule_file import RuleFault, read_rule
from frogpond.tabs.life.desk import LifeDesk
from frogpond.tabs.life.tables import KIND, Tables, field
from frogpond.ui.commands import command
from frogpond.ui.context import Context
from frogpond.ui.shelf.sketch import text_sketch
from frogpond.words import say

# Longer tables are made by programs, and a text box would choke on them.
LONGEST_EDITED = 200_000
FAULT_MARK = "life-table-fault"


def starter() -> str:
    """Seeds of frost: small enough to read at a glance, and alive from a single cell."""
    return "\n".join(
        [
            "@RULE Frost",
            "@TABLE",
            "n_states:3",
            "neighborhood:vonNeumann",
            "symmetries:rotate4",
            "",
            f"# {say('A variable stands for any of its states.')}",
            *(f"var {name}={{0,1,2}}" for name in "abcd"),
            "",
            f"# {say('Cell, north, east, south, west, next state.')}",
            "0,1,0,0,0,1",
            "1,a,b,c,d,2",
            "",
            "@NAMES",
            f"1 {say('growing')}",
            f"2 {say('frozen')}",
            "",
        ]
    )


class TableEditor:
    def __init__(self, desk: LifeDesk, context: Context, tables: Tables) -> None:
        self._desk, self._shelf, self._platform = desk, context.shelf, context.platform
        self._tables = tables
        self.text = ""
        self.fault: BadInput | None = None
        self._data: dict[str, str] = {}
        self._slot = self._shelf.slot(KIND)

    @property
    def faulty_line(self) -> int:
        return self.fault.line if isinstance(self.fault, RuleFault) else 1

    @property
    def working_text(self) -> str:
        """The table of which this is a draft, if there is one."""
        return self._data.get("text", "")

    def open(self, text: str, draft: str = "") -> None:
        """Work that was begun here goes on. A table from a file or a pattern is left as it is."""
        begun = [item.data for item in self._shelf.items(KIND) if field(item.data, "draft")]
        key, wanted = ("draft", draft) if draft else ("text", text)
        data = next((data for data in begun if field(data, key) == wanted), None)
        typed = field(data, "draft") or text or starter()
        if len(typed) > LONGEST_EDITED:
            message = "This table is too long to edit here: the limit is {limit:,} characters."
            raise BadInput(say(message, limit=LONGEST_EDITED))
        # With no name, it is not yet found by patterns.
        self._data = {"name": field(data, "name"), "text": text}
        self._slot, self.text, self.fault = self._shelf.slot(KIND, holding=data), typed, None

    @command
    def type(self, text: str = "") -> None:
        self.text, self.fault = text, None
        self._save()

    @command
    def use(self) -> None:
        self._desk.attempt(self._using(self.text), say("Reading the table"))

    @command
    def download(self) -> None:
        name = f"{self._name() or 'table'}.rule"
        self._platform.download(name, self.text.encode(errors="replace"), "text/plain")
        self._desk.tell(say("Saved as {name}.", name=name))

    def _using(self, text: str) -> Job[None]:
        try:
            rule = yield from read_rule(text)
        except BadInput as fault:
            self.fault = fault
            self._desk.tell("")
            self._platform.focus(FAULT_MARK)
            return
        self._data = {"name": rule.name, "text": rule.text}
        self._save()
        yield from self._tables.use(rule)

    def _name(self) -> str:
        heading = re.search(r"@RULE[ \t]+([\w+-]{1,60})", self.text)
        return heading[1] if heading else ""

    def _save(self) -> None:
        name = self._name() or say("Untitled rule")
        self._slot.save(self._data | {"draft": self.text}, name, text_sketch(self.text))
