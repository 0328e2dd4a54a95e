"""`{file}` is the file, however it is quoted and whatever it is called."""

import subprocess
import sys

import pytest

from frogpond.cli.placeholders import filled, for_cmd, for_sh

NAMES = [
    "frog.py",
    "frog (1).py",
    "$(echo x).py",
    "`echo x`",
    'it\'s "mine"',
    "a;b&c*\\",
    "é\n$HOME",
]


@pytest.mark.skipif(sys.platform == "win32", reason="It needs sh")
@pytest.mark.parametrize(
    "word",
    [
        "{file}",
        '"{file}"',
        "'{file}'",
        '"$(printf %s {file})"',
        '"$( (true); printf %s "{file}")"',
        '"`printf %s {file}`"',
        "$(: \\' '\\' \"'\" '\"' \\\"){file}",
    ],
)
def test_sh_gets_the_name_as_one_word(word):
    for name in NAMES:
        command = for_sh(f"printf '[%s]' {word} end", name)
        assert subprocess.check_output(command, shell=True).decode() == f"[{name}][end]"


@pytest.mark.parametrize("word", ["{file}", '"{file}"', "'{file}'"])
@pytest.mark.parametrize(
    ("name", "quoted"),
    [
        ("frog (1).py", '"frog (1).py"'),
        ("a&b^c.py", '"a&b^c.py"'),
        ("%PATH%.py", '""^%"PATH"^%".py"'),
        ('a"&b\n\\', '"a_&b_/"'),
    ],
)
def test_cmd_gets_the_name_between_one_pair_of_quotes(word, name, quoted):
    assert for_cmd(f'"my python" {word} 5', name) == f'"my python" {quoted} 5'


def test_cmd_and_a_name_inside_a_longer_word():
    assert for_cmd('cc -o "{file}.exe" ^" {file}', "a b") == 'cc -o "a b.exe" ^" "a b"'


def test_a_name_is_not_searched_for_placeholders():
    assert "{size}{file}.py" in filled("run {file} {size}", "{size}{file}.py", size=5)
