"""Decides what confined code may read and what it finds in its environment."""

import os
import shutil
import site
import sys
import sysconfig
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import frogpond
from frogpond.cli.confinement import linux
from frogpond.errors import BadInput, excerpt

# Patterns under the root. Not all of /usr, /etc or /proc, where people and processes keep things.
SYSTEM = """
    bin sbin lib lib32 lib64 nix/store
    usr/bin usr/sbin usr/lib usr/lib32 usr/lib64 usr/libexec usr/include usr/share
    usr/local/bin usr/local/lib usr/local/lib64 usr/local/libexec usr/local/include usr/local/share
    etc/ld.so.cache etc/localtime etc/mime.types etc/java* etc/python3* etc/perl
    etc/ssl/openssl.cnf etc/pki/tls/openssl.cnf etc/crypto-policies
    dev/zero dev/random dev/urandom proc/cpuinfo proc/meminfo sys/devices/system/cpu
"""
# Beside the `bin` that holds a program. The rest of that folder may be anything.
OF_AN_INSTALLATION = ("bin", "lib", "lib64", "libexec", "include", "conf", "jmods", "pyvenv.cfg")
SEARCH_PATHS = ("PATH", "LD_LIBRARY_PATH")
NEEDED_TO_START = ("JAVA_HOME", "SYSTEMROOT", "COMSPEC", "PATHEXT")
OWN_FOLDER = ("HOME", "TMPDIR", "USERPROFILE", "TEMP", "TMP")
# Sets of strings keep one order. NumPy would take most of the memory limit for its threads.
FIXED = {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"}


class Confinement(NamedTuple):
    allowed: tuple[Path, ...] = ()
    # Kept out of reach even if they lie inside an installation.
    submissions: tuple[Path, ...] = ()
    # Those that the entry point will start, by name or full path.
    programs: tuple[str, ...] = ()
    # Whether it may make a file runnable, as a linker does.
    may_chmod: bool = False

    def readable(self) -> tuple[str, ...]:
        return _readable(self)

    def environment(self, folder: str) -> dict[str, str]:
        kept = {name: os.environ[name] for name in NEEDED_TO_START if name in os.environ}
        for name in filter(os.environ.get, SEARCH_PATHS):
            kept[name] = _in_reach(os.environ[name], self.readable())
        return kept | dict.fromkeys(OWN_FOLDER, folder) | {"LANG": "C.UTF-8"} | FIXED


def add_confinement(parser: ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--allow", metavar="DIR", action="append", help="let the code read this folder too")
    add("--unconfined", action="store_true", help="run the code with all your rights")


def confinement_from(arguments: Namespace, submissions: Iterable[str] = ()) -> Confinement | None:
    if arguments.unconfined:
        return None
    allowed = arguments.allow or ()
    for name in allowed:
        if not (name and Path(name).is_dir()):
            raise BadInput(f"--allow needs a folder, and {excerpt(name, 200)} is none.")
    return Confinement(_real(allowed), _real(submissions))


def system_confines() -> bool:
    """If not, only Python code can be confined."""
    return linux.landlock_version() > 0


@cache
def _readable(confinement: Confinement) -> tuple[str, ...]:
    places = [*_system(), *_this_python()]
    for program in filter(None, map(shutil.which, confinement.programs)):
        places += [*_installation(Path(program).absolute()), *_installation(*_real([program]))]
    if confinement.programs and (java := os.environ.get("JAVA_HOME")):
        places += _installation(Path(java, "bin", "java"))
    parts = (part for place in _real(places) for part in _without(confinement.submissions, place))
    return tuple(map(str, dict.fromkeys([*parts, *confinement.allowed])))


def _system() -> Iterator[Path]:
    for pattern in SYSTEM.split() if sys.platform != "win32" else ():
        yield from Path("/").glob(pattern)


def _this_python() -> Iterator[Path]:
    yield Path(frogpond.__file__).parent
    yield Path(sysconfig.get_path("stdlib"))
    # Windows counts the prefix itself among these.
    yield from (Path(one) for one in site.getsitepackages() if one.endswith("-packages"))
    yield from _installation(Path(sys.executable))
    yield from _installation(*_real([sys.executable]))


def _installation(program: Path) -> list[Path]:
    top = Path(os.path.realpath(program.parent.parent))
    if Path(os.path.realpath(Path("~").expanduser())).is_relative_to(top):
        return [program]
    if program.parent.name == "shims":  # As of pyenv, which keeps its versions beside them.
        return [top]
    if program.parent.name == "bin":
        return [top / part for part in OF_AN_INSTALLATION]
    return [program]


def _without(hidden: tuple[Path, ...], place: Path) -> Iterator[Path]:
    """Rights can only be added, so a folder that holds something hidden is given piece by piece."""
    if not any(one.is_relative_to(place) for one in hidden):
        yield place
    elif place not in hidden:
        for part in place.iterdir():
            yield from () if part.is_symlink() else _without(hidden, part)


@cache
def _in_reach(search_path: str, readable: tuple[str, ...]) -> str:
    """Or a shell would find a program that it may not start, before one that it may."""
    if not system_confines():
        return search_path
    places = set(map(Path, readable))

    def is_in_reach(folder: str) -> bool:
        real = Path(os.path.realpath(folder))
        holds_a_program = any(place.parent == real for place in places)
        return holds_a_program or not places.isdisjoint([real, *real.parents])

    return os.pathsep.join(filter(is_in_reach, search_path.split(os.pathsep)))


def _real(paths: Iterable[str | Path]) -> tuple[Path, ...]:
    return tuple(Path(os.path.realpath(path)) for path in paths)
