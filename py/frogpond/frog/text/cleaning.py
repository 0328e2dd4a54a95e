"""Makes a printed or pasted text plain, in time and memory that grow only with its length."""

import re
import unicodedata

TERMINAL_CODE = re.compile(r"\x1b\[[0-9;]{0,40}[A-Za-z]")
UPRIGHTS = "│┃║¦"


def plain(text: str) -> str:
    """Sign by sign, since NFKC sorts a run of accents in quadratic time, and can swell 18-fold."""
    text = TERMINAL_CODE.sub("", text)
    if text.isascii():
        return text
    changes = {ord(sign): meant for sign in set(text) if (meant := _meant(sign)) != sign}
    return text.translate(changes) if changes else text


def _meant(sign: str) -> str:
    if sign in UPRIGHTS:
        return "|"
    if unicodedata.category(sign) in ("Cf", "Mn"):
        return ""
    normal = unicodedata.normalize("NFKC", sign)
    return normal if len(normal) == 1 or sign == "…" else sign
