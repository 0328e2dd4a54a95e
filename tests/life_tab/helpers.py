"""Using the Life tab without a browser."""

from itertools import product

from frogpond.drawing.shapes import Bitmap, Screen
from frogpond.tabs.life import view
from frogpond.ui.viewport import Pointer
from tests.fakes import opened, settle
from tests.life.helpers import cell_set

GLIDER = "#life?rle=bo$2bo$3o!"
BLANK = "#life?rule=B3/S23"
CANVAS = (600.0, 600.0)


def do(shell, *command, **fields):
    shell.run(*command, **fields)
    return settle(shell)


def pattern(shell):
    return shell.mode.document.pattern


def places(shell):
    return {(x, y) for x, y, _ in cell_set(pattern(shell))}


def pointer_at(shell, place):
    camera = shell.mode.camera
    (x, y), viewport = camera.lattice.centre(place), camera.viewport()
    return Pointer((x - viewport.x) * viewport.scale, (y - viewport.y) * viewport.scale)


def stroke(shell, start, end=None, tool=""):
    if tool:
        shell.run("tools.use", tool)
    shell.run("press", pointer_at(shell, start))
    return do(shell, "release", pointer_at(shell, end or start))


def drop(shell, name, text):
    return do(shell, "open_files", [(name, text.encode())])


def shelved(shell):
    """The population that each pattern on the shelf opens with, newest first."""
    other = opened("", type(shell.platform.store)(shell.platform.store))
    items = other.context.shelf.items("pattern")
    return [pattern(do(other, "open_item", item.id)).population for item in items]


def colour_at(shell, place):
    return colours_at(shell, [place]).get(place)


def colours_at(shell, cells):
    """The topmost pixel that the canvas draws for each cell that is not bare ground."""
    picture = view.pictures(shell.mode, Screen(0, False, {"life": CANVAS}))["life"]
    bitmaps = [s for layer in picture.layers for s in layer.shapes if isinstance(s, Bitmap)]
    colours = {}
    for place, (pixels, columns, rows, (left, top, width, height)) in product(cells, bitmaps):
        x, y = (n + side / 2 for n, side in zip(pointer_at(shell, place)[:2], CANVAS, strict=True))
        assert 0 <= x < CANVAS[0] and 0 <= y < CANVAS[1], "it is out of view"  # noqa: PT018
        if left <= x < left + width and top <= y < top + height:
            at = 4 * (int((y - top) / height * rows) * columns + int((x - left) / width * columns))
            if pixels[at + 3]:
                colours[place] = "#" + pixels[at : at + 3].hex()
    return colours
