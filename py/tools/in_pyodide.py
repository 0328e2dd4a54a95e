"""Runs the core tests again in the Pyodide that ships, against the bytecode that ships."""

import io
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
OUTSIDE_THE_PAGE = ("api", "browser", "cli", "data", "java", "site", "__pycache__")


def unpack_app(folder: Path) -> None:
    from frogpond.site.bytecode import bytecode_zips

    for name, data in bytecode_zips().items():
        if name.endswith(".zip") and "stdlib" not in name:
            zipfile.ZipFile(io.BytesIO(data)).extractall(folder)


def command(script: str, argv: list[str], scratch: Path) -> list[str]:
    """The command that runs a script with the built app at /site and the checkout at /project."""
    from frogpond.site.runtime import in_pyodide

    unpack_app(scratch)
    mounts = {"/project": ROOT, "/site": scratch, "/tools": Path(sysconfig.get_path("purelib"))}
    # pytest needs the whole standard library; tests/site/ checks the pruned one.
    env = {"EXTRA_PATH": "/site /project /project/py /tools", "HYPOTHESIS_NO_PLUGINS": "1"}
    return in_pyodide(script, mounts, argv, env=env)


def outside() -> int:
    folders = [
        f"/project/tests/{folder.name}"
        for folder in sorted((ROOT / "tests").glob("*/"))
        if folder.name not in OUTSIDE_THE_PAGE
    ]
    with tempfile.TemporaryDirectory() as scratch:
        script = "/project/py/tools/in_pyodide.py"
        return subprocess.run(command(script, sys.argv[1:] or folders, Path(scratch))).returncode


def inside() -> int:
    import pytest

    import frogpond

    assert frogpond.__file__ == "/site/frogpond/__init__.pyc"
    options = ["-q", "--capture=sys", "-o", "pythonpath=", "-m", "not slow"]
    plugins = ["--disable-plugin-autoload", "-p", "no:cacheprovider", "-p", "no:faulthandler"]
    return pytest.main([*options, *plugins, *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(inside() if sys.platform == "emscripten" else outside())
