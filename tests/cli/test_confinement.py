"""What confined code can and cannot do, to files, servers and processes that the tests make."""

import json
import os
import select
import shlex
import shutil
import socket
import subprocess
import sys
import warnings
from contextlib import ExitStack
from pathlib import Path

import pytest

from frogpond.cli import subprocesses
from frogpond.cli.confinement import linux
from frogpond.cli.confinement.policy import Confinement, system_confines
from frogpond.cli.main import main
from frogpond.cli.subprocesses import Subprocesses
from frogpond.course.grading.submissions import File
from tests.cli.systems import FOR_RUN, LEFT_OUT, is_locked, needs_landlock
from tests.submissions import PLAIN, searching, with_fewer_cases

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="It needs sh and Unix sockets")
VERSION = linux.landlock_version()
PYTHON = shlex.quote(sys.executable)
SECRET = "ribbit-4711"
# Notes how each line ended.
TRIES = """
import json, os, pathlib, shutil, signal, socket, subprocess, sys, tempfile
def outcome(line):
    try:
        exec(line, globals())
    except Exception as error:
        return type(error).__name__
    return "done"
outcomes = {line: outcome(line) for line in open("lines").read().splitlines()}
json.dump(outcomes, open("outcomes", "w"))
"""


@pytest.fixture(autouse=True)
def beside_a_secret(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TEACHERS_TOKEN", SECRET)
    with_fewer_cases(monkeypatch)
    put("private/secret", SECRET)


def put(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)
    return Path(name).resolve()


def to_its_end(sandbox, entry, request):
    run = sandbox.start(entry, request)
    while not run.ending:
        run.take() or sandbox.wait()
    run.stop()


@pytest.fixture(params=["hooks", "hooks and system", "system", "Landlock 1", "Landlock 5"])
def outcomes(request, monkeypatch):
    """Of lines of Python. A process that the code starts has no hooks, only the system."""
    kind = request.param
    version = {"hooks": 0, "Landlock 1": 1, "Landlock 5": 5}.get(kind, VERSION)
    if kind != "hooks" and not 0 < version <= VERSION:
        pytest.skip(LEFT_OUT if not VERSION else f"This system is older than {kind}.")
    monkeypatch.setattr(linux, "landlock_version", lambda: version)

    def run(lines, confinement=subprocesses.CONFINED):
        files = [File("tries.py", TRIES.encode()), File("lines", "\n".join(lines).encode())]
        start = "exec(open('tries.py').read(), {})"
        if not kind.startswith("hooks"):
            start = "import subprocess, sys; subprocess.run([sys.executable, 'tries.py'])"
        with Subprocesses(confinement=confinement).holding(files) as sandbox:
            to_its_end(sandbox, "__main__:main", start)
            return json.loads((sandbox.folder / "outcomes").read_text())

    run.kind = kind
    return run


@pytest.fixture(autouse=True)
def with_an_entry_that_runs_its_request(monkeypatch):
    *python, boot, path = subprocesses.PYTHON
    entry = "main = lambda source, _: exec(source, {})"
    monkeypatch.setattr(subprocesses, "PYTHON", [*python, f"{entry}; {boot}", path])


def all_of(lines, outcome):
    return dict.fromkeys(lines, outcome)


def test_what_is_left_out_is_said():
    assert system_confines() == (VERSION > 0)
    if not VERSION:
        warnings.warn(LEFT_OUT, stacklevel=1)


def test_other_people_s_files_are_out_of_reach(outcomes):
    secret = Path("private/secret").resolve()
    before = secret.stat()
    lines = [
        f"open('{secret}')",
        f"open('{secret}', 'a')",
        f"os.listdir('{secret.parent}')",
        "os.listdir('..')",
        "open(os.path.join('..', os.path.basename(os.getcwd()) + '-cache'), 'w')",
        f"os.symlink('{secret}', 'link'); open('link')",
        f"os.mkdir('{secret}-folder')",
        f"os.remove('{secret}')",
        f"os.truncate('{secret}', 0)",
        f"os.open('{secret}', os.O_RDONLY | os.O_TRUNC)",
        f"os.chmod('{secret}', 0o666)",
        f"os.chmod('{secret}', 0o700)",
        f"os.utime('{secret}', (0, 0))",
        f"shutil.move('{secret}', 'mine')",
    ]
    assert outcomes(lines) == all_of(lines, "PermissionError")
    assert (secret.stat(), secret.read_text()) == (before, SECRET)


def test_an_allowed_folder_can_be_read_and_not_changed(outcomes):
    secret = Path("private/secret").resolve()
    reads = [f"assert open('{secret}').read() == '{SECRET}'", f"os.listdir('{secret.parent}')"]
    writes = [f"open('{secret}', 'w')", f"os.open('{secret}', os.O_RDONLY | os.O_TRUNC)"]
    found = outcomes(reads + writes, Confinement(allowed=(secret.parent,)))
    assert found == all_of(reads, "done") | all_of(writes, "PermissionError")


def test_ordinary_code_is_not_hindered(outcomes):
    lines = [
        "os.makedirs('a/b'); pathlib.Path('a/b/c').write_text('1'); os.rename('a/b/c', 'a/b/d')",
        "shutil.copyfile('lines', 'a/copy'); shutil.rmtree('a')",
        "tempfile.TemporaryFile().close(); open(os.devnull, 'w').write('1')",
        "import asyncio, decimal, random, sqlite3, threading; asyncio.run(asyncio.sleep(0))",
        "import numpy; assert numpy.ones(3).sum() == 3",
        "assert 'TEACHERS_TOKEN' not in os.environ and not sys.flags.hash_randomization",
    ]
    assert outcomes(lines) == all_of(lines, "done")


def test_there_is_no_network(outcomes):
    with ExitStack() as stack:
        kinds = [(f, k) for f in ("AF_INET", "AF_UNIX") for k in ("SOCK_STREAM", "SOCK_DGRAM")]
        servers, lines = [], []
        for family, kind in kinds:
            server = stack.enter_context(
                socket.socket(getattr(socket, family), getattr(socket, kind))
            )
            server.bind(("127.0.0.1", 0) if family == "AF_INET" else kind)
            address = server.getsockname() if family == "AF_INET" else str(Path(kind).resolve())
            if kind == "SOCK_STREAM":
                server.listen()
            servers.append(server)
            lines.append(f"socket.socket(socket.{family}, socket.{kind}).connect({address!r})")
        lines.append(f"socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'!', {address!r})")
        assert outcomes(lines) == all_of(lines, "PermissionError")
        assert select.select(servers, [], [], 0)[0] == []


def test_other_processes_are_out_of_reach(outcomes):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other:
        lines = [f"os.kill({other.pid}, signal.SIGTERM)"]
        lines += [f"open('/proc/{other.pid}/{part}').read()" for part in ("environ", "cmdline")]
        assert outcomes(lines) == all_of(lines, "PermissionError")
    assert other.returncode == 0


def test_processes_are_rationed_and_need_the_system(outcomes):
    line = "[os.system('exit') for _ in range(99)]"
    expected = {"hooks": "PermissionError", "hooks and system": "OSError"}
    assert outcomes([line]) == {line: expected.get(outcomes.kind, "done")}


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux hands over orphans")
@pytest.mark.parametrize("confinement", [Confinement(), None])
def test_a_daemon_ends_with_its_run(confinement):
    daemon = """if True:
        import fcntl, os, time
        fcntl.flock(os.open("lock", os.O_WRONLY | os.O_CREAT), fcntl.LOCK_EX)
        if child := os.fork():
            os.waitpid(child, 0)
        else:
            os.setsid()
            if not os.fork():
                time.sleep(100)
            os._exit(0)
    """
    with Subprocesses(confinement=confinement).holding([], ["sh"]) as sandbox:
        to_its_end(sandbox, "__main__:main", daemon)
        with (sandbox.folder / "lock").open() as lock:
            assert not is_locked(lock)


def feedback(capsys, *arguments):
    main(["grade", "--json", "--seconds=30", *arguments])
    return json.loads(capsys.readouterr().out)["feedback"]


def test_grade_explains_a_refusal_and_takes_both_options(capsys):
    put(
        "frog.py", searching(f"raise ValueError(open('{Path('private/secret').resolve()}').read())")
    )
    refused = feedback(capsys, "frog.py")
    assert "PermissionError" in refused
    assert ("--allow" in refused, SECRET in refused) == (True, False)
    assert SECRET in feedback(capsys, "frog.py", "--allow=private")
    assert SECRET in feedback(capsys, "frog.py", "--unconfined")


def test_watch_takes_both_options(capsys):
    put("solver.py", f"raise ValueError(open('{Path('private/secret').resolve()}').read())")
    for options, seen in ([], "--allow"), (["--allow=private"], SECRET), (["--unconfined"], SECRET):
        assert main(["watch", "solver.py", *options]) == 1
        assert seen in capsys.readouterr().out


def test_python_code_has_a_copy_of_its_files(capsys):
    put("class/ann/moves.txt", "8")
    put("class/bo/frog.py", f"import os; assert os.listdir() == ['frog.py']\n{PLAIN}")
    put(
        "class/ann/frog.py",
        f"assert open('moves.txt').read() == '8'; open('moves.txt', 'w')\n{PLAIN}",
    )
    assert main(["grade", "class", "--seconds=30"]) == 0, capsys.readouterr().out
    assert Path("class/ann/moves.txt").read_text() == "8"


@needs_landlock
def test_run_explains_a_refusal(capsys):
    put("frog.c", "int main;")
    run = f"--run=echo $TEACHERS_TOKEN; cat {Path('private/secret').resolve()}"
    refused = feedback(capsys, "frog.c", run)
    assert ("--allow" in refused, SECRET in refused) == (True, False)
    assert SECRET in feedback(capsys, "frog.c", run, "--allow=private")


def test_where_the_system_cannot_confine_run_must_be_told(capsys, monkeypatch):
    monkeypatch.setattr(linux, "landlock_version", lambda: 0)
    put("frog.c", "int main;")
    assert main(["grade", "frog.c", "--run=true"]) == 2
    assert "Add --unconfined" in capsys.readouterr().err
    assert main(["grade", "frog.c", "--run=true", "--unconfined"]) == 1


@needs_landlock
def test_a_failure_to_confine_is_nobody_s_mark(capsys, monkeypatch):
    *python, boot, path = subprocesses.PYTHON
    broken = "import frogpond.cli.confinement.linux as l; l.LANDLOCK_RESTRICT_SELF = -1; c.main()"
    monkeypatch.setattr(subprocesses, "PYTHON", [*python, boot.replace("c.main()", broken), path])
    put("frog.py", PLAIN)
    assert main(["grade", "frog.py"]) == 2
    printed = capsys.readouterr()
    assert (printed.out, "could not be confined" in printed.err) == ("", True)


HELLO = {
    "gcc": ("a.c", '#include <stdio.h>\nint main() { puts("he" "llo"); }', "gcc a.c", "./a.out"),
    "javac": (
        "A.java",
        'class A { public static void main(String[] a) { System.out.println("he" + "llo"); } }',
        "javac *.java",
        "java A",
    ),
    "node": ("a (1).js", "console.log('he' + 'llo')", "node --check {file}", "node '{file}'"),
    "python3": ("$(a).py", "print('he' 'llo')", "true", 'timeout 60 python3 "{file}"'),
}


@pytest.mark.parametrize("program", HELLO)
def test_the_usual_languages_need_no_option(program, capsys):
    if not shutil.which(program):
        warnings.warn(f"There is no {program} here: confining it was not tested.", stacklevel=1)
        pytest.skip(f"There is no {program}")
    name, source, build, run = HELLO[program]
    put(f"class/ann/{name}", source)
    said = feedback(capsys, "class", f"--build={build}", f"--run={run}", *FOR_RUN)
    assert "It printed “hello”" in said


@needs_landlock
def test_a_program_brings_its_installation_but_not_what_lies_near(capsys, monkeypatch):
    monkeypatch.setenv("HOME", str(Path.cwd()))
    monkeypatch.setenv("PATH", f"{Path('tool/bin').resolve()}:{os.environ['PATH']}")
    wanted = put("tool/lib/data", "wanted")
    near = [put(name, SECRET) for name in ("tool/marks", "tool/lib/class/ann/a.c", "lib/diary")]
    files = " ".join(map(str, [wanted, *near]))
    put("tool/bin/frogc", f"#!/bin/sh\ncat {files} 2>/dev/null; true").chmod(0o755)
    at_home = put("bin/wrapper", '#!/bin/sh\nexec "$1"')
    at_home.chmod(0o755)
    assert "It printed “wanted”" in feedback(capsys, "tool/lib/class", f"--run={at_home} frogc")
