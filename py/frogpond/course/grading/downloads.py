"""Sorts a class's files into one submission for each student, by their names."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple, TypeAlias

from frogpond.course.grading.submissions import File, Language, Submission, is_archive
from frogpond.course.grading.versions import MAX_VERSIONS, is_named_in, passed_over
from frogpond.errors import BadInput, excerpt
from frogpond.words import listed, say

# Folders that hold nothing but the next.
MAX_WRAPPERS = 20
MAX_SUBMISSIONS = 1000
# No platform's name for a file is longer, and the patterns are slow on what is.
MAX_PATH = 1000
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
DATE = re.compile(
    rf"(?=.*?\b(?P<month>{'|'.join(MONTHS)}))\D*(?P<day>\d\d?)\D+(?P<year>\d{{4}})\D+"
    r"(?P<hour>\d\d?)\D?(?P<minute>\d\d) ?(?P<half>[ap]m)?",
    re.IGNORECASE,
)
VERSION = r"(?P<attempt>[VW]ers\w+ \d{1,4})"
# Canvas numbers a file that is handed in again.
RESUBMITTED = re.compile(r"^([^/]+)-\d{1,3}(?=\.\w{1,9}(?:/|$))")
# What people call a piece of work or a version of it, and nobody is called.
IMPERSONAL = re.compile(
    r"(?:(?:hungry)?frog|rana|main|sol(?:ver?|ution|uzione)|field|starter|template|skeleton|src|code"
    r"|project|progetto|assignment|compito|hw|java|py|ipynb|txt|zip|tar|t?gz|v|vers\w*|attempt|try"
    r"|old|new|final[ei]?|draft|fixed|copy|copia|of|backup|bak|vecchi[ao]|nuov[ao]|test|demo)\d{0,2}"
    r"|\d"
)


class Download(NamedTuple):
    submissions: list[Submission]
    # For the teacher, on what is in nobody's row.
    remarks: list[str]


class Upload(NamedTuple):
    """A file under the name that the student gave it, or with no name if it is not theirs."""

    file: File
    listed_as: str
    task: str
    attempt: str


Students: TypeAlias = dict[tuple[str, str | None], list[Upload]]


def _may_be_anybody_s(students: Students, language: Language) -> bool:
    """Whether what looks like one student's files could as well be those of several."""
    for uploads in students.values():
        code = [one.file for one in uploads if language.stands_alone(one.file.path)]
        if len({file.path.partition("/")[0] for file in code}) > 1 and not language.is_one(code):
            return True
    return False


def _only_look_like_canvas(students: Students, language: Language) -> bool:
    """As do hw_2026_101_ann.py and hw_2026_102_bo.py."""
    own = [[one.file for one in uploads] for uploads in students.values()]
    if len({number for _, number in students}) < len(own):
        return True
    if any(len({file.path for file in files}) < len(files) for files in own):
        return True
    if len({name for name, _ in students}) == 1:
        return _may_be_anybody_s(students, language)
    stems = Counter(stem for files in own for stem in {f.path.partition(".")[0] for f in files})
    rivals = sum(len(language.versions(files)) > 1 for files in own)
    return max(stems.values()) == 1 and rivals > len(own) / 2


def _only_look_like_teams(students: Students, _: Language) -> bool:
    """In any language, one folder has the versions that were handed in, and one other has none."""
    uploads = (one for own in students.values() for one in own if not one.file.is_folder)
    folders = {(bool(one.attempt), one.listed_as.partition("/")[0]) for one in uploads}
    kinds = [is_handed_in for is_handed_in, _ in sorted(folders)]
    return kinds not in ([True], [False, True]) or len({top for _, top in folders}) < len(kinds)


class Naming(NamedTuple):
    """How a platform names the files in a class's download."""

    platform: str
    # Its groups are `name`, `id`, `task`, `attempt` and `path`; `login` is a name and an id, after
    # the title of the task. A file with no `path` is the platform's own, or the teacher's.
    pattern: str
    # For a pattern that other names could fit by chance.
    is_doubtful: Callable[[Students, Language], bool] | None = None
    numbers_files: bool = False


