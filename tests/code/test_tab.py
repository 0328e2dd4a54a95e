import json
import random
from urllib.parse import quote

import pytest

from frogpond.course.watching import story
from frogpond.drawing.shapes import Screen
from frogpond.shell import Shell
from frogpond.tabs.code.exercises import EXERCISES, PATH, first_text, worked_answer
from tests.code.helpers import Canned, FakeEditor, InProcess, line_of, program
from tests.code.solvers import HONEST
from tests.code.test_logs import log_of
from tests.fakes import FakePlatform, frames, settle, tap

CANVASES = dict.fromkeys(["run-chart", "run-tree", "run-compass", "problem-tree"], (300.0, 300.0))
FORGETFUL = HONEST["course-stack"].replace("field.remove_token(gone)", "pass")


def opened(fragment="#code", store=None):
    platform = FakePlatform(store)
    platform.fake_sandbox, platform.fake_editor = InProcess(200_000), FakeEditor()
    return settle(Shell(platform, fragment))


def do(shell, command, *values):
    shell.run(command, *values)
    return settle(shell).mode.status.text


def ran(source, fragment="#code"):
    shell = opened(fragment)
    shell.run("edit", source)
    do(shell, "run")
    return shell


def words(shell, name):
    def of(node):
        return node.content if isinstance(node.content, str) else " ".join(map(of, node.content))

    return [of(node) for node in shell.widgets()[name]["children"]]


def tokens(shell):
    return {cell: token for cell, (token, _) in shell.view.sheet(shell.mode).cells.items() if token}


def test_the_starter_runs_to_a_tour_and_goes_both_ways():
    shell = opened("#code?size=6&start=1,1")
    assert shell.platform.fake_sandbox.requests == []
    assert do(shell, "run") == "A tour, in 1,335 steps."
    assert len(tokens(shell)) == 36
    assert do(shell, "travel.scrub", "1") == "Step 1, line 19: token 2 goes on (1,4)."
    assert tokens(shell) == {0: 1, 3: 2}
    assert shell.platform.fake_editor.lit == (19, False)
    assert words(shell, "run-variables") == ["here (1,4)", "token 2"]
    assert words(shell, "run-stack-rows")[0].startswith("2 (1,4) explore((1,4), 2)")
    assert do(shell, "player.step_back").startswith("Step 0")
    shell.run("set_speed", "max")
    assert do(shell, "player.toggle_play") == "A tour, in 1,335 steps."


def test_a_run_stops_on_its_first_mistake_and_the_step_before_can_be_seen():
    shell, line = ran(FORGETFUL), line_of(FORGETFUL, "# back")
    mistake = f"Step 18, line {line}: you went back from (2,2), but its token is still there."
    assert shell.mode.status.text == mistake
    assert shell.platform.fake_editor.lit == (line, True)
    assert "the fault" in shell.view.sheet(shell.mode).cells[6][1]
    assert do(shell, "player.step_back").startswith("Step 17,")
    assert do(shell, "player.step_back").startswith("Step 16,")
    assert do(shell, "step_forward").startswith("Step 17,")
    assert do(shell, "step_forward") == mistake
    shell.run("player.to_beginning")
    assert do(shell, "accept") == mistake
    shell.run("edit", "\n" + FORGETFUL)
    assert shell.platform.fake_editor.lit[0] == 0


def test_output_appears_at_its_step():
    shell = ran(HONEST["recursive"].replace("    if full", "    print('at', token)\n    if full"))
    shell.run("travel.scrub", "1")
    assert words(shell, "run-output") == ["0 at 1", "1 at 2"]


def test_the_ending_is_shown_even_past_the_cap(monkeypatch):
    monkeypatch.setattr(story, "MAX_KEPT_STEPS", 50)
    shell = ran(HONEST["recursive"])
    assert (shell.widgets()["score"]["text"], len(tokens(shell))) == ("Step 154", 25)
    assert do(shell, "player.step_back").startswith("Step 50,")


@pytest.mark.parametrize("name", PATH)
def test_each_exercise_fails_as_given_and_passes_once_answered(name):
    shell = opened(f"#code?exercise={name}")
    assert do(shell, "check").startswith("On ")
    shell.run("edit", worked_answer(name))
    assert do(shell, "check") == "Solved: it passes on every board."
    assert opened("#code", shell.platform.store).mode.progress.unaided == {name}
    shell.run("accept")
    assert shell.mode.draft.exercise not in (name, "starter")


