import pytest

from frogpond.errors import BadInput
from frogpond.jobs import finish
from frogpond.life.rules.notation import NAMED
from frogpond.life.world import parse_generation, parse_world, rehoused
from frogpond.tabs.life.inspection import forecast
from tests.life.helpers import advanced, cell_set, parsed, pattern_of, speckled

SPELLINGS = {
    "B3/S23": [
        "b3s23",
        "23/3",
        "S23/B3",
        "s32b3",
        " B3 / S23 ",
        "B3_S23",
        "B3\\S23",
        "Conway's Life",
        "B3/S2,3",
        "B3,S23",
        "23/3/2",
        "B3/23",
        "B3/S23:T0,0",
    ],
    "B2/S": ["B2", "/2", "seeds"],
    "B2-a/S12": ["B2cekin/S12", "b2-as12", "Just Friends"],
    "B23/S": ["B2aceikn3/S", "B2-3/S"],
    "B4aceikny/S": ["B4-qjrtwz/S"],
    "B2/S34H": ["b2s34h", "34/2H"],
    "/2/3": ["B2/S/C3", "B2/S/3", "g3b2s", "Brian's Brain", "BriansBrain"],
    "345/2/4": ["B2/S345/G4", "star wars"],
    "B3678/S34678": ["Day and Night", "day & night"],
    "B3/S23:T30,30": ["B3/S23:t30", "life: T30x30", "B3/S23:T30+30,30"],
    "B3/S23:K30*+1,20": ["B3/S23:k30+3*,20"],
    "3D4,5/5:T30,30,30": ["3d4..5/5", "4555", "Life 4555"],
    "QuadLife:S9": ["quadlife:s9,9"],
    "LifeHistory": ["B3/S23History", "life history", "23/3HISTORY"],
    "B36/S23Super:T9,9": ["HighLifeSuper:T9"],
    "B2/S34HHistory": ["b2s34hhistory"],
    "R5,C0,M1,S34..58,B34..45,NM": ["5,34,45,34,58", "r5, c2, m1, s34-58, b34-45", "bosco"],
    "R2,C3,S6-9,12,B7-8,NN": ["R2,C3,M0,S12,6..9,B7..8,NN"],
    "R5,C0,M0,S1..1,B1..1,NC:T10,30": ["R5,C0,S1,B1,NC:T0,30", "R5,C0,S1,B1,NC:T3,30"],
    "W110": ["w110", "Rule 110"],
    "MAPFrog0A": ["MAPFrog0A==", "MAPFrog0A/2", "MAPFrog0B"],
    "MAPFrog/w/12": ["mapFrog/w==/12"],
    "MAPFrog/w": ["MAPFrog/3"],
    "Langtons-Ant": ["Langton's ant", "langtons-ant"],
}
REFUSALS = {
    "B9/S23": "count of 9",
    "B7/S2H": "only 6 neighbours",
    "B1a/S": "1a",
    "B2a/S2H": "Hensel",
    "23/3/257": "256 states",
    "23/03/4": "birth on 0",
    "JvN29": "29-state",
    "Langtons-Loops": "Langtons-Loops.* rule table",
    "W111": "even number",
    "MAPFrog": "86, 22 or 6",
    "MAPzrog0A/3": "birth on 0",
    "R501,C0,M1,S1..1,B1..1,NM": "range from 1 to 500",
    "R1,C0,M1,S1..10,B1..1,NM": "1..10.* from 0 to 9",
    "R1,C0,M1,S3..2,B1..1,NM": "3..2",
    "R2,C0,S2,B3,N+": "NM, NN or NC",
    "R2,C0,S2,B0,NM": "bounded grid",
    "Bosco:K40*,40": "plain torus",
    "Bosco:T5000,5000": "16,777,216",
    "/2/3History": "two-state",
    "B03/S23Super": "birth on 0",
    "FrogHistory": "FrogHistory.* unknown",
    "B3/S23F": "bounded",
    "B3/S23:Q4": "not a grid",
    "B3/S23:S4,5": "sphere",
    "B3/S23:K0,5": "endless",
    "B3/S23:T5+1,5+1": "one pair",
    "B3/S23:K5*+1,5": "even",
    "B3/S23:T5,5,5": "3D rule",
    "3D4/5:T49,5,5": "48",
    "3D27/5": "count of 27",
    "": "not a rule",
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_rules_as_people_spell_them(name):
    assert {parse_world(text).name for text in [name, *SPELLINGS[name]]} == {name}


@pytest.mark.parametrize("text", REFUSALS)
def test_refusals_name_the_cause(text):
    with pytest.raises(BadInput, match=REFUSALS[text]):
        parse_world(text)


def test_named_rules_are_listed_as_they_are_written():
    for name, text in NAMED.items():
        assert parse_world(name + ":T9,9" * text.endswith("F")).rule.name == text


def test_generations_as_people_write_them():
    assert set(
        map(parse_generation, ["1,000,000", "10^6", "1e6", " 1 000 000", "1.000.000", "10**6"])
    ) == {10**6}
    for text in ("-1", "1.5", "1,5", "1.000e3", "9^999", "soon"):
        with pytest.raises(BadInput, match="generation"):
            parse_generation(text)


def test_a_drawing_survives_a_change_of_world():
    far = pattern_of([(100, 100, 1), (101, 100, 2), (102, 101, 1)], "/2/3")
    for name in ("B3/S23:P3,2", "3D4/5:T5,5,5", "3D4/5:P9,7,3", "B3/S23"):
        far = finish(rehoused(far, parse_world(name)))
        assert cell_set(far, cornered=True) == {(0, 0, 1), (1, 0, 1), (2, 1, 1)}
        assert far.world.topology.box.surrounds(far.cells.bounds())


def test_a_smaller_grid_keeps_the_middle():
    assert finish(rehoused(parsed("9o!"), parse_world("B3/S23:T5,5"))).population == 5


LIFE_AS_A_MAP = (
    "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA"
)


@pytest.mark.parametrize("name", [LIFE_AS_A_MAP, "1,3,3,3,4", "R1,C0,S2,3,B3"])
def test_life_in_other_notations(name):
    assert cell_set(advanced(speckled(name), 9)) == cell_set(advanced(speckled("Life"), 9))


def test_a_change_of_rule_keeps_the_live_cells_and_what_marks_it_can():
    def states(old, new):
        row = pattern_of([(n, 0, n) for n in range(1, parse_world(old).rule.states)], old)
        return [finish(rehoused(row, parse_world(new))).cells.state(n, 0) for n in range(1, 10)]

    assert states("LifeSuper", "LifeHistory") == [1, 2, 3, 4, 5, 6, 1, 0, 1]
    assert states("LifeHistory", "WireWorld") == [1, 0, 1, 0, 1, 0, 0, 0, 0]
    assert states("QuadLife", "LifeHistory") == [1, 1, 1, 1, 0, 0, 0, 0, 0]


@pytest.mark.parametrize("base", ["B36/S23", "B2-a/S12", "B2/S34H", "MAPFrog0A"])
@pytest.mark.parametrize("suffix", ["History", "Super"])
def test_marks_other_than_walls_do_not_change_who_lives(base, suffix):
    cells = [cell for cell in cell_set(speckled(base + suffix)) if cell[2] != 6]
    plain = advanced(pattern_of([(x, y, state % 2) for x, y, state in cells], base), 9)
    marked = advanced(pattern_of(cells, base + suffix), 9)
    assert {(x, y, 1) for x, y, state in cell_set(marked) if state % 2} == cell_set(plain)
    assert marked.population == plain.population < marked.cells.population


def test_super_begins_with_the_states_of_history():
    history = speckled("LifeHistory")
    as_super = pattern_of(cell_set(history), "LifeSuper")
    assert cell_set(advanced(as_super, 9)) == cell_set(advanced(history, 9))


# As Golly 4 has them: a cell, its neighbours, and its next state.
@pytest.mark.parametrize(
    ("state", "neighbours", "fate"),
    [
        *((0, [n] * 3, n) for n in (9, 11, 13, 25)),
        *((0, [9, 9, 11], 1), (0, [15, 17, 17], 13), (0, [7, 7, 7], 13), (0, [1, 15, 15], 1)),
        *((0, [3, 15, 15], 15), (0, [7, 9, 9], 9), (4, [15] * 3, 3), (8, [9] * 3, 7)),
        *((7, [], 8), (9, [], 10), (11, [], 12), (15, [], 0), (15, [1, 1], 15), (14, [], 0)),
        *((16, [], 16), (16, [1], 14), (16, [14], 14), (24, [3], 18), (24, [], 24)),
        *((18, [22], 22), (20, [18], 18), (22, [20], 20), (22, [18], 22)),
        *((9, [1, 1, 6], 10), (7, [1, 1, 6], 0), (20, [6], 0), (6, [1, 1, 1], 6)),
    ],
)
def test_the_states_of_super(state, neighbours, fate):
    around = [(x, -1, other) for x, other in enumerate(neighbours, -1)]
    assert advanced(pattern_of([(0, 0, state), *around], "LifeSuper"), 1).cells.state(0, 0) == fate


@pytest.mark.parametrize(
    "name", ["R3,C3,M1,S9..20,B8..12,NC:T7,6", "R2,C0,M0,S4..8,B5..6,NN", "B013/S2:K7*,6", "W30"]
)
def test_the_forecast_of_a_cell_is_what_happens(name):
    now = speckled(name, 6)
    later, places = advanced(now, 1), [(x, y) for x in range(-3, 3) for y in range(-3, 3)]
    assert [forecast(now, at).fate for at in places] == [later.cells.state(*at) for at in places]


def test_the_forecast_at_the_greatest_range():
    row = parsed("2000o!", "R500,C0,M0,S1000..1000,B1..1,NM")
    assert forecast(row, (700, 0)) == (1, 1000, 1001**2 - 1, 1)
