"""`frogpond life`."""

import json
import random
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from frogpond.cli.files import read_bytes
from frogpond.errors import BadInput
from frogpond.jobs import finish
from frogpond.life.cells import Box, each_cell
from frogpond.life.engines import ENGINES, Engine, Resources, engine_for
from frogpond.life.formats import WRITERS, read_file
from frogpond.life.formats.run_lengths import LETTERS
from frogpond.life.formats.unpacking import MAX_BYTES
from frogpond.life.identify import describe, identify
from frogpond.life.soup import Soup
from frogpond.life.topology import PLANE, Topology
from frogpond.life.world import Pattern, World, parse_generation, parse_world, require_listable

USUAL_GRID = Topology(PLANE, 20, 20)
LARGEST_PICTURE = 200


def register(add_command: Callable[..., ArgumentParser]) -> None:
    parser = add_command("life", help="run Conway's Life, or one of its relatives")
    add = parser.add_argument
    add("file", metavar="FILE", nargs="?", help="a pattern, or - (default: a random 20×20 grid)")
    add("--rule", help="in place of the file's, like B36/S23 or B3/S23:T40,30")
    add("--generations", metavar="N", help="advance this far and print, instead of one per Enter")
    add("--density", metavar="PERCENT", default="35", help="of a random grid (default: 35)")
    add("--seed", metavar="N", help="of a random grid")
    add("--engine", choices=[name for name in ENGINES if name != "kernel"], default="")
    add("--identify", action="store_true", help="say whether the result repeats, moves or dies")
    add("--out", metavar="FILE", help="save the result as .rle, .cells or .mc")
    add("--json", action="store_true", help="print the rule, generation and population as JSON")
    add("--cells", action="store_true", help="list the cells too")
    parser.set_defaults(run=life)


def life(arguments: Namespace) -> int:
    extension = Path(arguments.out or "").suffix[1:].lower()
    if arguments.out and extension not in WRITERS:
        raise BadInput("--out takes a file name that ends in .rle, .cells or .mc.")
    generations = parse_generation(arguments.generations or "0")
    pattern = _start(arguments)
    engine = engine_for(pattern.world, Resources(), arguments.engine)
    asked = ("generations", "json", "cells", "out", "identify")
    if not any(getattr(arguments, option) for option in asked):
        # A pattern that came by standard input leaves no Enter to wait for.
        _step_on_enter(pattern, engine, waits=arguments.file != "-")
        return 0
    pattern = finish(engine.advance(pattern, generations))
    if arguments.out:
        Path(arguments.out).write_text(finish(WRITERS[extension](pattern)), "utf-8")
    _report(pattern, engine, arguments)
    return 0


def _start(arguments: Namespace) -> Pattern:
    rule = arguments.rule
    if arguments.file is None:
        if rule and ":" not in rule and rule.upper().endswith("F"):
            rule += f":{USUAL_GRID.name}"
        world = parse_world(rule or "B3/S23")
        world = World(world.rule, USUAL_GRID) if world.topology.endless else world
        seed = arguments.seed or str(random.randrange(10**9))
        return finish(Soup.parse(arguments.density, seed).sown(world))
    data = read_bytes(arguments.file, MAX_BYTES)
    return finish(read_file(data, None if rule is None else parse_world(rule)))


def _step_on_enter(pattern: Pattern, engine: Engine, waits: bool) -> None:
    while True:
        print(_picture(pattern), _caption(pattern), sep="\n")
        if not waits:
            return
        print("Enter: next generation. q: quit.", flush=True)
        answer = sys.stdin.readline()
        if not answer or answer.strip().lower().startswith("q"):
            return
        pattern = finish(engine.advance(pattern, 1))


def _report(pattern: Pattern, engine: Engine, arguments: Namespace) -> None:
    cells = _listed(pattern) if arguments.cells else []
    identity = describe(finish(identify(pattern, engine))) if arguments.identify else ""
    if arguments.json:
        result = {
            "rule": pattern.world.name,
            "generation": pattern.generation,
            "population": pattern.population,
            **({"cells": cells} if arguments.cells else {}),
            **({"identity": identity} if identity else {}),
        }
        print(json.dumps(result))
        return
    body = [" ".join(map(str, cell)) for cell in cells] if arguments.cells else [_picture(pattern)]
    print(*body, _caption(pattern), *filter(None, [identity]), sep="\n")


def _listed(pattern: Pattern) -> list[tuple[int, ...]]:
    require_listable(pattern.cells)
    coordinates = pattern.world.topology.coordinates
    return [(*coordinates(x, y), state) for x, y, state in each_cell(pattern.cells.runs())]


def _caption(pattern: Pattern) -> str:
    return f"{pattern.world.name}: generation {pattern.generation}, population {pattern.population}"


def _picture(pattern: Pattern) -> str:
    """The whole of a small grid, or else just the cells. A solid shows the layers in use."""
    topology = pattern.world.topology
    if topology.depth:
        used = sorted({topology.coordinates(x, y)[2] for x, y, _, _ in pattern.cells.runs()})
        layers = ((z, topology.layer(z + topology.depth // 2)) for z in used)
        return "\n".join(f"z = {z}\n{_framed(pattern, box)}" for z, box in layers)
    bounds = pattern.cells.bounds() or Box(0, 0, 1, 1)
    for box in (topology.box, bounds):
        if max(box.width, box.height) <= LARGEST_PICTURE:
            return _framed(pattern, box)
    return f"{bounds.width} by {bounds.height} cells: too large to draw. Save it with --out."


def _framed(pattern: Pattern, box: Box) -> str:
    marks = " O" if pattern.world.rule.states == 2 else " " + LETTERS.ljust(255, "+")
    rows = [[" "] * box.width for _ in range(box.height)]
    for x, y, state in each_cell(pattern.cells.reframed(box).runs()):
        rows[y - box.top][x - box.left] = marks[state]
    edge = f"+{'-' * box.width}+"
    return "\n".join([edge, *(f"|{''.join(row)}|" for row in rows), edge])
