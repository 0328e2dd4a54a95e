"""Life against Golly: soups in every kind of rule and on every topology, and our saved files.

Needs bgolly and Golly's files (Debian: apt install golly). With --record, this module writes the
soups' results to tests/data, where the ordinary tests find them.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from frogpond.jobs import finish
from frogpond.life.formats import WRITERS, read_file
from frogpond.life.rules.larger import Larger
from frogpond.life.rules.life_like import letters_of
from frogpond.life.rules.rule import Rule
from frogpond.life.soup import Soup
from frogpond.life.world import Pattern, parse_world
from tests.life.helpers import DATA, FACTS, advanced, cell_set, fingerprint, placeless, speckled
from tests.life.tables import KINDS
from tools.bench.figures import report

GOLLY = Path(os.environ.get("GOLLY_DIR", "/usr/share/golly"))
# Past this, patterns are compared by their population and bounds, and not cell for cell.
LISTED_CELLS = 300_000
GRIDS = (
    *("", ":P13,10", ":T13,10", ":T12+5,9", ":T12,9-2", ":T0,9", ":T11,0", ":P0,9", ":P11,0"),
    *(":K12*,9", ":K11,10*", ":K12*+1,9", ":K11,10*+1", ":C12,9", ":S11"),
)
RULES = (
    *("B3/S23", "B2/S34H", "B13/S012V", "B2-a/S12", "B013568/S01", "B0123478/S34678"),
    *("B0124-k/S1c25", "B02/S1H", "/2/3", "345/2/4", "12-a/2ae3/5", "23/24/3H", "WireWorld"),
)
ARRANGEMENTS = [
    f"B3{n}{c}/S23" if n != 3 else f"B2e3{c}/S23"
    for n in range(1, 8)
    for c in sorted(letters_of(n))
]
SOUPS = [rule + grid for rule in RULES for grid in GRIDS] + [f"{r}:T24,24" for r in ARRANGEMENTS]
LOPSIDED = "Frog+Pond/1x7Qm3ZkT9aLw0cVbN5yHsE2uJ8dRiXo4gWfK6tYpMnCeAq+h/lzBvGjOS0DU7I3s9m1k5TwLxZQ"
# Of Golly 3.3's algorithms, only Generations reads a hexagonal MAP rule in the documented order.
MAPS = (f"MAP{LOPSIDED}", f"MAP{LOPSIDED}/4", f"MAP{LOPSIDED[:21]}A/3", "MAPFrog0A", "MAPzrog0A")
LARGER = (
    *("R2,C0,M1,S6..10,B6..8,NM", "R3,C4,M0,S4..9,B5..7,NN", "R4,C3,M1,S12..30,B10..18,NC"),
    *("R1,C0,M0,S2..3,B3..3,NM", "R6,C0,M1,S20..50,B22..30,NM"),
)
TABLES = ("LifeHistory", "Langtons-Ant", "Backtracker", "Random-Moore-none-2", "Random-tree-4-2")
# These begin with cells in every state.
SPECKLED = [
    *(rule + grid for rule in (*MAPS, "W30", "W110", *TABLES) for grid in GRIDS),
    *(rule + grid for rule in LARGER for grid in ("", ":P13,12", ":T13,12", ":T20,5")),
    *(f"R2,C0,M0,S3..9,B0..4,NM:{kind}13,12" for kind in "PT"),
    *(f"Random-{kind}-1{grid}" for kind in KINDS for grid in ("", ":T13,10")),
]
SOUP_GENERATIONS = 13


def bgolly(*arguments: object, rules: Path = GOLLY / "Rules") -> str:
    if not shutil.which("bgolly"):
        sys.exit("This needs bgolly on the PATH. On Debian: apt install golly")
    command = ["bgolly", "-q", "-q", "-s", f"{rules}/", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def algorithm_for(rule: Rule) -> str:
    if isinstance(rule, Larger):
        return "Larger than Life"
    if rule.phases[0] is not rule:
        return "QuickLife"
    if not rule.fades:
        return "RuleLoader"
    return "HashLife" if rule.states == 2 else "Generations"


def in_golly(file: Path, ours: Pattern, generations: int) -> Pattern:
    """What Golly makes of a file that we read as `ours`. Only macrocell keeps the position."""
    world, rules = ours.world, GOLLY / "Rules"
    leaps = world.topology.endless and not placeless(world)
    steps = ["-m", ours.generation + generations, "-i", (leaps and generations) or 1]
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / ("out.rle" if placeless(world) else "out.mc")
        if world.rule.text and not (rules / f"{world.rule.name}.rule").exists():
            rules = Path(folder)
            (rules / f"{world.rule.name}.rule").write_text(world.rule.text)
        bgolly("-a", algorithm_for(world.rule), *steps, "-o", out, file, rules=rules)
        saved = out.read_bytes()
    if all(line.startswith((b"#", b"[")) for line in saved.splitlines()):
        return Pattern(world)
    return finish(read_file(saved, rules=lambda _: world.rule.text or None))


def agree(ours: Pattern, theirs: Pattern) -> bool:
    if ours.cells.population <= LISTED_CELLS:
        return fingerprint(ours) == fingerprint(theirs)
    outlines = [(p.cells.population, p.cells.odd, p.cells.bounds()) for p in (ours, theirs)]
    if placeless(ours.world):
        return len({(count, odd, box and box[2:]) for count, odd, box in outlines}) == 1
    return outlines[0] == outlines[1]


def soup(name: str) -> Pattern:
    return finish(Soup(40, 1, 12).sown(parse_world(name)))


def golly_soups(
    names: list[str], start_of: Callable[[str], Pattern]
) -> Iterator[tuple[str, Pattern, Pattern]]:
    with tempfile.TemporaryDirectory() as folder:
        for name in names:
            start, file = start_of(name), Path(folder) / "soup.rle"
            file.write_text(finish(WRITERS["rle"](start)))
            yield name, start, in_golly(file, start, SOUP_GENERATIONS)


def check_soups() -> None:
    runs = [*golly_soups(SOUPS, soup), *golly_soups(SPECKLED, speckled)]
    wrong = [name for name, start, end in runs if not agree(advanced(start, SOUP_GENERATIONS), end)]
    report(f"Soups that differ, of {len(runs)} {' '.join(wrong)}", len(wrong), at_most=0)


def check_saved_files() -> None:
    rules = ("B36/S23", "345/2/4:T31,20", "LifeHistory", "Backtracker", "Random-tree-8-1")
    cases = [("B3/S23", "cells"), *((rule, kind) for rule in rules for kind in ("rle", "mc"))]
    wrong = 0
    with tempfile.TemporaryDirectory() as folder:
        for name, extension in cases:
            ours = advanced(speckled(name, 40), 30)
            file = Path(folder) / f"saved.{extension}"
            file.write_text(finish(WRITERS[extension](ours)))
            theirs = in_golly(file, replace(ours, generation=0), 0)
            if extension == "cells":
                wrong += cell_set(ours, cornered=True) != cell_set(theirs, cornered=True)
            else:
                wrong += not (agree(ours, theirs) and theirs.generation == ours.generation)
    report(f"Saved files that Golly reads differently, of {len(cases)}", wrong, at_most=0)


def check_far_futures() -> None:
    facts = [fact for fact in FACTS["growth"] if "rle" not in fact]
    wrong = 0
    for fact in facts:
        start = finish(read_file((GOLLY / "Patterns" / fact["name"]).read_bytes()))
        wrong += advanced(start, fact["generation"]).population != fact["population"]
    report(f"Wrong populations at generation 2^20, of {len(facts)}", wrong, at_most=0)


def run() -> None:
    check_saved_files()
    check_soups()
    check_far_futures()


if __name__ == "__main__" and sys.argv[1:] == ["--record"]:
    record = {
        "source": "bgolly 3.3",
        "generations": SOUP_GENERATIONS,
        "soups": {name: fingerprint(end) for name, _, end in golly_soups(SOUPS, soup)},
        "speckled": {name: fingerprint(end) for name, _, end in golly_soups(SPECKLED, speckled)},
    }
    (DATA / "life-golly-soups.json").write_text(json.dumps(record, indent=0) + "\n")
