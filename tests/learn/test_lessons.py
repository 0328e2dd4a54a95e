"""A lesson's words and its screen agree."""

import re
from itertools import product
from string import Formatter

import pytest

from frogpond.course.solver import tour_by_restarts
from frogpond.drawing.shapes import circle
from frogpond.tabs.learn.lessons import BOOK
from frogpond.ui.trace.frog import FrogSubject
from tests.fakes import frames, opened, settle
from tests.learn.screen import screen, step_of, tap_on, tokens_of


def first_wrong(learn):
    """The first token after which no tour is left."""

    def has_tour(tokens):
        start = learn.position.rewound(tokens)
        timeline = FrogSubject(start, strategy="warnsdorff-pruning").timeline()
        timeline.advance(100_000)
        assert timeline.now.solved or not timeline.can_advance
        return timeline.now.solved

    wrong = next(n for n in range(learn.snapshot.tokens, 0, -1) if has_tour(n - 1))
    assert tour_by_restarts(learn.position.rewound(wrong - 1)).won
    assert unmoved(learn) >= wrong
    return wrong


def unmoved(learn):
    return sum(entry.pushed_at == depth for depth, entry in enumerate(learn.snapshot.stack))


def costs(learn):
    assert all(trial.solved for trial in learn.cost.trials)
    return [trial.steps for trial in learn.cost.trials]


def pushes(learn):
    return (learn.snapshot.step + len(learn.snapshot.stack) - 1) // 2


MEASURES = {
    "jumps": lambda learn: len(learn.position.legal_jumps()),
    "hops": lambda learn: len(learn.position.path) - 1,
    "tokens": lambda learn: learn.snapshot.tokens,
    "pads": lambda learn: learn.frog.board.pad_count,
    "left": lambda learn: learn.position.pads_left,
    "blanks": lambda learn: learn.subject.givens.count(0),
    "start": lambda learn: learn.frog.board.name(learn.position.path[0]),
    "dead_end": lambda learn: learn.position.stuck and learn.frog.board.name(learn.position.frog),
    "pops": lambda learn: learn.snapshot.step - pushes(learn),
    "nodes": lambda learn: learn.snapshot.exhausted and pushes(learn) + 1,
    "solutions": lambda learn: learn.snapshot.solutions,
    "placings": lambda learn: learn.subject.n**learn.subject.n,
    "solved_at": lambda learn: (
        [*learn.timeline.solved_at] == [learn.snapshot.step] and learn.snapshot.step
    ),
    "empty_at": lambda learn: learn.snapshot.exhausted and learn.snapshot.step,
    "stuck_at": lambda learn: not learn.snapshot.solutions and learn.snapshot.step,
    "deepest": lambda learn: learn.snapshot.exhausted and learn.snapshot.deepest.tokens,
    "speed": lambda learn: int(learn.player.pace.speed),
    "unmoved": unmoved,
    "first_wrong": first_wrong,
    "least_cost": lambda learn: min(costs(learn)),
    "most_cost": lambda learn: max(costs(learn)),
}
# Words that point at something on the screen, and what must then be showing.
POINTERS = {
    r"\bchart\b": lambda page: page.speaks_of == "chart",
    r"\btree\b|triangle": lambda page: page.speaks_of == "tree",
    r"\bcode\b": lambda page: page.speaks_of == "code",
    r"Watch the (stack|chain)|top of the stack|last column|Still to try": lambda page: (
        page.speaks_of == "stack"
    ),
    r"\bscale\b": lambda page: page.speaks_of == "cost",
    r"hot squares": lambda page: "waste" in page.fields,
    r"numbered|The numbers": lambda page: "rings" in page.fields,
    r"line by line|a line at a time": lambda page: "lines" in page.fields,
    r"Your turn|Tap the|do next\?": lambda page: "quiz" in page.fields,
}
pages = pytest.mark.parametrize("bookmark", BOOK, ids=lambda b: f"{b.name}-{b.number}")


def at(bookmark):
    return f"#learn?lesson={bookmark.name}&page={bookmark.number}"


@pages
def test_a_page_declares_its_figures_and_what_it_points_at(bookmark):
    page = bookmark.page
    assert {name for _, name, _, _ in Formatter().parse(page.text) if name} == set(page.facts)
    assert set(re.findall(r"[\d×]*\d", page.text)) <= {bookmark.subject.size}
    assert [w for w, holds in POINTERS.items() if re.search(w, page.text) and not holds(page)] == []