@pytest.mark.parametrize(
    ("name", "source", "complaint"),
    [
        ("jumps", worked_answer("jumps").replace("in JUMPS", "in JUMPS[:7]"), "can also jump to"),
        ("recursion", HONEST["course-stack"], "calls itself"),
        ("stack", HONEST["recursive"], "with the stack"),
        ("stack", HONEST["list-of-iterators"], "with the stack"),
        (
            "pruning",
            worked_answer("pruning").replace("if not exits", "if exits"),
            "there is a tour",
        ),
    ],
)
def test_an_exercise_holds_code_to_what_it_asks(name, source, complaint):
    shell = opened(f"#code?exercise={name}")
    shell.run("edit", source)
    assert complaint in do(shell, "check")


def test_the_first_exercise_asks_for_no_tour():
    shell = ran(worked_answer("jumps"), "#code?exercise=jumps")
    assert (shell.mode.status.text[:18], shell.mode.status.offer.command) == (
        "Your list is right",
        "check",
    )


def test_a_circle_can_be_watched_for_a_few_rounds():
    shell = ran(first_text("bug-2"))
    assert shell.mode.status.text.startswith("Step 19,")
    assert 40 < int(shell.widgets()["run-scrubber"]["max"]) < 100
    assert "comes off (2,2)" in do(shell, "step_forward")


def test_a_draft_survives_a_reload_a_new_board_and_other_exercises():
    shell = opened("#code?size=5")
    shell.run("edit", "mine = 1")
    tap(shell, (2, 2))
    shell.run("new_board", size="6")
    shell.run("choose", "stack")
    assert shell.platform.fake_editor.text == first_text("stack")
    shell.run("edit", "stack = 2")
    shell.run("choose", "starter")
    assert shell.platform.fake_editor.text == "mine = 1"
    address = str(shell.link())
    shell.run("start_again")
    shell.run("edit", "newer = 3")
    assert opened("#code", shell.platform.store).platform.fake_editor.text == "newer = 3"
    for fragment in address, "#code":
        assert opened(fragment, shell.platform.store).platform.fake_editor.text == "mine = 1"
    assert len(shell.context.shelf.items("draft")) == 3


def test_code_in_a_link_is_shown_never_run_and_replaces_nothing():
    shell = opened()
    shell.run("edit", "mine = 1")
    theirs = "print('100% & more, #1')\nf(x)"
    shell.follow(f"#code?code={quote(theirs)}")
    assert settle(shell).platform.fake_editor.text == theirs
    assert "came with the link" in shell.mode.status.text
    assert shell.platform.fake_sandbox.requests == []
    assert opened(str(shell.mode.links_to_share()[0][1])).mode.draft.source == theirs
    shell.run("edit", "changed")
    kept = [item.data["source"] for item in shell.context.shelf.items("draft")]
    assert kept == ["changed", "mine = 1"]


def test_a_file_opens_as_a_new_draft_unrun_and_is_saved_as_it_came():
    shell = opened()
    shell.run("edit", "mine = 1")
    shell.run("open_files", [("frog.py", "# perché\r\nx = 1\r\n".encode("utf-16"))])
    shell.run("save_file")
    assert shell.platform.downloads == {"frog.py": "# perché\nx = 1\n".encode()}
    assert [item.name for item in shell.context.shelf.items()] == ["frog.py", "Any program"]
    assert shell.platform.fake_sandbox.requests == []


def test_a_file_belongs_to_the_exercise_that_it_was_saved_from():
    shell = opened("#code?exercise=stack")
    shell.run("save_file")
    shell.run("open_files", [("mine.py", b"x = 1")])
    assert shell.mode.draft.exercise == "program"
    shell.run("open_files", list(shell.platform.downloads.items()))
    assert shell.mode.draft.exercise == "stack"


