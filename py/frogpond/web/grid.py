"""The real role="grid" over the board's canvas: what pointers, keys and screen readers meet."""

from collections.abc import Callable
from typing import Any

from js import document

from frogpond.drawing.sheet import Sheet, Tap
from frogpond.web.dom import Element, by_id, listen
from frogpond.words import say

ARROWS = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}


class BoardGrid:
    def __init__(self, run: Callable[..., None]) -> None:
        self._run = run
        self._element = by_id("grid")
        self._sheet: Sheet | None = None
        self._cells: list[Element] = []
        self._labels: list[Any] = []
        self._datasets: list[Any] = []
        self._cursor = 0
        self._followed: int | None = None
        self._stroke: list[int] = []
        # A click, not a pointer event: the browser withholds it after a scroll or a pinch.
        listen(self._element, "click", self._on_click)
        listen(self._element, "pointerdown", self._on_pointer_down)
        listen(self._element, "pointermove", self._on_pointer_move)
        listen(self._element, "keydown", self._on_key)

    def show(self, sheet: Sheet | None) -> None:
        before, self._sheet = self._sheet, sheet
        if not (before and sheet and _shape(before) == _shape(sheet)):
            before = None
            self._build(sheet)
        if not sheet:
            return
        self._update_cells(sheet, before)
        for cell in {*sheet.lit} ^ {*(before.lit if before else ())}:
            self._cells[cell].className = "lit" if cell in sheet.lit else ""
        if sheet.focus not in (None, self._followed):
            self._move_cursor(sheet.focus or 0)
            self._follow(self._cursor, sheet.reach)
        self._followed = sheet.focus

    def tap_at(self, place: str) -> None:
        self._element.querySelector(f'[data-cell="{place}"]').click()

    def _update_cells(self, sheet: Sheet, before: Sheet | None) -> None:
        blank, shown = (0, sheet.blank), before.cells if before else {}
        for cell in {cell for cell, _ in sheet.cells.items() ^ shown.items()}:
            token, state = sheet.cells.get(cell, blank)
            # Plain assignments: a method call into JavaScript costs several times as much.
            self._labels[cell].value = _label(sheet, cell, state)
            if token:
                self._datasets[cell].token = token
            elif shown.get(cell, blank)[0]:
                del self._datasets[cell].token

    def _build(self, sheet: Sheet | None) -> None:
        had_focus = self._element.contains(document.activeElement)
        self._cells, self._cursor, self._followed, self._stroke = [], 0, None, []
        self._element.replaceChildren(
            *[self._row(sheet, r) for r in range(sheet.rows)] if sheet else ()
        )
        self._labels = [cell.getAttributeNode("aria-label") for cell in self._cells]
        self._datasets = [cell.dataset for cell in self._cells]
        if sheet:
            self._element.setAttribute("aria-label", sheet.title)
            self._cells[0].tabIndex = 0
            by_id("pond").style.cssText = f"--rows:{sheet.rows};--columns:{sheet.columns}"
            if had_focus:
                self._cells[0].focus(preventScroll=True)

    def _row(self, sheet: Sheet, row: int) -> Element:
        element, blank = document.createElement("div"), document.createElement("div")
        element.setAttribute("role", "row")
        blank.setAttribute("role", "gridcell")
        blank.tabIndex = -1
        for column in range(sheet.columns):
            cell, number = blank.cloneNode(), len(self._cells)
            cell.setAttribute("data-cell", f"{row + 1},{column + 1}")
            cell.setAttribute("data-point", f"cell:{number}")
            cell.setAttribute("aria-label", _label(sheet, number, sheet.blank))
            self._cells.append(cell)
        element.append(*self._cells[-sheet.columns :])
        return element

    def _move_cursor(self, cell: int) -> None:
        had_focus = self._element.contains(document.activeElement)
        self._cells[self._cursor].tabIndex = -1
        self._cells[cell].tabIndex, self._cursor = 0, cell
        if had_focus:
            self._cells[cell].focus(preventScroll=True)

    def _follow(self, cell: int, reach: int) -> None:
        """A board too big for the screen scrolls, to show as much of the cell's reach as fits."""
        pond, element = by_id("pond"), self._cells[cell]
        side = element.offsetWidth

        def scrolled(now: float, edge: float, room: float) -> float:
            middle, sight = edge + side / 2, min((reach + 0.5) * side, room / 2)
            return float(min(max(now, middle + sight - room), middle - sight))

        left = scrolled(pond.scrollLeft, element.offsetLeft, pond.clientWidth)
        top = scrolled(pond.scrollTop, element.offsetTop, pond.clientHeight)
        pond.scrollTo(left, top)

    def _cell_of(self, event: Any) -> int | None:
        key = event.target.getAttribute("data-point")
        return int(key.removeprefix("cell:")) if key else None

    def _point_of(self, event: Any, sheet: Sheet) -> tuple[float, float]:
        box = self._element.getBoundingClientRect()
        side = box.width / sheet.columns
        return (event.clientX - box.left) / side, (event.clientY - box.top) / side

    def _on_click(self, event: Any) -> None:
        swept, self._stroke = len(self._stroke) > 1, []
        if swept or self._sheet is None or (cell := self._cell_of(event)) is None:
            return
        self._move_cursor(cell)
        # A screen reader's click has no position worth the name.
        self._run("tap", Tap(cell, self._point_of(event, self._sheet) if event.detail else None))

    def _on_pointer_down(self, event: Any) -> None:
        cell = self._cell_of(event)
        sweeps = event.isPrimary and self._sheet and self._sheet.sweeps
        self._stroke = [cell] if sweeps and cell is not None else []

    def _on_pointer_move(self, event: Any) -> None:
        if not (self._stroke and (sheet := self._sheet) and event.buttons == 1):
            return
        x, y = self._point_of(event, sheet)
        if not (0 <= x < sheet.columns and 0 <= y < sheet.rows):
            return
        row, column = divmod(self._stroke[-1], sheet.columns)
        down, right = int(y) - row, int(x) - column
        length = max(abs(down), abs(right))
        for step in range(1, length + 1):  # A quick hand skips cells.
            crossed = row + round(down * step / length), column + round(right * step / length)
            self._stroke.append(crossed[0] * sheet.columns + crossed[1])
            self._run("sweep", list(self._stroke))

    def _on_key(self, event: Any) -> None:
        sheet, cell = self._sheet, self._cell_of(event)
        if sheet is None or cell is None or event.altKey or event.ctrlKey or event.metaKey:
            return
        moves = ARROWS | {"Home": (0, -sheet.columns), "End": (0, sheet.columns)}
        if event.key == "Enter" or (event.key == " " and sheet.space_taps):
            self._run("tap", Tap(cell))
        elif event.key in moves:
            (row, column), (down, right) = divmod(cell, sheet.columns), moves[event.key]
            row = max(0, min(sheet.rows - 1, row + down))
            column = max(0, min(sheet.columns - 1, column + right))
            self._move_cursor(row * sheet.columns + column)
            self._cells[self._cursor].scrollIntoView(block="nearest", inline="nearest")
        else:
            return
        event.preventDefault()


def _shape(sheet: Sheet) -> object:
    return sheet.rows, sheet.columns, sheet.blank, sheet.title


def _label(sheet: Sheet, cell: int, state: str) -> str:
    row, column = divmod(cell, sheet.columns)
    return say("Row {row}, column {column}: {state}", row=row + 1, column=column + 1, state=state)
