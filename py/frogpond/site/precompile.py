"""Runs inside Pyodide at build time: compiles the app, and the part of the library that it needs.

The stock standard library is source, compiled again at every load. Bytecode must come from the
very interpreter that will run it, which is why this is not done by the building Python.

Mounts: /package is frogpond, /pyscript is PyScript's Python half, and /out takes the zips.
"""

import ast
import importlib
import importlib.util
import marshal
import re
import sys
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

NOT_SHIPPED = ("api", "cli", "site", "__main__.py")
ONLY_FOR_COMMANDS = ("course/java/starter.py",)
# The page shows this code, so its text goes beside its bytecode.
SHOWN = ("backtrack/search.py", "backtrack/stack.py", "*/*/problem.py", "*/*/strategies.py")
# Text that the page reads, and never runs.
DATA = "tabs/**/*.txt"
# What matches is fetched only when a tab that needs it opens.
LATE_BUNDLES = {
    "life": r"(\w+/)?life\b",
    "code": (
        r"tabs/(code|teach)/|ui/report|web/(sandbox|editor)"
        r"|course/(watching|grading|python|java|isolation|record|running|calls)\b"
    ),
}
# The worker has the whole library, so what only it runs adds nothing to the page's.
ONLY_IN_THE_WORKER = r"course/\w+/inside\b|web/sandbox_worker"
# Imported by name at run time, where no scan of import statements can see them.
LATE_IMPORTS = (
    "_ast_unparse",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.cp1252",
    "encodings.latin_1",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "pyodide.ffi.wrappers",
)
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def imported_by(files: Iterable[Path]) -> Iterator[str]:
    for file in files:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                yield node.module


def bytecode(name: str, source: bytes) -> tuple[str, bytes]:
    # Pyodide reads its own docstrings as it starts.
    level = 0 if "pyodide/" in name else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=level)
    return f"{name}c", importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)


def write_zip(path: str, members: Iterable[tuple[str, bytes]], method: int) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in sorted(members):
            # ZipInfo's fixed date keeps the hash in the file's name the same from build to build.
            archive.writestr(zipfile.ZipInfo(name), data, method, 9)


def app_files() -> dict[str, Path]:
    inside = {file.relative_to("/package"): file for file in Path("/package").rglob("*.py")}
    left_out = (*NOT_SHIPPED, *ONLY_FOR_COMMANDS)
    return {str(n): file for n, file in inside.items() if not any(map(n.is_relative_to, left_out))}


def bundle_of(name: str) -> str:
    late = (
        bundle for bundle, paths in LATE_BUNDLES.items() if re.match(f"frogpond/({paths})", name)
    )
    return next(late, "app")


def compile_app() -> None:
    sources = {name: file.read_bytes() for name, file in app_files().items()}
    members = [bytecode(f"frogpond/{name}", source) for name, source in sources.items()]
    shown = [name for name in sources if any(map(Path(name).match, SHOWN))]
    members += [(f"frogpond/{name}", sources[name]) for name in shown]
    for file in Path("/package").glob(DATA):
        members.append((f"frogpond/{file.relative_to('/package')}", file.read_bytes()))
    for bundle in {bundle_of(name) for name, _ in members}:
        method = zipfile.ZIP_STORED if bundle == "app" else zipfile.ZIP_DEFLATED
        write_zip(f"/out/{bundle}.zip", [m for m in members if bundle_of(m[0]) == bundle], method)
    # Every visitor waits for it. Compressed whole, not file by file, it is two fifths smaller.
    zstd = importlib.import_module("compression.zstd")
    Path("/out/app.zst").write_bytes(zstd.compress(Path("/out/app.zip").read_bytes(), 19))


def compile_stdlib() -> None:
    ours = [file for name, file in app_files().items() if not re.match(ONLY_IN_THE_WORKER, name)]
    wanted = set(imported_by([*ours, *Path("/pyscript").rglob("*.py")]))
    for name in [*LATE_IMPORTS, *wanted]:
        if name in LATE_IMPORTS or name.partition(".")[0] in {*sys.stdlib_module_names, "pyodide"}:
            importlib.import_module(name)
    stock = next(entry for entry in sys.path if entry.endswith(".zip"))
    with zipfile.ZipFile(stock) as archive:
        specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
        origins = {spec.origin for spec in specs if spec}
        loaded = [name for name in archive.namelist() if f"{stock}/{name}" in origins]
        members = [bytecode(name, archive.read(name)) for name in loaded]
    # PyScript would otherwise compile its own Python half at every start: see interpreter.js.
    members += [bytecode(str(f)[1:], f.read_bytes()) for f in Path("/pyscript").rglob("*.py")]
    customize = Path("/package/site/patches/sitecustomize.py")
    members.append(bytecode(customize.name, customize.read_bytes()))
    write_zip("/out/python_stdlib.zip", members, zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    compile_app()
    compile_stdlib()
