"""The drawers beside the canvas, with the population chart and the thumbnails of patterns."""

from collections import defaultdict
from functools import lru_cache
from itertools import islice

from frogpond.drawing.shapes import Labels, Path, Picture, Point, Shape, flat, polyline, rectangle
from frogpond.life.cells import each_cell
from frogpond.life.rules.life_like import LifeLike
from frogpond.life.rules.notation import NAMED
from frogpond.life.rules.rule import Rule
from frogpond.life.world import Pattern
from frogpond.tabs.life.lattice import Lattice
from frogpond.tabs.life.mode import LifeMode
from frogpond.tabs.life.naming import figure, said
from frogpond.tabs.life.palette import Palette
from frogpond.tabs.life.view.bars import grid_title
from frogpond.ui.widgets import (
    Node,
    Widgets,
    checked,
    children,
    flagged,
    node,
    note,
    picture,
    shown,
    text,
    value,
)
from frogpond.words import phrase, say, translated

ENGINE_TITLES = {
    "kernel": phrase("Engine: a WebAssembly kernel, assembled for this rule."),
    "bits": phrase("Engine: bit-parallel, on big integers."),
    "hashlife": phrase("Engine: HashLife."),
    "lookups": phrase("Engine: table lookups."),
    "sums": phrase("Engine: box sums."),
    "cells": phrase("Engine: notifying cells."),
}
TICK_BOXES = 9
MOST_TALLIES = 100

# The chart of the population.
LABEL_PIXELS = 11
CHART_MARGIN = 16
SPARK_POINTS = 40

# Thumbnails.
FEWEST_CELLS_ACROSS = 7
MOST_CELLS = 3000
CELL, DOT = 10, 9


def drawer_widgets(life: LifeMode) -> Widgets:
    fillers = {"rule": _rule, "run": _run, "census": _census, "table": _table}
    # A file's comments come with their lines already broken, for a wide window.
    wide = life.drawer == "table" or (life.drawer == "run" and life.document.pattern.comments[4:])
    return {
        "main": {"data-drawer": life.drawer or None, "data-wide-drawer": flagged(wide)},
        **{f"life-{name}-drawer": shown(name == life.drawer) for name in fillers},
        "life-rule-chip": {"aria-expanded": str(life.drawer == "rule").lower()},
        "life-figures": {"aria-expanded": str(life.drawer == "run").lower()},
        **(fillers[life.drawer](life) | _backdrop(life) if life.drawer else {}),
    }


def _backdrop(life: LifeMode) -> Widgets:
    """The canvas makes way for a drawer, and its ground seems to go on beneath."""
    ground = life.palette[0]
    ground = "var(--water)" if ground == life.context.platform.colour("water") else ground
    return {"life-stage": {"style": f"background:{ground}" if life.camera.can_follow else ""}}


def _rule(life: LifeMode) -> Widgets:
    world, simulation = life.document.world, life.simulation
    return {
        **_rule_fields(world.rule, life.shelved_rules),
        "life-grid-label": text(grid_title(world.topology)),
        "life-edit-table": text(say("Edit its table" if world.rule.text else "Write a table")),
        "life-engine": text(translated(ENGINE_TITLES.get(simulation.engine_name, ""))),
        "life-by-cells-row": shown("cells" in simulation.engine_names[1:]),
        "life-by-cells": checked(simulation.by_cells),
    }


@lru_cache(maxsize=1)
def _rule_fields(rule: Rule, shelved: tuple[str, ...]) -> Widgets:
    titles = {spelled: translated(name) for name, spelled in NAMED.items()}
    titles |= {name: name for name in shelved if name not in titles}
    names = [node("option", title, value=spelled) for spelled, title in titles.items()]
    names.append(node("option", say("Another rule"), value="", hidden=""))
    tickable = isinstance(rule, LifeLike) and rule.neighbourhood.size < TICK_BOXES
    widgets = {
        "life-rule": value(rule.name),
        "life-rule-names": children(names) | value(rule.name if rule.name in titles else ""),
        "life-ticks": shown(tickable),
    }
    if isinstance(rule, LifeLike):
        for row, conditions in (("b", rule.birth), ("s", rule.survival)):
            marks = {count: "mixed" if letter else "true" for count, letter in conditions}
            for count in range(TICK_BOXES):
                tick = {"aria-checked": marks.get(count, "false")}
                widgets[f"life-{row}{count}"] = shown(count <= rule.neighbourhood.size) | tick
    return widgets


def _run(life: LifeMode) -> Widgets:
    comments = "\n".join(map(said, life.document.pattern.comments))
    return {"life-chart": shown(life.document.moved_on), "life-comments": note(comments)}