NAMINGS = (
    Naming(
        "Moodle",
        r"(?P<name>[^/]+?)(?:_(?P<id>[^\W_]{1,12}))?_assignsubmission_[a-z]+[_/]*(?P<path>.*)",
    ),
    Naming(
        "Blackboard",
        r"(?P<login>[^/]+_[^/_]+)_[^\W\d_]+_(?P<attempt>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<path>.+))",
    ),
    Naming(
        "Brightspace",
        r"(?P<id>\d+)-\d+ - (?P<name>[^/]+?) ?- "
        r"(?P<attempt>[^/]*?\d{4}[^/]*?)(?:/| - )(?P<path>.*)",
    ),
    Naming(
        "Teams",
        r"(?:Submitted|Working) files/(?P<name>[^/]+)/(?P<task>[^/]+)/"
        rf"(?:{VERSION}/)?(?P<path>.*)",
    ),
    Naming("Teams", rf"(?P<name>[^/]+)/(?P<task>[^/]+)/{VERSION}/(?P<path>.*)"),
    Naming(
        "Teams",
        rf"[^/]+/(?P<name>[^/]+)/(?P<task>[^/]+)/(?:{VERSION}/)?(?P<path>.*)",
        _only_look_like_teams,
    ),
    Naming(
        "Sakai",
        r"(?P<name>[^/]+?) ?\((?P<id>[^/()]+)\)/(?:Feedback Attachment\(s\)/.*|[^/]*\.(?:txt|html)"
        r"|Submission attachment\(s\)/(?P<path>.*))",
    ),
    Naming(
        "Canvas",
        r"(?:LATE_)?anon_(?P<name>(?P<id>[a-z\d]{5}))_(?:\d+_|(?=(?:text|link)\.html))(?P<path>.+)",
        numbers_files=True,
    ),
    Naming(
        "Canvas",
        r"(?P<name>[^/]+?)(?:_LATE)?_(?P<id>[1-9]\d*)_(?:[1-9]\d*_|(?=(?:text|link)\.html))"
        r"(?P<path>.+)",
        _only_look_like_canvas,
        numbers_files=True,
    ),
    Naming(
        "GitHub Classroom",
        r"(?P<title>[^/]+)-submissions/(?P=title)-(?P<name>(?P<id>[^/]+))/(?P<path>.*)",
    ),
    Naming("", r"(?P<name>[^/]+?) - (?P<path>.+)", _may_be_anybody_s),
)


def sorted_out(name: str, files: list[File], language: Language) -> Download:
    """`name` is that of the folder or archive which holds the files."""
    if download := _from_a_platform(files, language):
        return download
    if language.is_one(files):
        return Download([Submission(name, files)], [])
    owned, strays = defaultdict[str, list[File]](list), []
    for file in files:
        top, slash, rest = file.path.partition("/")
        if _is_stray(file, language):
            strays.append(file)
        else:
            owned[top].append(file._replace(path=rest if slash else top))
    if len(owned) == 1:  # Then what its code opens can be nobody else's.
        (own,) = owned.values()
        is_loose = own[0] in files
        own += [file for file in strays if is_loose and is_named_in(own, file)]
        strays = [file for file in strays if file not in own]
    found = Download([], [*_misfits(files, language), *passed_over(strays)])
    folders = {file.path.partition("/")[0] for file in files if "/" in file.path}
    for top, own in owned.items():
        is_folder = top in folders
        is_wrapper = len(owned) == 1 and name.count("/") < MAX_WRAPPERS
        label = f"{name}/{top}".removeprefix("/") if is_wrapper else top
        within = Download([], [])
        if is_folder and (is_wrapper or _is_a_class(own, language)):
            within = sorted_out(label, own, language)
        elif is_folder and _may_be_a_group(own, language):
            rows, remarks = sorted_out(label, own, language)
            message = "{folder} may hold the work of several students, so each program has a row."
            rows = [row._replace(name=f"{label}/{row.name}") for row in rows]
            within = Download(rows, [*remarks, say(message, folder=excerpt(label, 60))])
        found.submissions.extend(within.submissions or [Submission(label, own)])
        found.remarks.extend(within.remarks if within.submissions else ())
    return found


