"""Zip, tar and gzip files, unpacked in slices and within limits, so that none can swell."""

import io
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import NamedTuple

from frogpond.errors import BadInput
from frogpond.jobs import Job
from frogpond.words import say

GZIP_MARK = b"\x1f\x8b"
UNPACKED_CHUNK = 1 << 18
PACKED_CHUNK = 1 << 12
# zipfile unpacks the other methods whole, however little is asked for.
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
UTF8_FLAG = 0x800
MADE_ON_UNIX = 3
_HIDDEN = re.compile(r"(^|/)(\.[^./]|__MACOSX)")


class Limits(NamedTuple):
    # In bytes: of the zip, and of all that is unpacked from it.
    size: int
    # Of files and folders.
    files: int = 10_000


class Member(NamedTuple):
    # With "/" between folders.
    path: str
    data: bytes


class ArchiveEntry(NamedTuple):
    # With "/" between folders, and at the end of one. It leads nowhere outside the archive.
    path: str
    data: bytes = b""
    # Why it was not unpacked, though it was wanted.
    problem: str = ""


class _Packed(NamedTuple):
    path: str
    size: int
    read: Callable[[], Job[bytes]]


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"PK\5\6"))


def members(
    data: bytes, limits: Limits, wanted: Callable[[str], object] = bool
) -> Job[list[Member]]:
    """The wanted files, whole or not at all. Hidden ones, and what macOS adds, are left out."""

    def is_member(path: str) -> bool:
        return bool(wanted(path)) and not (path.endswith("/") or _HIDDEN.search(path))

    require_small(len(data), limits.size)
    found = yield from entries(data, limits, limits.size, is_member)
    if problem := next((entry.problem for entry in found if entry.problem), None):
        raise BadInput(problem)
    return sorted(Member(path, data) for path, data, _ in found if is_member(path))


def entries(
    data: bytes, limits: Limits, largest: int, wanted: Callable[[str], object]
) -> Job[list[ArchiveEntry]]:
    """All that is in a zip or tar. A file that is too large or damaged costs no other."""
    if data.startswith((b"Rar!", b"7z\xbc\xaf", b"BZh", b"\xfd7zXZ")):
        raise BadInput(say("This kind of archive cannot be opened. Zip the files instead."))
    if data.startswith(GZIP_MARK):
        data = yield from inflated(data, limits.size)
    is_tar = data.startswith(b"ustar", 257)
    packed = (yield from _in_tar(data, limits.files)) if is_tar else _in_zip(data, limits.files)
    found, size = [], 0
    # The smallest first, so that only the largest are left out.
    for name, length, read in sorted(packed, key=lambda one: one.size):
        *folders, last = name.split("/")
        path = "/".join([*(folder for folder in folders if folder not in ("", ".", "..")), last])
        if not wanted(path):
            found.append(ArchiveEntry(path))
            continue
        try:
            require_small(length, largest)
            require_small(size := size + length, limits.size)
            found.append(ArchiveEntry(path, (yield from read())))
        except BadInput as error:
            found.append(ArchiveEntry(path, problem=str(error)))
    return [entry for entry in found if entry.path]


def _in_zip(data: bytes, limit: int) -> list[_Packed]:
    # Entries are counted by their marks, since listing a million of them takes seconds.
    _require_few(data.count(b"PK\1\2"), limit)
    with _blaming_the_zip():
        archive = zipfile.ZipFile(io.BytesIO(data))
    return [
        _Packed(_name(entry), entry.file_size, partial(_unzipped, archive, entry))
        for entry in archive.infolist()
    ]


def _name(entry: zipfile.ZipInfo) -> str:
    """Unix, macOS included, writes UTF-8 without saying so. zipfile takes that for DOS's code."""
    name = entry.filename.replace("\\", "/")
    if entry.flag_bits & UTF8_FLAG or entry.create_system != MADE_ON_UNIX:
        return name
    return name.encode("cp437", "replace").decode(errors="backslashreplace")


def _in_tar(data: bytes, limit: int) -> Job[list[_Packed]]:
    def read(member: tarfile.TarInfo) -> Job[bytes]:
        if not member.isreg() or member.issparse():
            raise BadInput(say("This is not an ordinary file."))
        yield None
        return data[member.offset_data : member.offset_data + member.size]

    found: list[_Packed] = []
    with _blaming_the_zip(), tarfile.TarFile(fileobj=io.BytesIO(data), errors="replace") as archive:
        for member in islice(archive, limit + 1):
            name = member.name + "/" * member.isdir()
            found.append(_Packed(name, member.size, partial(read, member)))
            yield None
    _require_few(len(found), limit)
    return found


def _unzipped(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Job[bytes]:
    if entry.compress_type not in METHODS:
        raise _unreadable_zip()
    chunks = []
    with _blaming_the_zip(), archive.open(entry) as stream:
        while chunk := stream.read(UNPACKED_CHUNK):
            chunks.append(chunk)
            yield None
    return b"".join(chunks)


def _require_few(count: int, limit: int) -> None:
    if count > limit:
        message = "The zip file holds too many files: the limit is {limit:,}."
        raise BadInput(say(message, limit=limit))


@contextmanager
def _blaming_the_zip() -> Iterator[None]:
    """Damage comes out of zipfile as any of a dozen kinds of error."""
    try:
        yield
    except Exception as error:
        raise _unreadable_zip() from error


def _unreadable_zip() -> BadInput:
    return BadInput(say("The zip file is damaged, encrypted or packed unusually."))


def inflated(data: bytes, limit: int) -> Job[bytes]:
    """From zlib, or from gzip with any number of members."""
    unpacked, at = bytearray(), 0
    while at == 0 or data.startswith(GZIP_MARK, at):
        inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)
        while not inflater.eof:
            chunk = data[at : at + PACKED_CHUNK]
            try:
                unpacked += inflater.decompress(chunk)
            except zlib.error:
                chunk = b""
            if not chunk:
                raise BadInput(say("The packed data is cut short or damaged."))
            require_small(len(unpacked), limit)
            at += len(chunk) - len(inflater.unused_data)
            yield None
    return bytes(unpacked)


def require_small(size: int, limit: int) -> None:
    if size > limit:
        message = "The file is too large: the limit is {limit} MB, packed or unpacked."
        raise BadInput(say(message, limit=limit >> 20))
