"""The content of whichever dialog is opening."""

from functools import cache
from itertools import groupby

from frogpond.jobs import finish
from frogpond.life.formats import macrocell
from frogpond.life.library import ENTRIES, LibraryEntry
from frogpond.life.topology import CROSS, KLEIN, PLANE, SPHERE, TORUS
from frogpond.life.world import Pattern
from frogpond.tabs.life.mode import LifeMode
from frogpond.tabs.life.palette import palette
from frogpond.tabs.life.settings import USUAL_GRID, is_sown_whole
from frogpond.tabs.life.view.drawers import thumbnail
from frogpond.ui.widgets import Node, Widgets, children, node, shown, text, value
from frogpond.words import say

EDGE_CHOICES = {PLANE: "dead", TORUS: "wrapped", KLEIN: "klein", CROSS: "cross", SPHERE: "sphere"}


def _grid(life: LifeMode) -> Widgets:
    topology = life.document.world.topology
    edges = (
        "klein-sides"
        if topology.kind == KLEIN and topology.twists[1]
        else EDGE_CHOICES[topology.kind]
    )
    sized = USUAL_GRID if topology.endless else topology
    return {
        "life-edges": value("endless" if topology.endless else edges),
        "life-width": value(sized.width),
        "life-height": value(sized.height),
        "life-depth": value(topology.depth),
        "life-depth-row": shown(topology.depth),
        "life-shift": value(topology.shifts[0]),
        "life-side-shift": value(topology.shifts[1]),
        "life-shifts": shown(not topology.depth),
    }


def _random(life: LifeMode) -> Widgets:
    return {"life-side-row": shown(not is_sown_whole(life.document.world))}


def _missing_rule(life: LifeMode) -> Widgets:
    return {"life-missing-rule-request": text(life.tables.request)}


def _save(life: LifeMode) -> Widgets:
    offered = shown(not macrocell.objection(life.document.pattern))
    return {"life-save-macrocell": offered, "life-macrocell-note": offered}


def _long_link(life: LifeMode) -> Widgets:
    if life.autosave.linkable:
        message = "This link is {n:,} characters long. Chat and mail programs may cut it short."
        warning = say(message, n=life.link_length)
    elif life.autosave.packing:
        warning = say("This pattern is large, and its link is still being made.")
    else:
        warning = say("This pattern is too large for a link.")
    return {
        "life-link-warning": text(warning),
        "life-long-link-macrocell": shown(not macrocell.objection(life.document.pattern)),
        "life-copy-long": shown(life.autosave.linkable) | {"data-value": str(life.link())},
    }


def _library(life: LifeMode) -> Widgets:
    shelves = []
    for category, entries in groupby(ENTRIES, lambda entry: entry.category):
        cards = [_card(entry, life) for entry in entries]
        shelves += [node("h3", say(category)), node("div", cards, "life-cards")]
    return {"life-shelves": children(shelves)}


def _card(entry: LibraryEntry, life: LifeMode) -> Node:
    pattern, name = _pattern_of(entry), say(entry.name)
    face = [
        thumbnail(pattern, palette(pattern.world.rule, life.context.platform.colour)),
        node("b", name),
        node("span", say(entry.about), "small"),
    ]
    buttons = [node("button", face, data_command="files.pick", data_value=entry.key)]
    if pattern.world.rule == life.document.world.rule and pattern.world.topology.endless:
        label = say("Add {name} to the drawing", name=name)
        add = {"data_command": "files.add", "data_value": entry.key}
        buttons.append(node("button", "+", "round", aria_label=label, title=label, **add))
    return node("div", buttons)


@cache
def _pattern_of(entry: LibraryEntry) -> Pattern:
    return finish(entry.pattern())


DIALOGS = {
    "life-grid": _grid,
    "life-random": _random,
    "life-library": _library,
    "life-missing-rule": _missing_rule,
    "life-save": _save,
    "life-long-link": _long_link,
}
