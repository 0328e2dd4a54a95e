"""The lessons, and a bookmark in them.

Each page is a sentence or three, and a link that sets the live board.
"""

from collections.abc import Mapping
from typing import NamedTuple

from frogpond.errors import BadInput, excerpt
from frogpond.frog.boards.notation import parse_count
from frogpond.problems.subject import Subject
from frogpond.tabs.learn.display import PANELS
from frogpond.tabs.learn.links import read_subject
from frogpond.ui.links import Fields, Link
from frogpond.words import phrase, say


class LessonPage(NamedTuple):
    scene: str
    text: str
    # What the text speaks of besides the board: a panel, or the chart. It is kept in view.
    speaks_of: str = ""
    # The figures in the text. A test measures each by its name, once the page has come to rest.
    facts: Mapping[str, int | str] = {}
    # If set, the search runs by itself as far as this step.
    runs_to: int = 0
    # A button's label and its link, to something to do next.
    onward: tuple[str, str] | None = None

    @property
    def fields(self) -> dict[str, str]:
        view = {"view": self.speaks_of} if self.speaks_of in PANELS else {}
        return {**Link.parse(f"learn?{self.scene}").fields, **view}

    @property
    def words(self) -> str:
        return say(self.text, **self.facts)


class Lesson(NamedTuple):
    title: str
    pages: tuple[LessonPage, ...]


