"""The work that the Life benchmark times. It runs in the page's Python, and prints its results."""

import time

from frogpond.jobs import finish
from frogpond.life.engines import Resources, engine_for
from frogpond.life.formats import read_file
from frogpond.life.soup import Soup
from frogpond.life.world import parse_world
from frogpond.web.life.webassembly import instantiate


def measure(text, generations, megabytes=512):
    """Seconds and population, from a new engine. With no text, of the 1024×1024 soup."""
    soup = Soup(50, 1).sown(parse_world("B3/S23:T1024,1024"))
    start = finish(read_file(text.encode()) if text else soup)
    began = time.perf_counter()
    engine = engine_for(start.world, Resources(megabytes << 20, instantiate))
    end = finish(engine.advance(start, generations))
    return time.perf_counter() - began, end.population
