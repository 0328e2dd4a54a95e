"""Rule tables: those on the shelf, one that a pattern is waiting for, and one being written."""

import re
from collections.abc import Callable
from typing import Any

from frogpond.errors import BadInput, excerpt
from frogpond.jobs import Job
from frogpond.life.rules.notation import UnknownRule
from frogpond.life.rules.rule import Rule
from frogpond.life.rules.rule_file import RuleFault, name_from_file, read_rule
from frogpond.tabs.life.document import Document
from frogpond.tabs.life.status import LifeStatusBar
from frogpond.ui.commands import command
from frogpond.ui.context import Context
from frogpond.ui.shelf.sketch import text_sketch
from frogpond.ui.status import Offer
from frogpond.words import say

KIND = "rule"
ASKING = "life-missing-rule"

# Longer tables are made by programs, and a text box would choke on them.
LONGEST_EDITED = 200_000
FAULT_MARK = "life-table-fault"


class Tables:
    def __init__(
        self,
        status: LifeStatusBar,
        document: Document,
        context: Context,
        adopt: Callable[[Rule], Job[None]],
    ) -> None:
        self._status, self._shelf, self._adopt = status, context.shelf, adopt
        self._document = document
        self._open_dialog = context.platform.open_dialog
        # The name of the table that a pattern needs, and how to open that pattern again.
        self.wanted = ""
        self._retry: Callable[[], Job[None]] | None = None

    def shelved(self) -> dict[str, str]:
        """The newest text of each name."""
        found: dict[str, str] = {}
        for item in self._shelf.items(KIND):
            if name := field(item.data, "name"):
                found.setdefault(name, field(item.data, "text"))
        return found

    def find(self, name: str) -> str | None:
        """For a file or a link, which was not written with the pattern on screen in mind."""
        return self._on_shelf(name) or self._in_use(name)

    def find_in_use(self, name: str) -> str | None:
        """For what is typed or pasted into that pattern, whose table may be someone else's."""
        return self._in_use(name) or self._on_shelf(name)

    def _in_use(self, name: str) -> str | None:
        rule = self._document.world.rule
        return rule.text if rule.text and rule.name.lower() == name.lower() else None

    def _on_shelf(self, name: str) -> str | None:
        shelved = self.shelved()
        alike = (text for other, text in shelved.items() if other.lower() == name.lower())
        return shelved.get(name) or next(alike, None)

    def keep(self, text: str, file_name: str) -> Job[Rule]:
        rule = yield from read_rule(text, name_from_file(file_name) or self.wanted)
        if self._on_shelf(rule.name) != rule.text:
            data = {"name": rule.name, "text": rule.text}
            self._shelf.slot(KIND).save(data, rule.name, text_sketch(rule.text))
        return rule

    def asking(self, opening: Callable[[], Job[None]]) -> Job[None]:
        """Open a pattern or, if its table is missing, ask for that."""
        try:
            yield from opening()
        except UnknownRule as missing:
            self.wanted, self._retry = missing.name, opening
            self._status.tell(self.request, Offer(say("Add the rule file"), "dialog", ASKING))
            self._open_dialog(ASKING)
        else:
            self.forget_request()

    @property
    def request(self) -> str:
        message = "This pattern needs the rule {name}, which is not on your shelf."
        return say(message, name=excerpt(self.wanted, 40))

    def forget_request(self) -> None:
        self.wanted, self._retry = "", None

    def use(self, rule: Rule) -> Job[None]:
        yield from self._adopt(rule)
        message = "The rule {name} is in use, and on your shelf."
        self._status.tell(say(message, name=excerpt(rule.name, 40)))

    def arrived(self, rule: Rule) -> Job[None]:
        """A rule file came without a pattern."""
        if not self._retry:
            yield from self.use(rule)
        elif self.find(self.wanted):
            yield from self.asking(self._retry)
        else:
            message = "That file holds the rule {name}, and the pattern needs {wanted}."
            raise BadInput(
                say(message, name=excerpt(rule.name, 40), wanted=excerpt(self.wanted, 40))
            )


def field(data: Any, name: str) -> str:
    """Items may come from an imported file, and so hold anything."""
    value = data.get(name) if isinstance(data, dict) else None
    return value if isinstance(value, str) else ""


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
    def __init__(self, status: LifeStatusBar, context: Context, tables: Tables) -> None:
        self._status, self._shelf, self._platform = status, context.shelf, context.platform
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
        self._status.attempt(self._using(self.text), say("Reading the table"))

    @command
    def download(self) -> None:
        name = f"{self._name() or 'table'}.rule"
        self._platform.download(name, self.text.encode(errors="replace"), "text/plain")
        self._status.tell(say("Saved as {name}.", name=name))

    def _using(self, text: str) -> Job[None]:
        try:
            rule = yield from read_rule(text)
        except BadInput as fault:
            self.fault = fault
            self._status.tell("")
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