LESSONS = {
    "rules": Lesson("The rules", (
        LessonPage("size=8&start=4,4&rings=1",
             "The frog jumps exactly three cells straight or two diagonally. From the middle it has"
             " {jumps} jumps, ringed here and numbered clockwise from north.",
             facts={"jumps": 8}),
        LessonPage("size=5&rings=1",
             "It may not leave the field, so a corner has only {jumps} jumps. Each pad that it"
             " lands on is eaten, gets the next token, and can never be used again.",
             facts={"jumps": 3}),
        LessonPage("size=5&quiz=1",
             "The solver has no insight. It tries north, then north-east, and so on round the"
             " compass, and takes the first jump that is allowed. Tap the pad that it will take."),
        LessonPage("size=5&step=154",
             "A tour eats every pad. This is the first that the solver finds on 5×5. It has {hops}"
             " jumps, yet it took {solved_at} steps. The next lessons show where the rest went.",
             facts={"hops": 24, "solved_at": 154}),
    )),
    "stack": Lesson("The stack", (
        LessonPage("size=5&speed=1",
             "The solver remembers its path on a stack. Each jump pushes one entry on top. Watch"
             " the stack grow with the tokens.", "stack", runs_to=4),
        LessonPage("size=5&step=4",
             "An entry holds a cell, the direction that reached it, and the directions still to"
             " try from there. That last column is all that the solver knows of its future.",
             "stack"),
        LessonPage("size=5&step=1&lines=1&speed=2",
             "This code is the whole algorithm, here a line at a time. It takes choices off the top"
             " entry until one is allowed, then pushes it and marks the board.", "code", runs_to=2),
        LessonPage("size=5&step=4&quiz=1",
             "Your turn. Read the top of the stack from the left, skip the directions that are off"
             " the field or eaten, and tap the first free pad.", "stack"),
    )),
    "dead-end": Lesson("A dead end", (
        LessonPage("size=5&step=10&speed=2",
             "Taking the first free jump works for a while. Watch what happens at token {tokens}.",
             facts={"tokens": 18}, runs_to=17),
        LessonPage("size=5&step=17&quiz=1",
             "Every jump from {dead_end} is off the field or eaten, and {left} pads are left. What"
             " does the solver do next?", facts={"dead_end": "(2,2)", "left": 7}),
        LessonPage("size=5&step=17&speed=1",
             "It pops: the token comes off and the pad grows back. Every direction left in the"
             " entry below is refused too, so that makes {pops} pops. The next in the stack has a"
             " free one. That is backtracking.", "stack", {"pops": 2}, runs_to=20),
        LessonPage("size=5&step=20&speed=20",
             "All the paths tried form a tree, and the stack is its one living branch, in blue."
             " No path is ever tried twice. Choose any node to go to its step.", "tree",
             runs_to=154),
    )),
    "four": Lesson("Why 4×4 is impossible", (
        LessonPage("size=4&speed=2",
             "Backtracking skips nothing, so it can also prove that there is no answer. Watch it"
             " walk the whole tree of paths from the corner of a 4×4 field.", "tree", runs_to=27),
        LessonPage("size=4&step=27",
             "After {empty_at} steps even the root of the tree is popped. An empty stack is a"
             " proof: no tour starts here. The longest path had only {deepest} pads.", "tree",
             {"empty_at": 27, "deepest": 5}),
        LessonPage("size=4&start=1,2&speed=4",
             "By symmetry there are only three kinds of start: a corner, an edge and the middle."
             " An edge reaches {deepest} pads and no more.", "tree", {"deepest": 8}, runs_to=29),
        LessonPage("size=4&start=2,2&speed=4",
             "The middle fails too, so 4×4 has no tour. The reason: a jump from an edge pad always"
             " lands on another edge pad, so those eight are cut off from the other eight.",
             "tree", runs_to=27),
    )),
    "explosion": Lesson("Why 8×8 explodes", (
        LessonPage("size=6&speed=300",
             "On 6×6 the same search takes {solved_at:,} steps. The chart under the board is"
             " the depth of the stack: it nearly gets there again and again.", "chart",
             {"solved_at": 1335}, runs_to=1335),
        LessonPage("size=8&speed=20000&waste=1",
             "Now 8×8, at {speed:,} steps a second. The hot squares are where tokens are put down"
             " and taken back.", facts={"speed": 20_000}, runs_to=100_000),
        LessonPage("size=8&step=100000&waste=1",
             "After {stuck_at:,} steps the first {unmoved} tokens have never moved. Each triangle"
             " in the tree is a failed branch, with its size: every ending is tried before an early"
             " jump is rethought.", "tree", {"stuck_at": 100_000, "unmoved": 32}),
        LessonPage("size=8&strategy=pruning&speed=2000&code=problem",
             "Pruning, in this code, leaves out any jump that strands a pad, and so cuts off whole"
             " doomed branches. It loses no tour, and finds one here in {solved_at:,} steps.",
             "code", {"solved_at": 5157}, runs_to=5157),
    )),
    "heuristic": Lesson("What a heuristic buys", (
        LessonPage("size=8&strategy=warnsdorff&step=5&rings=1&code=problem",
             "Warnsdorff’s rule changes only the order. Its code tries the pad with the fewest"
             " exits first, while it can still be reached. The numbers show each pad’s exits.",
             "code"),
        LessonPage("size=8&strategy=warnsdorff&speed=8",
             "On the board that defeated plain search, it finds a tour in {solved_at} steps, with"
             " {pops} pops.", facts={"solved_at": 63, "pops": 0}, runs_to=63),
        LessonPage("size=8&start=4,8&strategy=warnsdorff&speed=20000&waste=1",
             "But it is a guess, not a guarantee. From {start} it goes wrong at token {first_wrong}"
             " of {pads}, and after {stuck_at:,} steps it has still not got back that far.",
             facts={"start": "(4,8)", "first_wrong": 41, "pads": 64, "stuck_at": 100_000},
             runs_to=100_000),
        LessonPage("size=8&start=4,8&strategy=warnsdorff-pruning&speed=2000",
             "With pruning too, it recovers in {solved_at:,} steps. No order wins from every start:"
             " tap another pad, or race the strategies against each other.",
             facts={"solved_at": 5465}, runs_to=5465,
             onward=(phrase("Race them"), "#race?size=8&start=4,8")),
    )),
    "nodes": Lesson("A stack of linked nodes", (
        LessonPage("size=5&code=nodes&speed=1",
             "A stack needs no list. Each node holds an item and a link to the node below, and the"
             " stack remembers only the top one. Watch the chain grow.", "stack", runs_to=3),
        LessonPage("size=5&step=3&code=nodes",
             "In the code, push makes a node that links to the old top, and calls it the top."
             " Nothing is copied, so it costs the same however tall the stack is.", "code"),
        LessonPage("size=5&step=17&code=nodes&speed=1",
             "To pop, follow the link: the node below becomes the top of the stack. Nothing leads"
             " to the old top any more, and it is gone.", "stack", runs_to=19),
        LessonPage("size=5&step=19&code=nodes",
             "The code of pop must also look out for an empty stack, whose top is None. That is"
             " all there is to it. Now build one yourself.", "code",
             onward=(phrase("Write a stack"), "#code?exercise=assignment")),
    )),
    "recursion": Lesson("Recursion is the same stack", (
        LessonPage("size=5&step=1&code=recursive&lines=1&speed=2",
             "The same search, with no stack in its code: it marks a choice, calls itself, and"
             " unmarks when the call returns. Follow it line by line.", "code", runs_to=2),
        LessonPage("size=5&step=2&code=recursive&speed=1",
             "The stack is still there: Python keeps it, with an entry for each call that has not"
             " returned. “Still to try” is what is left of that call’s loop.", "stack", runs_to=5),
        LessonPage("size=5&step=17&code=recursive&lines=1&speed=4",
             "At a dead end the loop runs out and the call returns. That is the pop. The caller’s"
             " next line of code unmarks the pad: it is the line that everyone forgets.", "code",
             runs_to=18),
        LessonPage("size=5&step=154&code=recursive",
             "Both forms take the very same {solved_at} steps, and the stack ends {tokens} calls"
             " deep. Python stops at about a thousand, which is why big boards need the loop.",
             "stack", {"solved_at": 154, "tokens": 25},
             onward=(phrase("Write a solver"), "#code?exercise=recursion")),
    )),
    "queens": Lesson("The same search: queens", (
        LessonPage("problem=queens&size=4&speed=1",
             "A new problem: a queen in every row, and none attacking another. A choice is a"
             " column. A crossed square is refused, and its line leads to the attacker.",
             runs_to=3),
        LessonPage("problem=queens&size=4&step=3&speed=1",
             "Look at the code: it is the frog’s search, word for word. It never knew about frogs."
             " It only asks a problem for choices, and tells it to apply and undo them.", "code",
             runs_to=12),
        LessonPage("problem=queens&size=4&step=12&code=problem",
             "Only this code is new: five short methods that say what a choice is, when it is"
             " refused, how to make and unmake it, and when to stop.", "code"),
        LessonPage("problem=queens&size=4&speed=4",
             "The whole tree of four queens has {nodes} nodes, of which {solutions} are solutions,"
             " ringed. Refusing early is what keeps it small: there are {placings} ways to put a"
             " queen in each row.", "tree", {"nodes": 17, "solutions": 2, "placings": 256},
             runs_to=32),
        LessonPage("problem=queens&size=6&step=3&quiz=1",
             "Your turn, with six queens. In the outlined row, tap the first square from the left"
             " that no queen attacks. If there is none left to try, it pops."),
    )),
    "sudoku": Lesson("The general method: Sudoku", (
        LessonPage("problem=sudoku&speed=1",
             "Sudoku fits too. A choice is a digit for the first blank, framed in blue. It is"
             " refused if its row, column or box has it already: the digits to blame are ringed.",
             runs_to=5),
        LessonPage("problem=sudoku&step=5&speed=300",
             "Filling {blanks} blanks in reading order takes {solved_at:,} steps. The chart"
             " shows why: a wrong digit near the top is found out only much later.", "chart",
             {"blanks": 48, "solved_at": 3262}, runs_to=3262),
        LessonPage("problem=sudoku&strategy=constrained&rings=1&speed=8&code=problem",
             "This code fills the most constrained blank first, as people do. It is Warnsdorff’s"
             " idea again: fail early. Now it takes {solved_at} steps.", "code", {"solved_at": 96},
             runs_to=96),
        LessonPage("problem=sudoku&strategy=constrained&step=96",
             "That is the general method, and this code is all of it. It searches whatever you"
             " can build, check and undo one choice at a time.",
             "code", onward=(phrase("Write a problem of your own"), "#code?exercise=subset-sum")),
    )),
    "cost": Lesson("How the cost grows", (
        LessonPage("size=6&step=1335",
             "Your device is now measuring the cost of a first tour on each field. Each mark on the"
             " scale is ten times the last, so even a slightly longer bar is far more work.",
             "cost"),
        LessonPage("problem=queens&size=12&step=510",
             "Queens cost {least_cost} steps on the smallest board and {most_cost:,} on the"
             " largest. Bars that grow evenly on this scale mean exponential growth: a faster"
             " computer buys only a few more queens.", "cost",
             {"least_cost": 12, "most_cost": 399_250}),
        LessonPage("problem=queens&size=12&strategy=constrained&step=294",
             "Fill the most constrained row first, and no board here costs over {most_cost} steps."
             " A better order beats a faster computer, though it promises nothing for every board.",
             "cost", {"most_cost": 294},
             onward=(phrase("Write a better order"), "#code?exercise=warnsdorff")),
    )),
}  # fmt: skip