def _census(life: LifeMode) -> Widgets:
    colours, rows = life.palette, []
    for tally in life.identifier.tallies[:MOST_TALLIES]:
        parts = [
            thumbnail(tally.example, colours),
            node("b", tally.name),
            node("code", tally.code, "small"),
            node("span", say("{n:,}", n=tally.count)),
        ]
        rows.append(node("li", parts))
    if more := len(life.identifier.tallies[MOST_TALLIES:]):
        rows.append(node("li", say("{n:,} more", n=more)))
    return {"life-tallies": children(rows)}


def _table(life: LifeMode) -> Widgets:
    editor = life.table_editor
    lines, columns = _extent(editor.text)
    return {
        "life-table-box": {"style": f"--lines:{lines};--columns:{columns}"},
        "life-table-lines": text(_line_numbers(lines)),
        "life-table": value(editor.text) | {"aria-invalid": "true" if editor.fault else None},
        "life-table-fault": shown(editor.fault) | {"style": f"--faulty:{editor.faulty_line}"},
        "life-table-problem": text(str(editor.fault or "")),
    }


@lru_cache(maxsize=1)
def _extent(source: str) -> tuple[int, int]:
    lines = source.expandtabs().split("\n")
    return len(lines), max(map(len, lines))


@lru_cache(maxsize=1)
def _line_numbers(count: int) -> str:
    return "\n".join(map(str, range(1, count + 1)))


def chart_picture(life: LifeMode, size: Point) -> Picture:
    (width, height), samples = size, _samples(life)
    peak, top, bottom = max(n for _, n in samples), CHART_MARGIN / 2, height - CHART_MARGIN / 2 + 2
    left = (figure(peak), 2, top), (figure(samples[0][0]), 2, bottom)
    shapes: tuple[Shape, ...] = (
        *_curve(samples, width, CHART_MARGIN, height - CHART_MARGIN),
        Labels(left, LABEL_PIXELS, "muted", "left", 500),
        Labels(((figure(samples[-1][0]), width - 2, bottom),), LABEL_PIXELS, "muted", "right", 500),
    )
    return flat(width, height, shapes)


def spark_picture(life: LifeMode, size: Point) -> Picture:
    """It is drawn at every frame, so from few points."""
    if not life.document.moved_on:
        return flat(*size, [Path(f"M0,{size[1] - 1}H{size[0]}", stroke="line", pixels=1.5)])
    samples = _samples(life)
    few = [*samples[: -1 : len(samples) // SPARK_POINTS + 1], samples[-1]]
    return flat(*size, _curve(few, size[0], 2, size[1] - 1))


def _samples(life: LifeMode) -> list[tuple[int, int]]:
    now = life.document.pattern
    return [*life.document.checkpoints.samples, (now.generation, now.population)]


def _curve(samples: list[tuple[int, int]], width: float, top: float, foot: float) -> list[Path]:
    first, peak = samples[0][0], max(population for _, population in samples)
    across, up = width / max(1, samples[-1][0] - first), (foot - top) / max(1, peak)
    points = [((generation - first) * across, foot - n * up) for generation, n in samples]
    line = polyline([*points, (width, points[-1][1])])
    return [Path(f"{line}V{foot}H0Z", "trail", alpha=0.15), Path(line, stroke="trail", pixels=1.5)]


@lru_cache(maxsize=128)
def thumbnail(pattern: Pattern, colours: Palette) -> Node:
    """A solid is seen through its layers."""
    lattice, coordinates = Lattice.of(pattern.world), pattern.world.topology.coordinates
    dots = {}
    for column, row, state in islice(each_cell(pattern.cells.runs()), MOST_CELLS):
        across, down, *_ = coordinates(column, row)
        dots[lattice.point(across, down)] = state
    xs, ys = zip(*dots or [(0, 0)], strict=True)
    side = max(FEWEST_CELLS_ACROSS, max(xs) - min(xs) + 3, max(ys) - min(ys) + 3)
    left, top = (min(xs) + max(xs) + 1 - side) / 2, (min(ys) + max(ys) + 1 - side) / 2
    outlines = defaultdict(list, {0: [rectangle(0, 0, side * CELL, side * CELL)]})
    corner = DOT / 2 if lattice.hexagonal else 0
    for (x, y), state in dots.items():
        outlines[state].append(rectangle((x - left) * CELL, (y - top) * CELL, DOT, DOT, corner))
    shapes = (Path("".join(parts), colours[state]) for state, parts in outlines.items())
    return picture(flat(side * CELL, side * CELL, shapes))
