"""The Life tab."""

from frogpond.drawing.shapes import Picture, Screen
from frogpond.tabs.life.camera import CANVAS
from frogpond.tabs.life.mode import LifeMode
from frogpond.tabs.life.view.bars import bar_widgets
from frogpond.tabs.life.view.board import board_picture
from frogpond.tabs.life.view.dialogs import DIALOGS
from frogpond.tabs.life.view.drawers import chart_picture, drawer_widgets, spark_picture
from frogpond.tabs.life.view.solid import solid_picture
from frogpond.ui.widgets import Widgets

__all__ = ["DIALOGS", "pictures", "widgets"]


def widgets(life: LifeMode) -> Widgets:
    return bar_widgets(life) | drawer_widgets(life)


def pictures(life: LifeMode, screen: Screen) -> dict[str, Picture]:
    painters = {
        CANVAS: solid_picture if life.camera.whole else board_picture,
        "life-chart": chart_picture,
        "life-spark": spark_picture,
    }
    sizes = screen.sizes
    return {name: paint(life, sizes[name]) for name, paint in painters.items() if name in sizes}
