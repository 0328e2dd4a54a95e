"""Patterns and rule files on disk."""

from itertools import product
from pathlib import Path

from frogpond.decoding import decode
from frogpond.errors import BadInput, excerpt
from frogpond.life.formats import WRITERS
from frogpond.life.formats.unpacking import MAX_BYTES
from frogpond.life.rules.notation import Finder
from frogpond.life.rules.rule_file import EXTENSIONS


def bytes_of(file: Path) -> bytes:
    """At most one past the limit, which is enough for a reader to refuse it."""
    try:
        with file.open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{excerpt(str(file), 200)} cannot be opened: {error.strerror}.") from error


def write(file: Path, text: str) -> None:
    try:
        file.write_text(text, "utf-8")
    except OSError as error:
        raise BadInput(f"{excerpt(str(file), 200)} cannot be saved: {error.strerror}.") from error


def format_of(file: Path) -> str:
    """The one to save in."""
    if (extension := file.suffix[1:].lower()) not in WRITERS:
        raise BadInput(f"{excerpt(file.name, 200)} must end in .rle, .rle3, .cells or .mc.")
    return extension


def rules_in(*folders: Path | None) -> Finder:
    """The first folder that has the rule gives it. Letter case does not matter."""

    def find(name: str) -> str | None:
        for folder, extension in product(filter(None, folders), EXTENSIONS):
            alike = (f for f in folder.glob("*") if f.name.lower() == name.lower() + extension)
            if file := min(alike, key=lambda file: (file.stem != name, file), default=None):
                return decode(bytes_of(file))
        return None

    return find
