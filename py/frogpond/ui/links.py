"""The URL fragment: a mode and its fields. docs/reference/links.md describes the format."""

import re
import string
import zlib
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import quote, unquote

from frogpond.errors import BadInput, excerpt
from frogpond.words import say

VERSION = "1"
MAX_LENGTH = 200_000
# Letters and digits only: chat apps trim punctuation from the end of a link.
DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
CHECK_DIGITS = 3
MAX_PACKED_DIGITS = 1000

Fields = Mapping[str, str]


class Link(NamedTuple):
    mode: str
    fields: Fields

    @classmethod
    def parse(cls, fragment: str) -> "Link":
        if len(fragment) > MAX_LENGTH:
            raise BadInput(say("It is longer than {limit:,} characters.", limit=MAX_LENGTH))
        # A link at the end of a sentence often arrives with the sentence's punctuation.
        # But a Sudoku's grid writes its blanks as full stops.
        ending = ",;)& " if re.search(r"[?&;]grid=[\d.]*[,;)& ]*$", fragment) else ".,;)& "
        mode, _, query = fragment.removeprefix("#").rstrip(ending).partition("?")
        fields = {}
        for pair in query.replace("&amp;", "&").split("&") if query else ():
            name, equals, value = pair.partition("=")
            if pair and not (equals and value):
                raise BadInput(say("It is cut short at {field}.", field=excerpt(name)))
            fields[name.lower()] = unquote(value)
        if (version := fields.pop("v", VERSION)) != VERSION:
            message = "It is version {version}, and this page reads version 1. Try reloading."
            raise BadInput(say(message, version=excerpt(version)))
        return cls(mode.lower(), fields)

    def __str__(self) -> str:
        # Half of an emoji, which an editor can leave behind, has no encoding.
        quoted = {
            name: quote(text, ",/:$!*", errors="replace") for name, text in self.fields.items()
        }
        pairs = [f"{name}={text}" for name, text in quoted.items()]
        return f"#{self.mode}?" + "&".join([f"v={VERSION}", *pairs])


def flag(fields: Fields, name: str) -> bool:
    value = fields.get(name, "0").lower()
    if value not in ("0", "1", "true", "false"):
        raise BadInput(say("{name} must be 0 or 1, not {value}.", name=name, value=excerpt(value)))
    return value in ("1", "true")


def pack(bits: str, context: str) -> str:
    """Bits in base 62, then a checksum that also covers what they depend on."""
    number, digits = int("1" + bits, 2), ""  # The leading 1 keeps leading zeros.
    while number:
        number, digit = divmod(number, len(DIGITS))
        digits = DIGITS[digit] + digits
    return digits + _checksum(digits, context)


def unpack(text: str, context: str) -> str:
    digits, check = text[:-CHECK_DIGITS], text[-CHECK_DIGITS:]
    well_formed = re.fullmatch(f"[{DIGITS}]{{1,{MAX_PACKED_DIGITS}}}", digits)
    if not well_formed or check != _checksum(digits, context):
        raise damaged()
    number = 0
    for digit in digits:
        number = number * len(DIGITS) + DIGITS.index(digit)
    return f"{number:b}"[1:]


def damaged() -> BadInput:
    return BadInput(say("It is cut short or damaged. Ask for the whole link again."))


def _checksum(digits: str, context: str) -> str:
    crc = zlib.crc32(f"{context}:{digits}".encode())
    return "".join(DIGITS[crc // len(DIGITS) ** i % len(DIGITS)] for i in range(CHECK_DIGITS))
