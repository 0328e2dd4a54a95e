import json
import sys
import zlib
from pathlib import Path

from frogpond.jobs import finish
from frogpond.life.cells import each_cell
from frogpond.life.cells.editing import painted
from frogpond.life.engines import ENGINES, Resources, engine_for
from frogpond.life.formats import read_file
from frogpond.life.world import Pattern, parse_world

DATA = Path(__file__).resolve().parents[1] / "data"
FACTS = json.loads((DATA / "life-facts.json").read_text("utf-8"))

# WebAssembly runs only in the second run of these tests, inside Pyodide.
if sys.platform == "emscripten":
    from frogpond.web.life.webassembly import instantiate

    RESOURCES = Resources(instantiate=instantiate)
else:
    RESOURCES = Resources()


def parsed(text, rule=None):
    return finish(read_file(text.encode(), rule and parse_world(rule)))


def pattern_of(cells, rule="B3/S23"):
    return Pattern(parse_world(rule), finish(painted((x, y, 1, state) for x, y, state in cells)))


def advanced(pattern, generations, engine="", resources=RESOURCES):
    return finish(engine_for(pattern.world, resources, engine).advance(pattern, generations))


def engines_for(world):
    return [name for name, kind in ENGINES.items() if kind.serves(world, RESOURCES)]


def cell_set(pattern, cornered=False):
    cells = set(each_cell(pattern.cells.runs()))
    left = min(x for x, _, _ in cells) if cornered and cells else 0
    top = min(y for _, y, _ in cells) if cornered and cells else 0
    return {(x - left, y - top, state) for x, y, state in cells}


def fingerprint(pattern):
    """Golly gives no position for its results under B0 rules, so those go by shape alone."""
    rule = pattern.world.rule
    cells = sorted(cell_set(pattern, cornered=rule.phases[0] is not rule))
    return f"{len(cells)} cells, {zlib.crc32(str(cells).encode()):08x}"