def _is_stray(file: File, language: Language) -> bool:
    return not ("/" in file.path or is_archive(file.path) or language.stands_alone(file.path))


def _is_a_class(files: list[File], language: Language) -> bool:
    """Whether a folder among others is one of several downloads or groups, and not a student's."""
    depth = max(file.path.count("/") for file in files)
    if len(language.versions(files)) > MAX_VERSIONS and depth < MAX_WRAPPERS:
        return True
    download = _from_a_platform(files, language)
    ids = [one.id for one in download.submissions if one.id] if download else []
    return len(ids) > 1 or all(_fit(NAMINGS[0], file) for file in files)


def _may_be_a_group(files: list[File], language: Language) -> bool:
    """Whether its programs go by different names, as in ann/ and bo/, but not old/ and final/."""
    names = set()
    for version in language.versions(files):
        if len(tops := {file.path.partition("/")[0] for file in version}) == 1:
            words = re.findall(r"[^\W_]+", tops.pop().casefold())
            names.add("".join(word for word in words if not IMPERSONAL.fullmatch(word)))
    # Beside ann.py, ann2.py is hers.
    others = {name for name in names if name and not (name[-1].isdigit() and name[:-1] in names)}
    return len(others) > 1 and not language.is_one(files)


def _fit(naming: Naming, file: File) -> re.Match[str] | None:
    return re.fullmatch(naming.pattern, file.path[:MAX_PATH], re.IGNORECASE | re.DOTALL)


def _must_fit(file: File, language: Language) -> bool:
    """An index, a sheet of marks or an empty folder may lie among any platform's files."""
    return not file.is_folder and not _is_stray(file, language)


def _from_a_platform(files: list[File], language: Language) -> Download | None:
    work = [file for file in files if _must_fit(file, language)]
    for naming in NAMINGS:
        if not all(_fit(naming, file) for file in work) or not (work or naming.platform):
            continue
        students, strays = _students(naming, files)
        if students and not (naming.is_doubtful and naming.is_doubtful(students, language)):
            return Download(list(_submissions(students, naming, language)), passed_over(strays))
    return None


def _misfits(files: list[File], language: Language) -> Iterator[str]:
    """Says why a download that is mostly a platform's was not read as one."""
    work = [file for file in files if _must_fit(file, language)]
    for naming in NAMINGS:
        odd = [excerpt(file.path, 60) for file in work if not _fit(naming, file)]
        if (
            naming.platform
            and naming.is_doubtful is not _only_look_like_teams
            and 0 < len(odd) < len(work) / 2
        ):
            message = (
                "Each file or folder was taken for a student. To read this as a download from"
                " {platform}, take out {files}."
            )
            yield say(message, platform=naming.platform, files=listed(odd, 4))
            return


def _students(naming: Naming, files: list[File]) -> tuple[Students, list[File]]:
    """Each one's uploads, by name and id, and the files that are nobody's."""
    fits = [(file, _fit(naming, file)) for file in files]
    parts = [(file, defaultdict(str, fit.groupdict(""))) for file, fit in fits if fit]
    # Both a title and a login may hold underscores, but the title is the same for everybody.
    words = zip(*(part["login"].split("_")[:-1] for _, part in parts), strict=False)
    title = sum(len(same[0]) + 1 for same in takewhile(lambda word: len({*word}) == 1, words))
    students: Students = {}
    for file, part in parts:
        login = part["login"][title:]
        upload = Upload(file._replace(path=part["path"]), file.path, part["task"], part["attempt"])
        students.setdefault((login or part["name"], login or part["id"] or None), []).append(upload)
    return students, [file for file, fit in fits if not fit]


