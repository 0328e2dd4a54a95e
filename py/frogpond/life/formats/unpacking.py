"""From a file's bytes to its text, through gzip, zip and whatever encoding it was saved in."""

import re
from typing import NamedTuple

from frogpond import archives
from frogpond.archives import Limits, Member
from frogpond.decoding import decode
from frogpond.errors import BadInput
from frogpond.jobs import Job
from frogpond.life.rules.rule_file import EXTENSIONS, preference
from frogpond.words import listed, say

MAX_BYTES = 40 << 20
LIMITS = Limits(MAX_BYTES)
MAX_NESTING = 3
PATTERN_NAME = re.compile(r"\.(rle3?|cells|life?|mcl?)(\.gz)?$", re.IGNORECASE)
LOOKALIKES = {"\xa0": " ", "…": "...", "\u200b": "", "\ufffd": " "}
# What forums, chats and word processors put round a pattern, or inside it. Comments are spared.
LITTER = re.compile(
    r"(?P<comment>^(?:#[CNT] |!).*)|(?P<row>^[.O*]*+\ufffd[.O*\ufffd]*+$)"
    r"|\[/?code[^\]\n]{0,20}\]|^```\w*|```$|^Code: Select all|^(> ?)+"
    f"|[{''.join(LOOKALIKES)}]",
    re.IGNORECASE | re.MULTILINE,
)
SEARCHED_FOR_LITTER = 1 << 19


class Unpacked(NamedTuple):
    text: str
    # The rule files that were zipped with it, by their names in lower case.
    rules: dict[str, bytes]


def unpacked(data: bytes) -> Job[Unpacked]:
    archives.require_small(len(data), MAX_BYTES)
    rules: dict[str, bytes] = {}
    for _ in range(MAX_NESTING):
        if data.startswith(archives.GZIP_MARK):
            data = yield from inflated(data)
        elif archives.is_zip(data):
            files = yield from archives.members(data, LIMITS, _is_rule)
            for path, content in sorted(files, key=lambda file: -preference(file.path)):
                rules[path.rpartition("/")[2].rpartition(".")[0].lower()] = content
            data = (yield from _the_pattern_in(data)).data
    text = decode(data)
    for line_end in ("\r\n", "\r"):
        yield None
        text = text.replace(line_end, "\n")
    if len(text) <= SEARCHED_FOR_LITTER:
        text = LITTER.sub(_tidied, text)
    return Unpacked(text, rules)


def inflated(data: bytes) -> Job[bytes]:
    return archives.inflated(data, MAX_BYTES)


def _tidied(litter: re.Match[str]) -> str:
    if litter["row"]:  # A word processor's “…”, saved in a code page that could not be read.
        return litter["row"].replace("\ufffd", "...")
    return litter["comment"] or LOOKALIKES.get(litter[0], "")


def _is_rule(path: str) -> bool:
    return path.lower().endswith(EXTENSIONS)


def _the_pattern_in(archive: bytes) -> Job[Member]:
    files = yield from archives.members(archive, LIMITS, PATTERN_NAME.search)
    if not files:
        files = yield from archives.members(archive, LIMITS)
        files = [file for file in files if not _is_rule(file.path)] or files
    if not files:
        raise BadInput(say("The zip file is empty."))
    if len(files) > 1:
        message = "The zip file holds several files: {names}. Unpack it, and open one."
        raise BadInput(say(message, names=listed([file.path[-40:] for file in files], 4)))
    return files[0]
