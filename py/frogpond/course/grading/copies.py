"""Finds near copies in a class. It is a hint for the teacher, and never costs a point.

A program is reduced to its grams: each run of a few tokens, with its names numbered as they come.
Two programs are as alike as the share of the shorter one's grams that the other has too.
"""

import ast
import math
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from frogpond.course.grading.tokens import CodeUnit, Token, java_units, python_units
from frogpond.jobs import Job, part_of

# They are the same on every machine, and so may be stored.
Grams: TypeAlias = frozenset[int]

GRAM_LENGTH = 8
THRESHOLD = 0.45
# Fewer shared grams than this, some five lines' worth, may well be chance.
FEWEST_GRAMS = 40
# In a smaller class, what most of it shares is as likely copied as handed out.
SMALLEST_CLASS = 10
MOST_LISTED = 20
PAIRS_PER_SLICE = 200

SOLVING = re.compile("(partial)?solve")
# The assignment all but dictates these, up to a length that leaves no room for a search.
DICTATED = re.compile("x|y|lastdirection|push|pop|top|isempty|size|(max|read)token")
LONGEST_DICTATED = 80


class Similar(NamedTuple):
    submission: str
    share: float


class Passage(NamedTuple):
    path: str
    first: int
    last: int


def python_code(trees: Mapping[str, ast.Module]) -> list[CodeUnit]:
    """From each file's path and tree."""
    return _graded([one for file in trees.items() for one in python_units(*file)])


def java_code(sources: Mapping[str, str]) -> list[CodeUnit]:
    """From each file's path and text."""
    return _graded([one for file in sources.items() for one in java_units(*file)])


def _plain(name: str) -> str:
    return name.replace("_", "").lower()


def _graded(code: list[CodeUnit]) -> list[CodeUnit]:
    """What the assignment's methods lead to, which leaves out demos, tests and unused code."""
    named: dict[str, list[CodeUnit]] = {}
    for one in code:
        named.setdefault(one.name, []).append(one)
    waiting = [name for name in named if SOLVING.fullmatch(_plain(name))]
    if not waiting:
        return code
    waiting += ["", *(name for name in named if DICTATED.fullmatch(_plain(name)))]
    for name in waiting:
        for one in named.pop(name, ()):
            waiting += [one.owner, *(token.text for token in one.tokens if token.is_name)]
    return [one for one in code if one.name not in named]


def grams_of(code: Iterable[CodeUnit]) -> Grams:
    """The starter has none: it is only signatures, comments and a demo."""
    return frozenset(gram for one in code if not _is_dictated(one) for gram, _ in _grams(one))


def _is_dictated(one: CodeUnit) -> bool:
    is_routine = DICTATED.fullmatch(_plain(one.name)) or one.name == one.owner != ""
    return bool(is_routine) and len(one.tokens) <= LONGEST_DICTATED


def _grams(one: CodeUnit) -> Iterator[tuple[int, Sequence[Token]]]:
    for start in range(len(one.tokens) - GRAM_LENGTH + 1):
        run, names = one.tokens[start : start + GRAM_LENGTH], dict[str, str]()
        words = [names.setdefault(t.text, f"#{len(names)}") if t.is_name else t.text for t in run]
        # Without a name it is a table of numbers, and everybody's holds the same jumps.
        if names:
            yield zlib.crc32(" ".join(words).encode(errors="replace")), run


def share(one: Grams, other: Grams) -> float:
    shared = len(one & other)
    return shared / min(len(one), len(other)) if shared >= FEWEST_GRAMS else 0


def near_copies(programs: Mapping[str, Grams]) -> Job[dict[str, list[Similar]]]:
    """For each submission, those that are like it, the closest first."""
    names = sorted(programs)
    own = yield from part_of(_own_grams([programs[name] for name in names]), 0, 0.5)
    found: dict[str, list[Similar]] = {name: [] for name in names}
    for n, name in enumerate(names):
        for m, other in enumerate(names[:n]):
            if (alike := share(own[n], own[m])) >= THRESHOLD:
                found[name].append(Similar(other, round(alike, 2)))
                found[other].append(Similar(name, round(alike, 2)))
            if m % PAIRS_PER_SLICE == 0:
                yield 0.5 + (n / len(names)) ** 2 / 2
    for similar in found.values():
        similar.sort(key=lambda one: -one.share)
        del similar[MOST_LISTED:]
        yield 1
    return found


def _own_grams(programs: list[Grams]) -> Job[list[Grams]]:
    """Each program without what was handed out to the class, or is just the usual way."""
    holders = Counter[int]()
    for grams in programs if len(programs) >= SMALLEST_CLASS else ():
        holders.update(grams)
        yield 0
    handed_out = {gram for gram, count in holders.items() if count > len(programs) / 2}
    # A ring of copies counts once, or it would pass for the usual way.
    originals: list[Grams] = []
    own, usage = [], Counter[int]()
    for n, grams in enumerate(programs):
        # Whoever has little else has copied it, or has added nothing to it.
        rest = grams - handed_out
        own.append(rest if len(rest) >= len(grams) * (1 - THRESHOLD) / 2 else grams)
        for m, original in enumerate(originals):
            if m % PAIRS_PER_SLICE == 0:
                yield (n / len(programs)) ** 2
            if share(rest, original) >= THRESHOLD:
                break
        else:
            originals.append(rest)
            usage.update(rest)
    most = max(3, math.isqrt(len(originals)))
    usual = {gram for gram, count in usage.items() if count > most}
    for n, grams in enumerate(own):
        own[n] = grams - usual
        yield 1
    return own


def matching_lines(
    left: Sequence[CodeUnit], right: Sequence[CodeUnit]
) -> Job[list[tuple[Passage, Passage]]]:
    """The passages that match, in the order of the left program, to show a pair side by side."""
    places: dict[int, dict[int, Sequence[Token]]] = {}
    sizes = []
    for n, one in enumerate(right):
        runs = dict(_grams(one))
        sizes.append(len(runs))
        for gram, run in runs.items():
            places.setdefault(gram, {})[n] = run
        yield None
    passages = []
    for one in left:
        ours = list(_grams(one))
        counts = Counter(n for gram in dict(ours) for n in places.get(gram, ()))
        if counts:
            best = max(counts, key=lambda n: counts[n] / (len(ours) + sizes[n]))
            both = [(run, places[g][best]) for g, run in ours if best in places.get(g, ())]
            if counts[best] >= min(len(ours), sizes[best]) * THRESHOLD / 2:
                here, there = zip(*both, strict=True)
                passages.append((_span(one.path, here), _span(right[best].path, there)))
        yield None
    return passages


def _span(path: str, runs: Iterable[Sequence[Token]]) -> Passage:
    lines = [token.line for run in runs for token in run]
    return Passage(path, min(lines), max(lines))
