"""Finds a JDK, and compiles our runner with it on first use."""

import contextlib
import hashlib
import io
import os
import re
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from frogpond.course import java
from frogpond.errors import BadInput, excerpt
from frogpond.site import places

OLDEST = 17
SOURCES = Path(java.__file__).parent / "inside"
# Joining strings in the usual way would cost every JVM a tenth of a second as it starts.
OPTIONS = ("-Xlint:all", "-proc:none", "-encoding", "UTF-8", "-XDstringConcat=inline")
HOW_TO_INSTALL = (
    f"Install a JDK, {OLDEST} or later (apt install default-jdk-headless, brew install openjdk,"
    " or winget install Microsoft.OpenJDK.21), and put it on the PATH or in JAVA_HOME."
)


class Jdk(NamedTuple):
    java: str
    javac: str
    version: str


def find_jdk() -> Jdk:
    """Raises BadInput, which says how to get one."""
    found = _among(os.environ.get("JAVA_HOME", ""), os.environ.get("PATH", ""))
    if isinstance(found, str):
        raise BadInput(f"{found} {HOW_TO_INSTALL}")
    return found


@cache
def _among(home: str, search_path: str) -> Jdk | str:
    why_not = "Java needs a JDK, and none was found."
    for launcher in _launchers(home, search_path):
        with contextlib.suppress(OSError, KeyError, ValueError, subprocess.SubprocessError):
            # A launcher may be only a stub, which knows where the real one is.
            said = _output([launcher, "-XshowSettings:properties", "-version"]).stdout
            facts = dict(re.findall(r"(java\.[\w.]+) = (.*)", said))
            folder, version = str(Path(facts["java.home"], "bin")), facts["java.runtime.version"]
            real, javac = (shutil.which(name, path=folder) for name in ("java", "javac"))
            if float(facts["java.specification.version"]) < OLDEST:
                why_not = f"The Java that was found, {excerpt(version)}, is too old."
            elif real and javac:
                return Jdk(real, javac, version)
            else:
                why_not = "The Java that was found has no compiler."
    return why_not


def _launchers(home: str, search_path: str) -> Iterator[str]:
    folders = [*([str(Path(home, "bin"))] if home else []), *search_path.split(os.pathsep)]
    return filter(None, (shutil.which("java", path=folder) for folder in folders if folder))


@cache
def runner_jar(jdk: Jdk) -> bytes:
    """Kept in the user's cache, under a name that changes with the JDK and with our source."""
    sources = [file.read_bytes() for file in sorted(SOURCES.glob("*.java"))]
    digest = hashlib.sha256(repr((jdk, OPTIONS, sources)).encode()).hexdigest()
    kept = places.cache() / f"java-{digest[:16]}.jar"
    with contextlib.suppress(OSError, zipfile.BadZipFile):
        jar = kept.read_bytes()
        if zipfile.ZipFile(io.BytesIO(jar)).testzip() is None:
            return jar
    jar, _ = compile_runner(jdk)
    # It takes its place whole, since another command may be reading. With no cache, it still runs.
    with contextlib.suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=kept.parent, delete=False) as draft:
            draft.write(jar)
        Path(draft.name).replace(kept)
    return jar


def compile_runner(jdk: Jdk) -> tuple[bytes, str]:
    """A jar, and the compiler's warnings."""
    with tempfile.TemporaryDirectory(prefix="frogpond-") as folder:
        quick = "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"
        sources = map(str, sorted(SOURCES.glob("*.java")))
        done = _output([jdk.javac, *quick, *OPTIONS, "-cp", folder, "-d", folder, *sources])
        if done.returncode:
            raise BadInput(f"This JDK cannot compile our runner: {excerpt(done.stdout, 300)}")
        with zipfile.ZipFile(jar := io.BytesIO(), "w") as archive:
            for file in sorted(Path(folder).rglob("*.class")):
                archive.write(file, file.relative_to(folder))
    return jar.getvalue(), done.stdout


def _output(command: list[str]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