class Bookmark(NamedTuple):
    name: str
    number: int

    @classmethod
    def read(cls, fields: Fields) -> "Bookmark":
        name, number = fields["lesson"].lower(), parse_count(fields.get("page", "1"))
        name = {str(n): known for n, known in enumerate(LESSONS, 1)}.get(name, name)
        if name not in LESSONS:
            message = "There is no lesson called {name}. The lessons are {names}."
            raise BadInput(say(message, name=excerpt(name), names=", ".join(LESSONS)))
        if not 1 <= number <= len(LESSONS[name].pages):
            raise BadInput(say("That lesson has pages 1 to {n}.", n=len(LESSONS[name].pages)))
        return cls(name, number)

    def fields(self) -> dict[str, str]:
        return {"lesson": self.name, "page": str(self.number)}

    @property
    def page(self) -> LessonPage:
        return LESSONS[self.name].pages[self.number - 1]

    @property
    def subject(self) -> Subject:
        return read_subject(self.page.fields)

    def turned(self, pages: int) -> "Bookmark | None":
        at = BOOK.index(self) + pages
        return BOOK[at] if 0 <= at < len(BOOK) else None


BOOK = [
    Bookmark(name, number)
    for name, lesson in LESSONS.items()
    for number in range(1, len(lesson.pages) + 1)
]
