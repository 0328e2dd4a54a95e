"""What the checks make of Java that is right, wrong or careless."""

import pytest

from frogpond.course.grading import reports
from frogpond.course.java.starter import GIVEN, interface, java_starter
from tests.java.helpers import DATA, LOOPING, RECURSING, changed, in_files, line_of, needs_jdk

pytestmark = needs_jdk
JUMP_MAKER = """Salto(int direzione, int riga, int colonna) {
        super(riga, colonna);
        this.direzione = direzione;
    }"""
MAVEN = in_files(
    changed(LOOPING, "int cima = -1;", "int cima = -1, città; // perché è così"),
    "rana/src/main/java/it/rana/",
    "package it.rana;\r\nimport corso.api.*;\r\n",
)
FIRST_JUMP = "new Salto(0, inizio.x(), inizio.y())"
NEXT_JUMP = "new Salto(enum, qui.x() + DR[enum], qui.y() + DC[enum])"


def with_jumps(maker, first, following):
    return changed(LOOPING, JUMP_MAKER, maker, FIRST_JUMP, first, NEXT_JUMP, following)


FROM_THE_CELL_BEFORE = with_jumps(
    """Salto(Coordinate c) { super(c.x(), c.y()); }
    Salto(Coordinate da, int d) {
        super(da.x() + Rana.DR[d], da.y() + Rana.DC[d]);
        direzione = d;
    }""",
    "new Salto(inizio)",
    "new Salto(qui, enum)",
)
RIGHT = {
    "a loop, in Java 1.4": LOOPING,
    "a recursion, in Java 17": RECURSING,
    "Maven, Windows-1252, and the interfaces in a package that is left out": {
        **{path: text.encode("cp1252") for path, text in MAVEN.items()},
        "rana/src/main/java/module-info.java": "module rana { requires junit; }",
        "rana/src/test/java/RanaTest.java": "import org.junit.Test; class RanaTest { @Test",
        "rana/target/classes/it/rana/Rana.class": b"",
        "rana/old/Pila.java": "class Pila {}",
    },
    "objects for cells, inner classes, and a token on the cell that is left": (
        DATA / "Nested.java"
    ).read_text(),
    "a factory, a direction that is given later, and luck": with_jumps(
        """private Salto(Coordinate c) { super(c.x(), c.y()); }
        static Salto a(int r, int c) { return new Salto(new Posizione(r, c)); }
        Salto verso(int d) { direzione = d; return this; }""",
        "Salto.a(inizio.x(), inizio.y() + (int) Math.random())",
        "Salto.a(qui.x() + DR[enum], qui.y() + DC[enum]).verso(enum)",
    ),
    "a jump that is made from the cell before": FROM_THE_CELL_BEFORE,
    "a letter for a direction": with_jumps(
        'Salto(int r, int c, char d) { super(r, c); direzione = "EcSzOqNe".indexOf(d); }',
        "new Salto(inizio.x(), inizio.y(), 'E')",
        'new Salto(qui.x() + DR[enum], qui.y() + DC[enum], "EcSzOqNe".charAt(enum))',
    ),
    "a name for a direction": with_jumps(
        """static final String NOMI[] = {"E", "SE", "S", "SO", "O", "NO", "N", "NE"};
        Salto(int r, int c, String n) {
            super(r, c);
            while (!NOMI[direzione].equals(n)) direzione++;
        }""",
        'new Salto(inizio.x(), inizio.y(), "E")',
        "new Salto(qui.x() + DR[enum], qui.y() + DC[enum], Salto.NOMI[enum])",
    ),
    "offsets for a direction": with_jumps(
        """Salto(int r, int c, int dr, int dc) {
            super(r + dr, c + dc);
            for (int d = 0; d < 8; d++) if (Rana.DR[d] == dr && Rana.DC[d] == dc) direzione = d;
        }""",
        "new Salto(inizio.x(), inizio.y(), 0, 0)",
        "new Salto(qui.x(), qui.y(), DR[enum], DC[enum])",
    ),
    "a cell that is one number": changed(
        with_jumps(
            "Salto(int cella, int d) { super(cella); direzione = d; }",
            "new Salto(inizio.x() * 100 + inizio.y(), 0)",
            "new Salto((qui.x() + DR[enum]) * 100 + qui.y() + DC[enum], enum)",
        ),
        "Posizione(int riga, int colonna) {",
        "Posizione(int cella) { int riga = cella / 100, colonna = cella % 100;",
        "new Posizione(1, 1)",
        "new Posizione(101)",
    ),
    "a stack that takes its room from the field": changed(
        LOOPING,
        "Pila(int lato) {",
        "Pila(Field f) { int lato = f.size();",
        "Pila(lato)",
        "Pila(campo)",
    ),
}


