"""Pattern files, told apart by their content and never by their name."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from frogpond.decoding import decode
from frogpond.errors import BadInput
from frogpond.jobs import Job
from frogpond.life.formats import apgcode, lif, macrocell, mcell, plaintext, rle
from frogpond.life.formats.pattern_text import PatternText
from frogpond.life.formats.unpacking import unpacked
from frogpond.life.rules.notation import Finder, no_rules
from frogpond.life.rules.rule_file import is_rule_file
from frogpond.life.world import Pattern, World, brought_into
from frogpond.words import say

# Each has recognises(text) and read(source). The first to recognise a text reads it.
READERS = (macrocell, mcell, lif, apgcode, plaintext, rle)
# By file extension.
WRITERS: dict[str, Callable[[Pattern], Job[str]]] = {
    "rle": rle.write,
    "rle3": rle.write,
    "cells": plaintext.write,
    "mc": macrocell.write,
}


def extension_of(pattern: Pattern, extension: str) -> str:
    """Golly opens a solid only under the name .rle3."""
    return "rle3" if extension == "rle" and pattern.world.topology.depth else extension


def saved(pattern: Pattern, extension: str) -> Job[str]:
    """A file for someone to keep, which other programs should open too."""
    if extension == "mc" and (objection := macrocell.objection(pattern)):
        raise BadInput(objection)
    return WRITERS[extension](pattern)


def read_file(
    data: bytes,
    world: World | None = None,
    rules: Finder = no_rules,
    given: Mapping[str, str] | None = None,
) -> Job[Pattern]:
    """`world` takes the place of the file's own rule.

    A table that came with the file, in its zip or `given` by its name in lower case, comes first.
    Then comes the file's own copy, and then what `rules` finds.
    """
    text, zipped = yield from unpacked(data)

    def with_it(name: str) -> str | None:
        key = name.lower()
        return (given or {}).get(key) or (decode(zipped[key]) if key in zipped else None)

    source = PatternText(text, world, lambda name: with_it(name) or rules(name), with_it)
    return (yield from read(source))


def read(source: PatternText) -> Job[Pattern]:
    if is_rule_file(source.text.strip() or source.table):
        raise BadInput(say("That is a rule file. Open a pattern that uses it."))
    if not source.text.strip():
        raise BadInput(say("The file is empty."))
    for reader in READERS:
        if reader.recognises(source.text):
            return (yield from _settled((yield from reader.read(source))))
    message = (
        "That is not a Life pattern. Frog Pond reads RLE, plaintext, Life 1.05 and 1.06, "
        "macrocell, MCell and apgcodes."
    )
    raise BadInput(say(message))


def _settled(pattern: Pattern) -> Job[Pattern]:
    """A pattern that strays outside its grid is moved into it."""
    topology, bounds = pattern.world.topology, pattern.cells.bounds()
    if not bounds or topology.box.surrounds(bounds):
        return pattern
    room = topology.layer(0)
    if bounds.width > room.width or bounds.height > room.height:
        message = "The pattern is {width:,} cells by {height:,}, and does not fit its grid, {grid}."
        raise BadInput(say(message, width=bounds.width, height=bounds.height, grid=topology.name))
    return replace(pattern, cells=(yield from brought_into(pattern.cells, topology)))
