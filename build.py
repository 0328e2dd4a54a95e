#!/usr/bin/env python3
"""Usage:
python3 build.py [--out DIR] [--url URL]    write the site, by default to dist/; see build --help
python3 build.py serve [--port N]           build it and serve it to this computer
python3 build.py test [CHECK…]              run every check, or those named
python3 build.py bench [NAME…]              run every benchmark, or those named
python3 build.py languages [CODE]           update the .po files, or start one
python3 build.py pictures                   redraw the icons and the manual's pictures
"""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent


def main(argv: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Frog Pond needs Python 3.11 or later.")
    sys.path.insert(0, str(ROOT / "py"))
    task, *options = (
        argv if argv and not argv[0].startswith(("--out", "--url", "--force")) else ["build", *argv]
    )
    if task in ("test", "bench", "languages", "pictures"):
        from tools import tasks

        return int(getattr(tasks, task)(options))
    if task not in ("build", "serve"):
        print(__doc__)
        return 0 if task in ("-h", "--help") else 2

    from frogpond.cli.main import main as frogpond

    if task == "build" and not any(option.startswith("--o") for option in options):
        options += ["--out", str(ROOT / "dist"), "--force"]  # That folder is the build's own.
    return frogpond([task, *options])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