def failure_of(report, name):
    return next(result.failure for result in report.results if result.check.name == name)


@pytest.mark.parametrize("kind", RIGHT)
def test_right_code_gets_full_marks(graded, kind):
    report = graded(RIGHT[kind])
    assert (report.points, report.named("failed")) == (28, []), reports.feedback(report)


# One change each, and the check that must notice it.
LOOPING_MUTANTS = [
    ("int y() { return colonna; }", "int y() { return riga; }", "Coordinate.x-and-y"),
    ("this.direzione = direzione;", "", "JumpCoordinate.last-direction"),
    ("return salto;", "return null;", "JumpsStack.push-returns-the-jump"),
    ("        if (cima < 0) return null;\n", "", "JumpsStack.pop-when-empty"),
    ("return cima + 1;", "return cima;", "JumpsStack.push"),
    ("[lato * lato]; }", "[400]; }", "JumpsStack.long-run"),
    ("size() { return lato; }", "size() { return lato + 1; }", "Field.size"),
    ("celle[dove.x()][dove.y()] = 0;", "", "SolveFrogField.tour"),
    ("if (enum >= 8)", "if (enum >= 7)", "SolveFrogField.path-without-tour"),
    ("if (pila.isEmpty()) return null;", "", "SolveFrogField.no-tour"),
    ("qui.lastDirection() + 1", "qui.lastDirection()", "SolveFrogField.tour"),
]
RECURSING_MUTANTS = [
    ("private int count;", "private static int count;", "JumpsStack.push"),
    ("return head == null;", "return count == 1;", "JumpsStack.starts-empty"),
    ("return latest;", "return top();", "JumpsStack.last-in-first-out"),
    ("maxToken() { return highest; }", "maxToken() { return highest - 1; }", "Field.max-token"),
    ("SE(2, 2)", "SE(2, 1)", "SolveFrogField.several-starts"),
    ("        while (!trail.isEmpty()) trail.pop();\n", "", "SolveFrogField.solves-again"),
    ("new Cell(start.x(), start.y())", "new Cell(1, 1)", "SolveFrogField.several-starts"),
    ("null), maximumToken)", "null), Math.max(2, maximumToken))", "SolveFrogField.exact-count"),
    ("throw new NoPath();", "throw new UnsupportedOperationException();", "SolveFrogField.no-tour"),
]
MUTANTS = [(LOOPING, *one) for one in LOOPING_MUTANTS]
MUTANTS += [(RECURSING, *one) for one in RECURSING_MUTANTS]


@pytest.mark.parametrize(("source", "old", "new", "check"), MUTANTS, ids=[m[1] for m in MUTANTS])
def test_each_mutant_fails_its_check(graded, source, old, new, check):
    report = graded(changed(source, old, new))
    assert check in report.named("failed"), reports.feedback(report)
    assert report.points < 28


ONE_SLIP = {
    "JumpCoordinate.last-direction": changed(
        FROM_THE_CELL_BEFORE,
        "public int lastDirection() { return direzione; }",
        "public int lastDirection() { return 0; } int d() { return direzione; }",
        "qui.lastDirection()",
        "((Salto) qui).d()",
    ),
    "Field.read-token": changed(
        LOOPING, "return celle[dove.x()][dove.y()];", "return celle[dove.y()][dove.x()];"
    ),
    "rules.interfaces": changed(
        LOOPING, " implements SolveFrogField", "", " implements JumpsStack", ""
    ),
}


@pytest.mark.parametrize("check", ONE_SLIP)
def test_one_slip_costs_once(graded, check):
    report = graded(ONE_SLIP[check])
    assert (report.points, report.named("failed")) == (27, [check]), reports.feedback(report)


SOLVE = "        return partialSolve(lato, inizio, lato * lato);"
CARELESS = {
    "while (lato < 5) try { for (;;); } catch (Throwable all) {}": "never end",
    "if (lato < 5) synchronized (this) { try { wait(); } catch (Exception e) {} }": "never end",
    "if (lato < 5) solve(lato, inizio);": "go deeper without end",
    "if (lato < 5) try { System.exit(0); } catch (Throwable all) {}": "quit with exit()",
    "while (lato < 5) tutto = new Object[] {tutto, new long[9_000_000]};": "MB of memory",
    "if (lato < 5) new java.util.Scanner(System.in).nextInt();": "nobody is there",
}


