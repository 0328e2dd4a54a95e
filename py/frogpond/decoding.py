"""Bytes to text, whichever way an editor, a shell or a spreadsheet saved them."""

import codecs

from frogpond.errors import BadInput
from frogpond.words import say

# UTF-32's mark begins with UTF-16's, so it must be tried first.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
DOCUMENTS = (b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0", b"{\\rtf")
SAMPLE = 4096


def decode(data: bytes) -> str:
    if data.startswith(DOCUMENTS):
        raise BadInput(say("This is a document or a workbook. Save it as plain text or CSV."))
    text = _decoded(data).replace("\ufeff", "").rstrip("\x1a\0")
    if "\0" in text:
        raise BadInput(say("This is not a text file."))
    return text


def _decoded(data: bytes) -> str:
    for mark, codec in MARKS:
        if data.startswith(mark):
            return data.decode(codec, "replace")
    sample = data[:SAMPLE]
    for high_bytes, codec in ((sample[1::2], "utf-16-le"), (sample[::2], "utf-16-be")):
        if high_bytes.count(0) > len(sample) / 4:
            return data.decode(codec, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # The DOS code page has box-drawing lines where Windows' has rare letters.
        return data.decode("cp437" if data.count(b"\xb3") > 4 else "cp1252", "replace")
