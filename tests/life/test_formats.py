import gzip
import io
import json
import re
import zipfile
from collections import Counter
from itertools import islice, product
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from frogpond.errors import BadInput
from frogpond.jobs import finish
from frogpond.life.formats import WRITERS, extension_of, read_file
from frogpond.life.formats.unpacking import MAX_BYTES
from frogpond.life.world import Pattern, World, rehoused
from tests.life.helpers import (
    DATA,
    FACTS,
    advanced,
    cell_set,
    parsed,
    pattern_of,
    speckled,
    world_named,
)

CASES = {
    f"{folder}/{name}": case
    for folder in ("life-cases", "older-patterns")
    for name, case in json.loads((DATA / folder / "expected.json").read_text()).items()
}
CAUSES = {
    "not a pattern": "not a Life pattern",
    "neighbour count 9 in rule": "count of 9",
    "unknown rule": "NoSuchRule.* unknown",
    "empty file": "empty",
}
GLIDER = {(1, 0, 1), (2, 1, 1), (0, 2, 1), (1, 2, 1), (2, 2, 1)}
RLE = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"


def with_states(cells):
    return {(*cell, 1)[:3] for cell in cells}


def unmarked(pattern):
    rule, grid = pattern.world.rule, pattern.world.topology
    return finish(rehoused(pattern, World(getattr(rule, "base", rule), grid)))


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


@pytest.mark.parametrize("name", CASES)
def test_files_as_people_save_them(name):
    expected, data = CASES[name], (DATA / name).read_bytes()
    job = read_file(data)
    if "error" in expected:
        with pytest.raises(BadInput, match=CAUSES[expected["error"]]):
            finish(job)
        return
    pattern = unmarked(finish(job))
    assert pattern.world.name == expected["rule"]
    assert cell_set(pattern, cornered=True) == with_states(expected["cells"])
    assert pattern.generation == expected.get("generation", 0)
    if "top_left" in expected:
        assert list(pattern.cells.bounds()[:2]) == expected["top_left"]
    if after := expected.get("after"):
        end = unmarked(advanced(finish(read_file(data)), after["generations"]))
        assert cell_set(end, cornered=True) == with_states(after["cells"])


@pytest.mark.parametrize(
    "data",
    [
        RLE.replace("\n", "\r").encode(),
        RLE.replace("\n", " ").encode(),
        RLE.upper().encode(),
        RLE.replace(" ", "\xa0").encode("cp1252"),
        RLE.encode("utf-16-be"),
        f"Look what I found:\n\n```\n{RLE}```\nNice, no?".encode(),
        "".join(f"    {line}\n" for line in RLE.splitlines()).encode(),
        "".join(f"> {line}\n" for line in RLE.splitlines()).encode(),
        f"#\n#\n{RLE}".encode(),
        b"x=3,y=3\nb o $ 2\nb o $\n#C between\n3o\n!",
        b"bo$2bo$3o",
        b"#P 0 0\n.*\n#P 2 1\n*\n#P 0 2\n***\n",
        b"#MCell 4.20\n#GAME Life\n#L .aB$..\n#D C\n#L C$3A\n",
        gzip.compress(RLE[:-6].encode()) + gzip.compress(RLE[-6:].encode()),
        b"0,1,0\n0,0,1\n1,1,1\n",
        b".#.\n..#\n###\n",
        "!A word processor’s dots\n.O…\n..O\nOOO".encode(),
        b"https://catagolue.hatsya.com/object/xq4_456/b3s23",
        zipped(
            {"a/g.rle.gz": gzip.compress(RLE.encode()), "README": "hi", "__MACOSX/._g.rle": "x"}
        ),
    ],
)
def test_other_ways_to_save_a_glider(data):
    assert cell_set(finish(read_file(data)), cornered=True) == GLIDER


REFUSED = {
    "run is too long": b"x = 1, y = 1\n999999999o!",
    "limit is 4,000,000,000": b"x = 1, y = 1\n" + b"9" * 100_000 + b"o!",
    "lists more than": b"x = 1, y = 1\n" + b"1000000o$" * 3000,
    "stops after its header": b"x = 3, y = 3, rule = B3/S23\n",
    "too large for RLE": b"x = 99999999999, y = 1\no!",
    "Line 3: “\\?”": b"x = 1, y = 1\no$\no?!",
    "state 3": b"x = 1, y = 1, rule = /2/3\nC!",
    "does not fit": b"x = 9, y = 1, rule = B3/S23:T5,5\n9o!",
    "missing or the wrong size": b"[M2]\n*$\n5 1 0 0 0\n",
    "cells across": b"[M2]\n999 0 0 0 0\n",
    "Margolus": b"#MCell 4.20\n#GAME Margolus\n#RULE 23/3\n#L A\n",
    "cut short": gzip.compress(RLE.encode())[:-12],
    "zip file is damaged": zipped({"a.rle": RLE})[:-9],
    "a.rle and b.rle": zipped({"a.rle": RLE, "b.rle": RLE}),
    "Line 4,000: “q”": b"x = 1, y = 1, rule = /2/3\n" + b"A.B$\n#C no!\n" * 1999 + b"2Aq\n.A!",
    "stops before the node": b"[M2] (golly 3.3)\n#R B3/S23\n",
    "Is it cut short": b"[M2]\n*$\n4 1 0 0 0\n5 2 0 0 0\n**$\n4 4 0 0 0\n",
    "more than 1,000,000 nodes": b"[M2]\n" + b"*\n" * 1_000_001,
    "is a rule file": b"@RULE Frog\n@TABLE\n",
    "not a text file": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(1, 200)),
    "not a Life pattern": b"Boo! It costs 5$ or so.",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusals_name_the_cause(cause):
    with pytest.raises(BadInput, match=cause):
        finish(read_file(REFUSED[cause]))