@pytest.mark.parametrize("line", CARELESS)
def test_a_careless_line_costs_only_its_own_check(graded, line):
    source = changed(
        LOOPING,
        SOLVE,
        f"{line}\n{SOLVE}",
        "    static final int DR",
        "static Object tutto; static final int DR",
    )
    report = graded(source)
    failure = failure_of(report, "SolveFrogField.no-tour")
    assert report.named("failed") == ["SolveFrogField.no-tour"]
    assert report.points == 27
    assert failure.line == line_of(source, line)
    assert CARELESS[line] in failure.got, failure.got


def test_an_endless_stream_is_counted_as_work(graded):
    line = "if (fieldSize < 5) java.util.stream.IntStream.iterate(0, n -> n).forEach(n -> {});"
    head = "public Field solve(int fieldSize, Coordinate start) {"
    report = graded(changed(RECURSING, head, f"{head}\n{line}"))
    assert "never end" in failure_of(report, "SolveFrogField.no-tour").got
    assert "SolveFrogField.backtracks" in report.named("passed")


def test_a_failure_is_shown_in_java(graded):
    report = graded(
        changed(LOOPING, "if (cima < 0) return null;", "if (cima < 0) return new Salto(0, 0, 0);")
    )
    failure = failure_of(report, "JumpsStack.pop-when-empty")
    assert failure.called == ("stack = new Pila()", "stack.pop()")
    assert failure.expected == "null"


def test_what_compiles_without_a_broken_file_is_graded(graded):
    files = in_files(changed(LOOPING, "gettoni--;", "gettone--;"))
    report = graded(files)
    failure = failure_of(report, "rules.loads")
    assert (failure.path, failure.line) == ("Campo.java", line_of(files["Campo.java"], "gettone"))
    assert "cannot find symbol" in failure.got
    assert (report.named("failed"), report.points) == (["rules.loads"], 9)


def test_a_broken_demo_and_printing_an_array_cost_nothing(graded):
    printing = "this.lato = lato; java.util.Arrays.toString(new int[1]);"
    files = in_files(changed(LOOPING, "this.lato = lato;", printing))
    report = graded(files | {"Demo.java": "class Demo {\n int n = 1\n}"})
    assert report.points == 28
    assert "Demo.java, line 2" in " ".join(report.notes)


def test_any_other_library_class_is_named_and_costs_a_point(graded):
    filling = "this.lato = lato; java.util.Arrays.fill(new int[1], 0);"
    report = graded(in_files(changed(LOOPING, "this.lato = lato;", filling)))
    assert report.points == 27
    assert "java.util.Arrays" in failure_of(report, "rules.no-library-collections").got


def test_a_collection_beside_the_stack_and_an_altered_interface_are_named(graded):
    source = changed(
        LOOPING, "int enum = 0;", "int enum = new java.util.ArrayList<String>().size();"
    )
    field = changed(interface("Field"), "int size();", "int size(); void metti(Coordinate c);")
    report = graded(
        {"Rana.java": changed(source, "void metti", "public void metti"), "Field.java": field}
    )
    library, altered = (
        failure_of(report, f"rules.{n}") for n in ("no-library-collections", "interfaces")
    )
    assert ("java.util.ArrayList" in library.got, library.line) == (
        True,
        line_of(source, "ArrayList"),
    )
    assert (altered.path, altered.got) == ("Field.java", "Field: + void metti(Coordinate)")
    assert report.points == 26


def test_a_class_that_cannot_be_made_says_what_was_tried(graded):
    maker = (
        "Pila(java.util.Random r) { this(r.nextInt()); } Pila(int n, String... no) { no.clone(); }"
    )
    source = changed(LOOPING, "Pila(int lato) { salti = new JumpCoordinate[lato * lato]; }", maker)
    got = failure_of(graded(source), "JumpsStack.push").got
    assert "new Pila(Random): NullPointerException" in got
    assert "new Pila(int, String[])" in got


def test_the_starter_compiles_and_earns_nothing(graded):
    report = graded(java_starter())
    assert report.points == 0
    assert not [name for name in report.named("failed") if name.startswith("rules.")]
    assert {f"{name}.java" for name in GIVEN} < set(report.files)
