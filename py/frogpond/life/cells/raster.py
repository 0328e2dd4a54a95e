"""Every cell of a box, row by row."""

from collections.abc import Iterator
from functools import cached_property

from frogpond.life.cells.bits import ends, narrowed, number, packed, runs_in_row, union
from frogpond.life.cells.box import Box, Run


def pitch_of(width: int) -> int:
    """The bytes in a row."""
    return (width + 7) // 8


class Raster:
    def __init__(self, box: Box, planes: list[bytes], population: int | None = None) -> None:
        self.box = box
        self.planes = planes
        self.pitch = pitch_of(box.width)
        self.weight = sum(map(len, planes))
        if population is not None:
            self.population = population

    @cached_property
    def population(self) -> int:
        return number(union(self.planes)).bit_count()

    @cached_property
    def odd(self) -> int:
        """How many cells are in odd states."""
        return number(self.planes[0]).bit_count()

    def state(self, x: int, y: int) -> int:
        if not self.box.holds(x, y):
            return 0
        byte, bit = divmod((y - self.box.top) * self.pitch * 8 + x - self.box.left, 8)
        return sum((plane[byte] >> bit & 1) << k for k, plane in enumerate(self.planes))

    def bounds(self) -> Box | None:
        return self._bounds

    @cached_property
    def _bounds(self) -> Box | None:
        rows = self._rows(union(self.planes))
        blank = bytes(self.pitch)
        used = [y for y, row in enumerate(rows) if row != blank]
        if not used:
            return None
        first, last = ends(number(union(rows)))
        return Box.between((first, used[0]), (last, used[-1])).moved(self.box.left, self.box.top)

    def runs(self) -> Iterator[Run]:
        """In reading order."""
        blank = bytes(self.pitch)
        for y, row in enumerate(zip(*map(self._rows, self.planes), strict=True), self.box.top):
            if any(plane != blank for plane in row):
                yield from runs_in_row(row, self.box.left, y)

    def window(self, box: Box, shrink: int = 0) -> "tuple[Raster, Box]":
        """Pixels of 2**shrink cells a side that show at least this box, and the box they show."""
        seen = box.overlap(self.box) or Box(self.box.left, self.box.top, 1, 1)
        shrink = min(shrink, max(self.box.width, self.box.height).bit_length() - 4) if shrink else 0
        side = 1 << max(shrink, 0)
        left = seen.left - (seen.left - self.box.left) % (8 * side)
        top = seen.top - (seen.top - self.box.top) % side
        width, height = seen.right - left, seen.bottom - top
        shown = Box(left, top, width + -width % (8 * side), height + -height % side)
        pixels = self.reframed(shown)
        for _ in range(shrink):
            pixels = pixels._halved()
        return pixels, shown

    def reframed(self, box: Box) -> "Raster":
        """The same cells in another box. Any that fall outside it are left out."""
        if box == self.box:
            return self
        return Raster(box, [b"".join(self._reframed_rows(plane, box)) for plane in self.planes])

    def _reframed_rows(self, plane: bytes, box: Box) -> list[bytes]:
        pitch = pitch_of(box.width)
        if not (kept := box.overlap(self.box)):
            return [bytes(pitch * box.height)]
        first, skip = divmod(kept.left - self.box.left, 8)
        length, indent = pitch_of(skip + kept.width), kept.left - box.left
        start = (kept.top - self.box.top) * self.pitch + first
        starts = range(start, start + kept.height * self.pitch, self.pitch)
        if (box.left, box.width) == (self.box.left, self.box.width):
            rows = [plane[starts.start : starts.stop]]
        elif skip or indent or (box.width % 8 and box.right < self.box.right):
            mask = (1 << kept.width) - 1
            words = (number(plane[at : at + length]) >> skip & mask for at in starts)
            rows = [packed(word << indent, pitch) for word in words]
        else:
            margin = bytes(pitch - length)
            rows = [plane[at : at + length] + margin for at in starts]
        above, below = kept.top - box.top, box.bottom - kept.bottom
        return [bytes(pitch * above), *rows, bytes(pitch * below)]

    def _halved(self) -> "Raster":
        rows = self._rows(union(self.planes))
        box = Box(0, 0, self.box.width // 2, self.box.height // 2)
        both = union([b"".join(rows[0::2]), b"".join(rows[1::2])])
        return Raster(box, [packed(narrowed(both), len(both) // 2)])

    def _rows(self, plane: bytes) -> list[bytes]:
        pitch = self.pitch
        return [plane[at : at + pitch] for at in range(0, len(plane), pitch)]
