"""Random visits in two browser tabs, with reloads and a store that fills, never cost any work.

The visitor only ever adds to a piece of work (jumps, holes, cells, lines), so whatever they made
survives if something on the shelf, opened as they would open it, still contains it.
"""

import json
from random import Random

import pytest

from frogpond.course.solver import tour_by_restarts
from frogpond.shell import Shell
from frogpond.tabs.play.progress import Progress
from frogpond.ui.viewport import Pointer
from tests.fakes import FakePlatform, FakeStore, frames, opened, path_of, settle, tap
from tests.life.helpers import cell_set

ACTIONS = 120
WON_GAME = "#play?v=1&puzzle=3&size=5&start=4,5&holes=4RvT4HM3&moves=9YBhswQ"
FRIENDS_LINKS = [
    "#code?code=pass",
    "#play?size=8",
    "#play?size=8&start=1,1",
    "#edit?size=8",
    "#life?rle=bo$2bo$3o!",
]


def work_on_screen(shell):
    """A kind of work, and the set of its parts."""
    mode = shell.mode
    if mode.name == "play":
        return ("game", mode.board), set(enumerate(path_of(shell)))
    if mode.name == "edit":
        return ("pond", mode.board.size), set(mode.board.holes)
    if mode.name == "life":
        return ("pattern", None), cell_set(mode.document.start)
    return ("draft", None), set(mode.draft.source.splitlines())


def all_work(store):
    shell = opened("#learn", FakeStore(store))
    for item in shell.context.shelf.items():
        shell.run("open_item", item.id)
        while item.kind == "game" and shell.mode.game.can_redo:
            shell.run("redo")
        yield work_on_screen(settle(shell) if item.kind == "pattern" else shell)
    yield from ((("result", None), {key}) for key in Progress(shell.context).results())


class BrowserTab:
    def __init__(self, store, dice, made):
        self.store, self.dice, self.made = store, dice, made
        self.shell = opened(store=store)
        # Made while the page warned that it could not be saved, so a reload may cost it.
        self.at_risk = []

    def note(self):
        self.at_risk.append(work_on_screen(self.shell))

    def take_stock(self):
        if not self.shell.widgets()["trouble"]["text"]:
            self.made += self.at_risk
            self.at_risk = []

    def enter(self, name):
        if self.shell.mode.name != name:
            self.shell.run("tab", name.replace("edit", "play"))
        if self.shell.mode.name != name:
            self.shell.follow(f"#{name}")

    def jump(self):
        self.enter("play")
        before = len(path_of(self.shell))
        for _ in range(4):
            if legal := self.shell.mode.position.legal_jumps():
                tap(self.shell, self.shell.mode.board.place(self.dice.choice(legal)))
        # A set pond has one solution, and its dead ends are not all kept.
        if len(path_of(self.shell)) > before and not self.shell.mode.record.challenge:
            self.note()

    def restart_and_slip(self):
        self.enter("play")
        self.shell.run("restart")
        self.jump()

    def solve_a_puzzle(self):
        number = self.dice.randint(1, 6)
        self.shell.follow(f"#play?puzzle={number}")
        self.shell.run("restart")
        tour = tour_by_restarts(self.shell.mode.position)
        tap(self.shell, *map(tour.board.place, tour.path[1:]))
        self.at_risk.append((("result", None), {f"puzzle-{number}"}))

    def paint(self):
        self.enter("edit")
        board = self.shell.mode.board
        tap(self.shell, *map(board.place, self.dice.sample(list(board.pads()), 3)))
        self.note()
        if self.dice.random() < 0.5:
            self.shell.run("play")

    def write_code(self):
        self.enter("code")
        self.shell.run("edit", f"{self.shell.mode.draft.source}\n# {self.dice.random()}")
        self.note()

    def swipe(self):
        """Even while the pattern is still opening."""
        self.enter("life")
        opening = self.shell.mode.status.task
        if not opening:
            self.shell.run("simulation.reset")
        self.shell.run("tools.use", "draw")
        before = work_on_screen(self.shell)[1]
        pointer = Pointer(self.dice.uniform(-290, 290), self.dice.uniform(-290, 290))
        for command in ("press", "release"):
            self.shell.run(command, pointer)
        self.shell.mode.pause()
        after = work_on_screen(settle(self.shell))[1]
        if not opening and after > before:
            self.note()
        elif not opening and after < before:
            self.shell.run("undo")

    def step(self):
        self.enter("life")
        settle(self.shell).run("simulation.step")
        settle(self.shell)
        shown, shelf = self.shell.link().fields, self.shell.context.shelf
        own = [item.data for item in shelf.items("pattern") if item.data["p"] == shown.get("p")]
        assert not own or shown["generation"] in [fields.get("generation") for fields in own]

    def reload_while_running(self):
        self.enter("life")
        settle(self.shell).run("simulation.toggle")
        frames(self.shell, 30)
        self.reload()
        self.step()

    def reload(self):
        address = str(self.shell.link())
        self.shell.mode.pause()
        self.take_stock()
        self.shell, self.at_risk = Shell(FakePlatform(self.store), address), []

    def reopen_the_site(self):
        self.reload()
        self.shell = Shell(FakePlatform(self.store))

    def follow_a_friends_link(self):
        self.shell.follow(self.dice.choice(FRIENDS_LINKS))

    def open_from_the_shelf(self):
        if items := self.shell.context.shelf.items()[:8]:
            self.shell.run("open_item", self.dice.choice(items).id)

    def import_from_another_device(self):
        other = BrowserTab(FakeStore(), self.dice, [])
        other.jump()
        other.shell.run("shelf.export")
        self.shell.run("open_files", list(other.shell.platform.downloads.items()))
        self.at_risk += other.at_risk

    def fill_the_store(self):
        self.store.quota = self.store.used

    def make_room(self):
        self.store.quota = float("inf")