@pytest.mark.slow
@pages
def test_every_figure_is_what_the_screen_comes_to(bookmark):
    shell, page = opened(at(bookmark)), bookmark.page
    learn = shell.mode
    assert (shell.refusal, learn.status.offer, learn.warning) == ("", None, "")
    assert step_of(shell) == (page.runs_to or int(page.fields.get("step", 0)))
    assert {name: MEASURES[name](learn) for name in page.facts} == page.facts
    assert shell.widgets()["lesson-text"]["text"] == page.words
    if re.search("crossed|to blame", page.text):
        assert learn.snapshot.report.refused
    if page.onward:
        shell.run("visit", page.onward[1])
        assert (shell.refusal, shell.mode is learn) == ("", False)


def test_the_pages_turn_through_every_lesson_and_presenting_goes_on():
    shell, seen = opened("#learn?lesson=1&present=1"), []
    while shell.mode.bookmark:
        seen.append(shell.mode.bookmark)
        shell.run("turn_page", "1")
    assert (seen, shell.mode.layout) == (BOOK, "presenter")


def test_a_clicker_starts_a_lesson_s_race_and_comes_back_still_presenting():
    def pressed_by(key):
        widgets = shell.widgets().items()
        return [name for name, widget in widgets if key in widget.get("data-keys", "").split()]

    shell = opened("#learn?lesson=heuristic&page=4&present=1")
    page, onward = shell.mode.bookmark, shell.widgets()["lesson-onward"]
    shell.run(onward["data-command"], onward["data-value"])
    assert (shell.mode.name, opened(str(shell.link())).mode.layout) == ("race", "presenter")
    assert pressed_by("pagedown") == ["run"]
    shell.run("step_forward")
    assert pressed_by("pagedown") == ["leave-race"]
    shell.run("leave")
    assert (shell.mode.bookmark, shell.mode.layout) == (page, "presenter")


def test_the_sudoku_rings_only_digits_that_are_on_the_board():
    for step in range(1, 30):
        shell = opened(f"#learn?problem=sudoku&step={step}")
        picture = shell.view.sheet(shell.mode).paint(screen())
        outlines = "".join(getattr(shape, "outline", "") for shape in picture.layers[1].shapes)
        cells = product(range(1, 10), repeat=2)
        ringed = {(r, c) for r, c in cells if circle(100 * c - 50, 100 * r - 50, 38) in outlines}
        assert ringed <= tokens_of(shell).keys()
        assert ringed or step != 5


def test_the_released_lessons_keep_their_numbers():
    names = [opened(f"#learn?lesson={n}&size=4").mode.bookmark.name for n in range(1, 7)]
    assert names == ["rules", "stack", "dead-end", "four", "explosion", "heuristic"]


@pytest.mark.parametrize("reload", [False, True])
def test_a_page_that_is_paused_still_stops_where_it_should(reload):
    shell = opened("#learn")
    shell.follow("#learn?lesson=dead-end")
    frames(shell, 30)
    shell.run("toggle_run")
    assert 10 < step_of(shell) < 17
    shell = opened(str(shell.link())) if reload else shell
    shell.run("toggle_run")
    assert step_of(settle(shell)) == 17
    shell.run("toggle_run")
    assert step_of(settle(shell)) == 154


@pytest.mark.parametrize(
    "change",
    [
        lambda shell: shell.run("new_board", size="7"),
        lambda shell: shell.run("set_strategy", "pruning"),
        lambda shell: shell.run("set_problem", "queens"),
        lambda shell: tap_on(shell, 3, 3),
    ],
)
def test_changing_the_search_takes_down_the_words_and_offers_the_way_back(change):
    shell = opened("#learn?lesson=rules&page=4")
    words = shell.widgets()["lesson-text"]
    change(shell)
    for seen in (shell, opened(str(shell.link()))):
        assert "your own" in seen.widgets()["lesson-text"]["text"]
    back = shell.widgets()["lesson-onward"]
    shell.run(back["data-command"], back["data-value"])
    assert (settle(shell).widgets()["lesson-text"], step_of(shell)) == (words, 154)


def test_the_cost_is_measured_by_the_searches_themselves_and_can_be_stopped():
    shell = opened("#learn?problem=queens&strategy=constrained")
    shell.run("display.show", "cost")
    shell.run("cost.toggle")
    assert (shell.mode.working, shell.mode.cost.trials[0].steps) == (False, 0)
    shell.run("cost.toggle")
    for trial in settle(shell).mode.cost.trials:
        alone = opened(
            f"#learn?problem=queens&size={trial.subject.n}&strategy=constrained&step=999"
        )
        assert trial.steps == step_of(alone)
