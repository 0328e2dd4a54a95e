"""Bytes to text, from UTF-8, -16 or -32."""

import json

from frogpond.errors import BadInput, excerpt
from frogpond.words import say

DOCUMENTS = (b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0", b"{\\rtf")
# What a byte becomes if it is not valid in the encoding.
UNDECODED = "\ufffd"


def decode(data: bytes) -> str:
    if data.startswith(DOCUMENTS):
        raise BadInput(say("This is a document or a workbook. Save it as plain text or CSV."))
    text = data.decode(json.detect_encoding(data), "replace")
    text = text.replace("\ufeff", "").rstrip("\x1a\0")
    if "\0" in text:
        raise BadInput(say("This is not a text file. If it is meant to be one, save it as UTF-8."))
    return text


def wrong_encoding(text: str) -> BadInput:
    """For a reader that meets UNDECODED where the sign matters."""
    message = (
        "{text} has a sign in another encoding, such as Windows-1252 or DOS."
        " Save the file as UTF-8."
    )
    return BadInput(say(message, text=excerpt(text.strip())))
