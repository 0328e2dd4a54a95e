"""What floats over the canvas: the chips and figures, the tools, and the dock."""

from functools import lru_cache

from frogpond.life.rules.notation import NAMED
from frogpond.life.rules.rule import Rule
from frogpond.life.topology import CROSS, KLEIN, PLANE, SPHERE, TORUS, Topology
from frogpond.life.world import World
from frogpond.tabs.life.inspection import inspection, state_name
from frogpond.tabs.life.mode import LifeMode
from frogpond.tabs.life.naming import figure, short, title
from frogpond.tabs.life.simulation import FLAT_OUT, SPEEDS
from frogpond.tabs.life.tools import TOOLS
from frogpond.ui.widgets import (
    Node,
    Widgets,
    children,
    enabled,
    flagged,
    node,
    note,
    pressed,
    shown,
    text,
    value,
)
from frogpond.words import phrase, say, translated

GRID_TITLES = {
    PLANE: phrase("{size} grid"),
    TORUS: phrase("{size} torus"),
    KLEIN: phrase("{size} Klein bottle"),
    CROSS: phrase("{size} cross-surface"),
    SPHERE: phrase("{size} sphere"),
}
RULE_TITLES = {spelled: name for name, spelled in NAMED.items()}
TOO_LARGE = phrase("This pattern is too large to be kept in the browser. Save it as a file.")


def bar_widgets(life: LifeMode) -> Widgets:
    document, simulation, camera = life.document, life.simulation, life.camera
    pattern = document.pattern
    return {
        "life": {
            "data-generation": str(pattern.generation),
            "data-population": str(pattern.population),
            "data-tool": _pointer_use(life),
        },
        "life-name": text(title(pattern)),
        "life-chip": text(_world_title(pattern.world)),
        "life-generation": text(figure(pattern.generation)),
        "life-population": text(figure(pattern.population)),
        "life-speed": children(_speeds()) | value(simulation.speed),
        "life-view": shown(not camera.whole),
        "life-follow": shown(camera.can_follow) | pressed(camera.following),
        "life-trails": pressed(simulation.trails),
        "life-run": {"data-running": flagged(simulation.running)},
        "life-run-label": text(say("Pause") if simulation.running else say("Run")),
        "life-back": enabled(document.moved_on),
        "life-reset": enabled(document.moved_on),
        "life-step": shown(simulation.step_is_slow) | {"progress": f"{simulation.progress:.2f}"},
        "life-unkept": note(say(TOO_LARGE) if life.autosave.too_large else ""),
        **_tool_widgets(life),
        **_solid_widgets(life),
    }


def grid_title(topology: Topology) -> str:
    if topology.endless:
        return say("Endless plane")
    size = "×".join(str(side or "∞") for side in topology.sides)
    if topology.kind == TORUS and not topology.bounded:
        return say("{size} tube", size=size)
    return say(GRID_TITLES[topology.kind], size=size)


@lru_cache(maxsize=1)
def _world_title(world: World) -> str:
    name = world.rule.name
    rule = translated(RULE_TITLES[name]) if name in RULE_TITLES else short(name)
    return rule if world.topology.endless else f"{rule} · {grid_title(world.topology)}"


def _pointer_use(life: LifeMode) -> str:
    if life.selection.floating:
        return "place"
    return "move" if life.camera.whole else life.tools.tool


def _tool_widgets(life: LifeMode) -> Widgets:
    tools, selection, document = life.tools, life.selection, life.document
    rule, place = document.world.rule, tools.inspected
    explained = inspection(document.pattern, place) if place else ""
    tools_show = life.camera.tools_out and not (selection.box or selection.floating)
    choosing = tools_show and tools.tool == "draw" and rule.states > 2
    widgets: Widgets = {
        **{f"life-tool-{tool}": pressed(tool == tools.tool) for tool in TOOLS},
        # Not `hidden`, since their keys go on working.
        "life-tools": {"data-away": flagged(not tools_show)},
        "life-history": {"data-away": flagged(not (life.camera.tools_out or selection.box))},
        "life-edit": {"aria-expanded": str(life.camera.tools_out).lower()},
        "life-undo": enabled(document.history.past),
        "life-redo": enabled(document.history.future),
        "life-inspection": note(explained if explained != life.status.text else ""),
        "life-selected": shown(selection.box),
        "life-floating": shown(selection.floating),
        "life-paste": enabled(selection.clipboard.clip),
        "life-menu-paste": enabled(selection.clipboard.clip),
        "life-brush-row": shown(choosing),
    }
    if choosing:
        ink = life.palette[tools.ink_of_brush]
        widgets["life-brush"] = children(_brushes(rule)) | value(tools.ink_of_brush)
        widgets["life-swatch"] = {"style": f"background:{ink}"}
    return widgets


def _solid_widgets(life: LifeMode) -> Widgets:
    if not (depth := life.document.world.topology.depth):
        return {"life-solid": shown(False)}
    layer = life.document.layer + 1
    return {
        "life-solid": shown(True),
        "life-whole": pressed(life.camera.whole),
        "life-one-layer": pressed(not life.camera.whole),
        "life-layer": {"max": str(depth)} | value(layer),
        "life-layer-label": text(say("Layer {n} of {depth}", n=layer, depth=depth)),
    }


@lru_cache(maxsize=1)
def _brushes(rule: Rule) -> tuple[Node, ...]:
    states = range(1, rule.states)
    return tuple(node("option", f"{n} · {state_name(rule, n)}", value=str(n)) for n in states)


@lru_cache(maxsize=1)
def _speeds() -> tuple[Node, ...]:
    def label(name: str, rate: int, stride: int) -> str:
        if name == FLAT_OUT:
            return say("Flat out")
        if stride > 1:
            return say("{n} per step", n=stride if stride <= 1024 else name)
        return say("{n} per second", n=rate)

    return tuple(node("option", label(name, *pace), value=name) for name, pace in SPEEDS.items())
