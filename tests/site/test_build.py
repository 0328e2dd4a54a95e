import re
import subprocess
import sys
import venv

import pytest

from frogpond.site.builder import site_files
from frogpond.site.places import SOURCES
from frogpond.site.runtime import in_pyodide
from frogpond.site.server import gzipped
from tools.shipped import unpack_app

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


def test_the_pruned_library_has_all_that_the_app_needs(files, tmp_path):
    unpack_app(files, tmp_path)
    stdlib = tmp_path / "stdlib.zip"
    stdlib.write_bytes(next(data for name, data in files.items() if name.endswith("stdlib.zip")))
    (tmp_path / "script.py").write_text(IMPORT_EVERYTHING)
    command = in_pyodide("/site/script.py", {"/site": tmp_path}, stdLibURL=str(stdlib))
    assert subprocess.run(command).returncode == 0


def test_an_installed_wheel_builds_the_same_site_away_from_the_checkout(
    files, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", SOURCES], check=True)
    venv.create("env")
    subprocess.run([*pip, "--python", "env", "install", *tmp_path.glob("*.whl")], check=True)
    frogpond = next(tmp_path.glob("env/*/frogpond*"))
    assert b"25" in subprocess.run([frogpond, "solve", "5"], capture_output=True).stdout
    subprocess.run([frogpond, "build", "--out", "out"], check=True)
    assert {name: (tmp_path / "out" / name).read_bytes() for name in files} == files
