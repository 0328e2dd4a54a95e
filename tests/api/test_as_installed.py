"""The manual's examples, the example notebook, and the package away from the checkout."""

import doctest
import shutil
import subprocess
import sys
import venv

import nbformat
from nbclient import NotebookClient

from frogpond.site.places import PACKAGE, SOURCES

PACKAGED = "pyproject.toml README.md LICENSE index.html package.json package-lock.json static py"
WITHOUT_NUMPY = """
import importlib.util
from frogpond import *

assert not importlib.util.find_spec("numpy")
answer, life = Pond(5, 7, holes=[(1, 2)]).solve((2, 1)), Life([[1, 1, 1]]).advance(5)
field = SolveFrogField().solve(5, Coordinate(1, 1))
print(len(answer.path), life.population, len(list(solutions(Queens(6)))), life.link()[:6])
print(*(thing._repr_svg_()[:4] for thing in (answer, life, field)))
"""


def test_the_manual_s_examples_run():
    results = doctest.testfile(
        str(SOURCES / "docs/reference/python.md"), module_relative=False, encoding="utf-8"
    )
    assert results.attempted > results.failed == 0


def test_the_example_notebook_runs_and_draws(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(PACKAGE.parent))
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    notebook = nbformat.read(SOURCES / "docs/reference/example.ipynb", as_version=4)
    nbformat.validate(notebook)
    NotebookClient(notebook, timeout=60).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    drawn = [out.data["text/plain"] for out in outputs if "image/svg+xml" in out.get("data", ())]
    assert {text.split()[0] for text in drawn} == {"<Pond", "<Answer", "<Field", "<Life"}


def test_pip_builds_a_working_wheel_from_a_git_url(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    # A repository of the files as they stand, committed or not.
    (origin := tmp_path / "origin").mkdir()
    for name in [*PACKAGED.split(), ".gitignore"]:
        (shutil.copytree if (SOURCES / name).is_dir() else shutil.copy)(
            SOURCES / name, origin / name
        )
    git = ["git", "-C", origin, "-c", "user.name=test", "-c", "user.email=test@example.test"]
    for command in ("init -q", "add .", "commit -q --no-gpg-sign -m all"):
        subprocess.run([*git, *command.split()], check=True)
    venv.create("env")
    pip = [sys.executable, "-m", "pip", "--quiet", "--python", "env"]
    subprocess.run([*pip, "install", "--no-compile", f"git+{origin.as_uri()}"], check=True)
    python = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    printed = subprocess.check_output([python, "-c", WITHOUT_NUMPY], text=True)
    assert printed.splitlines() == ["34 3 4 #life?", "<svg <svg <svg"]
