"""Paints the views' pictures on the page's canvases, at the screen's own density."""

import binascii
import time
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any

from js import ImageData, Path2D, ResizeObserver, document, getComputedStyle, window
from pyodide.ffi import to_js

from frogpond.drawing.shapes import (
    BASELINE_DROP,
    FONT,
    Bitmap,
    Labels,
    Path,
    Picture,
    Point,
    Screen,
    Shape,
)
from frogpond.web.dom import Element, callback, listen

# Safari refuses larger canvases.
MAX_PIXELS = 4096 * 4096


@cache
def colour(role: str) -> str:
    style = getComputedStyle(document.documentElement)
    return str(style.getPropertyValue(f"--{role}")).strip() or role


@lru_cache(maxsize=64)
def _path(outline: str) -> Any:
    return Path2D.new(outline)


def png(canvas: Element) -> bytes:
    return binascii.a2b_base64(canvas.toDataURL("image/png").partition(",")[2])


class Surface:
    """One canvas, on screen or off."""

    def __init__(self, canvas: Element) -> None:
        self.canvas = canvas
        self.context = canvas.getContext("2d")
        self.pixels = (0, 0)
        self._units_per_pixel = 1.0
        self._bitmap: Surface | None = None
        self._image: Any = None

    def resize(self, pixels: tuple[int, int]) -> None:
        if pixels != self.pixels:
            self.canvas.width, self.canvas.height = self.pixels = pixels
            self.context.lineCap = self.context.lineJoin = "round"
            self.context.textBaseline = "middle"

    def begin(self, picture: Picture, pixels: tuple[int, int], css_width: float) -> None:
        self.resize(pixels)
        self._units_per_pixel = picture.width / css_width
        self.context.setTransform(pixels[0] / picture.width, 0, 0, pixels[1] / picture.height, 0, 0)
        self.context.clearRect(0, 0, picture.width, picture.height)

    def draw(self, shapes: tuple[Shape, ...]) -> None:
        for shape in shapes:
            if isinstance(shape, Path):
                self._draw_path(shape)
            elif isinstance(shape, Labels):
                self._draw_labels(shape)
            else:
                self._draw_bitmap(shape)

    def _draw_path(self, path: Path) -> None:
        if not path.outline:
            return
        context, outline = self.context, _path(path.outline)
        altered = path.pose or path.dash or path.alpha < 1
        if altered:
            context.save()
            context.globalAlpha = path.alpha
            if path.dash:
                context.setLineDash(to_js([path.dash, path.dash * 1.2]))
            if pose := path.pose:
                context.translate(pose.x, pose.y)
                context.rotate(pose.turn)
                context.scale(pose.scale, pose.scale)
        if path.fill:
            context.fillStyle = colour(path.fill)
            context.fill(outline)
        if path.stroke:
            context.strokeStyle = colour(path.stroke)
            context.lineWidth = path.width + path.pixels * self._units_per_pixel
            context.stroke(outline)
        if altered:
            context.restore()

    def _draw_labels(self, labels: Labels) -> None:
        if not labels.texts:
            return
        context = self.context
        context.font = f"{labels.weight} {labels.size:.1f}px {FONT}"
        context.fillStyle, context.textAlign = colour(labels.colour), labels.align
        fill_text, drop = context.fillText, labels.size * BASELINE_DROP
        for text, x, y in labels.texts:
            fill_text(text, x, y + drop)

    def _draw_bitmap(self, bitmap: Bitmap) -> None:
        self._bitmap = scratch = self._bitmap or Surface(document.createElement("canvas"))
        if scratch.pixels != (bitmap.columns, bitmap.rows):
            scratch.resize((bitmap.columns, bitmap.rows))
            self._image = ImageData.new(bitmap.columns, bitmap.rows)
        self._image.data.assign(bitmap.pixels)
        scratch.context.putImageData(self._image, 0, 0)
        # Shrunk without smoothing, thin lines would vanish.
        pixels_wide = bitmap.box[2] * self.context.getTransform().a
        self.context.imageSmoothingEnabled = pixels_wide < bitmap.columns
        self.context.drawImage(scratch.canvas, *bitmap.box)


class Painter:
    def __init__(self, canvas: Element) -> None:
        self._surface = Surface(canvas)
        self._stills: dict[int, Surface] = {}
        # What each still layer last showed and, under None, the whole canvas.
        self._painted: dict[int | None, object] = {}
        self.picture: Picture | None = None

    def size(self) -> Point | None:
        box = self._surface.canvas.getBoundingClientRect()
        return (box.width, box.height) if box.width and box.height else None

    def forget(self) -> None:
        """The colours have changed."""
        self._painted.clear()

    def paint(self, picture: Picture, size: Point) -> None:
        self.picture, (width, height) = picture, size
        density = min(window.devicePixelRatio, (MAX_PIXELS / (width * height)) ** 0.5)
        pixels = max(1, round(width * density)), max(1, round(height * density))
        if not self._changed(None, (picture, pixels)):
            return
        self._surface.begin(picture, pixels, width)
        for index, layer in enumerate(picture.layers):
            if not layer.still:
                self._surface.draw(layer.shapes)
                continue
            if index not in self._stills:
                self._stills[index] = Surface(document.createElement("canvas"))
            still = self._stills[index]
            if self._changed(index, (layer, pixels, picture.width, picture.height)):
                still.begin(picture, pixels, width)
                still.draw(layer.shapes)
            self._surface.context.drawImage(still.canvas, 0, 0, picture.width, picture.height)

    def _changed(self, key: int | None, content: object) -> bool:
        changed, self._painted[key] = self._painted.get(key) != content, content
        return changed


class Canvases:
    def __init__(self, repaint: Callable[[], None]) -> None:
        self._repaint = repaint
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
        self.painters: dict[str, Painter] = {}
        resizes = ResizeObserver.new(callback(lambda *_: repaint()))
        for canvas in document.querySelectorAll("canvas[id]"):
            self.painters[canvas.id] = Painter(canvas)
            resizes.observe(canvas)
        listen(window, "resize", lambda _: repaint())  # Zooming changes only the density.
        listen(window.matchMedia("(prefers-color-scheme: dark)"), "change", self._on_theme)

    def screen(self) -> Screen:
        sizes = {name: size for name, painter in self.painters.items() if (size := painter.size())}
        return Screen(time.perf_counter(), self._reduced_motion.matches, sizes)

    def paint(self, pictures: Mapping[str, Picture], screen: Screen) -> None:
        for name, picture in pictures.items():
            self.painters[name].paint(picture, screen.sizes[name])

    def _on_theme(self, _: object) -> None:
        colour.cache_clear()
        for painter in self.painters.values():
            painter.forget()
        self._repaint()
