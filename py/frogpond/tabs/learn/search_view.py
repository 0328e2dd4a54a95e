"""What Learn and the race both show: the problem, its board's settings, and the pace."""

from collections.abc import Mapping

from frogpond.tabs.learn.links import kinds, name_of
from frogpond.tabs.learn.search_mode import SearchMode
from frogpond.ui.pond.settings import settings_widgets
from frogpond.ui.widgets import Widget, Widgets, button, children, node, shown, text, value
from frogpond.words import say

# Clickers send one pair or another, and "." or "b" for their third button.
BACKWARD, ONWARD = "pageup arrowleft arrowup", "pagedown arrowright arrowdown"


def options(titles: Mapping[str, str], chosen: str) -> Widget:
    nodes = (node("option", say(title), value=name) for name, title in titles.items())
    return children(nodes) | value(chosen)


def search_widgets(mode: SearchMode) -> Widgets:
    subject, running = mode.subject, mode.player.pace.running
    problems = {name: kind.wording.title for name, kind in kinds().items()}
    return {
        **(settings_widgets(mode.frog.board) if mode.frog else {}),
        "chip": {"data-value": "settings" if mode.frog else "board"}
        | shown(mode.frog or subject.setting),
        "chip-label": text(subject.title),
        "problem": options(problems, name_of(subject)),
        "run": {"data-running": "" if running else None},
        "run-label": text(say("Pause") if running else say("Run")),
        "speed": value(mode.player.pace.speed),
        "stop-presenting": shown(mode.presenting),
    }


def with_keys(widgets: Widgets, keys: Mapping[str, str]) -> Widgets:
    return widgets | {name: widgets.get(name, {}) | {"data-keys": keys[name]} for name in keys}


def _board_dialog(mode: SearchMode) -> Widgets:
    subject = mode.subject
    if not (setting := subject.setting):
        return {}
    presets = (button(say(label), "set_board", text) for label, text in setting.presets.items())
    field = "board-text" if setting.is_text else "board-line"
    written = str(subject.problem()) if setting.is_text else subject.fields()[setting.field]
    return {
        "board-title": text(say(subject.wording.title)),
        "board-help": text(say(setting.help)),
        "board-presets": children(presets),
        "board-line-row": shown(not setting.is_text),
        "board-text-row": shown(setting.is_text),
        f"{field}-label": text(say(setting.label)),
        field: value(written),
    }


BOARD_DIALOG = {"board": _board_dialog}