def test_a_log_is_watched_beside_the_draft_and_judged_again_on_another_board():
    shell = opened()
    shell.run("edit", "mine = 1")
    assert "off the 5×5 field" in do(shell, "open_files", [("", log_of(6).encode())])
    shell.run("new_board", size="6")
    assert settle(shell).mode.status.text == "A tour, in 1,335 steps."
    assert shell.platform.fake_editor.read_only
    shell.run("close")
    assert shell.platform.fake_editor.text == "mine = 1"
    assert "not a solver’s log" in do(shell, "open_files", [("", b"Dear teacher")])
    assert shell.platform.fake_editor.text == "mine = 1"


def test_subset_sum_runs_in_the_stack_and_the_tree():
    shell = opened("#code?exercise=subset-sum")
    assert do(shell, "run").endswith("There are 2 solutions.")
    assert shell.view.sheet(shell.mode) is None
    found = []
    for _ in range(2):
        shell.run("accept")
        found.append([row.split()[1] for row in words(shell, "run-stack-rows")[-2::-1]])
    assert found == [["3", "5", "7"], ["6", "9"]]
    assert "chosen [6, 9]" in words(shell, "run-variables")


def test_the_assignment_is_marked_by_the_graders_own_checks():
    shell = opened("#code?exercise=assignment")
    assert do(shell, "run").startswith("Score: 0 of")
    line, is_fault = shell.platform.fake_editor.lit
    assert is_fault
    assert "NotImplementedError" in shell.mode.draft.source.split("\n")[line - 1]
    assert "Coordinate." in words(shell, "code-report")[0]


@pytest.mark.parametrize("style", ["recursive", "restarts-clearing-by-rows"])
def test_a_finished_solver_enters_the_race(style):
    shell = ran(HONEST[style])
    steps = shell.mode.execution.step
    shell.run("accept")
    do(shell, "to_end")
    assert any("Your solver" in row and f"{steps:,}" in row for row in words(shell, "race-rows"))


@pytest.mark.parametrize("command", [("stop",), ("tab", "play"), ("run",), ("choose", "stack")])
def test_code_that_never_ends_is_not_left_running(command):
    shell = opened("#code?size=5")
    shell.platform.fake_sandbox.start = lambda *_: (
        runs.append(Canned([b'[["set", 1, 0, [0, 0], 1]]'], None)) or runs[-1]
    )
    runs = []
    shell.run("run")
    frames(shell, 3)
    assert (tokens(shell), runs[0].stopped) == ({0: 1}, False)
    shell.run(*command)
    assert runs[0].stopped


def test_a_draft_from_a_damaged_file_is_passed_over():
    shell = opened()
    shell.run("edit", "mine = 1")
    ((key, record),) = [(k, json.loads(v)) for k, v in shell.platform.store.items() if "shelf" in k]
    record["data"]["data"] = {"source": 7}
    shell.platform.store[key] = json.dumps(record)
    assert opened("#code", shell.platform.store).mode.draft.source == first_text("program")


def test_no_order_of_commands_breaks_the_tab():
    luck, shell = random.Random(1), opened()
    shell.platform.fake_sandbox.most_work = 50_000
    texts = [FORGETFUL, HONEST["restarts-clearing-by-rows"], "(", *map(first_text, PATH[:4])]
    texts += [*map(program, ["queens-all", "copies", "maze-visited"]), "print(input())"]
    plain = "run run run stop player.toggle_play player.step_back step_forward player.to_ending"
    plain += " player.to_beginning accept"
    commands = [
        *([name] for name in f"{plain} player.to_solution toggle_writing close".split()),
        *(
            ["travel.next_dead_end"],
            ["travel.previous_dead_end"],
            ["travel.scrub", "20"],
        ),
        *(["show", "tree"], ["show", "stack"], ["point", "cell:3"], ["pick", "node:3:1"]),
        *(["show", "output"], ["point", "node:-1:9"], ["answer", "1"], ["run_part", "main"]),
        *(["watch_variable", name] for name in ("visited", "")),
        *(["edit", text] for text in texts),
        *(["choose", name] for name in luck.sample(list(EXERCISES), 2) + ["subset-sum"] * 2),
        *(["open_files", [("", log)]] for log in (b"push 1,1\npop", b"push 9,9")),
    ]
    for _ in range(400):
        shell.run(*luck.choice(commands))
        frames(shell, luck.choice([0, 1, 20]))
        assert shell.widgets()["status"]
        shell.view.sheet(shell.mode)
        shell.view.pictures(shell.mode, Screen(0, False, CANVASES))
