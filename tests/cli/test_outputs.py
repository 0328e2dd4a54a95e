"""No command destroys a file."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from frogpond.cli import grade
from frogpond.cli.main import main
from frogpond.site import builder
from frogpond.site.places import SOURCES

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="It needs links, modes or limits")
# Each command, and the file that it writes.
WRITERS = {
    "grade class --csv marks.csv": "marks.csv",
    "grade class --feedback back": "back/bo.txt",
    "grade class/ann --gradescope results.json": "results.json",
    "life --seed 1 --out soup.rle": "soup.rle",
    "starter frog.py": "frog.py",
}


@pytest.fixture(autouse=True)
def beside_a_class(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # With no classes in it, a submission is graded without a process.
    for name in "class/ann/frog.py", "class/ann/notes.txt", "class/bo/frog.py", "j/a.c", "j/b.c":
        put(name, f"# {name}")


@pytest.fixture
def no_grading(monkeypatch):
    monkeypatch.setattr(grade, "Subprocesses", lambda _: pytest.fail("The work began."))


def put(name, text="by hand"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


def everything(folder="."):
    return {
        path.as_posix(): path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")
    }


def refusal(command, capsys):
    before = everything()
    assert main(command.split()) == 2
    assert everything() == before
    return capsys.readouterr().err


@pytest.mark.parametrize(("command", "output"), WRITERS.items())
def test_an_output_that_exists_is_refused_before_the_work(command, output, capsys, no_grading):
    put(output)
    endless = " --rule B3/S23:T900,900 --generations 10^30" if "life" in command else ""
    assert "--force replaces it" in refusal(command + endless, capsys)


@pytest.mark.parametrize(("command", "output"), WRITERS.items())
def test_force_replaces_it(command, output):
    status = main(command.split())
    fresh = everything()
    put(output)
    assert main([*command.split(), "--force"]) == status < 2
    assert everything() == fresh


@posix_only
@pytest.mark.parametrize(
    "arguments",
    [
        "class --csv class/ann/notes.txt",
        "class --csv j/../class/./ann/notes.txt",
        "class --csv symbolic.csv",
        "class --csv hard.csv",
        "class --csv shortcut/notes.txt",
        "shortcut --gradescope hard.csv",
        "class --feedback back",
        "j --run=true --unconfined --csv j/a.c",
        "j/b.c j/a.c --run=true --unconfined --csv source.csv",
    ],
)
def test_even_force_spares_a_submission(arguments, capsys, no_grading):
    Path("symbolic.csv").symlink_to("class/ann/frog.py")
    Path("hard.csv").hardlink_to("class/ann/frog.py")
    Path("source.csv").symlink_to("j/a.c")
    Path("shortcut").symlink_to("class/ann")
    Path("back").mkdir()
    Path("back/bo.txt").symlink_to("../class/bo/frog.py")
    assert "never replaced" in refusal(f"grade {arguments} --force", capsys)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--csv j/a.c j/b.c --run=true --unconfined", "named like a submission"),
        ("class/ann --csv both --gradescope ./both", "two outputs"),
        ("class --csv new/ann.txt --feedback new", "two outputs"),
        ("class --csv new --feedback new", "it is a folder"),
        ("class --feedback j/a.c", "a file is in the way"),
        ("class --feedback new --csv nowhere/marks.csv", "Does its folder exist?"),
    ],
)
def test_outputs_that_make_no_sense(arguments, cause, capsys, no_grading):
    assert cause in refusal(f"grade {arguments} --force", capsys)


def test_a_sheet_that_lies_loose_in_the_class_is_nobody_s():
    put("class/marks.csv")
    assert main(["grade", "class", "--csv=class/marks.csv", "--force"]) == 1
    assert '"bo"' in Path("class/marks.csv").read_text("utf-8")


def test_a_file_made_during_the_work_is_spared_and_the_marks_are_printed(capsys):
    sheet = Path("marks.csv").resolve()
    assert (
        main(["grade", "j/a.c", f'--run=echo mine>> "{sheet}"', "--unconfined", "--csv=marks.csv"])
        == 2
    )
    assert set(sheet.read_text().split()) == {"mine"}
    assert "Score: 0 of 3" in capsys.readouterr().out


@posix_only
def test_a_link_stays_a_link_and_a_private_file_private():
    put("real.py")
    Path("real.py").chmod(0o600)
    Path("link.py").symlink_to("real.py")
    assert main(["starter", "link.py", "--force"]) == 0
    assert "class" in Path("real.py").read_text("utf-8")
    assert (Path("link.py").is_symlink(), Path("real.py").stat().st_mode & 0o777) == (True, 0o600)


def frogpond(command, **options):
    words = [sys.executable, "-B", "-m", "frogpond", *command.split()]
    env = os.environ | {"PYTHONPATH": str(SOURCES / "py")}
    return subprocess.run(words, env=env, capture_output=True, **options)


@posix_only
def test_a_pipe_is_written_to():
    assert b'"submission","percent"' in frogpond("grade class --csv /dev/stdout").stdout


@posix_only
@pytest.mark.parametrize(("command", "output"), WRITERS.items())
def test_a_write_that_fails_halfway_leaves_the_old_file(command, output):
    import resource

    put(output)
    before = everything()
    result = frogpond(
        f"{command} --force", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (40, 40))
    )
    assert (result.returncode, everything()) == (2, before)
    assert b"cannot be written" in result.stderr


@pytest.fixture
def site(monkeypatch):
    files = {"assets/old-1/a.js": b"1", "index.html": b"page 1", ".nojekyll": b""}
    monkeypatch.setattr(builder, "site_files", lambda _: files)
    return files


def test_a_build_replaces_its_own_files_and_no_others(site):
    assert main(["build"]) == 0
    put("dist/assets/logo.svg")
    del site["assets/old-1/a.js"]
    site |= {"assets/b.js": b"2", "index.html": b"page 2"}
    assert main(["build"]) == 0
    assert everything("dist/assets") == {
        "dist/assets/b.js": b"2",
        "dist/assets/logo.svg": b"by hand",
    }
    assert Path("dist/index.html").read_text() == "page 2"


@pytest.mark.parametrize(("built", "cause"), [(False, "holds other files"), (True, "exists")])
def test_a_build_needs_force_to_replace_what_it_did_not_write(site, capsys, built, cause):
    if built:
        main(["build"])
    put("dist/index.html")
    put("dist/CNAME")
    assert cause in refusal("build", capsys)
    assert main(["build", "--force"]) == 0
    assert [Path("dist", n).read_text() for n in ("index.html", "CNAME")] == ["page 1", "by hand"]