def _submissions(students: Students, naming: Naming, language: Language) -> Iterator[Submission]:
    namesakes = Counter(name for name, _ in students)
    for (name, number), uploads in students.items():
        files, notes = _handed_in(uploads, language)
        if naming.platform == "Teams" and not any(one.attempt for one in uploads):
            notes.append(say("These are working files, which were never handed in."))
        if naming.numbers_files:
            files = _unnumbered(files)
        label = f"{name} ({number})" if namesakes[name] > 1 and number else name
        yield Submission(label, files, number, notes)


def _handed_in(uploads: list[Upload], language: Language) -> tuple[list[File], list[str]]:
    """The files of the latest attempt that has code, and notes on the others."""
    own = [one for one in uploads if not one.file.is_folder]
    others = [File(one.listed_as.partition("/")[2] or one.listed_as) for one in uploads]
    if not own:
        return others, []  # Text that was typed in is in the platform's receipt.
    notes = passed_over(
        File(one.listed_as.partition("/")[2])
        for one in uploads
        if not one.file.path and one.listed_as.count("/") > 1
    )
    kept: list[Upload] = []
    for task in dict.fromkeys(one.task for one in own):
        attempts = [one for one in own if one.task == task]
        kept += (latest := _latest(attempts, language))
        left = {one.attempt for one in attempts} - {"", *(one.attempt for one in latest)}
        drafts = {one.file for one in attempts if not one.attempt} - {one.file for one in latest}
        notes += passed_over(
            File(one.listed_as) for one in attempts if one.file in drafts and not one.attempt
        )
        if left:
            message = "The attempt that counts is {latest}. Passed over: {others}."
            names = listed([excerpt(attempt, 60) for attempt in sorted(left)])
            notes.append(say(message, latest=excerpt(latest[0].attempt, 60), others=names))
    if len({(one.task, one.attempt) for one in kept}) == 1:
        return [one.file for one in kept], notes
    folders = ("/".join(filter(None, (one.task, one.attempt, one.file.path))) for one in kept)
    return [one.file._replace(path=path) for one, path in zip(kept, folders, strict=True)], notes


def _latest(uploads: list[Upload], language: Language) -> list[Upload]:
    """All of them, to be graded as versions, if their dates cannot be read."""
    times = {one.attempt: _time(one.attempt) for one in uploads}
    if None in times.values():
        return uploads
    work = [one for one in uploads if language.stands_alone(one.file.path) or one.file.problem]
    last = max(work or uploads, key=lambda one: times[one.attempt] or ()).attempt
    return [one for one in uploads if one.attempt == last]


def _time(attempt: str) -> tuple[int, ...] | None:
    if date := DATE.fullmatch(attempt):
        hour = int(date["hour"])
        if date["half"]:
            hour = hour % 12 + 12 * (date["half"].lower() == "pm")
        month = MONTHS.index(date["month"].lower())
        return int(date["year"]), month, int(date["day"]), hour, int(date["minute"])
    if re.fullmatch(r"\d{4}(?:-\d\d){5}|\w+ \d{1,4}|", attempt):
        return tuple(map(int, re.findall(r"\d+", attempt)))
    return None


def _unnumbered(files: list[File]) -> list[File]:
    """Under the names by which they import each other, unless two would then be the same."""
    paths = [RESUBMITTED.sub(r"\1", file.path) for file in files]
    taken = Counter(paths)
    return [
        file._replace(path=path) if taken[path] == 1 else file
        for file, path in zip(files, paths, strict=True)
    ]


def roll(submissions: Iterable[Submission]) -> list[Submission]:
    """In order, and with no name twice."""
    rows: dict[str, Submission] = {}
    seen = Counter[str]()
    for one in sorted(submissions, key=lambda submission: submission.name.casefold()):
        name = one.name
        while name in rows:
            seen[one.name] += 1
            name = f"{one.name} ({seen[one.name] + 1})"
        rows[name] = one._replace(name=name)
    if len(rows) > MAX_SUBMISSIONS:
        message = "That is {n:,} submissions. The limit is {limit:,} at a time."
        raise BadInput(say(message, n=len(rows), limit=MAX_SUBMISSIONS))
    return list(rows.values())
