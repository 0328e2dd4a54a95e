"""The runner itself: it changes nothing that a program does, and its runs repeat."""

import subprocess

import pytest

from frogpond.cli.confinement import policy
from frogpond.cli.java import jdk
from frogpond.cli.java.sandbox import NotRun
from frogpond.course.calls import Call, call_options, replies_to
from frogpond.course.java.sources import JAVA_RUNNER
from frogpond.course.running import Program, Stream
from tests.cli.systems import needs_landlock
from tests.java.helpers import DATA, needs_jdk

pytestmark = needs_jdk
CALLS = [Call("", "JumpsStack", keep="it"), Call("it", "size", watch=True)]


@pytest.fixture
def sizes(java, finished):
    """What the stack's size() gives, in each of so many runs."""

    def run(source, runs=1):
        program = Program("submission", {"It.java": source}, JAVA_RUNNER)
        with java.sandbox() as sandbox:
            streams = (Stream(sandbox, program, call_options(CALLS), 60) for _ in range(runs))
            return [finished(replies_to(stream)).replies[-1] for stream in streams]

    return run


def sized(body, members=""):
    return f"""interface JumpsStack {{}} class It implements JumpsStack {{ {members}
        public int size() throws Exception {{ {body} }} }}"""


def test_it_compiles_with_no_warning():
    assert "-Xlint:all" in jdk.OPTIONS
    assert jdk.compile_runner(jdk.find_jdk())[1] == ""


def test_a_damaged_cache_is_replaced(tmp_path, monkeypatch):
    found = jdk.find_jdk()
    jar = jdk.runner_jar(found)
    monkeypatch.setattr(jdk.places, "cache", lambda: tmp_path)
    monkeypatch.setattr(jdk, "compile_runner", lambda _: (jar, ""))
    jdk.runner_jar.__wrapped__(found)
    (kept,) = tmp_path.iterdir()
    kept.write_bytes(jar[:-100])
    assert jdk.runner_jar.__wrapped__(found) == kept.read_bytes() == jar


def test_rewritten_code_gives_what_java_itself_does(sizes):
    source = DATA / "Syntax.java"
    command = [jdk.find_jdk().java, "-XX:TieredStopAtLevel=1", source]
    truth = int(subprocess.run(command, capture_output=True, check=True).stdout)
    assert sizes(source.read_text())[0].facts == {"value": truth}


def test_a_run_depends_on_neither_luck_nor_the_clock_nor_the_run_before(sizes):
    body = """
        Thread.sleep(1_000_000);
        try { deeper(); } catch (StackOverflowError error) {}
        return java.util.Objects.hash(
            calls, new Object(), Math.random(), new java.util.Random().nextInt(), System.nanoTime(),
            java.util.concurrent.ThreadLocalRandom.current().nextInt());"""
    source = sized(body, "static int calls; void deeper() { calls++; deeper(); }")
    first, *others = sizes(source, 2) + sizes(source)
    assert type(first.facts["value"]) is int
    assert others == [first, first]


def test_an_endless_loop_that_builds_a_string_runs_out_of_work(sizes):
    assert sizes(sized('for (String text = "";;) text += "0123456789";'))[0].failure == "work"


@needs_landlock
def test_it_cannot_read_a_neighbours_file(sizes, tmp_path):
    (theirs := tmp_path / "Theirs.java").write_text("x")
    (reply,) = sizes(sized(f'return new java.io.FileInputStream("{theirs}").read();'))
    assert "Permission denied" in reply.text


REACHES = {
    'new java.io.PrintStream("marks.csv");': "java.io.PrintStream",
    "new java.net.Socket();": "java.net.Socket",
    "Runtime.getRuntime();": "java.lang.Runtime",
    "getClass().getMethods();": "java.lang.Class.getMethods",
}


@pytest.mark.parametrize("line", REACHES)
def test_what_reaches_out_is_not_run_where_it_cannot_be_confined(sizes, monkeypatch, line):
    monkeypatch.setattr(policy, "system_confines", lambda: False)
    with pytest.raises(NotRun, match=f"It.java, line 1, uses {REACHES[line]}"):
        sizes(
            sized(
                "return 1;",
                f"Object it = new Object() {{ void f() throws Exception {{ {line} }} }};",
            )
        )


def test_ordinary_code_is_run_there_whatever_its_demo_does(sizes, monkeypatch):
    monkeypatch.setattr(policy, "system_confines", lambda: False)
    demo = 'public static void main(String[] a) { new java.io.File("x").exists(); }'
    body = 'System.out.printf("%d", 1); return Math.abs(new StringBuilder("ab").length());'
    assert sizes(sized(body, demo))[0].facts == {"value": 2}