@pytest.mark.slow
def test_unpacking_stops_at_the_limit():
    for data in (gzip.compress(bytes(MAX_BYTES + 1), 1), zipped({"a.rle": bytes(MAX_BYTES + 1)})):
        with pytest.raises(BadInput, match="limit is 40 MB"):
            finish(read_file(data))


SCRAPS = [
    *(b"#P 9 9\n", b"#R W30\n", b"#L ", b"#G 1e9\n", b"\n@RULE a\n", b"#T @RULE ", b":T3,3", b"\n"),
    *(b"History", b"99999999999", b"-", b"$", b"/", b"!", b"yO", b"1 1 9 0 0\n", "²٣".encode()),
]


def test_a_damaged_file_is_read_or_refused():
    random, files = Random(1), [(DATA / name).read_bytes() for name in sorted(CASES)]
    for rule, extension in product(["Backtracker", "LifeSuper", "Bosco:T12,12"], ["rle", "mc"]):
        files.append(finish(WRITERS[extension](speckled(rule, 4))).encode())
    outcomes = Counter()
    for _ in range(1000):
        data = bytearray(random.choice(files))
        for _ in range(random.randint(1, 3)):
            at, scraps = random.randint(0, len(data)), [*SCRAPS, random.randbytes(1), b""]
            data[at : at + random.choice([0, 0, 1, 3, 999])] = random.choice(scraps)
        try:
            outcomes[type(finish(read_file(bytes(data))))] += 1
        except BadInput:
            outcomes[BadInput] += 1
    assert min(outcomes[Pattern], outcomes[BadInput]) > 100


AWKWARD = [
    *("Rule: HighLife (B36/S23)", "Generation: 1103", "Position: 1,2", "Name: x", "XRLE Gen=5", ""),
    *(
        "x = 1, y = 1",
        "@RULE Frog",
        "[code]Wait…\xa0![/code]",
        "> ```",
        "  3o!",
        "#P 1 1",
        "T @RULE a",
    ),
]
LINES = st.sampled_from(AWKWARD) | st.text(st.characters(categories="LNPS", include_characters=" "))
SAVED_RULES = {
    "cells": ["B3/S23", "B2/S34H:T200,200", "MAPFrog/w", "Bosco"],
    "rle": [
        "B36/S23",
        "2/3/256:K200*,200",
        "LifeSuper",
        "R2,C3,S6-9,12,B7,NN",
        "Backtracker",
        "W30",
    ],
    "mc": ["B3/S23", "2/3/256", "B2/S34HHistory", "Langtons-Ant:T200,200", "Random-tree-4-1"],
}


@given(
    st.sampled_from([(kind, rule) for kind, rules in SAVED_RULES.items() for rule in rules]),
    st.dictionaries(
        st.tuples(st.integers(-99, 99), st.integers(-99, 99)), st.integers(1, 255), max_size=20
    ),
    st.integers(0, 10**20),
    LINES,
    st.lists(LINES, max_size=4),
)
@example(("cells", "B3/S23"), {(0, 0): 1}, 0, "", AWKWARD)
@example(("rle", "Backtracker"), {}, 0, AWKWARD[8], AWKWARD)
@example(("mc", "Backtracker"), {}, 0, "", AWKWARD)
def test_what_is_saved_opens_the_same(kind, cells, generation, name, comments):
    extension, rule = kind
    states = world_named(rule).rule.states
    drawn = pattern_of([(*at, state % states) for at, state in cells.items()], rule)
    name, comments = " ".join(name[:99].split()), tuple(map(str.rstrip, comments))
    before = Pattern(drawn.world, drawn.cells, generation, name, comments)
    after = parsed(finish(WRITERS[extension](before)))
    assert cell_set(after) == cell_set(before)
    assert (after.world, after.generation) == (before.world, generation)
    assert (after.name, after.comments) == (name, comments)


