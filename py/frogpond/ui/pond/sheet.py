"""A frog's scene as the page's main board."""

from functools import partial
from typing import Any

from frogpond.drawing.sheet import Sheet, Worksheet
from frogpond.frog.pictures.pond import pond_picture, worksheet
from frogpond.frog.pictures.scene import Scene
from frogpond.ui.pond.settings import rules
from frogpond.words import say


def pond_sheet(scene: Scene, **options: Any) -> Sheet:
    position, board = scene.position, scene.position.board
    return Sheet(
        board.rows,
        board.columns,
        partial(pond_picture, scene),
        {cell: (token, _spoken(token, more)) for cell, (token, more) in scene.cells().items()},
        blank=say("free pad"),
        title=say("The pond"),
        focus=position.frog if scene.steady_tokens is None else None,
        reach=board.piece.reach,
        worksheet=lambda: Worksheet(worksheet(position), rules(board)),
        **options,
    )


def _spoken(token: int, more: str) -> str:
    return say("token {token}", token=token) + (more and f", {more}") if token else more
