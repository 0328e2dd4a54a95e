"""Has Pyodide compile the app, which takes most of a build's time, and keeps the result."""

import shutil
import subprocess
import time
from pathlib import Path

from frogpond.site.patches import PYSCRIPT_PYTHON
from frogpond.site.places import PACKAGE, cache
from frogpond.site.runtime import BuildError, digest, in_pyodide, made_once, node_modules

SECONDS_KEPT = 24 * 60 * 60


def bytecode_zips() -> dict[str, bytes]:
    sources = sorted([*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.txt")])
    named = (bytes(file) + file.read_bytes() for file in sources)
    folder = made_once(f"bytecode-{digest(bytes(node_modules()), *named)}", _compile)
    return {file.name: file.read_bytes() for file in sorted(folder.iterdir())}


def _compile(out: Path) -> None:
    for earlier in cache().glob("bytecode-*"):
        if earlier.stat().st_mtime < time.time() - SECONDS_KEPT:
            shutil.rmtree(earlier, ignore_errors=True)
    pyscript = node_modules() / PYSCRIPT_PYTHON
    mounts = {"/package": PACKAGE, "/pyscript": pyscript, "/out": out}
    # Bytecode is smaller without column numbers, and repeatable with a fixed seed.
    env = {"PYTHONNODEBUGRANGES": "1", "PYTHONHASHSEED": "0"}
    if subprocess.run(in_pyodide("/package/site/precompile.py", mounts, env=env)).returncode:
        raise BuildError("Pyodide could not compile the app: see the error above.")
