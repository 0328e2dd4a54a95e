"""From a file's bytes to its text, through gzip, zip and whatever encoding it was saved in."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable

from frogpond.decoding import decode
from frogpond.errors import BadInput
from frogpond.jobs import Job
from frogpond.words import listed, say

MAX_BYTES = 40 << 20
CHUNK = 1 << 18
MAX_NESTING = 3
PATTERN_NAME = re.compile(r"\.(rle3?|cells|life?|mcl?)(\.gz)?$", re.IGNORECASE)
# What forums, chats and word processors put round a pattern, or inside it.
WRAPPING = re.compile(
    r"\[/?code[^\]\n]{0,20}\]|^```\w*|```$|^Code: Select all|^(> ?)+", re.I | re.M
)
LOOKALIKES = {"\r\n": "\n", "\r": "\n", "\xa0": " ", "…": "...", "\u200b": ""}
SEARCHED_FOR_WRAPPING = 1 << 20


def text_of(data: bytes) -> Job[str]:
    _require_small(len(data))
    for _ in range(MAX_NESTING):
        if data.startswith(b"\x1f\x8b"):
            data = yield from inflated(data)
        elif data.startswith((b"PK\3\4", b"PK\5\6")):
            data = yield from _unzipped(data)
    text = decode(data)
    for lookalike, meant in LOOKALIKES.items():
        yield None
        text = text.replace(lookalike, meant)
    if len(text) <= SEARCHED_FOR_WRAPPING:
        text = WRAPPING.sub("", text)
    return text


def inflated(data: bytes) -> Job[bytes]:
    """From gzip or zlib."""
    inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)
    source = io.BytesIO(data)

    def more(size: int) -> bytes:
        while not inflater.eof:
            packed = inflater.unconsumed_tail or source.read(CHUNK)
            if chunk := inflater.decompress(packed, size):
                return chunk
            if not packed:
                raise EOFError
        return b""

    return _drained(more)


def _unzipped(data: bytes) -> Job[bytes]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        member = _the_pattern_in(archive)
        _require_small(member.file_size)
        stream = archive.open(member)
    except (zipfile.BadZipFile, RuntimeError, OSError, UnicodeError):
        raise BadInput(say("The zip file is damaged, encrypted or packed unusually.")) from None
    return _drained(stream.read)


def _the_pattern_in(archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    files = [
        member
        for member in archive.infolist()
        if not member.is_dir() and not re.search(r"(^|/)(\.|__MACOSX)", member.filename)
    ]
    patterns = [member for member in files if PATTERN_NAME.search(member.filename)] or files
    if not patterns:
        raise BadInput(say("The zip file is empty."))
    if len(patterns) > 1:
        message = "The zip file holds several files: {names}. Unpack it, and open one."
        raise BadInput(say(message, names=listed([p.filename[-40:] for p in patterns], 4)))
    return patterns[0]


def _drained(read: Callable[[int], bytes]) -> Job[bytes]:
    data = bytearray()
    try:
        while chunk := read(CHUNK):
            data += chunk
            _require_small(len(data))
            yield None
    except (zlib.error, zipfile.BadZipFile, EOFError, OSError):
        raise BadInput(say("The packed data is cut short or damaged.")) from None
    return bytes(data)


def _require_small(size: int) -> None:
    if size > MAX_BYTES:
        message = "The file is too large: the limit is {limit} MB, packed or unpacked."
        raise BadInput(say(message, limit=MAX_BYTES >> 20))
