"""Fills in a lecturer's command. A file's name is a student's text, which no shell may obey."""

import re
import shlex
import sys

FILE = "{file}"
PLAIN_NAME = re.compile(r"[A-Za-z0-9_./-]+")
# How to say the variable's value, inside each kind of quote.
IN_SH = {'"': "${submitted}", "'": "'\"$submitted\"'"}
OUTSIDE_QUOTES = '"$submitted"'
NOT_ON_WINDOWS = re.compile(r'["<>|*?:\x00-\x1f]')


def filled(command: str, file: str, **numbers: int) -> str:
    for name, number in numbers.items():
        command = command.replace(f"{{{name}}}", str(number))
    return for_cmd(command, file) if sys.platform == "win32" else for_sh(command, file)


def for_sh(command: str, file: str) -> str:
    """An odd name goes in a variable, whose value the shell never takes for a command."""
    if PLAIN_NAME.fullmatch(file) or FILE not in command:
        return command.replace(FILE, file)
    opened, parts = [""], []
    for part in re.findall(r"\{file\}|\$\(|\\[\\\"`$]|\\'|.", command, re.DOTALL):
        inside = opened[-1]
        parts.append(IN_SH.get(inside, OUTSIDE_QUOTES) if part == FILE else part)
        if inside == "'":
            if part.endswith("'"):  # A backslash escapes nothing here.
                opened.pop()
        elif part == (")" if inside.endswith("(") else inside):
            opened.pop()
        elif part in ('"', "`", "$(") or (part in ("'", "(") and inside != '"'):
            opened.append(part)
    name = shlex.quote(file.replace("\0", ""))
    return f"submitted={name}; {''.join(parts)}"


def for_cmd(command: str, file: str) -> str:
    """Between double quotes cmd.exe obeys only %, which therefore goes outside them, escaped."""
    name = NOT_ON_WINDOWS.sub("_", file).replace("\\", "/").replace("%", '"^%"')
    quoted, parts = False, []
    # To cmd.exe single quotes are letters, which is not what anyone means by them.
    for part in re.findall(r"'\{file\}'|\{file\}|\^\"|.", command, re.DOTALL):
        if FILE in part:
            parts.append(part.replace(FILE, name) if quoted else f'"{name}"')
        else:
            parts.append(part)
            quoted ^= part == '"' or (quoted and part == '^"')
    return "".join(parts)
