"""What only the Code tab and the grader need: the editor, and the worker with its library."""

import io
import json
import re
import string
import zipfile
from collections.abc import Iterator, Mapping
from urllib.parse import quote

from frogpond.site.patches import behind_pyodide
from frogpond.site.runtime import node_modules

STDLIB = "python_stdlib.zip"
# The packages that web/editor.py uses, by the names that it knows them by.
EDITOR = {
    "state": "@codemirror/state",
    "view": "@codemirror/view",
    "language": "@codemirror/language",
    "commands": "@codemirror/commands",
    "autocomplete": "@codemirror/autocomplete",
    "python": "@codemirror/lang-python",
    "highlight": "@lezer/highlight",
}
IMPORT = re.compile(r"""^((?:import|export) [^\n]* from )["']([^"'\n]+)["']""", re.MULTILINE)
ONLY_FOR_THE_PAGE = re.compile(
    r"sitecustomize|frogpond/(tabs|ui|locales|shell|web/(?!sandbox_worker|__init__))"
)


def code_assets(compiled: Mapping[str, bytes], worker: bytes) -> dict[str, bytes]:
    """`compiled` holds the zips of bytecode that the page itself gets."""
    return {
        "worker.txt": _worker_address(worker.decode()),
        "stdlib-and-frogpond.zip": _library(compiled),
        **_editor(),
    }


def _worker_address(worker: str) -> bytes:
    """A data: address that holds all of the script, since WebKit lets such a worker import none."""
    # WebKit puts the address, up to its first "?", in stack traces. A long one hangs Pyodide.
    whole = f"//?\n{behind_pyodide(worker)}\n//# sourceURL=worker.js"
    # As little as possible is escaped: Chromium takes addresses of up to 2 MB.
    plain = string.punctuation.translate(str.maketrans("%#", "  "))
    return f"data:text/javascript;charset=utf-8,{quote(whole, safe=plain)}".encode()


def _library(compiled: Mapping[str, bytes]) -> bytes:
    """The whole standard library and our package, as bytecode wherever the page has that."""
    members = dict(_members((node_modules() / "pyodide" / STDLIB).read_bytes()))
    for archive in (data for name, data in compiled.items() if name.endswith(".zip")):
        for name, data in _members(archive):
            if name.endswith(".pyc") and not ONLY_FOR_THE_PAGE.match(name):
                members.pop(name.removesuffix("c"), None)
                members[name] = data
    whole = io.BytesIO()
    with zipfile.ZipFile(whole, "w") as library:
        for name, data in sorted(members.items()):
            library.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return whole.getvalue()


def _members(archive: bytes) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        yield from ((name, opened.read(name)) for name in opened.namelist())


def _editor() -> dict[str, bytes]:
    """CodeMirror's own modules. A browser finds them only by path, so their imports get one."""
    imports = [f'import * as {name} from "{package}";\n' for name, package in EDITOR.items()]
    entry = "".join(imports) + f"globalThis.CodeMirror = {{ {', '.join(EDITOR)} }};\n"
    scripts, files = {"editor": entry}, {}
    while scripts:
        name, script = scripts.popitem()
        linked = IMPORT.sub(lambda line: f'{line[1]}"./{_file_name(line[2])}"', script)
        files[_file_name(name)] = linked.encode()
        for _, package in IMPORT.findall(script):
            if _file_name(package) not in files:
                scripts[package] = _module(package)
    return dict(sorted(files.items()))


def _file_name(package: str) -> str:
    return package.removeprefix("@").replace("/", "-") + ".js"


def _module(package: str) -> str:
    folder = node_modules() / package
    main: str = json.loads((folder / "package.json").read_bytes())["exports"]["import"]
    return (folder / main).read_text("utf-8")
