"""Life's fields in a link. docs/reference/links.md describes them."""

import binascii
import re
import zlib

from frogpond.errors import BadInput, excerpt
from frogpond.jobs import Job
from frogpond.life.formats import WRITERS, read, rle
from frogpond.life.formats.pattern_text import PatternText
from frogpond.life.formats.unpacking import inflated
from frogpond.life.rules.notation import Finder
from frogpond.life.soup import USUAL_SIDE, Soup
from frogpond.life.world import Pattern, World, find_world, rehoused
from frogpond.tabs.life.naming import library_entry
from frogpond.ui.links import Fields, damaged
from frogpond.words import say

PATTERN_FIELDS = ("p", "rle", "soup", "pattern")
# How it is watched. These are in the address, and not on the shelf.
VIEWING_FIELDS = ("speed", "follow", "trails")
# In characters.
LONGEST_LINK = 100_000
# Beyond these, macrocell is tried instead of RLE, and then nothing is.
MOST_CELLS_AS_RLE = 400_000
HEAVIEST_AS_MACROCELL = 2 << 20
CHUNK = 1 << 13
CHECK_DIGITS = 4
_TO_URL, _FROM_URL = bytes.maketrans(b"+/", b"-_"), bytes.maketrans(b"-_", b"+/")


def _soup_in(fields: Fields) -> Soup | None:
    if "soup" not in fields:
        return None
    return Soup.parse(fields["soup"], fields.get("seed", "1"), fields.get("size", str(USUAL_SIDE)))


def soup_fields(world: World, soup: Soup) -> dict[str, str]:
    size = {} if soup.side == USUAL_SIDE else {"size": str(soup.side)}
    density = repr(float(soup.percent)).removesuffix(".0")
    return {"rule": world.name, "soup": density, **size, "seed": str(soup.seed)}


def start_fields(fields: Fields) -> dict[str, str]:
    """Those that say what the pattern is at its start."""
    return {
        name: fields[name] for name in ("rule", *PATTERN_FIELDS, "size", "seed") if name in fields
    }


def origin_in(fields: Fields, pattern: Pattern) -> Fields | None:
    """Those of them, if they can be passed on as they are. A table's name alone would not do."""
    names_a_table = "rule" in fields and pattern.world.rule.text
    return None if "rle" in fields or names_a_table else start_fields(fields)


def pattern_in(fields: Fields, rules: Finder) -> Job[Pattern]:
    if sum(name in fields for name in PATTERN_FIELDS) > 1:
        raise BadInput(say("It gives more than one pattern."))
    world = (yield from find_world(fields["rule"], rules)) if "rule" in fields else None
    if soup := _soup_in(fields):
        return (yield from soup.sown(world or World()))
    if "p" in fields:
        text = yield from inflated(_unwrapped(fields["p"]))
        return (yield from read(PatternText(text.decode(errors="replace"), world, rules)))
    if "rle" in fields:
        return (yield from _typed(fields["rle"], world, rules))
    if "pattern" in fields:
        pattern = yield from library_entry(fields["pattern"]).pattern()
        return (yield from rehoused(pattern, world or pattern.world))
    return Pattern(world or World())


def _typed(text: str, world: World | None, rules: Finder) -> Job[Pattern]:
    """Chat apps trim a final "!", so the cells need no mark to be known for RLE."""
    if not rle.recognises(text) and re.fullmatch(r"[\dbo$.A-X]+!?", text):
        text = f"x = 0, y = 0\n{text}"
    elif not rle.recognises(text):
        raise BadInput(say("{text} is not RLE.", text=excerpt(text)))
    return read(PatternText(text, world, rules))


def packed(pattern: Pattern, limit: int) -> Job[str | None]:
    """The pattern's file, compressed, in base 64, with a checksum. None if that is too long."""
    listable = rle.fits_rle(pattern, MOST_CELLS_AS_RLE)
    if not listable and pattern.cells.weight > HEAVIEST_AS_MACROCELL:
        return None
    text = yield from WRITERS["rle" if listable else "mc"](pattern)
    deflater, data = zlib.compressobj(9), b""
    for at in range(0, len(text), CHUNK):
        data += deflater.compress(text[at : at + CHUNK].encode(errors="replace"))
        if len(data) > limit:
            return None
        yield None
    digits = binascii.b2a_base64(data + deflater.flush()).rstrip(b"=\n").translate(_TO_URL)
    return digits.decode() + _checksum(digits) if len(digits) <= limit else None


def _unwrapped(text: str) -> bytes:
    digits, check = text[:-CHECK_DIGITS].encode(errors="replace"), text[-CHECK_DIGITS:]
    if check != _checksum(digits):
        raise damaged()
    try:
        return binascii.a2b_base64(digits.translate(_FROM_URL) + b"==")
    except binascii.Error:
        raise damaged() from None


def _checksum(digits: bytes) -> str:
    return f"{zlib.crc32(digits):08x}"[-CHECK_DIGITS:]