WEIGHTS = {
    BrowserTab.jump: 4,
    BrowserTab.restart_and_slip: 2,
    BrowserTab.solve_a_puzzle: 2,
    BrowserTab.paint: 3,
    BrowserTab.write_code: 3,
    BrowserTab.swipe: 5,
    BrowserTab.step: 2,
    BrowserTab.reload_while_running: 1,
    BrowserTab.reload: 2,
    BrowserTab.reopen_the_site: 1,
    BrowserTab.follow_a_friends_link: 4,
    BrowserTab.open_from_the_shelf: 2,
    BrowserTab.import_from_another_device: 1,
    BrowserTab.fill_the_store: 1,
    BrowserTab.make_room: 2,
}


def store_with_fifty_won_games():
    games = [[f"{WON_GAME}&n={n}", 8] for n in range(50)]
    return FakeStore(games=json.dumps({"v": 1, "data": games}))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_all_that_was_made_is_on_the_shelf(seed, monkeypatch):
    # Life collects as it runs, which takes long in a process as large as pytest's.
    monkeypatch.setattr("gc.collect", lambda: 0)
    dice, made = Random(seed), []
    store = store_with_fifty_won_games() if seed == 0 else FakeStore()
    tabs = [BrowserTab(store, dice, made) for _ in range(2)]
    for action in dice.choices(list(WEIGHTS), WEIGHTS.values(), k=ACTIONS):
        action(tab := dice.choice(tabs))
        tab.take_stock()
    for tab in tabs:
        tab.make_room()
        tab.shell.context.records.retry()
        tab.take_stock()
        assert tab.at_risk == []
    kept = list(all_work(store))
    lost = [
        (kind, parts)
        for kind, parts in made
        if not any(kind == other and parts <= whole for other, whole in kept)
    ]
    assert {kind for (kind, _), _ in made} == {"game", "pond", "pattern", "draft", "result"}
    assert lost == []
