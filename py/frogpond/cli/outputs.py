"""Every file that a command writes: claimed before the work, and written whole or not at all."""

import os
import secrets
import shutil
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from frogpond.cli.signals import signals_held
from frogpond.errors import BadInput, excerpt


def add_force(parser: ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="replace an output that exists")


class Outputs:
    """`force` lets a file be replaced, unless it is one of the `submitted`, by whatever name."""

    def __init__(self, force: bool, submitted: Iterable[Path] = ()) -> None:
        self._force = force
        self._submitted = submitted
        self._claimed: set[Path] = set()
        self._folders: set[Path] = set()

    def claim_folder(self, folder: Path) -> None:
        """It may exist. If not, it is made when its first file is written."""
        place = _real(folder)
        nearest = next(above for above in (place, *place.parents) if above.exists())
        if not nearest.is_dir() or not self._claimed.isdisjoint([place, *place.parents]):
            raise _refusal(folder, "cannot be a folder: a file is in the way.")
        if not os.access(nearest, os.W_OK):
            raise _refusal(folder, "cannot be written: permission is denied.")
        self._folders.update([place, *place.parents])

    def claim(self, file: Path) -> None:
        if _is_stream(file):
            return
        place = _real(file)
        if place.is_dir() or place in self._folders:
            raise _refusal(file, "cannot be written: it is a folder.")
        if place in self._claimed:
            raise _refusal(file, "is named for two outputs.")
        self._require_replaceable(file)
        if not place.parent.is_dir() and place.parent not in self._folders:
            raise _refusal(file, "cannot be written. Does its folder exist?")
        if any(one.exists() and not os.access(one, os.W_OK) for one in (place, place.parent)):
            raise _refusal(file, "cannot be written: permission is denied.")
        self._claimed.add(place)

    def write(self, files: Mapping[Path, bytes]) -> None:
        """Each goes to a draft beside it. Only when all are there do they take their places."""
        drafts: dict[Path, Path] = {}
        for stream in filter(_is_stream, files):
            with _blaming(stream):
                stream.write_bytes(files[stream])
        with signals_held():
            try:
                for file in (file for file in files if not _is_stream(file)):
                    self._require_replaceable(file)  # It may have appeared during the work.
                    drafts[file] = _real(file).with_name(f".frogpond-{secrets.token_hex(8)}")
                    with _blaming(file):
                        _write_draft(drafts[file], files[file], file)
                for file, draft in drafts.items():
                    with _blaming(file):
                        draft.replace(_real(file))
            finally:
                for draft in filter(os.path.exists, drafts.values()):
                    draft.unlink()

    def _require_replaceable(self, file: Path) -> None:
        if (identity := _identity(file)) is None:
            return
        if identity in self._untouchable:
            raise _refusal(file, "is among the files being graded, and is never replaced.")
        if not self._force:
            raise _refusal(file, "exists, and was left as it is. --force replaces it.")

    @cached_property
    def _untouchable(self) -> set[tuple[int, int] | None]:
        return set(map(_identity, self._submitted))


def _write_draft(draft: Path, data: bytes, replaced: Path) -> None:
    draft.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("xb") as stream:
        if replaced.exists():
            shutil.copymode(replaced, draft)  # Marks that were private stay so.
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())


def _real(path: Path) -> Path:
    """Path.resolve would raise RuntimeError on a loop of links."""
    return Path(os.path.realpath(path))


def _identity(file: Path) -> tuple[int, int] | None:
    try:
        status = _real(file).stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _is_stream(file: Path) -> bool:
    """Such as /dev/stdout, which holds nothing to lose and must not be renamed over."""
    return file.is_char_device() or file.is_fifo()


@contextmanager
def _blaming(file: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise _refusal(file, f"cannot be written: {error.strerror}.") from error


def _refusal(path: Path, reason: str) -> BadInput:
    return BadInput(f"{excerpt(str(path), 200)} {reason}")
