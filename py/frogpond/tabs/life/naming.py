"""What patterns are called. The library's own words are said in the visitor's language."""

from frogpond.errors import BadInput, excerpt
from frogpond.life.library import BY_KEY, ENTRIES, LibraryEntry
from frogpond.life.world import Pattern
from frogpond.words import counted, say, translated

LONGEST_IN_FULL = 10**12
LIBRARY_WORDS = {words for entry in ENTRIES for words in (entry.name, entry.about)}


def library_entry(key: str) -> LibraryEntry:
    if key.lower() not in BY_KEY:
        raise BadInput(say("The library has no pattern called {name}.", name=excerpt(key)))
    return BY_KEY[key.lower()]


def said(text: str) -> str:
    return translated(text) if text in LIBRARY_WORDS else text


def title(pattern: Pattern) -> str:
    return said(pattern.name) or say("Untitled pattern")


def introduction(entry: LibraryEntry) -> str:
    return say("{name}. {about}", name=say(entry.name), about=say(entry.about))


def summary(pattern: Pattern) -> str:
    one, many = "Opened {name}: {n} cell, {rule}.", "Opened {name}: {n:,} cells, {rule}."
    name = excerpt(said(pattern.name), 60) if pattern.name else say("a pattern")
    return counted(pattern.population, one, many, name=name, rule=short(pattern.world.name))


def figure(n: int) -> str:
    if n < LONGEST_IN_FULL:
        return say("{n:,}", n=n)
    power = len(str(n)) - 1
    return (
        f"10^{power}" if n == 10**power else say("{n:.2f}×10^{power}", n=n / 10**power, power=power)
    )


def short(rule: str) -> str:
    """A MAP rule runs to 89 characters."""
    return rule if len(rule) <= 40 else f"{rule[:24]}…"
