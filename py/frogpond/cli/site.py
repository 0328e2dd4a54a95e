"""`frogpond build` and `frogpond serve`."""

import contextlib
import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from frogpond.cli.outputs import Outputs, add_force
from frogpond.cli.signals import signals_held
from frogpond.errors import excerpt
from frogpond.site import builder
from frogpond.site.runtime import BuildError, digest
from frogpond.site.server import SiteServer

USUAL_PORT = 8000
# The digest of each file that a build wrote, by which the next knows what is its own to replace.
INVENTORY = ".frogpond-build.json"


def register(add_command: Callable[..., ArgumentParser]) -> None:
    parser = add_command("build", help="write the static site to a folder")
    parser.add_argument("--out", type=Path, default="dist", metavar="DIR", help="default: dist")
    parser.add_argument("--url", default="", help="where it will live, for previews in chat apps")
    add_force(parser)
    parser.set_defaults(run=build)

    parser = add_command("serve", help="build the site and serve it to this computer")
    parser.add_argument("--port", type=int, help=f"default: {USUAL_PORT}, or any that is free")
    parser.set_defaults(run=serve)


def build(arguments: Namespace) -> int:
    out: Path = arguments.out
    outputs = Outputs(force=True)
    outputs.claim_folder(out)
    written = _written_before(out)
    intact = {file for file in written if _holds(file, written[file])}
    if not arguments.force:
        if not written and any(not file.name.startswith(".") for file in out.glob("*")):
            name = excerpt(str(out), 200)
            raise BuildError(f"{name} holds other files. Choose an empty folder, or add --force.")
        _require_absent(written.keys() - intact)
    site = builder.site_files(arguments.url)
    inventory = json.dumps({name: digest(data) for name, data in site.items()}).encode()
    files = {out / name: data for name, data in (site | {INVENTORY: inventory}).items()}
    if not arguments.force:
        changing = {out / name for name in site if not _holds(out / name, digest(site[name]))}
        _require_absent(changing - intact)
    for file in files:
        outputs.claim_folder(file.parent)
        outputs.claim(file)
    with signals_held():
        outputs.write(files)
        _remove(intact - files.keys())
    print(f"The site is in {out}")
    return 0


def _written_before(out: Path) -> dict[Path, object]:
    """The files that an earlier build wrote and that are still there, with their digests then."""
    try:
        digests = dict(json.loads((out / INVENTORY).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}
    inside = {out / name: digests[name] for name in digests if ".." not in name}
    return {file: inside[file] for file in inside if file.is_relative_to(out) and file.is_file()}


def _holds(file: Path, expected: object) -> bool:
    return file.is_file() and digest(file.read_bytes()) == expected


def _require_absent(files: set[Path]) -> None:
    outputs = Outputs(force=False)
    for file in sorted(filter(Path.exists, files)):
        outputs.claim(file)


def _remove(stale: set[Path]) -> None:
    for file in stale:
        file.unlink()
        with contextlib.suppress(OSError):  # It is not empty.
            file.parent.rmdir()


def serve(arguments: Namespace) -> int:
    files = builder.site_files()
    try:
        server = SiteServer(files, USUAL_PORT if arguments.port is None else arguments.port)
    except BuildError:
        if arguments.port is not None:
            raise
        server = SiteServer(files)
    with server:
        print(f"Frog Pond is at {server.url}  (Ctrl+C stops it)", flush=True)
        server.serve_forever()
    return 0
