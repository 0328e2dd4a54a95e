"""A student's drafts and predictions, and a teacher's class."""

import re
from functools import cache
from itertools import count

from hypothesis import strategies as st
from hypothesis.stateful import invariant, precondition, rule

from frogpond.tabs.code.exercises import worked_answer
from tests.fakes import FakeStore
from tests.promises.visit import Tab, Visit

EXERCISE = "#code?exercise=jumps"
LOG = "INFO:frog:push 1,1\nINFO:frog:push 1,4\nINFO:frog:pop\n"
# The search meets its first dead end at the next step.
FIRST_QUESTION = 16
SEARCH = "#learn?size=5"


class Coding(Visit):
    home = EXERCISE

    def __init__(self):
        super().__init__()
        self.keystrokes = count()
        # Texts that began as somebody else's, and those that pass the exercise.
        self.borrowed, self.correct = set(), set()

    def has_an_editor(self):
        return self.tab.mode == "code" and self.tab.shows("editor-tools")

    def is_on_the_exercise(self):
        return self.has_an_editor() and self.tab.work.subject == "jumps"

    def write(self, source):
        before = self.tab.work
        self.tab.platform.fake_editor.text = source
        self.tab.do("edit", source)
        if before.content in self.borrowed:
            self.borrowed.add(source)
        self.amended(before)

    @rule()
    def open_the_exercise(self):
        self.tab.follow(EXERCISE)

    @rule()
    def open_a_friends_code(self):
        self.tab.follow(f"{EXERCISE}&code=pass")
        self.borrowed.add(self.tab.work.content)

    @precondition(has_an_editor)
    @rule()
    def type_a_comment(self):
        before = self.tab.work.content
        self.write(after := f"{before}\n# {next(self.keystrokes)}")
        if before in self.correct:
            self.correct.add(after)

    @precondition(is_on_the_exercise)
    @rule(meanwhile=st.sampled_from(["", "broken("]))
    def solve_it_and_check(self, meanwhile):
        self.write(source := f"{worked_answer('jumps')}\nmine = {next(self.keystrokes)}")
        self.correct.add(source)
        self.tab.begin("check")
        if meanwhile:
            self.write(source + meanwhile)
        self.tab.wait()

    @precondition(is_on_the_exercise)
    @rule(types=st.booleans())
    def try_the_worked_answer_and_go_back(self, types):
        own = self.tab.work
        is_own = own in self.owed and own.content not in self.borrowed
        self.tab.do("show_answer")
        self.tab.do("try_answer")
        self.borrowed.add(self.tab.work.content)
        if types:
            self.type_a_comment()
        assert self.tab.text("offer") == "Back to my draft"
        self.tab.do("accept")
        assert self.tab.work == own or not is_own, "that is not my draft"

    @precondition(has_an_editor)
    @rule()
    def start_the_exercise_again(self):
        self.tab.do("start_again")

    @precondition(has_an_editor)
    @rule()
    def paste_a_log_and_close_it(self):
        before = self.tab.work
        self.tab.do("open_files", [("", LOG.encode())])
        assert self.tab.shows("close-opened"), "the log is not played"
        self.tab.do("close")
        assert self.tab.work == before

    @invariant()
    def solved_is_said_of_correct_code(self):
        if self.has_an_editor() and self.tab.status.startswith("Solved"):
            assert self.tab.work.content in self.correct, "broken code is called solved"


@cache
def answer_at(step):
    """The pad that the search pushes next, or None if it pops."""
    now, then = (Tab(FakeStore(), address=f"{SEARCH}&step={n}").board[1] for n in (step, step + 1))
    return then[-1] if len(then) > len(now) else None


class Predicting(Visit):
    home = f"{SEARCH}&step={FIRST_QUESTION}&quiz=1"

    def __init__(self):
        super().__init__()
        # For each step, whether it was foretold before anything gave it away.
        self.foretold = {}

    def is_asked(self):
        return self.tab.mode == "learn" and self.tab.shows("quiz")

    @property
    def step(self):
        return int(self.tab.fields.get("step", 0))

    @rule()
    def open_the_homework(self):
        self.tab.follow(Predicting.home)

    @precondition(is_asked)
    @rule(rightly=st.booleans())
    def predict(self, rightly):
        self.foretold.setdefault(self.step, rightly)
        answer, dead_ends = answer_at(self.step), self.tab.text("count-dead-ends")
        if not rightly:
            answer = None if answer else (1, 1)
        self.tab.tap(answer) if answer else self.tab.do("quiz.pop")
        assert self.tab.status.startswith("Right") == rightly
        if answer:
            assert self.tab.text("count-dead-ends") == dead_ends, "the counter foretells a pop"

    @precondition(is_asked)
    @rule()
    def peek_at_the_next_step(self):
        self.foretold.setdefault(self.step, False)
        self.tab.do("step_forward")
        self.tab.do("step_back")

    @precondition(is_asked)
    @rule()
    def switch_predict_off_and_on(self):
        self.tab.do("quiz.toggle")
        if "dead end" in self.tab.status:
            self.foretold.setdefault(self.step, False)
        self.tab.do("quiz.toggle")

    @precondition(lambda self: self.is_asked() and self.tab.shows("quiz-again"))
    @rule()
    def start_predicting_again(self):
        self.tab.do("quiz.start_again")

    @invariant()
    def a_first_attempt_scores_only_what_was_foretold(self):
        if self.is_asked() and self.tab.shows("quiz-hand-in"):
            self.tab.do("quiz.hand_in")
            slip = self.tab.platform.clipboard
            if "Attempt 1," in slip:
                right = int(re.search(r"Right first time: (\d+)", slip)[1])
                assert right <= sum(self.foretold.values()), "the score is better than the answers"


class PredictingInAnEmbed(Predicting):
    home = f"{Predicting.home}&embed=1"

    @rule()
    def open_the_homework(self):
        """The course's page is reloaded, and its frame starts again from the teacher's link."""
        self.tab.leave()
        self.tab.load(self.home)


class Teaching(Visit):
    home = "#teach?page=code"

    @rule(names=st.lists(st.sampled_from(["ann", "bo", "cy"]), min_size=1, unique=True))
    def drop_files_and_grade_them(self, names):
        tab = self.tab
        if tab.mode != "teach" or tab.fields.get("page") != "code":
            tab.follow(Teaching.home)
        before = tab.work
        tab.do("open_files", [(f"{name}.py", f"{name} = 1".encode()) for name in names])
        tab.do("code.grade")
        assert before.is_part_of(tab.work), "a late file wiped marks"
        assert set(names) <= {name.removesuffix(".py") for name, _ in tab.work.content}
        self.amended(before)
