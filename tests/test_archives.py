import gzip
import io
import zipfile
import zlib
from contextlib import suppress
from random import Random

import pytest

from frogpond.archives import Limits, inflated, members
from frogpond.errors import BadInput
from frogpond.jobs import finish

MEGABYTE = 1 << 20
LIMITS = Limits(MEGABYTE, files=20)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return buffer.getvalue()


def unzipped(data, *wanted):
    return dict(finish(members(data, LIMITS, *wanted)))


def test_folders_and_hidden_files_are_left_out():
    files = {"a/": b"", "a\\one.py": b"1", "__MACOSX/a/one.py": b"", "a/.git/x": b"", "./b": b"2"}
    assert unzipped(zipped(files)) == {"a/one.py": b"1", "b": b"2"}


def test_what_is_not_wanted_is_not_unpacked():
    data = zipped({"film.mp4": bytes(2 * MEGABYTE), "one.py": b"1"})
    assert unzipped(data, lambda path: path.endswith(".py")) == {"one.py": b"1"}


def test_limits_hold_for_all_files_together():
    with pytest.raises(BadInput, match="limit is 1 MB"):
        unzipped(zipped(dict.fromkeys("abc", bytes(MEGABYTE // 2))))
    with pytest.raises(BadInput, match="limit is 20"):
        unzipped(zipped({str(n): b"" for n in range(21)}))


def test_a_method_that_cannot_be_unpacked_in_slices_is_refused():
    data = bytearray(zipped({"x": b"1"}, zipfile.ZIP_STORED))
    data[data.index(b"PK\1\2") + 10] = zipfile.ZIP_LZMA
    with pytest.raises(BadInput, match="packed unusually"):
        unzipped(bytes(data))


def test_every_member_of_a_gzip_is_read():
    noise = Random(1).randbytes(10_000)
    data = gzip.compress(noise) + gzip.compress(b"") + gzip.compress(b"end") + bytes(9)
    assert finish(inflated(data, MEGABYTE)) == noise + b"end"


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "cut short"), (zlib.compress(b"x" * 99)[:-2], "cut short"), (None, "too large")],
)
def test_bad_packed_data_is_refused(data, cause):
    with pytest.raises(BadInput, match=cause):
        finish(inflated(zlib.compress(bytes(2 * MEGABYTE)) if data is None else data, MEGABYTE))


def test_damage_is_bad_input_or_changes_no_content():
    random, text = Random(1), b"frog " * 50
    archive, stream = zipped({"é.txt": text, "in/b": text}), gzip.compress(text)
    for _ in range(1500):
        data = bytearray(whole := random.choice([archive, archive, stream]))
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(data))
            data[at : at + random.choice([1, 1, 1, 0, 9])] = [random.choice([0, 255, at % 256])]
        with suppress(BadInput):
            if whole is stream:
                assert finish(inflated(bytes(data), MEGABYTE)) == text
            else:
                found = unzipped(bytes(data), lambda path: path.endswith(("txt", "/b")))
                assert set(found.values()) <= {text}


@pytest.mark.parametrize(("system", "encoding"), [(0, "cp437"), (3, "utf-8")], ids=["dos", "unix"])
def test_an_unflagged_name_is_in_the_encoding_of_the_system_that_made_it(system, encoding):
    name = "Niccolò.py".encode(encoding)
    entry, buffer = zipfile.ZipInfo("?" * len(name)), io.BytesIO()
    entry.create_system = system
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(entry, b"")
    data = buffer.getvalue().replace(b"?" * len(name), name)
    assert list(unzipped(data)) == ["Niccolò.py"]
