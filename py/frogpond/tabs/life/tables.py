"""Rule tables: those on the shelf, one that a pattern is waiting for, and one being written."""

from collections.abc import Callable
from typing import Any

from frogpond.errors import BadInput, excerpt
from frogpond.jobs import Job
from frogpond.life.rules.notation import UnknownRule
from frogpond.life.rules.rule import Rule
from frogpond.life.rules.rule_file import name_from_file, read_rule
from frogpond.tabs.life.desk import LifeDesk
from frogpond.tabs.life.document import Document
from frogpond.ui.context import Context
from frogpond.ui.desk import Offer
from frogpond.ui.shelf.sketch import text_sketch
from frogpond.words import say

KIND = "rule"
ASKING = "life-missing-rule"


class Tables:
    def __init__(
        self,
        desk: LifeDesk,
        document: Document,
        context: Context,
        adopt: Callable[[Rule], Job[None]],
    ) -> None:
        self._desk, self._shelf, self._adopt = desk, context.shelf, adopt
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
            self._desk.tell(self.request, Offer(say("Add the rule file"), "dialog", ASKING))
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
        self._desk.tell(say(message, name=excerpt(rule.name, 40)))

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
