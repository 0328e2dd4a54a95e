"""Near copies: every disguised one is flagged, and no pair that was written apart."""

import random
from itertools import combinations

import pytest

from frogpond.course.grading import copies
from frogpond.course.grading.copies import Passage, grams_of, java_code
from frogpond.course.grading.submissions import File
from frogpond.course.python.sources import PYTHON
from frogpond.course.python.starter import starter
from frogpond.jobs import finish
from tests.class_of_thirty import COPIES, FOLDER, HONEST

JAVA = {path.stem: path.read_text("utf-8") for path in (FOLDER.parent / "java-answers").iterdir()}


def code_of(files):
    files = {"frog.py": files} if isinstance(files, str) else files
    return PYTHON.read([File(path, text.encode()) for path, text in files.items()]).units()


@pytest.fixture(scope="module")
def grams():
    return {name: grams_of(code_of(files)) for name, files in (HONEST | COPIES).items()}


def flagged(programs):
    found = finish(copies.near_copies(programs))
    return {frozenset((name, one.submission)) for name in found for one in found[name]}


def related(names):
    """A copy is called ORIGINAL--DISGUISE."""
    pairs = combinations(names, 2)
    return {frozenset((a, b)) for a, b in pairs if a.split("--")[0] == b.split("--")[0]}


def test_in_the_whole_class_every_copy_is_flagged_and_nothing_else(grams):
    assert len(related(grams)) == 12
    assert flagged(grams) == related(grams)


def test_so_it_is_in_every_class_of_two(grams):
    pairs = [{name: grams[name] for name in pair} for pair in combinations(grams, 2)]
    assert set().union(*map(flagged, pairs)) == related(grams)


@pytest.mark.parametrize("size", [5, 10, 20])
def test_and_in_classes_between(grams, size):
    luck = random.Random(size)
    for copy in COPIES:
        names = {copy, copy.split("--")[0], *luck.sample(sorted(grams), size - 2)}
        assert flagged({name: grams[name] for name in names}) == related(names)


@pytest.mark.parametrize(("ring", "others"), [(5, 0), (4, 1), (8, 29), (12, 3), (12, 0)])
def test_a_ring_does_not_pass_for_what_the_class_shares(grams, ring, others):
    both = [grams["counter_in_jump"], grams["counter_in_jump--branches_swapped_and_renamed"]]
    honest = [name for name in HONEST if name != "counter_in_jump"][:others]
    programs = {f"ring--{n}": both[n % 2] for n in range(ring)} | {n: grams[n] for n in honest}
    assert flagged(programs) == related(programs)


def test_code_that_was_handed_to_the_whole_class_is_left_out(grams):
    given = frozenset(range(200))
    assert flagged({name: one | given for name, one in grams.items()}) == related(grams)


def test_the_starter_and_empty_files_are_like_nothing():
    sources = [starter(), starter(), "", "", "def ("]
    assert {grams_of(code_of(source)) for source in sources} == {frozenset()}
    assert flagged(dict.fromkeys("abc", frozenset())) == set()


def test_code_that_is_not_graded_counts_neither_way(grams):
    assert grams["pad_graph--demo_added_and_commented"] == grams["pad_graph"]
    beside = {"frog.py": HONEST["bit_mask"], "notes.py": "for a in b:\n    c[a] = c[a - 1] * a + 2"}
    assert grams_of(code_of(beside)) == grams["bit_mask"]


def test_a_search_cannot_hide_in_a_method_that_is_dictated(grams):
    hidden = grams_of(code_of(HONEST["starter_tried_table"].replace("_run", "top")))
    assert copies.share(hidden, grams["starter_tried_table"]) == 1


def test_a_large_class_is_compared_in_slices_and_lists_only_the_closest(grams):
    programs = {f"{n}": grams["bit_mask"] for n in range(40)}
    programs |= {f"own {n}": frozenset(range(50 * n, 50 * n + 50)) for n in range(260)}
    progress = []
    found = finish(copies.near_copies(programs), progress.append)
    assert len(progress) > 600
    assert (progress[0], progress[-1]) == (0, 1)
    assert [len(found[name]) for name in programs] == [20] * 40 + [0] * 260
    assert found["0"][0] == ("1", 1)


def test_matching_lines_are_found_across_files():
    files = COPIES["frog_object--split_into_files"]
    passages = finish(copies.matching_lines(code_of(HONEST["frog_object"]), code_of(files)))

    def body(path, source, name, length):
        first = next(n for n, line in enumerate(source.splitlines(), 2) if f"def {name}(" in line)
        return Passage(path, first, first + length - 1)

    for ours, path, theirs, length in [
        ("forward", "main.py", "advance", 8),
        ("push", "stack.py", "push", 5),
    ]:
        left = body("frog.py", HONEST["frog_object"], ours, length)
        assert (left, body(path, files[path], theirs, length)) in passages


def test_deep_nesting_is_read_only_so_far():
    assert grams_of(code_of("def solve(a):\n    return " + "a - " * 400 + "a"))


def test_a_disguised_copy_in_java_is_flagged_and_nothing_else():
    programs = {name: grams_of(java_code({"Frog.java": text})) for name, text in JAVA.items()}
    assert flagged(programs) == {frozenset(("italian", "italian--disguised"))}


def test_java_keeps_its_lines_and_loses_its_demo():
    ours = java_code({"Rana.java": JAVA["italian"]})
    theirs = java_code({"Solver.java": JAVA["italian--disguised"].replace("\n", "\r\n")})
    assert {"main", "unused"}.isdisjoint(one.name for one in ours + theirs)
    passages = finish(copies.matching_lines(theirs, ours))
    search, original = next(pair for pair in passages if pair[0].first == 10)
    assert search.last >= 26
    assert "Campo f = new Campo(n)" in JAVA["italian"].splitlines()[original.first - 1]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("n++;", "n += 1;"),
        ("this.n = this.n - 1;", "n--;"),
        ('if (a != b) { f("/*"); } /* " */ g();', "if (!(a == b)) f('x'); // }\ng();"),
    ],
)
def test_java_reads_the_same_either_way(one, other):
    def texts(body):
        code = java_code({"A.java": f"class A {{ void solve() {{ {body} }} }}"})
        return [token.text for token in code[1].tokens]

    assert texts(one) == texts(other) != []


def test_java_that_is_cut_short_is_read_as_far_as_it_goes():
    source = JAVA["recursive"]
    whole = grams_of(java_code({"A.java": source}))
    for end in range(0, len(source), 97):
        java_code({"A.java": source[:end], "B.java": source[end:]})
    assert copies.share(grams_of(java_code({"A.java": source[:-30]})), whole) > 0.9
