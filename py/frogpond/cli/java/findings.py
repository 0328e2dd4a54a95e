"""Reads the compiler's report on a submission, and says as events what matters in it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from frogpond.course.calls import INTERFACES
from frogpond.course.grading.submissions import File
from frogpond.course.java.sources import JavaFile
from frogpond.course.java.starter import methods_of
from frogpond.course.record import Event, file_and_line

# Any language has these. The assignment forbids other library classes.
ORDINARY = re.compile(
    r"java\.lang\.\w+|java\.lang\.annotation\..*|java\.text\..*"
    r"|java\.io\.(Print\w+|Serializable|InputStream|BufferedReader|InputStreamReader)"
    r"|java\.util\.(Objects|Scanner|Locale|Iterator)"
)
# All that may run where the system cannot confine it, by class and member.
HARMLESS = re.compile(
    r"java\.lang\.(Object|String|\w*StringBu(ild|ff)er|CharSequence|Math|StrictMath|Number"
    r"|Integer|Long|Short|Byte|Double|Float|Boolean|Character|Void|Enum|Record|Comparable|Iterable"
    r"|Cloneable|Runnable|AutoCloseable|Override|Deprecated|SuppressWarnings|SafeVarargs"
    r"|FunctionalInterface|Appendable) .*"
    r"|java\.lang\.System (|in|out|err|exit|arraycopy|lineSeparator|currentTimeMillis|nanoTime|gc)"
    r"|java\.lang\.Class (|getName|getSimpleName|isInstance|cast|hashCode|equals)"
    r"|java\.lang\.Thread (|sleep|currentThread|interrupt)"
    r"|java\.io\.(Serializable|InputStream|BufferedReader|InputStreamReader) .*"
    r"|java\.io\.PrintStream (|print\w*|format|flush|append|write)"
    r"|java\.util\.(?!Formatter|ServiceLoader|\w*ResourceBundle)[A-Z][\w.]* .*"
    r"|java\.(math|text|time|util\.(function|stream|regex|random|concurrent\.atomic))\.[A-Z].*"
    r"|java\.util\.concurrent\.(TimeUnit|ThreadLocalRandom) .*|java\.awt\.Point .*"
)
# These look like the harmless, but reach a field by its name.
REFLECTIVE = re.compile(r"\w+FieldUpdater\b")


def events_of(report: Mapping[str, Any], files: Mapping[str, str]) -> list[Event]:
    return [*_errors(report, files), *_library_classes(report), *_altered(report, len(files))]


def _errors(report: Mapping[str, Any], files: Mapping[str, str]) -> Iterator[Event]:
    """A file that fails only for want of another is not blamed, and one that is spare is a slip."""
    is_whole = len(report.get("chosen", ())) == len(INTERFACES)
    sources = [JavaFile(File(path, text.encode(errors="replace"))) for path, text in files.items()]
    lost: list[tuple[int, JavaFile]] = []
    for place, message, attempt in report["errors"]:
        if (index := file_and_line(place)[0]) >= len(sources):
            continue
        gone = {name for when, one in lost if when < attempt for name in (one.name, *one.types)}
        lost.append((attempt, sources[index]))
        if gone.isdisjoint(sources[index].words):
            text = re.sub(r"\s+", " ", "; ".join(message.split("\n")[:3]))
            if is_whole:
                yield "slip", place, "uncompiled", text
            else:
                yield "error", place, "uncompiled", text, [], False, 0


def _library_classes(report: Mapping[str, Any]) -> Iterator[Event]:
    seen = set()
    for place, name, member, kind, is_graded in sorted(report.get("uses", ())):
        # A use of Arrays is also reported with no member, so only its members tell.
        only_prints = name == "java.util.Arrays" and member in ("", "toString", "deepToString")
        is_fine = kind == "exception" or only_prints or ORDINARY.fullmatch(name) or not is_graded
        if not is_fine and (kind, name) not in seen:
            seen.add((kind, name))
            yield "slip", place, kind, name


def _altered(report: Mapping[str, Any], files: int) -> Iterator[Event]:
    for place, name, is_interface, signatures in report.get("interfaces", ()):
        given = {re.sub(r" \w+(?=[,)])", "", method) for method in methods_of(name)}
        found = {re.sub(r"(?:\w+\.)+", "", method) for method in signatures}
        changes = [f"− {one}" for one in sorted(given - found)]
        changes += [f"+ {one}" for one in sorted(found - given)]
        if file_and_line(place)[0] < files and (changes or not is_interface):
            text = f"{name}: {', '.join(changes)}" if is_interface else f"class {name}"
            yield "slip", place, "altered", text
    for place, own, name in report.get("undeclared", ()):
        yield "slip", place, "altered", f"{own}: − implements {name}"


def first_reach(report: Mapping[str, Any]) -> tuple[int, str] | None:
    """Where the code may reach for files, the network, processes or reflection, and with what."""
    for place, name, member, kind, _ in sorted(report.get("uses", ())):
        is_harmless = HARMLESS.fullmatch(f"{name} {member}") and not REFLECTIVE.search(name)
        is_plain_exception = kind == "exception" and name.count(".") == 2
        if not (is_harmless or (is_plain_exception and name.startswith("java."))):
            return place, name if member in ("", "<init>") else f"{name}.{member}"
    return None
