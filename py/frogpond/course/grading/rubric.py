"""The teacher's own assignment: who jumps, and what each check is worth."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from frogpond.course.grading.results import Check, rounded
from frogpond.errors import BadInput, excerpt
from frogpond.frog.boards.pieces import FROG, Piece, piece_named
from frogpond.words import listed, say

MAX_POINTS = 1000
SETTING = re.compile(r"([\w.-]+)\s*[=:]\s*([0-9]{1,9}(?:\.[0-9]{1,2})?)")


class Rubric(NamedTuple):
    piece: Piece = FROG
    # Where they differ from the usual: the name of a check or of an interface, and its points.
    points: tuple[tuple[str, float], ...] = ()

    @classmethod
    def typed(cls, piece: str, points: Iterable[str], checks: Sequence[Check]) -> "Rubric":
        """Each of `points` is NAME=N, or several with commas between."""
        parts = (part.strip() for text in points for part in text.split(","))
        settings = dict(_setting(part, checks) for part in parts if part)
        rubric = cls(piece_named(piece.strip() or "frog"), tuple(sorted(settings.items())))
        rubric.weighed(checks)
        return rubric

    @classmethod
    def from_link(cls, fields: Mapping[str, str], checks: Sequence[Check]) -> "Rubric":
        return cls.typed(fields.get("piece", ""), [fields.get("points", "")], checks)

    def for_link(self) -> dict[str, str]:
        """Only what differs from the course's own assignment."""
        points = ",".join(f"{name}:{rounded(n)}" for name, n in self.points)
        fields = {"piece": self.piece.name_unless_default, "points": points}
        return {name: text for name, text in fields.items() if text}

    def weighed(self, checks: Sequence[Check], without: Iterable[str] = ()) -> list[Check]:
        """An interface's points are shared in the usual proportions, and then a check's own count.

        The points of a check that the piece must do `without` go to the rest of its interface.
        """
        given, dropped = dict(self.points), set(without)
        kept = [check for check in checks if check.name not in dropped]

        def share(check: Check) -> float:
            whole = given.get(check.interface, _total(checks, check.interface))
            return check.points and check.points * whole / _total(kept, check.interface)

        weighed = [check._replace(points=given.get(check.name, share(check))) for check in kept]
        if not any(rounded(check.points) for check in weighed if not check.is_rule):
            raise BadInput(say("At least one check must be worth some points."))
        return weighed


# The assignment as the course sets it.
COURSE = Rubric()


def _total(checks: Iterable[Check], interface: str) -> float:
    return sum(check.points for check in checks if check.interface == interface)


def _setting(text: str, checks: Sequence[Check]) -> tuple[str, float]:
    setting = SETTING.fullmatch(text)
    if not setting or float(setting[2]) > MAX_POINTS:
        message = "Points are set like JumpsStack=10 or Field.size=0.5, up to {most:,}: not {text}."
        raise BadInput(say(message, most=MAX_POINTS, text=excerpt(text, 60)))
    interfaces = list(dict.fromkeys(check.interface for check in checks))
    names = {name.lower(): name for name in (*interfaces, *(check.name for check in checks))}
    typed = setting[1].lower()
    if typed not in names:
        near = [one.name for one in checks if one.interface.lower() == typed.partition(".")[0]]
        message = "No check or interface is called {name}. There are {names}."
        choices = listed(near or interfaces, 12)
        raise BadInput(say(message, name=excerpt(setting[1], 60), names=choices))
    return names[typed], float(setting[2])
