"""Frog boards and positions as link fields."""

from dataclasses import replace
from itertools import pairwise

from frogpond.errors import BadInput
from frogpond.frog.boards.board import MAX_PLAY_SIDE, Board, require_sides
from frogpond.frog.boards.notation import parse_place, parse_size
from frogpond.frog.boards.pieces import FROG, Piece, piece_named
from frogpond.frog.boards.position import Position
from frogpond.ui.links import Fields, damaged, flag, pack, unpack
from frogpond.words import say

PLAY_SIZE = "10"
# What a newcomer sees. From the corner the frog has a jump of each kind.
FIRST_POND = Position(Board(5, 5), (0,))


def position_fields(position: Position) -> dict[str, str]:
    board, path = position.board, position.path
    fields = {"size": size_field(board)}
    if name := board.piece.name_unless_default:
        fields["piece"] = name
    if board.closed:
        fields["closed"] = "1"
    if path:
        fields["start"] = "{},{}".format(*board.place(path[0]))
    if board.holes:
        bits = "".join("01"[cell in board.holes] for cell in range(board.area))
        fields["holes"] = pack(bits, board.size)
    if len(path) > 1:
        directions = [board.direction(*jump) for jump in pairwise(path)]
        width = _bits_per_jump(board.piece)
        bits = "".join(f"{direction - 1:0{width}b}" for direction in directions if direction)
        fields["moves"] = pack(bits, _moves_context(position))
    return fields


def size_field(board: Board) -> str:
    return str(board.rows) if board.rows == board.columns else f"{board.rows}x{board.columns}"


def read_position(fields: Fields, default_size: str, limit: int = MAX_PLAY_SIDE) -> Position:
    """Check the limits, then replay the moves through the normal rules."""
    position = Position(_read_board(fields, default_size, limit))
    board = position.board
    if "start" in fields:
        position = position.jump(board.cell(*parse_place(fields["start"])))
    if "moves" not in fields:
        return position
    if not position.path:
        raise BadInput(say("It has moves but no start."))
    bits = unpack(fields["moves"], _moves_context(position))
    width = _bits_per_jump(board.piece)
    directions = [int(bits[at : at + width], 2) + 1 for at in range(0, len(bits), width)]
    if len(bits) % width or not set(directions) <= set(board.piece.directions):
        raise damaged()
    path = list(position.path)
    for direction in directions:
        path.append(board.aim(path[-1], direction))
    return Position.replay(board, path)


def _read_board(fields: Fields, default_size: str, limit: int) -> Board:
    size = parse_size(fields.get("size", default_size))
    require_sides(*size, limit)
    board = Board(*size)
    holes: frozenset[int] = frozenset()
    if "holes" in fields:
        bits = unpack(fields["holes"], board.size)
        if len(bits) != board.area:
            raise damaged()
        holes = frozenset(cell for cell, bit in enumerate(bits) if bit == "1")
    piece = piece_named(fields.get("piece", FROG.name))
    return replace(board, holes=holes, piece=piece, closed=flag(fields, "closed"))


def _bits_per_jump(piece: Piece) -> int:
    return (len(piece.jumps) - 1).bit_length()


def _moves_context(position: Position) -> str:
    board = position.board
    return f"{board.size} {board.piece.name} {board.name(position.path[0])}"
