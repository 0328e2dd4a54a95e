"""The shelf's dialog, the progress file, and what the first release stored."""

import json

import pytest

from frogpond.shell import Shell
from frogpond.ui.shelf.items import KINDS
from frogpond.ui.shelf.progress_file import MAX_BYTES
from tests.fakes import FakePlatform, FakeStore, opened, path_of, settle, tap
from tests.truth import DATA, recorded

RELEASED_FILE = (DATA / "released/progress-v1.json").read_text()
RELEASED_BEST = {"puzzle-3": (0, 1), "daily-2027-03-14": (0, 0)}


def released_store():
    best = json.dumps({"v": 1, "data": json.loads(RELEASED_FILE)["best"]})
    life = recorded("released/life-v1.json")["storage"]
    return FakeStore(recorded("released/storage-v1.json") | life | {"best": best})


def holdings(shell):
    items = [(item.kind, item.name, item.data, item.sketch) for item in shell.context.shelf.items()]
    return items, shell.context.results.tables()


def exported(shell):
    shell.run("shelf.export")
    return shell.platform.downloads.popitem()[1]


def drop(shell, data):
    shell.run("open_files", [("progress.json", data)])
    return settle(shell)


def test_all_that_version_1_stored_is_moved_once_and_opens():
    shell = opened(store=(store := released_store()))
    assert len(path_of(shell)) == 3
    assert not {"games", "life", "best"} & set(store)
    assert (shell.mode.show_exits, shell.context.results.table("best")) == (True, RELEASED_BEST)
    pattern, newer, older = shell.context.shelf.items()
    assert (newer.name, older.name, older.sketch.split("/")[1]) == ("10×10", "6×6", "oFoooo")
    shell.run("open_item", older.id)
    assert path_of(shell) == [(2, 2)]
    shell.run("open_item", pattern.id)
    assert (settle(shell).mode.name, shell.link().fields["generation"]) == ("life", "4")
    shell.run("shelf.delete", older.id)
    assert len(opened(store=store).context.shelf.items()) == 2


def test_version_1_stays_in_a_full_store_until_there_is_room_to_move_it():
    store = released_store()
    store.quota, before = store.used, dict(store)
    assert (len(path_of(opened(store=store))), store) == (3, before)
    store.quota *= 10
    assert len(opened(store=store).context.shelf.items()) == 3
    assert "games" not in store


def test_an_export_carries_every_kind_and_result_and_importing_twice_adds_nothing():
    here, there = opened(), opened("#learn")
    for kind in KINDS:
        here.context.shelf.slot(kind).save({"of": [kind, "è"]}, f"My {kind}", "#")
    here.context.results.keep("lessons", "predict", (-9, 1.5))
    data = exported(here)
    assert holdings(drop(there, data)) == holdings(here)
    assert "New on your shelf: 0" in drop(there, data).mode.status.text
    assert (holdings(there), there.mode.name) == (holdings(here), "learn")


def test_work_that_a_full_store_would_not_take_is_in_the_export():
    store = FakeStore()
    store.quota = 0
    shell = opened(store=store)
    tap(shell, (1, 4))
    elsewhere = drop(opened(), exported(shell))
    assert path_of(opened(store=elsewhere.platform.store)) == [(1, 1), (1, 4)]


def test_an_import_drops_nothing_however_much_is_shelved_and_a_large_one_is_sliced():
    crowded = opened()
    for n in range(300):
        crowded.context.shelf.slot("draft").save(n, "Draft")
    shell = drop(opened(), RELEASED_FILE.encode())
    shell.run("open_files", [("progress.json", exported(crowded))])
    assert shell.mode.working
    assert len(settle(shell).context.shelf.items()) == 302


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("tidied", [{}, {"indent": 2, "sort_keys": True}])
def test_a_version_1_file_opens_whole(codec, tidied):
    shell = drop(opened(), json.dumps(json.loads(RELEASED_FILE), **tidied).encode(codec))
    assert shell.context.results.table("best") == RELEASED_BEST
    daily, puzzle = shell.context.shelf.items()
    shell.run("open_item", puzzle.id)
    assert (daily.name, len(path_of(shell))) == ("Daily · 14 March 2027", 8)


