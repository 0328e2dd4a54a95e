"""Which jump a key means, for a piece with any number of directions."""

from frogpond.errors import BadInput
from frogpond.frog.boards.board import Cell
from frogpond.frog.boards.pieces import Piece
from frogpond.frog.boards.position import Position
from frogpond.ui.status import StatusBar
from frogpond.words import listed, say


class Aim:
    def __init__(self, status: StatusBar) -> None:
        self._status = status
        # The first of two digits, and where it was typed.
        self._begun: tuple[Position, int] | None = None

    def by_digit(self, position: Position, digit: int) -> Cell | None:
        """None while a second digit is awaited. Ten directions or more take two, as in 03."""
        piece, begun, self._begun = position.board.piece, self._begun, None
        _require_frog(position)
        if begun and begun[0] == position:
            return _target(position, 10 * begun[1] + digit)
        if digit not in _first_digits(piece):
            return _target(position, digit)
        self._begun = position, digit
        message = "Direction {digit}… Type its second digit: they run from 01 to {last}."
        self._status.tell(say(message, digit=digit, last=len(piece.jumps)))
        return None

    def towards(self, position: Position, octant: int) -> Cell:
        """Of several jumps that way, the only one that is open. A key never guesses."""
        board, self._begun = position.board, None
        _require_frog(position)
        targets = {way: _target(position, way) for way in board.piece.directions_in(octant)}
        legal = {way: pad for way, pad in targets.items() if pad in position.legal_jumps()}
        if len(legal) > 1:
            digits = len(str(len(board.piece.jumps)))
            choices = [
                say("{keys} for {cell}", keys=str(way).zfill(digits), cell=board.name(pad))
                for way, pad in legal.items()
            ]
            raise BadInput(say("Several jumps go that way: {choices}.", choices=listed(choices)))
        return _target(position, min(legal or targets, default=0))


def _first_digits(piece: Piece) -> range:
    tens = len(piece.jumps) // 10
    return range(tens + 1 if tens else 0)


def _require_frog(position: Position) -> None:
    if position.frog is None:
        raise BadInput(say("Choose a pad to start on first."))


def _target(position: Position, direction: int) -> Cell:
    if direction not in position.board.piece.directions:
        raise BadInput(say("This piece has no jump in that direction."))
    return position.board.aim(position.path[-1], direction)
