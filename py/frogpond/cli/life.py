"""`frogpond life`."""

import json
import random
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from frogpond.api.life import Life, format_of, rules_folder, rules_in
from frogpond.cli.files import read_bytes
from frogpond.cli.outputs import Outputs, add_force
from frogpond.cli.progress import progress, with_progress
from frogpond.errors import BadInput
from frogpond.jobs import finish
from frogpond.life.cells import each_cell
from frogpond.life.engines import ENGINES
from frogpond.life.formats import macrocell, saved
from frogpond.life.formats.unpacking import MAX_BYTES
from frogpond.life.rules.marked import MarkedRule
from frogpond.life.rules.notation import UnknownRule, find_rule
from frogpond.life.soup import Soup
from frogpond.life.topology import parse_topology
from frogpond.life.world import Pattern, World, parse_generation, require_listable, world_of

USUAL_GRID = "P20,20"
PIECES_AT_ONCE = 10_000


def register(add_command: Callable[..., ArgumentParser]) -> None:
    parser = add_command("life", help="run Conway's Life, or one of its relatives")
    add = parser.add_argument
    add("file", metavar="FILE", nargs="?", help="a pattern, or - (default: a random 20×20 grid)")
    add("--rule", help="in place of the file's, like B36/S23 or B3/S23:T40,30")
    add("--rules", metavar="DIR", type=Path, help="another folder of .rule, .table or .tree files")
    add("--generations", metavar="N", help="advance this far and print, instead of one per Enter")
    add("--density", metavar="PERCENT", default="35", help="of a random grid (default: 35)")
    add("--seed", metavar="N", help="of a random grid")
    add("--engine", choices=[name for name in ENGINES if name != "kernel"], default="")
    add("--identify", action="store_true", help="say whether it repeats, moves, dies or is a gun")
    add("--census", action="store_true", help="run it until it settles, and count its objects")
    add("--out", metavar="FILE", type=Path, help="save the result as .rle, .rle3, .cells or .mc")
    add_force(parser)
    add("--json", action="store_true", help="print the rule, generation and population as JSON")
    add("--cells", action="store_true", help="list the cells too")
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> int:
    outputs = Outputs(arguments.force)
    if arguments.out:
        extension = format_of(arguments.out)
        outputs.claim(arguments.out)
    rules_folder(arguments.rules, "--rules")
    generations = parse_generation(arguments.generations or "0")
    try:
        start = _sown(arguments) if arguments.file is None else _read(arguments).pattern
    except UnknownRule as error:
        raise BadInput(f"{error} Put it beside the pattern, or in --rules DIR.") from None
    if arguments.out and extension == "mc" and (objection := macrocell.lasting_objection(start)):
        raise BadInput(objection)
    with progress("Advancing") as report:
        life = Life.of(start, arguments.engine).advance(generations, progress=report)
    if arguments.out:
        text = with_progress("Saving", saved(life.pattern, extension))
        outputs.write({arguments.out: text.encode()})
    results = ("generations", "json", "cells", "out", "identify", "census")
    # A pattern that came by standard input leaves no Enter to wait for.
    if arguments.file == "-" or any(getattr(arguments, option) for option in results):
        _report(life, arguments)
    else:
        _step_on_enter(life)
    return 0


def _read(arguments: Namespace) -> Life:
    file, rule, rules = arguments.file, arguments.rule, arguments.rules
    with progress("Reading") as report:
        if file == "-":
            return Life.parse(read_bytes(file, MAX_BYTES), rule, rules=rules, progress=report)
        return Life.read(file, rule, rules=rules, progress=report)


def _sown(arguments: Namespace) -> Pattern:
    name, _, grid = (arguments.rule or "B3/S23").partition(":")
    rule = finish(find_rule(name, rules_in(Path(), arguments.rules)))
    if rule.neighbourhood.dimensions == 2 and parse_topology(grid).endless:
        grid = USUAL_GRID
    soup = Soup.parse(arguments.density, arguments.seed or str(random.randrange(10**9)))
    return finish(soup.sown(world_of(rule, grid)))


def _step_on_enter(life: Life) -> None:
    while True:
        print(life, _caption(life), "Enter: next generation. q: quit.", sep="\n", flush=True)
        answer = sys.stdin.readline()
        if not answer or answer.strip().lower().startswith("q"):
            return
        life = life.advance()


def _report(life: Life, arguments: Namespace) -> None:
    pattern = life.pattern
    if arguments.cells:
        require_listable(pattern.cells)
    findings: dict[str, object] = {}
    lines = [_caption(life)]
    if arguments.identify:
        with progress("Identifying") as report:
            lines.append(life.identify(progress=report))
        findings["identity"] = lines[-1]
    if arguments.census:
        with progress("Settling") as report:
            found = life.census(progress=report)
        objects = [{"count": t.count, "name": t.name, "code": t.code} for t in found.tallies]
        findings["census"] = {"settled": found.settled, "after": found.after, "objects": objects}
        lines.append(str(found))
    if arguments.json:
        _print(_as_json(pattern, findings, arguments.cells), pattern.cells.population)
    elif arguments.cells:
        _print((" ".join(map(str, cell)) + "\n" for cell in _live_cells(pattern)), life.population)
        print(*lines, sep="\n")
    else:
        print(life, *lines, sep="\n")


def _print(pieces: Iterator[str], about: int) -> None:
    """With progress, unless they are going to the terminal themselves."""
    with progress("Listing") as report:
        for turn, text in enumerate(iter(lambda: "".join(islice(pieces, PIECES_AT_ONCE)), "")):
            sys.stdout.write(text)
            if not sys.stdout.isatty():
                report(min(1, turn * PIECES_AT_ONCE / (about or 1)))


def _as_json(pattern: Pattern, findings: dict[str, object], with_cells: bool) -> Iterator[str]:
    """In pieces, since a short file can hold millions of cells. Marks are kept apart from them."""
    world, rule = pattern.world, pattern.world.rule
    fields = {
        "rule": world.name,
        "generation": pattern.generation,
        "population": pattern.population,
    }
    lists = {"cells": _live_cells(pattern)}
    if isinstance(rule, MarkedRule):
        fields |= {"rule": World(rule.base, world.topology).name, "suffix": rule.suffix}
        lists["marks"] = (cell for cell in _all_cells(pattern) if cell[-1] > 1)
    yield json.dumps(fields | findings).removesuffix("}")
    for name, cells in lists.items() if with_cells else ():
        yield f', "{name}": ['
        yield from (f"{', ' if n else ''}{list(cell)}" for n, cell in enumerate(cells))
        yield "]"
    yield "}\n"


def _all_cells(pattern: Pattern) -> Iterator[tuple[int, ...]]:
    coordinates = pattern.world.topology.coordinates
    return ((*coordinates(x, y), state) for x, y, state in each_cell(pattern.cells.runs()))


def _live_cells(pattern: Pattern) -> Iterator[tuple[int, ...]]:
    if isinstance(pattern.world.rule, MarkedRule):
        return ((*place, 1) for *place, state in _all_cells(pattern) if state % 2)
    return _all_cells(pattern)


def _caption(life: Life) -> str:
    return f"{life.rule}: generation {life.generation}, population {life.population}"
