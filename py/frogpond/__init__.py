"""The hungry frog puzzle. The names here are the course interfaces: see docs/python.md."""

from frogpond.frog.course import Field, NoTourError, SolveFrogField
from frogpond.frog.stack import Coordinate, JumpCoordinate, JumpsStack

__all__ = [
    "Coordinate",
    "Field",
    "JumpCoordinate",
    "JumpsStack",
    "NoTourError",
    "SolveFrogField",
]