@pytest.mark.parametrize("grid", ["T6,6,6", "P4,5,7"])
def test_solids_are_saved_as_rle(grid):
    before = parsed(f"x = 2, y = 2, z = 4, rule = 3D4,5/5:{grid}\n2o$o2/$bo/o!")
    after = parsed(finish(WRITERS["rle"](before)))
    assert (after.world, cell_set(after), after.population) == (before.world, cell_set(before), 5)
    assert [extension_of(p, "rle") for p in (before, parsed(RLE))] == ["rle3", "rle"]


def test_a_vast_pattern_is_saved_and_opened_without_listing_its_cells():
    fact = FACTS["growth"][1]
    vast = advanced(parsed(fact["rle"]), fact["generation"])
    again = parsed(finish(WRITERS["mc"](vast)))
    assert (again.population, again.cells.bounds()) == (fact["population"], vast.cells.bounds())
    with pytest.raises(BadInput, match="macrocell"):
        finish(WRITERS["rle"](vast))


def test_a_big_file_is_read_in_many_slices():
    text = "x = 1, y = 1\n" + "bo" * 300_000 + "!"
    assert sum(1 for _ in read_file(text.encode())) > 100


@pytest.mark.parametrize("extension", ["rle", "cells", "mc"])
def test_released_files_still_open(extension):
    pattern = finish(read_file((DATA / "released" / f"life-v1.{extension}").read_bytes()))
    assert cell_set(pattern) == {(x + 1, y + 1, state) for x, y, state in GLIDER}
    assert (pattern.name, pattern.generation, pattern.world.name) == ("Glider", 4, "B36/S23")


@pytest.mark.parametrize("rule", ["B3/S23", "2/3/256"])
def test_lines_may_break_anywhere_in_a_long_file(rule):
    before = speckled(rule, 130)
    heading, header, *lines = finish(WRITERS["rle"](before)).splitlines()
    broken = "\n".join(re.findall(".{1,7}", "".join(lines)))
    after = parsed(f"{heading}\n{header}\n{broken}\n#C After")
    assert (cell_set(after), after.comments) == (cell_set(before), ("After",))


@pytest.mark.parametrize(
    ("text", "stated"),
    [
        ("[M2]\n#R B36/S23\n*$\n4 1 0 0 0\n", True),
        ("https://catagolue.hatsya.com/object/xq4_153/b36s23", True),
        ("xq4_153", False),
        ("#C No rule here\n3o!", False),
    ],
)
def test_a_pattern_knows_whether_its_text_named_a_rule(text, stated):
    assert parsed(text).rule_stated == stated


def test_marks_are_lost_under_a_rule_that_has_none():
    pattern = parsed("x = 5, y = 1, rule = LifeHistory\nABCDE!", "B36/S23")
    assert cell_set(pattern) == {(0, 0, 1), (2, 0, 1), (4, 0, 1)}


def test_mcells_own_table_for_wireworld_is_known():
    table = f"1,0,0,{'0,' * 10}{'2,' * 9}0,{'3,' * 9}\n#RULE 0,3,1,1,3,3,3,3,3,3"
    pattern = parsed(f"#MCell 4.00\n#GAME Rules table\n#RULE {table}\n#L BAC")
    assert pattern.world.name == "WireWorld"


def test_a_macrocell_of_the_first_version_may_be_empty():
    assert parsed("[M2] (Frog Pond 1)\n#R B36/S23\n").population == 0


def test_a_saved_macrocell_with_its_table_still_opens():
    pattern = finish(read_file((DATA / "released" / "life-v2.mc").read_bytes()))
    assert cell_set(advanced(pattern, 2)) == {(2, 0, 1)}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x = 3, y = 3\nbo$2bo", "row 2 of 3"),
        ("#C Look!\nx = 3, y = 3\nbo$2bo$\n", "row 2 of 3"),
        ("x = 3, y = 3\nbo$2bo$3", "middle of a run"),
        ("x = 2, y = 2, z = 4, rule = 3D4,5/5\n2o$o/o$o", "layer 2 of 4"),
    ],
)
def test_an_rle_that_is_cut_off_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        parsed(text)


@pytest.mark.parametrize("text", ["x = 3, y = 3\nbo$2bo$3o", "x = 9, y = 9\nbo$2bo$3o!"])
def test_an_rle_is_whole_with_either_its_last_row_or_its_mark(text):
    assert parsed(text).population == 5


@pytest.mark.parametrize(
    "cells",
    ["5000000o$" * 10 + "o!", "50000\n00x$" * 11, "999o" * 50_100, "99o" * 506_000],
    ids=["just over", "split counts", "many runs", "short runs"],
)
def test_too_many_cells_are_refused_before_they_are_painted(cells):
    """Painting them would take some 40,000 slices."""
    with pytest.raises(BadInput, match="lists more than"):
        list(islice(read_file(f"x = 1, y = 1\n{cells}".encode()), 2000))
