"""Golly's own results for tables of every symmetry are among the soups of test_engines."""

import pytest

from frogpond.errors import BadInput
from frogpond.jobs import finish
from frogpond.life.engines import engine_for
from frogpond.life.formats import read_file
from frogpond.life.rules.notation import UnknownRule
from frogpond.life.rules.rule_file import RuleFault, read_rule
from frogpond.life.soup import Soup
from frogpond.life.world import find_world
from tests.life.helpers import RESOURCES, advanced, cell_set
from tests.test_archives import zipped

HEAD = "@RULE Slide\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n"
SLIDE = HEAD + "var a={1,2}\n0,0,0,0,a,a\na,0,0,0,0,0\n"
TREE = "@RULE Tree\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n3 1 1\n4 2 2\n"
DOT = b"x = 1, y = 1, rule = Slide\nB!\n"


def rule(text):
    return finish(read_rule(text))


def opened(data, **files):
    return finish(read_file(data, rules=files.get))


def permuting(states, *lines):
    everything = ",".join(map(str, range(states)))
    variables = "".join(f"var {name}={{{everything}}}\n" for name in "abcdefgh")
    head = f"@RULE Many\n@TABLE\nn_states:{states}\nneighborhood:Moore\nsymmetries:permute\n"
    return head + variables + "\n".join(lines)


@pytest.mark.parametrize(
    "text",
    [
        SLIDE.replace("\n", "\r\n"),
        "\n" + SLIDE.replace(",", " ").replace(":", " : "),
        SLIDE.replace("neighborhood:vonN", "Neighbourhood=vonn").replace("\n0", " # to, do\n\n\t0"),
        SLIDE.replace("var a={1,2}", "var one = {1}\nvar a = {one, 2,}").replace(
            "\na,", "\n{1,2},"
        ),
        HEAD + "000011\n000022\n100000\n200000",
        SLIDE + "@ICONS\ncircles\n@TABLE\nThe first table counts.\n@TREE\n",
    ],
)
def test_tables_as_people_write_them(text):
    assert cell_set(advanced(opened(DOT, Slide=text), 70)) == {(70, 0, 2)}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("n_states:3", 1, "begins with @RULE"),
        ("@RULE a:b\n@TABLE", 1, "a name of letters"),
        ("@RULE Slide\n@COLORS", 1, "neither a @TABLE"),
        ("\n\n@RULE Slide\nAbout\n@TABLE\nn_states:3\n000011", 7, "neighborhood and symmetries"),
        (HEAD.replace(":3", ":257"), 3, "from 2 to 256"),
        (HEAD.replace("vonNeumann", "Margolus"), 4, "Margolus.* Moore, vonNeumann"),
        (HEAD.replace("none", "rotate8"), 5, "rotate8.* rotate4reflect"),
        (HEAD + "var a={1,3}", 6, "from 0 to 2"),
        (HEAD + "var a={1,{2}}", 6, "like this"),
        (SLIDE + "\n0,0,0,1,1", 10, "6 entries, not 5"),
        (SLIDE + "0,0,0,0,b,1", 9, "“b” is neither"),
        (SLIDE + "0,0,0,0,1,a", 9, "an input too"),
        (SLIDE + "symmetries:rotate4", 9, "come before"),
        (SLIDE + "0," * 9000, 9, "too long"),
        (permuting(30, "0,a,a,b,b,c,c,d,d,1"), 14, "more than 1,000,000 transitions"),
        (TREE, 5, "should have 5 nodes"),
        (TREE + "5 3 4", 10, "missing or the wrong size"),
        (TREE + "5 3", 10, "each of the 2 states"),
        (TREE.replace("1 0 1", "1 0 2"), 6, "from 0 to 1"),
        (TREE.replace("=4", "=6"), 4, "4 or 8"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_fault_names_its_line_and_cause(text, line, cause):
    with pytest.raises(RuleFault, match=f"^Line {line}: .*{cause}") as fault:
        rule(text)
    assert fault.value.line == line


def test_colours_and_names():
    colours = "@COLORS\n0 0 255  255 0 0  blue to red\n0 1 2 3 4th\n9 1 1 1\nnonsense\n"
    found = rule(SLIDE + colours.replace("4th", "dark") + "@NAMES\n2 <b>fast</b> one\n7 none\n")
    assert found.colours == {0: "#010203", 1: "#0000ff", 2: "#ff0000"}
    assert found.state_names == {2: "<b>fast</b> one"}


def test_a_missing_table_is_named_and_a_faulty_one_is_blamed():
    with pytest.raises(UnknownRule) as missing:
        opened(DOT)
    assert missing.value.name == "Slide"
    with pytest.raises(BadInput, match=r"rule file has a fault\. Line 9"):
        opened(DOT, Slide=SLIDE + "1")
    with pytest.raises(BadInput, match="rule file has a fault"):
        opened(DOT, Slide="")


def test_the_nearest_table_is_used():
    inside, in_zip, elsewhere = (SLIDE + f"# {place}\n" for place in ("inside", "zip", "elsewhere"))
    assert opened(DOT + inside.encode(), Slide=elsewhere).world.rule.text == inside
    for pattern in (DOT + inside.encode(), DOT):
        archive = zipped({"a/dot.rle": pattern, "a/slide.rule": in_zip, "Other.rule": "?"})
        assert opened(archive, Slide=elsewhere).world.rule.text == in_zip


def test_a_file_comes_before_a_nickname_but_not_before_wireworld():
    worlds = (finish(find_world(name, lambda _: SLIDE)) for name in ("Maze", "WireWorld"))
    assert [world.name for world in worlds] == ["Slide", "WireWorld"]


def test_a_table_that_fills_empty_space_needs_a_grid():
    flashing = HEAD + "000001\n111112\n"
    with pytest.raises(BadInput, match="bounded grid"):
        opened(DOT, Slide=flashing)
    empty = opened(b"x = 0, y = 0, rule = Slide:T70,3\n!", Slide=flashing)
    assert [state for *_, state in cell_set(advanced(empty, 2))] == [2] * 210


@pytest.mark.parametrize("grid", ["", ":P150,150"])
def test_a_table_of_many_states_runs_as_its_transitions_say(grid):
    """The kernel must stop in mid-step, and learn more paths than it has room for."""
    lines = [f"{n},{n % 255 + 1},a,b,c,d,e,f,g,{n % 255 + 1}" for n in range(1, 17)]
    text = permuting(256, *lines).replace("permute", "rotate8")
    start = finish(Soup(100, 1, 150).sown(finish(find_world(f"Many{grid}", lambda _: text))))
    box, engine = start.cells.box, engine_for(start.world, RESOURCES)
    before = {(x, y): state for x, y, state in cell_set(start) if max(abs(x), abs(y)) < 20}
    for _ in range(3):
        before = {
            place: state
            + (state < 17 and state + 1 in map(before.get, start.world.neighbours(place)))
            for place, state in before.items()
        }
    after = finish(engine.advance(start, 3)).cells
    assert after.bounds() == box
    assert all(after.state(x, y) == before[x, y] for x in range(-16, 16) for y in range(-16, 16))
