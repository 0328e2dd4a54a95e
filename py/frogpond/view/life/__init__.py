"""The Life tab."""

from frogpond.app.life import Life
from frogpond.app.life.camera import CANVAS
from frogpond.view.life.board import board_picture
from frogpond.view.life.chart import chart_picture
from frogpond.view.life.dialogs import dialog_widgets
from frogpond.view.life.panel import panel_widgets
from frogpond.view.life.solid import solid_picture
from frogpond.view.shapes import Picture, Screen
from frogpond.view.widgets import Widgets

CHART = "life-chart"


def widgets(life: Life) -> Widgets:
    return panel_widgets(life) | dialog_widgets(life)


def scene(life: Life) -> None:
    return None


def pictures(life: Life, screen: Screen) -> dict[str, Picture]:
    painters = {CANVAS: solid_picture if life.camera.whole else board_picture, CHART: chart_picture}
    sizes = screen.sizes
    return {name: paint(life, sizes[name]) for name, paint in painters.items() if name in sizes}
