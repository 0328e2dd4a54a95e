from frogpond.frog.boards.pieces import FROG
from frogpond.tabs.play import coach
from frogpond.tabs.play.grids import read_grid
from frogpond.ui.handover import marked_link
from frogpond.ui.viewport import Pointer
from tests.cases import recorded_cases
from tests.fakes import frames, opened, path_of, settle, tap
from tests.play.player import ask, link_to, reloaded
from tests.truth import DATA, is_tour, rectangle

LOST, WINNABLE = (recorded_cases()[index][0] for index in (3, 1))


def playing(position):
    return opened(link_to(position))


def test_following_the_hints_wins():
    shell = opened("#play?size=5x6&piece=knight&closed=1")
    for _ in range(30):
        ask(shell, "coach.hint")
        shell.mode.game.jump(shell.mode.coach.finding.hint)
    assert is_tour(path_of(shell), rectangle(5, 6), "knight", closed=True)
    assert "You won" in shell.mode.status.text


def test_a_lost_game_is_rewound_to_its_last_safe_token():
    shell = playing(LOST)
    assert "No way to finish" in ask(shell, "coach.hint")
    assert "was the last safe one" in ask(shell, "accept")
    finding = shell.mode.coach.finding
    assert finding.fatal == LOST.path[len(path_of(shell))]
    assert "Yes" in ask(shell, "coach.can_win")
    shell.run("toggle_always_check", "on")
    assert "No way to finish" in ask(shell, "redo")


def test_finish_it_plays_on_and_can_be_stopped():
    shell = playing(WINNABLE)
    shell.run("coach.finish")
    frames(shell, 60)
    shell.run("accept")
    assert len(WINNABLE.path) < len(path_of(settle(shell))) < 100
    ask(shell, "coach.finish")
    assert is_tour(path_of(shell), rectangle(10, 10))


def test_a_new_move_cancels_the_question():
    shell = playing(WINNABLE)
    shell.run("coach.hint")
    assert shell.mode.status.task
    shell.run("undo")
    assert settle(shell).mode.coach.finding.hint is None


def test_out_of_time_is_said_as_such(monkeypatch):
    monkeypatch.setattr(coach, "PATIENCE_SECONDS", 0.00005)
    shell = playing(WINNABLE)
    assert "may or may not" in ask(shell, "coach.can_win")
    while shell.mode.status.offer:
        ask(shell, "accept")
    assert "Yes" in shell.mode.status.text


def test_the_reason_for_a_loss_is_given_only_on_the_board_where_it_holds():
    shell = opened(
        "#play?v=1&size=10&start=3,1&moves=4YogRJ8J9PvuDPU0KQvsxdzmccNm5pp2jVMW9gAloJEms7"
    )
    assert "cut in two" not in ask(shell, "coach.where_wrong")
    assert (len(path_of(shell)), shell.mode.coach.finding.blame) == (84, ())
    assert "cut in two" in ask(shell, "accept")
    assert (len(path_of(shell)), shell.mode.coach.finding.blame) == (85, (5, 8, 23))
    ask(shell, "accept")
    assert len(path_of(shell)) == 84


def test_a_start_that_the_author_set_is_not_blamed_on_the_player():
    tap(shell := opened("#play?size=5&piece=knight&start=1,2"), (3, 3))
    assert "never you" in ask(shell, "coach.where_wrong")
    assert len(path_of(shell)) == 2


def test_one_grid_opens_on_the_board_and_what_is_no_grid_leaves_it_there():
    shell = opened()
    grid = (DATA / "board-cases/bad-jump.txt").read_bytes()
    assert "bad-jump.txt" in ask(shell, "open_files", [("bad-jump.txt", grid)])
    assert shell.mode.board.place(shell.mode.coach.finding.fatal) == (3, 2)
    assert "not a board" in ask(shell, "open_text", "hello")
    assert "folder" in ask(shell, "open_files", [("homework", None)])
    assert len(path_of(shell)) == 6


def test_a_grid_from_the_teachers_list_keeps_its_marks_and_is_nobodys_game():
    marked = read_grid((DATA / "board-cases/bad-jump.txt").read_bytes(), FROG)
    shell = reloaded(opened(str(marked_link(marked))))
    assert shell.mode.board.place(shell.mode.coach.finding.fatal) == (3, 2)
    assert (shell.mode.status.offer.label, shell.platform.store) == ("Back to the list", {})
    shell.run("undo")
    assert "marked" not in shell.link().fields


def test_a_giant_tour_can_be_read_cell_by_cell():
    shell = opened("#tour?size=40x63&start=7,9")
    tour = shell.mode
    assert is_tour([tour.board.place(cell) for cell in tour.path], rectangle(40, 63))
    assert "Token 1 is on (7,9)" in ask(shell, "find", "1")
    shell.run("press", right := Pointer(tour.viewport.scale, 0))
    assert f"Token {tour.tokens[tour.board.cell(7, 10)]:,} is on (7,10)" in ask(
        shell, "release", right
    )
    assert "1000×1000" in opened("#tour?size=1001").mode.status.text


def test_a_refusal_names_the_field_at_fault():
    shell = opened("#tour?size=10")
    for size, start, field in (("4", "1,1", "size"), ("6", "7,1", "start")):
        shell.run("new_tour", size=size, start=start)
        assert shell.refused_field == field
    assert "from (6,2)" in ask(shell, "new_tour", size="6", start="6,2")
