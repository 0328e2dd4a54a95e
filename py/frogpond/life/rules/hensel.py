"""Alan Hensel's letters for the ways that live neighbours can be arranged round a cell."""

from collections.abc import Iterator

COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
# One example of each. Five to seven neighbours take the letter of the cells that are dead.
EXAMPLES = {
    1: {"c": "NE", "e": "N"},
    2: {"c": "NE SE", "e": "N E", "k": "N SE", "a": "N NE", "i": "N S", "n": "NE SW"},
    3: {
        "c": "NE SE SW",
        "e": "N E S",
        "k": "N E SW",
        "a": "N NE E",
        "i": "NW N NE",
        "n": "N NE SE",
        "y": "N SE SW",
        "q": "N NE SW",
        "j": "N NE W",
        "r": "N NE S",
    },
    4: {
        "c": "NE SE SW NW",
        "e": "N E S W",
        "k": "N NE SE W",
        "a": "N NE E SE",
        "i": "N NE SE S",
        "n": "N NE SE NW",
        "y": "N NE SE SW",
        "q": "N NE E SW",
        "j": "N NE S W",
        "r": "N NE E S",
        "t": "NW N NE S",
        "w": "N NE SW W",
        "z": "N NE S SW",
    },
}


def letters_of(count: int) -> set[str]:
    return set(EXAMPLES.get(min(count, 8 - count), ()))


def _images(example: str) -> Iterator[int]:
    """The example turned and mirrored every way, as bits clockwise from north."""
    points = [COMPASS.index(point) for point in example.split()]
    for turn in range(0, 8, 2):
        for mirror in (1, -1):
            yield sum(1 << (mirror * point + turn) % 8 for point in points)


_UP_TO_FOUR = {
    bits: letter
    for examples in EXAMPLES.values()
    for letter, example in examples.items()
    for bits in _images(example)
}
LETTER_OF = [_UP_TO_FOUR.get(bits) or _UP_TO_FOUR.get(bits ^ 255, "") for bits in range(256)]