def test_a_version_2_file_opens_whole():
    shell = drop(opened(), (DATA / "released/progress-v2.json").read_bytes())
    items = shell.context.shelf.items()
    assert {item.kind for item in items} == {"game", "pond", "draft", "pattern", "rule"}
    for item in items:
        shell.run("open_item", item.id)
        assert (settle(shell).refusal, shell.mode.name) == ("", KINDS[item.kind].mode)


ITEM = {"id": "", "kind": "game", "name": "", "data": 0, "sketch": "", "changed": 0, "renamed": 0}


def version_2(results=None, **fields):
    content = {"results": results or {"best": {"a": [0]}}, "items": [ITEM | fields]}
    return json.dumps({"format": "frogpond-progress", "v": 2} | content)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (RELEASED_FILE[:-9], "damaged"),
        (RELEASED_FILE.replace('"v": 1', '"v": null'), "damaged"),
        (RELEASED_FILE.replace('"v": 1', '"v": 0'), "damaged"),
        (RELEASED_FILE.replace('"v": 1', '"v": 3'), "newer"),
        (lambda: RELEASED_FILE[:-9] + " " * MAX_BYTES, "limit of 16 MB"),
        (RELEASED_FILE.replace('"games": [', '"games": [' + '["#play", 1],' * 500), "500 items"),
        (version_2(kind="cake"), "damaged"),
        (version_2(name=7), "damaged"),
        (version_2(changed=float("nan")), "damaged"),
        (version_2({"best": {"a": ["0"]}}), "damaged"),
        ('{"some": "other JSON"}', "not a progress file"),
    ],
    ids=range(11),
)
def test_a_bad_file_names_its_cause_and_changes_nothing(content, cause):
    shell = opened()
    shell.run(
        "shelf.import_files", [("x.json", (content() if callable(content) else content).encode())]
    )
    assert cause in shell.refusal
    assert shell.platform.store == {}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("data", [None, 7, [], {"link": 7, "p": 7, "source": 7, "text": 7}])
def test_an_imported_item_that_makes_no_sense_is_refused_when_opened_and_blocks_no_tab(kind, data):
    shell = drop(opened(), version_2(kind=kind, data=data).encode())
    shell.run("open_item", shell.context.shelf.items()[0].id)
    assert settle(shell).refusal or kind == "rule", "a rule opens as an empty editor"
    assert opened(f"#{KINDS[kind].mode}", shell.platform.store).mode.name == KINDS[kind].mode


def test_an_item_is_renamed_deleted_and_put_back():
    shell = opened()
    tap(shell, (1, 4))
    shelf = shell.context.shelf
    shell.run("shelf.start_renaming", shelf.items()[0].id)
    shell.run("shelf.rename", name="  ")
    assert "from 1 to 80" in shell.refusal
    shell.run("shelf.rename", name=" My  best ")
    tap(shell, (4, 4))
    (item,) = shelf.items()
    shell.run("shelf.delete", item.id)
    assert (item.name, shelf.items()) == ("My best", [])
    shell.run("open_item", item.id)
    assert "no longer" in shell.refusal
    shell.run("shelf.restore")
    assert shelf.items() == [item]


def test_an_embed_is_one_even_while_its_tab_is_being_fetched():
    platform = FakePlatform(store := released_store())
    platform.has_code = lambda bundle: bundle != "life"
    shell = Shell(platform, "#life?pattern=acorn&embed=1")
    assert (shell.busy, shell.context.embedded, store) == (True, True, released_store())


def test_an_embed_stores_nothing_and_lasts_until_an_ordinary_link():
    shell = opened("#play?size=6&embed=1", store := released_store())
    tap(shell, (1, 1))
    shell.run("visit", "#play?size=7")
    assert ("embed" in shell.link().fields, store) == (True, released_store())
    shell.follow("#play?size=8")
    tap(shell, (2, 2))
    assert "embed" not in shell.link().fields
    assert path_of(opened(store=store)) == [(2, 2)]


def test_an_earlier_import_does_not_hide_a_later_ones_error():
    (shell := opened()).run("shelf.export")
    shell.run("shelf.import_files", list(shell.platform.downloads.items()))
    assert "Imported" in repr(shell.widgets("shelf")["shelf-news"])
    shell.run("shelf.import_files", [("notes.json", b"{}")])
    assert "not a progress file" in shell.refusal
    assert "Imported" not in repr(shell.widgets("shelf"))
