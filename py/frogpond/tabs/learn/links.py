"""Which problem, board and strategy a link names, and the links that Learn offers to copy."""

from frogpond.errors import BadInput, excerpt
from frogpond.problems.registry import PROBLEMS
from frogpond.problems.subject import Subject
from frogpond.ui.links import Fields, Link
from frogpond.ui.trace.frog import FrogSubject
from frogpond.words import say

DEFAULT = "frog"

LESSON, EXERCISE = ("lesson", "page"), ("quiz", "from")


def kinds() -> dict[str, type[Subject]]:
    return {DEFAULT: FrogSubject, **PROBLEMS}


def name_of(subject: Subject) -> str:
    return next(name for name, kind in kinds().items() if type(subject) is kind)


def read_subject(fields: Fields) -> Subject:
    name = fields.get("problem", DEFAULT).lower()
    if name not in kinds():
        message = "There is no problem called {name}. The problems are {names}."
        raise BadInput(say(message, name=excerpt(name), names=", ".join(kinds())))
    return kinds()[name].read(fields).using(fields.get("strategy", "plain").lower())


def board_fields(subject: Subject) -> dict[str, str]:
    name = name_of(subject)
    return ({} if name == DEFAULT else {"problem": name}) | subject.fields()


def search_fields(subject: Subject) -> dict[str, str]:
    return board_fields(subject) | {"strategy": subject.strategy}


def ways_to_share(fields: Fields, subject: Subject) -> list[tuple[str, Link]]:
    """The likeliest first."""
    here = {name: value for name, value in fields.items() if name not in LESSON + EXERCISE}
    step = say("Copy link to this step"), here
    quiz = say("Copy link as an exercise"), {"quiz": "1", **here}
    links = [quiz, step] if "quiz" in fields else [step, quiz]
    if "lesson" in fields:
        links.insert(0, (say("Copy link to this lesson"), {name: fields[name] for name in LESSON}))
    links.append((say("Copy link to the beginning"), search_fields(subject)))
    links.append((say("Copy link for an iframe"), {"embed": "1", **fields}))
    return [(label, Link("learn", named)) for label, named in links]
