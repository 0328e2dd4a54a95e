"""Pattern files, told apart by their content and never by their name."""

from collections.abc import Callable
from dataclasses import replace

from frogpond.errors import BadInput
from frogpond.jobs import Job
from frogpond.life.formats import apgcode, lif, macrocell, mcell, plaintext, rle
from frogpond.life.formats.source import Source
from frogpond.life.formats.unpacking import text_of
from frogpond.life.world import Pattern, World, brought_into
from frogpond.words import say

# Each has recognises(text) and read(source). The first to recognise a text reads it.
READERS = (macrocell, mcell, lif, apgcode, plaintext, rle)
# By file extension.
WRITERS: dict[str, Callable[[Pattern], Job[str]]] = {
    "rle": rle.write,
    "cells": plaintext.write,
    "mc": macrocell.write,
}


def read_file(data: bytes, world: World | None = None) -> Job[Pattern]:
    """`world`, if given, takes the place of the file's own rule."""
    return (yield from read(Source((yield from text_of(data)), world)))


def read(source: Source) -> Job[Pattern]:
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
