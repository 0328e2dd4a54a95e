"""Classic patterns, and an example of each kind of world. A test holds each to its claim."""

import re
from typing import NamedTuple

from frogpond.jobs import Job
from frogpond.life.formats import read
from frogpond.life.formats.pattern_text import PatternText
from frogpond.life.world import Pattern
from frogpond.words import phrase

STILL, OSCILLATORS, SPACESHIPS = phrase("Still lifes"), phrase("Oscillators"), phrase("Spaceships")
SEEDS, GROWTH = phrase("Small starts, long lives"), phrase("Endless growth")
RULES, SHAPES = phrase("Other rules and kinds of cell"), phrase("Other shapes of world")


class LibraryEntry(NamedTuple):
    category: str
    name: str
    about: str
    rle: str
    rule: str = "B3/S23"

    @property
    def key(self) -> str:
        return "-".join(self.name.lower().replace("’", "").replace("&", "and").split())

    def pattern(self) -> Job[Pattern]:
        layers = [layer.split("$") for layer in self.rle.split("/")]
        size = f"x = {self._width()}, y = {max(map(len, layers))}, z = {len(layers)}"
        heading = f"#N {self.name}\n#C {self.about}\n{size}, rule = {self.rule}"
        return read(PatternText(f"{heading}\n{self.rle}"))

    def _width(self) -> int:
        rows = self.rle.rstrip("!").replace("/", "$").split("$")
        return max(sum(int(n or 1) for n in re.findall(r"(\d*)\D", row)) for row in rows)


GLIDER = "bo$2bo$3o!"
LIGHTWEIGHT = "bo2bo$o$o3bo$4o!"

