import json
import re
import shutil
import subprocess
import sys
import venv
from functools import partial

import pytest

from frogpond.site.builder import site_files
from frogpond.site.patches import CHECKED_VERSIONS
from frogpond.site.places import SOURCES
from frogpond.site.runtime import in_pyodide
from frogpond.site.server import gzipped
from tools.in_pyodide import unpack_app

LATE = re.compile(r"(life|code)-.*zip|on-demand|png$")
IMPORT_EVERYTHING = """
import importlib, pathlib, sys
sys.path.insert(0, "/site")
for file in pathlib.Path("/site/frogpond").rglob("*.pyc"):
    if not {"web", "inside"} & {*file.parts, file.stem}:
        importlib.import_module(".".join(file.with_suffix("").parts[2:]).removesuffix(".__init__"))
for codec in "ascii cp437 cp1252 latin-1 utf-8-sig utf-16 utf-16-le utf-16-be utf-32".split():
    assert "frog".encode(codec).decode(codec) == "frog"
assert importlib.util.find_spec("unittest") is None, "this is not the pruned library"
"""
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


@pytest.fixture(scope="module")
def files():
    return site_files()


def test_the_site_is_small_hashed_and_self_contained(files):
    unhashed = {name for name in files if not re.search(r"-[0-9a-f]{10}\b", name)}
    assert unhashed == {
        "index.html",
        "licences.txt",
        ".nojekyll",
        "sw.js",
        "manifest.webmanifest",
    }
    page = files["index.html"].decode()
    assert set(re.findall(r'(?:src|href)="([^#"][^"]*)"', page)) <= set(files)
    assert re.search(
        r"default-src 'none'; script-src 'sha256-\S+' 'self' 'wasm-unsafe-eval';", page
    )
    assert sum(len(gzipped(data)) for name, data in files.items() if not LATE.search(name)) < 5.5e6
    for notice in ("Apache License", "Mozilla Public License", "Python Software Foundation"):
        assert notice in files["licences.txt"].decode()


def test_the_patches_were_checked_against_the_pinned_runtime():
    locked = json.loads((SOURCES / "package-lock.json").read_bytes())["packages"]
    asked = json.loads((SOURCES / "package.json").read_bytes())["dependencies"]
    for name in ("pyodide", "@pyscript/core"):
        pinned = {asked[name], locked[f"node_modules/{name}"]["version"]}
        assert pinned == {CHECKED_VERSIONS[name]}, "see py/frogpond/site/patches/README.md"


def test_the_pruned_library_has_all_that_the_app_needs(files, tmp_path):
    unpack_app(tmp_path)
    stdlib = tmp_path / "stdlib.zip"
    stdlib.write_bytes(next(data for name, data in files.items() if name.endswith("stdlib.zip")))
    (tmp_path / "script.py").write_text(IMPORT_EVERYTHING)
    command = in_pyodide("/site/script.py", {"/site": tmp_path}, stdLibURL=str(stdlib))
    assert subprocess.run(command).returncode == 0


def test_installed_from_a_git_url_it_works_and_builds_the_same_site(files, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    # A repository of the files as they stand, committed or not.
    (origin := tmp_path / "origin").mkdir()
    no_caches = partial(shutil.copytree, ignore=shutil.ignore_patterns("__pycache__"))
    for name in [*PACKAGED.split(), ".gitignore"]:
        (no_caches if (SOURCES / name).is_dir() else shutil.copy)(SOURCES / name, origin / name)
    git = ["git", "-C", origin, "-c", "user.name=test", "-c", "user.email=test@example.test"]
    for command in ("init -q", "add .", "commit -q --no-gpg-sign -m all"):
        subprocess.run([*git, *command.split()], check=True)
    venv.create("env")
    pip = [sys.executable, "-m", "pip", "--quiet", "--python", "env"]
    subprocess.run([*pip, "install", "--no-compile", f"git+{origin.as_uri()}"], check=True)
    python = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    printed = subprocess.check_output([python, "-c", WITHOUT_NUMPY], text=True)
    assert printed.splitlines() == ["34 3 4 #life?", "<svg <svg <svg"]
    frogpond = next(tmp_path.glob("env/*/frogpond*"))
    assert b"25" in subprocess.run([frogpond, "solve", "5"], capture_output=True).stdout
    subprocess.run([frogpond, "build", "--out", "out"], check=True)
    assert {name: (tmp_path / "out" / name).read_bytes() for name in files} == files
