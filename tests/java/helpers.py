from pathlib import Path

import pytest

from frogpond.cli.java.jdk import find_jdk
from frogpond.errors import BadInput

DATA = Path(__file__).parents[1] / "data" / "java"
LOOPING, RECURSING = ((DATA / f"{name}.java").read_text() for name in ("Looping", "Recursing"))


def _has_jdk():
    try:
        return bool(find_jdk())
    except BadInput:
        return False


needs_jdk = pytest.mark.skipif(not _has_jdk(), reason="There is no JDK: Java was not run.")


def changed(source, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in source, old
        source = source.replace(old, new)
    return source


def line_of(source, text):
    return source[: source.index(text)].count("\n") + 1


def in_files(source=LOOPING, folder="", head=""):
    """A file for each class of LOOPING."""
    parts = [part for part in source.split("\n}\n") if "class " in part]
    names = (part.split("class ")[1].split()[0] for part in parts)
    return {
        f"{folder}{n}.java": f"{head}{part}\n}}\n" for n, part in zip(names, parts, strict=True)
    }