# fmt: off
ENTRIES = (
    LibraryEntry(STILL, "Block", "The commonest still life.", "2o$2o!"),
    LibraryEntry(STILL, "Beehive", "Six cells that never change.", "b2o$o2bo$b2o!"),
    LibraryEntry(STILL, "Loaf", "Seven cells that never change.", "b2o$o2bo$bobo$2bo!"),
    LibraryEntry(STILL, "Boat", "The only still life of five cells.", "2o$obo$bo!"),
    LibraryEntry(STILL, "Pond", "A ring of eight. No frog included.", "b2o$o2bo$o2bo$b2o!"),
    LibraryEntry(STILL, "Eater", "A still life with a hook.", "2o$obo$2bo$2b2o!"),
    LibraryEntry(OSCILLATORS, "Blinker", "The smallest oscillator. Period 2.", "3o!"),
    LibraryEntry(OSCILLATORS, "Toad", "Period 2. Simon Norton, 1970.", "b3o$3o!"),
    LibraryEntry(OSCILLATORS, "Beacon", "Period 2. John Conway, 1970.", "2o$o$3bo$2b2o!"),
    LibraryEntry(OSCILLATORS, "Clock", "Period 2. Simon Norton, 1970.", "2bo$obo$bobo$bo!"),
    LibraryEntry(OSCILLATORS, "Pulsar", "Period 3. John Conway.",
        "2b3o3b3o$$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o$$2b3o3b3o$o4bobo4bo$o4bobo4bo$"
        "o4bobo4bo$$2b3o3b3o!"),
    LibraryEntry(OSCILLATORS, "Octagon", "Period 5. Sol Goodman and Arthur Taber, 1971.",
        "3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!"),
    LibraryEntry(OSCILLATORS, "Figure eight", "Period 8. Simon Norton, 1970.",
        "3o$3o$3o$3b3o$3b3o$3b3o!"),
    LibraryEntry(OSCILLATORS, "Kok’s galaxy", "Period 8. Jan Kok, 1971.",
        "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!"),
    LibraryEntry(OSCILLATORS, "Tumbler", "Period 14. George Collins, 1970.",
        "bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!"),
    LibraryEntry(OSCILLATORS, "Pentadecathlon", "Period 15. John Conway, 1970.",
        "2bo4bo$2ob4ob2o$2bo4bo!"),
    LibraryEntry(OSCILLATORS, "Queen bee shuttle", "Period 30. Bill Gosper, 1970.",
        "9bo$7bobo$6bobo$2o3bo2bo$2o4bobo$7bobo8b2o$9bo8bobo$20bo$20b2o!"),
    LibraryEntry(SPACESHIPS, "Glider", "Walks diagonally at c/4. Richard Guy.", GLIDER),
    LibraryEntry(SPACESHIPS, "Lightweight spaceship",
        "Flies at c/2. John Conway, 1970.", LIGHTWEIGHT),
    LibraryEntry(SPACESHIPS, "Middleweight spaceship", "Flies at c/2. John Conway, 1970.",
        "3bo$bo3bo$o$o4bo$5o!"),
    LibraryEntry(SPACESHIPS, "Heavyweight spaceship", "Flies at c/2. John Conway, 1970.",
        "3b2o$bo4bo$o$o5bo$6o!"),
    LibraryEntry(SPACESHIPS, "Weekender", "Flies at 2c/7. David Eppstein, 2000.",
        "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o$$4bo6bo$5b2o2b2o!"),
    LibraryEntry(SPACESHIPS, "Loafer", "Pushes a loaf along at c/7. Josh Ball, 2013.",
        "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!"),
    LibraryEntry(SPACESHIPS, "Copperhead", "Crawls at c/10. Found by zdr, 2016.",
        "b4o$$bo2bo$ob2obo$o4bo$$o4bo$2o2b2o$6o$bo2bo$2b2o$2b2o!"),
    LibraryEntry(SEEDS, "R-pentomino", "Five cells that settle at generation 1,103.", "b2o$2o$bo!"),
    LibraryEntry(SEEDS, "Diehard", "Dies after 130 generations.", "6bo$2o$bo3b3o!"),
    LibraryEntry(SEEDS, "Acorn", "Settles at generation 5,206. Charles Corderman.",
        "bo$3bo$2o2b3o!"),
    LibraryEntry(SEEDS, "Rabbits", "Settles at generation 17,331. Andrew Trevorrow, 1986.",
        "o3b3o$3o2bo$bo!"),
    LibraryEntry(GROWTH, "Gosper glider gun",
        "A new glider every 30 generations. Bill Gosper, 1970.",
        "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
        "10bo5bo7bo$11bo3bo$12b2o!"),
    LibraryEntry(GROWTH, "Simkin glider gun",
            "A new glider every 120 generations. Michael Simkin, 2015.",
        "2o5b2o$2o5b2o$$4b2o$4b2o$$$$$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo$$$$"
        "20b2o$20bo$21b3o$23bo!"),
    LibraryEntry(GROWTH, "Block layer", "Ten cells that lay blocks for ever. Paul Callahan, 1997.",
        "6bo$4bob2o$4bobo$4bo$2bo$obo!"),
    LibraryEntry(RULES, "HighLife replicator", "Becomes two of itself in 12 generations.",
        "2b3o$bo2bo$o3bo$o2bo$3o!", "B36/S23"),
    LibraryEntry(RULES, "Just Friends glider", "Where neighbours sit matters here. Flies at c/6.",
        "2bo$3o!", "B2-a/S12"),
    LibraryEntry(RULES, "B0 ship",
        "Empty space flashes, so every other step is inverted. Flies at c/2.",
        "o$o$bo!", "B013568/S01"),
    LibraryEntry(RULES, "Hexagonal oscillator", "Six neighbours each. Period 12.",
        "bob2o$ob2o$2bobo!", "B2/S34H"),
    LibraryEntry(RULES, "Von Neumann oscillator", "Four neighbours each. Period 8.",
        "b2o$obo$3bo$b3o!", "B2/S013V"),
    LibraryEntry(RULES, "Frog oscillator", "A cell’s neighbours are a frog’s jump away. Period 2.",
        "2bo2bo2$o$2bo2$o2bo!", "B3/S23F:T20,20"),
    LibraryEntry(RULES, "Brian’s Brain ship", "Cells fire, rest, and are ready again. Flies at c.",
        "2A$2B!", "/2/3"),
    LibraryEntry(RULES, "Star Wars ship", "Cells take two generations to fade. Flies at c.",
        "2A$2B$2C!", "345/2/4"),
    LibraryEntry(RULES, "Immigration", "Two colours. The newborn take after most of their parents.",
        ".2A9.2B$2A11.2B$.A11.B!", "Immigration"),
    LibraryEntry(RULES, "QuadLife",
        "Four colours. Three unlike parents have a child of the fourth.",
        ".A$BC2.2D$3.2D$4.D!", "QuadLife"),
    LibraryEntry(RULES, "WireWorld clock", "A loop sends an electron down the wire. Period 10.",
        ".BA2C$C4.6C$.4C!", "WireWorld"),
    LibraryEntry(RULES, "Marked glider", "LifeHistory keeps a record of every cell that has lived.",
        ".A$2.A$3A$$$5.4D$5.4D!", "LifeHistory"),
    LibraryEntry(RULES, "Bosco’s bug",
        "Larger than Life: each cell has 120 neighbours. Flies at 4c/5.",
        "2b5o$b7o$b7o$9o$4ob4o$3o3b3o$2o5b2o$b2o3b2o$2b5o$3b3o!", "R5,C0,M1,S34..58,B34..45,NM"),
    LibraryEntry(RULES, "Rule 30", "Each row follows from the one above. Stephen Wolfram, 1983.",
        "o!", "W30"),
    LibraryEntry(RULES, "Langton’s ant",
        "Wanders for 10,000 steps, then builds a highway. Chris Langton, 1986.",
        "B!", "Langtons-Ant"),
    LibraryEntry(RULES, "Frog in a maze", "A rule table that backtracks. The arrows are its stack.",
        "C2A.5A.5A.5A$2.A.A5.A.A5.A.A$11A.A.5A.A$A11.A3.A3.A$3A.5A.5A.3A.A$A3.A5.A5.A.A$"
        "5A.A.A.7A.3A$A.A.A.A.A.A3.A.A3.A$A.A.A.A.A.A.3A.3A.A$A.A.A.A.A.A7.A.A$"
        "A.A.A.3A.A.7A.A$4.A3.A.A9.A$5A.13A.B!", "Backtracker"),
    LibraryEntry(SHAPES, "Torus",
        "Opposite edges are joined. The glider is home in 80 generations.",
        GLIDER, "B3/S23:T20,20"),
    LibraryEntry(SHAPES, "Shifted torus", "The ship comes back five cells higher each time.",
        LIGHTWEIGHT, "B3/S23:T30,20+5"),
    LibraryEntry(SHAPES, "Tube", "Endless from left to right, and joined from top to bottom.",
        GLIDER, "B3/S23:T0,16"),
    LibraryEntry(SHAPES, "Klein bottle", "One pair of edges is twisted, which mirrors the glider.",
        GLIDER, "B3/S23:K24*,16"),
    LibraryEntry(SHAPES, "Cross-surface", "Both pairs of edges are joined with a twist.",
        LIGHTWEIGHT, "B3/S23:C24,16"),
    LibraryEntry(SHAPES, "Sphere", "Top is joined to left, and bottom to right, so the ship turns.",
        LIGHTWEIGHT, "B3/S23:S24"),
    LibraryEntry(SHAPES, "3D glider 4555", "Flies at c/4 through a box. Carter Bays.",
        "b2o$o2bo$o2bo/$b2o$b2o!", "3D4,5/5:T16,16,16"),
    LibraryEntry(SHAPES, "3D glider 5766",
            "Conway’s glider, two layers thick. Flies at c/4. Carter Bays.",
        "bo$2bo$3o/bo$2bo$3o!", "3D5,6,7/6:T16,16,16"),
)
# fmt: on
BY_KEY = {entry.key: entry for entry in ENTRIES}
