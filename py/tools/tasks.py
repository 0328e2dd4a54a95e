"""The tasks of `build.py` that need tools: each sets up an environment, then runs in it."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
import venv
from collections.abc import Callable
from pathlib import Path

from frogpond.cli.java.jdk import find_jdk
from frogpond.errors import BadInput

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / "python")
ENVIRONMENT = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT / "py"), str(ROOT)])}
# The headless shell comes first: it starts a page at a fraction of the cost.
BROWSER_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)

# A core that runs out of tests takes some of the other's.
PYTEST = [PYTHON, "-m", "pytest", "-q", "-n", "2", "--dist=worksteal"]
CHECKS = {
    "ruff": [PYTHON, "-m", "ruff", "check"],
    "format": [PYTHON, "-m", "ruff", "format", "--check"],
    "mypy": [PYTHON, "-m", "mypy"],
    "imports": [str(SCRIPTS / "lint-imports"), "--no-logo"],
    "pytest": [*PYTEST, "--ignore=tests/browser"],
    "pyodide": [PYTHON, "-m", "tools.in_pyodide"],
    "browser": [*PYTEST, "tests/browser"],
}
# Only when named, since it needs browsers that most machines lack.
EXTRA_CHECKS = {"other-browsers": [PYTHON, "-m", "tools.other_browsers"]}


def test(names: list[str]) -> int:
    checks = CHECKS | EXTRA_CHECKS
    if unknown := set(names) - set(checks):
        sys.exit(f"There is no check called {', '.join(unknown)}. Choose from {', '.join(checks)}.")
    install("test")
    failed = []
    # Pyodide uses one core, so in a full run it starts at once, beside the checks before it.
    early = {} if names else {"pyodide": begun(checks["pyodide"])}
    for name in names or CHECKS:
        print(f"\n== {name}", flush=True)
        if name == "browser":
            ensure_browser()
        elif name in EXTRA_CHECKS:
            install(name)
        began = time.monotonic()
        if early[name]() if name in early else run(checks[name]):
            failed.append(name)
        print(f"== {name} took {time.monotonic() - began:.0f} s", flush=True)
    left_out = without_java() if "pytest" in (names or CHECKS) else ""
    passed = "Every check that ran passed." if left_out else "Every check passed."
    print(f"{left_out}\nFailed: {', '.join(failed)}" if failed else f"{left_out}\n{passed}")
    return 1 if failed else 0


def without_java() -> str:
    """What was not tested, if there is no JDK."""
    try:
        find_jdk()
    except BadInput as error:
        what = "the tests in tests/java that compile, watch or grade Java, and its mutation test"
        return f"\nLeft out: {what}. {error}"
    return ""


def bench(names: list[str]) -> int:
    install("test")
    install("bench")
    ensure_browser()
    return run([PYTHON, "-m", "tools.bench", *names])


def languages(new_codes: list[str]) -> int:
    install("test")
    return run([PYTHON, "-m", "tools.languages", *new_codes])


def pictures(_: list[str]) -> int:
    install("test")
    install("pictures")
    ensure_browser()
    return run([PYTHON, "-m", "tools.make_pictures"])


def run(command: list[str]) -> int:
    return subprocess.run(command, cwd=ROOT, env=ENVIRONMENT).returncode


def begun(command: list[str]) -> Callable[[], int]:
    """Start a command, and return what waits for it and prints its output."""
    output = tempfile.TemporaryFile("w+")  # noqa: SIM115
    process = subprocess.Popen(command, cwd=ROOT, env=ENVIRONMENT, stdout=output, stderr=output)

    def wait() -> int:
        with output:
            process.wait()
            output.seek(0)
            print(output.read(), end="", flush=True)
        return process.returncode

    return wait


def install(group: str) -> None:
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"][group]
    receipt = VENV / f"installed-{group}.txt"
    if receipt.exists() and receipt.read_text().split() == wanted:
        return
    print(f"Installing the {group} tools into .venv…", flush=True)
    if not any(SCRIPTS.glob("pip*")):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    if run([PYTHON, "-m", "pip", "install", "--quiet", *wanted]):
        sys.exit("pip could not install the tools.")
    receipt.write_text("\n".join(wanted))


def browser_on_path() -> str | None:
    return next(filter(None, map(shutil.which, BROWSER_NAMES)), None)


def ensure_browser() -> None:
    if browser_on_path():
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        print("No Chromium is on the PATH: installing Debian's package.", flush=True)
        run(["apt-get", "update", "-qq"])
        run(
            [
                "env",
                "DEBIAN_FRONTEND=noninteractive",
                "apt-get",
                "install",
                "-yqq",
                "chromium-headless-shell",
            ]
        )
    if not browser_on_path():
        print("No Chromium is on the PATH: using Playwright's own download.", flush=True)
        if run([PYTHON, "-m", "playwright", "install", "chromium"]):
            sys.exit("No browser could be installed. Put Chromium or Chrome on the PATH.")
