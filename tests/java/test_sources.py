"""Telling whose Java is whose, which needs no JDK."""

import pytest

from frogpond.course.grading.submissions import File
from frogpond.course.java.sources import JAVA, left_out
from frogpond.course.java.starter import GIVEN, interface
from tests.java.helpers import LOOPING, RECURSING, changed, in_files


def files(texts):
    return [File(path, text.encode()) for path, text in texts.items()]


def test_each_solver_is_a_version_with_the_classes_nearest_to_it():
    old, new = in_files(folder="old/"), in_files(LOOPING.replace("= 0;", "= 0; "), "src/")
    assert [[file.path for file in one] for one in JAVA.versions(files(old | new))] == [
        sorted(new),
        sorted(old),
    ]


@pytest.mark.parametrize(
    ("texts", "is_one"),
    [
        (in_files(), True),
        ({"src/main/java/Rana.java": LOOPING}, True),
        (in_files(folder="src/") | {"test/T.java": "import org.junit.Test; class Pila {}"}, True),
        (in_files(folder="Ann/") | in_files(folder="Bo/"), False),
        ({"Ann.java": LOOPING, "Bo.java": RECURSING}, False),
    ],
)
def test_a_project_is_not_taken_for_a_class(texts, is_one):
    assert JAVA.is_one(files(texts)) == is_one


@pytest.mark.parametrize(
    ("head", "home"),
    [
        ("", ""),
        ("package mine; import java.util.*;", "mine"),
        ("package mine; import course.*;", "course"),
        ("package mine; /* import no.*; */ import course.Field;", "course"),
    ],
)
def test_interfaces_are_supplied_where_they_are_sought(head, home):
    homes = left_out(in_files(head=head))
    assert (len(homes), set(homes.values())) == (5, {home})
    assert left_out({"Solver.java": RECURSING}) == {}


def test_the_interfaces_alone_are_no_version_of_anything():
    assert JAVA.versions(files({f"{name}.java": interface(name) for name in GIVEN})) == []


def test_only_names_comments_and_layout_leave_the_fingerprint_alone():
    def fingerprint(texts):
        return JAVA.read(files(texts)).fingerprint()

    renamed = changed(LOOPING, "Pila", "Heap", "cima", "top_", "    ", "\t/* . */")
    own = fingerprint({"Rana.java": LOOPING})
    assert fingerprint(in_files(renamed)) == own
    assert fingerprint({"Rana.java": changed(LOOPING, ">= 8", "== 8")}) != own
