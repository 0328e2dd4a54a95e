"""The book and the calendar."""

from datetime import timedelta

from tests.fakes import opened, tap
from tests.play.player import ask, solve


def buttons(nodes):
    for node in nodes:
        if node.tag == "button":
            yield dict(node.attributes) | {
                "class": node.style,
                "tags": [n.tag for n in node.content],
            }
        elif not isinstance(node.content, str):
            yield from buttons(node.content)


def test_next_leads_from_the_first_jump_to_the_first_puzzle_and_survives_a_stray_tap():
    shell = opened()
    shell.run("puzzles.open", "intro-1")
    for _ in range(3):
        assert "intro" not in str(shell.link())
        assert "You won" in solve(shell)
        tap(shell, (1, 1))
        shell.run("announce", "Link copied.")
        assert shell.mode.status.offer.primary
        shell.run("accept")
    assert shell.mode.status.text.startswith("Puzzle 1")


def test_the_book_has_chapters_of_pictures_and_points_at_the_next_puzzle():
    solve(shell := opened("#play?puzzle=1"))
    ask(shell, "accept"), ask(shell, "coach.hint"), solve(shell)
    widgets = shell.widgets("puzzles")
    chapters = [list(buttons([chapter])) for chapter in widgets["puzzle-list"]["children"]]
    assert list(map(len, chapters)) == [3, 8, 8, 8, 8, 8]
    assert all("svg" in tile["tags"] for chapter in chapters for tile in chapter)
    assert [tile["class"] for tile in chapters[1][:4]] == ["perfect", "", "primary", ""]
    assert chapters[1][1]["aria-label"] == "Puzzle 2. Solved in 0:01. 1 hint."
    assert widgets["puzzle-count"]["text"] == "2 of 40 solved, 1 with a star."


def test_the_calendar_opens_past_ponds_and_no_future_one():
    solve(shell := opened("#play?daily=today"))
    shell.platform.date += timedelta(1)
    shell.run("puzzles.turn_month", "1")
    widgets = shell.widgets("daily")
    days = list(buttons(widgets["calendar"]["children"]))
    assert [day["class"] for day in days] == [""] * 13 + ["in-streak", "primary"]
    assert widgets["daily-next"]["text"] == "Today’s pond is waiting"
    for _ in range(3):
        shell.run("puzzles.turn_month", "-1")
    cells = shell.widgets("daily")["calendar"]["children"]
    # 1 December 2026 is a Tuesday: it follows the seven headings and one gap.
    assert [cell.tag for cell in cells[7:]] == ["span"] + ["button"] * 31
    ask(shell, "puzzles.open", list(buttons(cells))[24]["data-value"])
    assert shell.widgets()["chip-label"]["text"] == "25 December 2026"


def test_a_fresh_pond_has_the_pads_asked_for_and_is_a_new_visit_like_any_puzzle():
    shell = opened()
    for pads in ("5", "46"):
        assert "from 6 to 45" in ask(shell, "puzzles.fresh", pads=pads)
    assert "A fresh pond" in ask(shell, "puzzles.fresh", pads="6")
    assert (shell.mode.board.pad_count, shell.visits) == (6, 1)
    assert solve(shell).startswith("You won")
    ask(shell, "puzzles.open", "puzzle-2")
    assert shell.visits == 2


def test_only_a_result_can_be_shared_and_only_a_daily_one_has_a_streak():
    solve(shell := opened("#play?daily=today"))
    ask(shell, "accept"), ask(shell, "share_result")
    assert shell.platform.clipboard is None
    solve(shell), ask(shell, "share_result")
    assert shell.platform.clipboard.splitlines()[2:4] == ["⭐ No hints, no undos.", "⏱️ 0:01"]
    assert "Streak" not in repr(shell.widgets()["result-figures"])
